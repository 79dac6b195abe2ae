import { length } from '../../../../kit/sim/exact-math.ts';
import type { Battle } from '../battle.ts';
import type { Point } from '../squads/manoeuvres.ts';
import type { Force } from './forces.ts';
import { PLAYERS, type Duty } from './schema.ts';

/** Each unit's duty is looked at once in so many steps. */
const DUTY_STEPS = 20;
/** A point of a route counts as passed from this near. */
const WAYPOINT_M = 7;
const GUARD_LEASH_M = 14;
/** For so many steps after any of a force has fought, its leash is this much longer: enough to reach an archer. */
const ROUSED_M = 14;
const ROUSED_STEPS = 120;
/** A goal that has moved less than this is the same goal. */
const SAME_M = 3;

/** Where the scenario's units go when they have nobody to fight: along a route, at a target, or back to a post. */
export class Duties {
  private readonly leg: Uint16Array;
  /** Its place within its force. */
  private readonly offX: Float32Array;
  private readonly offY: Float32Array;
  private readonly goalX: Float32Array;
  private readonly goalY: Float32Array;
  private readonly foughtAt = new Map<Force, number>();

  constructor(
    private readonly battle: Battle,
    private readonly forceOf: ReadonlyMap<number, Force>,
  ) {
    const { units } = battle;
    this.leg = units.column(Uint16Array);
    this.offX = units.column(Float32Array);
    this.offY = units.column(Float32Array);
    this.goalX = units.column(Float32Array);
    this.goalY = units.column(Float32Array);
  }

  begin(unit: number, offset: Point): void {
    this.offX[unit] = offset.x;
    this.offY[unit] = offset.y;
    this.goalX[unit] = Infinity;
    this.direct(unit);
  }

  assign(force: Force, duty: Duty): void {
    force.duty = duty;
    for (const unit of force.members) {
      this.leg[unit] = 0;
      this.direct(unit);
    }
  }

  step(): void {
    const { units, combat } = this.battle;
    for (let unit = combat.now % DUTY_STEPS; unit < units.end; unit += DUTY_STEPS) this.direct(unit);
  }

  private direct(unit: number): void {
    const { units, combat } = this.battle;
    const force = this.forceOf.get(unit);
    if (!force || units.speed[unit] === 0 || combat.seatOf[unit] >= 0) return;
    const { route, attacks, patrols, leashM } = force.duty;
    const waypoint = route && this.waypointOf(unit, route, patrols);
    const goal = waypoint ?? (attacks === undefined ? undefined : this.placeOf(attacks, unit));
    if (goal) {
      // On the march, its post is wherever it was when it last had nobody to fight.
      if (units.target[unit] < 0) this.post(unit, units.x[unit], units.y[unit]);
      this.leash(unit, force, leashM ?? (patrols ? GUARD_LEASH_M : 0));
      this.send(unit, goal.x, goal.y);
      return;
    }
    const { x, y } = route?.at(-1) ?? (force.spawner ?? force.named)!.at;
    this.post(unit, x, y);
    this.leash(unit, force, leashM ?? GUARD_LEASH_M);
    this.send(unit, x + this.offX[unit], y + this.offY[unit]);
  }

  private waypointOf(unit: number, route: Point[], patrols = false): Point | undefined {
    const { x, y } = this.battle.units;
    const point = route[this.leg[unit]];
    if (!point) return undefined;
    const next = route[this.leg[unit] + 1];
    const offM = ({ x: atX, y: atY }: Point) => length(atX - x[unit], atY - y[unit]);
    // A fight may have carried it past the point, and it should not go back for it.
    const isPast = !patrols && next && offM(next) < length(next.x - point.x, next.y - point.y);
    if (offM(point) < WAYPOINT_M || isPast) this.leg[unit]++;
    if (patrols) this.leg[unit] %= route.length;
    return route[this.leg[unit]];
  }

  private placeOf(name: string, from: number): Point | undefined {
    const { units, forces, seats } = this.battle;
    const leaders = () => seats.companies().flatMap(({ leader }) => (leader < 0 ? [] : leader));
    const [target] =
      name === PLAYERS
        ? leaders().sort((a, b) => units.gapM(from, a) - units.gapM(from, b))
        : forces.named(name).members;
    return target === undefined ? undefined : { x: units.x[target], y: units.y[target] };
  }

  private post(unit: number, x: number, y: number): void {
    this.battle.combat.postX[unit] = x;
    this.battle.combat.postY[unit] = y;
  }

  private leash(unit: number, force: Force, leashM: number): void {
    const { combat } = this.battle;
    const foughtAt = Math.max(combat.foughtAt[unit], this.foughtAt.get(force) ?? -Infinity);
    this.foughtAt.set(force, foughtAt);
    combat.leashM[unit] = leashM > 0 && combat.now - foughtAt < ROUSED_STEPS ? leashM + ROUSED_M : leashM;
  }

  private send(unit: number, x: number, y: number): void {
    if (length(x - this.goalX[unit], y - this.goalY[unit]) < SAME_M) return;
    this.goalX[unit] = x;
    this.goalY[unit] = y;
    this.battle.march.sendTo(unit, x, y, 1);
  }
}
