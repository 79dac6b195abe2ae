import type { MatchSetup } from '../../../kit/net/match-run.ts';
import type { Editions, Services } from '../../../server/game-server.ts';
import { MatchRoom } from '../../../server/rooms/match-room.ts';
import type { MatchPlayer } from '../../../server/rooms/seated-room.ts';
import type { Level } from '../rules/levels/level.ts';
import { makeArena } from '../rules/levels/make.ts';
import type { Melee } from '../rules/melee/melee.ts';
import { LAUNCH, POSE, type MeleeCommand, type MeleeProtocol } from '../rules/melee/protocol.ts';
import { Reporter } from '../rules/melee/reporter.ts';
import type { Rulebook } from '../rules/rulebook.ts';

type Player = MatchPlayer<MeleeProtocol>;

const arenas = new WeakMap<Rulebook, Level>();

export class MeleeRoom extends MatchRoom<MeleeProtocol, MeleeCommand, Melee> {
  /** After the longest stall that a link survives, all of its poses arrive at once. */
  override maxMessagesPerSecond = 600;
  protected readonly command = LAUNCH;
  private melee?: { rules: Melee; reporter: Reporter };
  /** Each is sent an opening in place of the next snapshot. */
  private readonly arriving = new WeakSet<Player>();

  constructor(
    services: Services,
    private readonly editions: Editions<{ rulebook: Rulebook; contentHash: string }>,
  ) {
    super(services);
  }

  protected async load() {
    const { rulebook, contentHash } = this.editions.get(this.edition).held;
    // The physics stays out of the server until somebody wants a melee.
    const [{ Melee }, { loadPhysics }] = await Promise.all([
      import('../rules/melee/melee.ts'),
      import('../rules/battle/battle.ts'),
    ]);
    await loadPhysics();
    if (!arenas.has(rulebook)) arenas.set(rulebook, makeArena(rulebook.atlas));
    const begin = (seed: number, setup: MatchSetup) => {
      const rules = new Melee(rulebook, arenas.get(rulebook)!, seed, setup);
      this.melee = { rules, reporter: new Reporter(rules) };
      return rules;
    };
    return { contentHash, begin };
  }

  protected override open(): void {
    this.handle('pose', POSE, (player, pose) => {
      for (const [each, seat] of this.playing()) {
        const verdict = each === player ? this.melee!.rules.judge(seat, pose) : 'stale';
        if (verdict !== 'stale') this.feed(seat, verdict === 'fair' ? ['pose', pose] : ['foul']);
      }
    });
  }

  protected show(_rules: Melee, player: Player): void {
    this.arriving.add(player);
  }

  protected stepped(): void {
    const { reporter } = this.melee!;
    const snapshot = reporter.stepped();
    if (!snapshot) return;
    for (const [player, seat] of this.playing()) {
      if (this.arriving.delete(player)) player.send('opening', reporter.opening(seat));
      else player.send('snapshot', snapshot);
    }
  }
}
