import { Vector, type Point } from '../../rules/flight/vector.ts';
import { attacks } from '../../rules/sky/teams.ts';
import type { Shown } from '../session/shown.ts';

/** A radian off the line of sight counts as this much further away. */
const RADIAN_M = 1500;
/** One that the player chose is kept at least this long. */
const CHOSEN_S = 10;
/** Another takes the target's place once it has been this much better for so long. */
const BETTER = { byM: 450, forS: 0.5 };
/** Targets on the surface come after aircraft, unless an objective names them. */
const UNASKED_M = 4000;

export const isFoe = (own: Shown['entry'], other: Shown['entry']): boolean =>
  other.id !== own.id && other.team !== 'neutral' && attacks(own.team, other.team);

/** Keeps a target for the player: whichever foe they are plainly going for, unless they have chosen one. */
export class Targeting {
  target: Shown | undefined;
  private heldS = 0;
  private betteredS = 0;
  /** Those that `next` has been through, so that it reaches them all. */
  private readonly passed = new Set<number>();
  private readonly to = new Vector();

  /** `along` is the way that the player looks, and `marked` what the objectives want destroyed. */
  update(
    seconds: number,
    own: Shown,
    along: Point,
    bodies: ReadonlyMap<number, Shown>,
    marked: ReadonlySet<number>,
  ): void {
    const { target } = this;
    const best = this.best(own, along, bodies, marked);
    this.heldS -= seconds;
    if (this.heldS < CHOSEN_S - 2) this.passed.clear();
    if (!target || bodies.get(target.id) !== target || target.health <= 0) {
      this.target = best;
      this.heldS = this.betteredS = 0;
      return;
    }
    const isBettered =
      best &&
      this.heldS <= 0 &&
      this.cost(own, along, best, marked) + BETTER.byM < this.cost(own, along, target, marked);
    this.betteredS = isBettered ? this.betteredS + seconds : 0;
    if (this.betteredS > BETTER.forS) this.target = best;
  }

  next(own: Shown, along: Point, bodies: ReadonlyMap<number, Shown>): void {
    const { passed } = this;
    if (this.target) passed.add(this.target.id);
    const all = new Set(bodies.keys());
    const fresh = this.best(own, along, new Map([...bodies].filter(([id]) => !passed.has(id))), all);
    if (!fresh) passed.clear();
    this.target = fresh ?? this.best(own, along, bodies, all);
    this.heldS = CHOSEN_S;
  }

  private best(own: Shown, along: Point, bodies: ReadonlyMap<number, Shown>, marked: ReadonlySet<number>) {
    let [best, least] = [undefined as Shown | undefined, Infinity];
    for (const body of bodies.values()) {
      if (body.health <= 0 || !isFoe(own.entry, body.entry) || (body.kind === 'aircraft' && body.opacity < 1))
        continue;
      const cost = this.cost(own, along, body, marked);
      if (cost < least) [best, least] = [body, cost];
    }
    return best;
  }

  private cost(own: Shown, along: Point, body: Shown, marked: ReadonlySet<number>): number {
    const awayM = this.to.between(own.flight.position, body.flight.position).length();
    const off = Math.acos(Math.min(1, this.to.normalise().dot(along)));
    return (
      awayM + RADIAN_M * Math.sqrt(off) + (body.kind === 'target' && !marked.has(body.id) ? UNASKED_M : 0)
    );
  }
}
