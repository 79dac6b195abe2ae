import { setImmediate } from 'node:timers/promises';
import type { ZodType } from 'zod';
import type { Scenario } from '../../../kit/net/lobby/scenario.ts';
import type { Standings } from '../../../kit/net/match-protocol.ts';
import type { MatchSetup } from '../../../kit/net/match-run.ts';
import { CLOSED_AS_REFUSED, type Account } from '../../../kit/net/protocol.ts';
import type { Editions, Services } from '../../../server/game-server.ts';
import { Refusal } from '../../../server/http/refusal.ts';
import { atCostOf } from '../../../server/rooms/guarded-transport.ts';
import { MatchRoom } from '../../../server/rooms/match-room.ts';
import type { MatchPlayer } from '../../../server/rooms/seated-room.ts';
import { Battle } from '../rules/battle.ts';
import type { Debriefing } from '../rules/board.ts';
import { reward } from '../rules/commander.ts';
import { COMMAND, type Input } from '../rules/commands.ts';
import { Field } from '../rules/field/field.ts';
import { STEPS_A_FRAME, type Skirmish } from '../rules/protocol.ts';
import { STEPS_PER_SECOND } from '../rules/units.ts';
import { Reporter } from '../rules/wire/reporter.ts';
import { theatreOf, type Campaign } from './content.ts';
import { Outlook } from './outlook.ts';
import type { Rosters, StoredRoster } from './rosters.ts';

export class BattleRoom extends MatchRoom<Skirmish, Input, Battle> {
  /** Narrower than the rules' input, so that no player can muster a commander of their own making. */
  protected readonly command: ZodType<Input> = COMMAND;
  protected override readonly stepsPerSecond = STEPS_PER_SECOND;
  private readonly outlooks = new WeakMap<MatchPlayer<Skirmish>, Outlook>();
  private steps = 0;
  /** Of the battle in hand: a reporter for each team, and whom each account has sent into it. */
  private reporters = new Map<number, Reporter>();
  private sent = new Map<string, { account: Account; commanderId: number }>();

  constructor(
    services: Services,
    private readonly editions: Editions<Campaign>,
    private readonly rosters: Rosters,
  ) {
    super(services);
  }

  private get campaign(): Campaign {
    return this.editions.get(this.edition).held;
  }

  protected async load({ id }: Scenario) {
    const { theatre, contentHash } = theatreOf(this.campaign, id, this.editions.get(this.edition).trial?.at);
    // The first battle's field is made while the lobby opens, and other rooms get their turn between the parts.
    const spare = [Field.of(theatre.map)];
    await setImmediate();
    spare[0].paths.prepare();
    const begin = (seed: number, setup: MatchSetup) => {
      this.reporters = new Map();
      this.sent = new Map();
      const battle = new Battle(theatre, seed, setup, spare.pop());
      battle.meter = (seat, obey) => {
        const [player] = [...this.playing()].find(([, each]) => each === seat) ?? [];
        return player ? atCostOf(player.client, obey) : obey();
      };
      return battle;
    };
    return { contentHash, begin };
  }

  protected show(battle: Battle, player: MatchPlayer<Skirmish>, seat: number): void {
    const team = battle.teamOf(seat);
    if (!this.reporters.has(team)) this.reporters.set(team, new Reporter(battle.combat, team));
    const outlook = new Outlook(battle, seat, this.reporters.get(team)!);
    this.outlooks.set(player, outlook);
    player.send('opening', outlook.opening());
    this.muster(player, outlook).catch((err: unknown) => {
      this.services.log.error({ err }, 'A commander could not be read.');
      this.sendAway(player, CLOSED_AS_REFUSED, err instanceof Refusal ? err.error : 'broken');
    });
  }

  protected stepped(battle: Battle): void {
    for (const reporter of this.reporters.values()) reporter.hear(battle.blows);
    if (++this.steps % STEPS_A_FRAME !== 0 && !battle.isOver()) return;
    const frames = new Map([...this.reporters.values()].map((each) => [each, each.frame()]));
    for (const [player] of this.playing()) {
      const outlook = this.outlooks.get(player)!;
      player.send('frame', outlook.frame(frames.get(outlook.reporter)!));
    }
    battle.news.length = 0;
  }

  protected override async finished({ details }: Standings): Promise<void> {
    const { tables } = this.campaign;
    const rewards = (details as Debriefing).spoils.map((spoils) => {
      const { account, commanderId } = this.sent.get(this.accountIdOf({ number: spoils.person }))!;
      const rewarded = (roster: StoredRoster) => ({
        ...roster,
        commanders: roster.commanders.map((commander) =>
          commander.id === commanderId
            ? { ...reward(tables, commander, spoils), id: commanderId }
            : commander,
        ),
      });
      return this.rosters.change(account, tables, rewarded, (step) =>
        this.services.storage.untilStored(step),
      );
    });
    await Promise.all(rewards);
  }

  /** Someone who comes back has the commander that they began with, whomever they have chosen since. */
  private async muster(player: MatchPlayer<Skirmish>, outlook: Outlook): Promise<void> {
    const { account } = player;
    const { commanders, chosen } = await this.services.storage.untilStored(() =>
      this.rosters.read(account, this.campaign.tables),
    );
    const [, seat] = [...this.playing()].find(([each]) => this.outlooks.get(each) === outlook) ?? [];
    if (seat === undefined) return;
    const withId = (wanted?: number) => commanders.find(({ id }) => id === wanted);
    const { id, ...commander } = withId(this.sent.get(account.id)?.commanderId) ?? withId(chosen)!;
    if (!this.sent.has(account.id)) this.sent.set(account.id, { account, commanderId: id });
    this.feed(seat, { type: 'muster', commander });
  }
}
