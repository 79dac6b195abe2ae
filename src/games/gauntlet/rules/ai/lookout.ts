/** What an AI knows: only what it has had a line of sight to. */
import { Memory } from '../../../../kit/ai/memory.ts';
import { Sight } from '../../../../kit/ai/sight.ts';
import { STEP_SECONDS, type Battle, type Machine, type Scrap } from '../battle/types.ts';
import { apart, plus, UP, vec, type Vec3 } from '../battle/vector.ts';

const FORGET_S = 8;
/** Once it is hit it looks this much further, for this long. */
const ALARM = { reach: 2, seconds: 8 };
/** It keeps to its target until another is this much nearer. */
const LOYALTY = 0.6;
const MOST_LOOKS = 4;
const SCRAP_M = 60;
const CRATE_M = 60;

const point = ({ x, y, z }: Vec3) => [x, y, z] as const;

export const isStill = ({ base }: Machine): boolean => base === 'fixed' || base === 'loose';

export class Lookout {
  /** It was in sight at the last look. */
  target?: Machine;
  /** When it came into sight. */
  since = 0;
  private readonly battle: Battle;
  private readonly self: Machine;
  private readonly seeM: number;
  private readonly sight = new Sight({ range: 1e4 });
  private readonly memory = new Memory({ forgetSeconds: FORGET_S });
  private health = 0;
  private hurtAt = -Infinity;

  constructor(battle: Battle, self: Machine, seeM: number) {
    this.battle = battle;
    this.self = self;
    this.seeM = seeM;
  }

  get now(): number {
    return this.battle.ticks * STEP_SECONDS;
  }

  look(seeksCrates: boolean): void {
    const { self, now } = this;
    const health = self.health.reduce((sum, share) => sum + share, 0);
    if (health < this.health) this.hurtAt = now;
    this.health = health;
    const reach = this.seeM * (now - this.hurtAt < ALARM.seconds ? ALARM.reach : 1);
    const near: { other: Machine; rank: number }[] = [];
    for (const other of this.battle.machines.values()) {
      if (other.team === self.team) continue;
      const gap = apart(other.position, self.position);
      if (other.base === 'loose' ? !seeksCrates || gap > CRATE_M : gap > reach) continue;
      near.push({
        other,
        rank: gap * (other === this.target ? LOYALTY : 1) + (other.base === 'loose' ? reach : 0),
      });
    }
    const seen = near
      .sort((a, b) => a.rank - b.rank)
      .slice(0, MOST_LOOKS)
      .find(({ other }) => this.sees(other.position, plus(other.position, UP, other.layout.topM)))?.other;
    if (this.target?.isGone) this.forget();
    if (seen && !this.memory.recall('enemy', now)) this.since = now;
    // What cannot move is found again from where it was seen.
    if (seen && (seen !== this.target || isStill(seen))) this.forget();
    if (seen) this.memory.note('enemy', point((isStill(seen) ? self : seen).position), now, 'sight');
    this.target = seen;
  }

  /** Where it would look for an enemy that it has lost sight of. */
  lastSeen(): Vec3 | undefined {
    const at = this.memory.expect('enemy', this.now);
    return at && vec(...at);
  }

  forget(): void {
    this.memory.forget('enemy');
  }

  /** The nearest pile in sight. */
  scrap(isWanted: (scrap: Scrap) => boolean): Scrap | undefined {
    const gap = ({ at }: Scrap) => apart(at, this.self.position);
    return this.battle.scrap
      .filter((scrap) => gap(scrap) < SCRAP_M && isWanted(scrap))
      .sort((a, b) => gap(a) - gap(b))
      .slice(0, MOST_LOOKS)
      .find(({ at }) => this.sees(plus(at, UP)));
  }

  private sees(...marks: Vec3[]): boolean {
    const { position, layout } = this.self;
    const visibility = this.sight.visibility({
      eyes: [point(plus(position, UP, layout.topM))],
      heading: 0,
      marks: marks.map(point),
      isClear: (from, to) => !this.battle.cast(vec(...from), vec(...to), { landOnly: true }),
    });
    return visibility > 0;
  }
}
