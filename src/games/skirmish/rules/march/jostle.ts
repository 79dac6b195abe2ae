import { cos, length, sin } from '../../../../kit/sim/exact-math.ts';
import type { Units } from '../units.ts';
import { MANNER, SAME_GOAL_M, type Gait } from './gait.ts';
import { Shoves } from './shoves.ts';

/** The ways that are tried to each side of the one that is wanted. */
const SWERVES = [12, 28, 48, 70, 95].map((degrees) => (degrees * Math.PI) / 180);
const [SWERVE_COS, SWERVE_SIN] = [SWERVES.map(cos), SWERVES.map(sin)];
/** How many steps ahead a body looks. Soldiers in one squad need little, as their slots keep them apart. */
const FORESIGHT = { alone: 3, inRank: 7, mates: 2 };
/** The share of their radii at which friends touch: in a crowd, in ranks, and when they are wedged in a gap. */
const SHOULDERS = { alone: 0.95, inRank: 0.78, wedged: 0.5 };
/** How near to a wall a body comes, if it can help it. */
const WALL_M = 0.3;
const MOST_NEIGHBOURS = 24;

/** How hard a body that is held up tries to get past its friends. */
export const URGE = {
  none: 0,
  /** A soldier turns side on. A lone unit goes through all but those whom it should queue behind. */
  squeezing: 1,
  barging: 2,
} as const;

/** One step of one body among others. It swerves or waits, and never pushes, so that whoever stands is still. */
export class Jostle {
  /** The nearest body in the way of the latest step, or -1. */
  blocker = -1;
  private readonly units: Units;
  private readonly shoves: Shoves;
  /** 1 if it last swerved to the right and -1 to the left, so that it keeps going one way round. */
  private readonly side: Int8Array;
  private readonly found: Int32Array;
  private count = 0;
  private readonly other = new Int32Array(MOST_NEIGHBOURS);
  private readonly offX = new Float64Array(MOST_NEIGHBOURS);
  private readonly offY = new Float64Array(MOST_NEIGHBOURS);
  private readonly touchM = new Float64Array(MOST_NEIGHBOURS);
  private readonly foresight = new Float64Array(MOST_NEIGHBOURS);

  constructor(private readonly gait: Gait) {
    this.units = gait.units;
    this.shoves = new Shoves(gait);
    this.side = this.units.column(Int8Array);
    this.found = new Int32Array(this.units.capacity);
  }

  changeSide(unit: number): void {
    this.side[unit] = -this.side[unit] || 1;
  }

  /**
   * Takes a step of `east, north`, or the nearest to it that is free. It has `stepsToGo` such steps to its goal.
   */
  step(unit: number, east: number, north: number, stepsToGo: number, urge: number): boolean {
    const { gait, side } = this;
    this.survey(unit, east, north, stepsToGo, urge);
    const isNearGoal =
      length(gait.goalX[unit] - this.units.x[unit], gait.goalY[unit] - this.units.y[unit]) < 2 * WALL_M;
    const met = this.firstMet(east, north);
    this.blocker = met < 0 ? -1 : this.other[met];
    if (met < 0 && this.take(unit, east, north, isNearGoal)) {
      if (gait.stalls[unit] === 0 && gait.isDue(unit, 8)) side[unit] = 0;
      return true;
    }
    side[unit] ||= met >= 0 && this.offX[met] * north - this.offY[met] * east > 0 ? -1 : 1;
    const isAlone = gait.manner[unit] === MANNER.alone;
    // Round a crowd, it tries every swerve to its own side first. Past a wall or in ranks, the least swerve wins.
    const isSweeping = met >= 0 && (isAlone || this.units.speed[this.blocker] === 0);
    const swerves = SWERVES.length - (isSweeping || met < 0 ? 0 : 1);
    for (let i = 0; i < 2 * swerves; i++) {
      const swerve = isSweeping ? i % swerves : i >> 1;
      const way = (isSweeping ? i < swerves : i % 2 === 0) ? side[unit] : -side[unit];
      const forward = SWERVE_COS[swerve];
      const aside = way * SWERVE_SIN[swerve];
      const x = east * forward + north * aside;
      const y = north * forward - east * aside;
      if (this.firstMet(x, y) >= 0 || !this.take(unit, x, y, false)) continue;
      side[unit] = way;
      return true;
    }
    if (met < 0) return this.take(unit, east, north, true);
    return (
      !isAlone && this.firstMet(east / 3, north / 3) < 0 && this.take(unit, east / 3, north / 3, isNearGoal)
    );
  }

  /** Steps out of a body that it has been left inside. */
  unstack(unit: number, mostM: number): void {
    const { units, found } = this;
    const { x, y, radiusM } = units;
    const count = units.near(x[unit], y[unit], radiusM[unit], found);
    for (let i = 0; i < count; i++) {
      const other = found[i];
      const east = x[unit] - x[other] || (unit - other) * 1e-9;
      const north = y[unit] - y[other];
      const apart = length(east, north);
      if (other === unit || apart > 0.7 * (radiusM[unit] + radiusM[other])) continue;
      this.take(unit, (east / apart) * mostM, (north / apart) * mostM, false);
      return;
    }
  }

  /** Lists the bodies that it must keep clear of. */
  private survey(unit: number, east: number, north: number, stepsToGo: number, urge: number): void {
    const { units, gait, found } = this;
    const { x, y, radiusM, speed } = units;
    const manner = gait.manner[unit];
    const isAlone = manner === MANNER.alone;
    const foresight = Math.min(stepsToGo, isAlone ? FORESIGHT.alone : FORESIGHT.inRank);
    const sightM = radiusM[unit] + length(east, north) * foresight * (isAlone ? 1 : 2);
    const count = units.near(x[unit], y[unit], sightM, found);
    const isSqueezing = urge !== URGE.none;
    const isWedged =
      isSqueezing && (!isAlone || units.field.freeM[units.cell[unit]] < 2 * units.field.strideM);
    const shoulders = isWedged ? SHOULDERS.wedged : isAlone ? SHOULDERS.alone : SHOULDERS.inRank;
    this.count = 0;
    for (let i = 0; i < count && this.count < MOST_NEIGHBOURS; i++) {
      const other = found[i];
      if (other === unit) continue;
      const offX = x[other] - x[unit];
      const offY = y[other] - y[unit];
      let touchM = radiusM[unit] + radiusM[other];
      if (speed[other] > 0 && !units.areFoes(unit, other)) {
        if (urge === URGE.barging || (isSqueezing && isAlone && !this.isQueueing(unit, other))) continue;
        touchM *= shoulders;
      } else if (speed[other] > 0) {
        if (manner === MANNER.fleeing && isSqueezing) continue;
        if (manner === MANNER.charging && this.shoves.tryOn(unit, other, east, north)) continue;
      }
      // Those behind matter only if a swerve could touch them.
      if (offX * east + offY * north < 0 && offX * offX + offY * offY > 3 * touchM * touchM) continue;
      const at = this.count++;
      this.other[at] = other;
      this.offX[at] = offX;
      this.offY[at] = offY;
      this.touchM[at] = touchM;
      const isMate = !isAlone && gait.squad[other] === gait.squad[unit];
      this.foresight[at] = isMate ? Math.min(foresight, FORESIGHT.mates) : foresight;
    }
  }

  /** Whether a friend is bound the same way, or has already got where this one is going. */
  private isQueueing(unit: number, other: number): boolean {
    const { units, gait } = this;
    const { goalX, goalY, wishX, wishY } = gait;
    if (gait.squad[other] > 0 || units.fightM[other] > units.fightM[unit] + 1) return false;
    if (!gait.isResting(other)) return wishX[unit] * wishX[other] + wishY[unit] * wishY[other] > 0;
    if (units.target[unit] >= 0) return units.target[other] >= 0;
    return length(goalX[other] - goalX[unit], goalY[other] - goalY[unit]) < SAME_GOAL_M;
  }

  /** The nearest of the listed bodies that a step would lead into, if both kept on as they are. */
  private firstMet(east: number, north: number): number {
    const { movedX, movedY } = this.gait;
    let met = -1;
    let nearest = Infinity;
    for (let i = 0; i < this.count; i++) {
      const offX = this.offX[i];
      const offY = this.offY[i];
      const closingX = east - movedX[this.other[i]];
      const closingY = north - movedY[this.other[i]];
      const touch = this.touchM[i] * this.touchM[i];
      const towards = offX * closingX + offY * closingY;
      const steps =
        towards > 0 ? Math.min(this.foresight[i], towards / (closingX * closingX + closingY * closingY)) : 0;
      const missX = offX - closingX * steps;
      const missY = offY - closingY * steps;
      const isSoon = steps > 0 && missX * missX + missY * missY < touch;
      const isNow = (offX - east) * (offX - east) + (offY - north) * (offY - north) < touch;
      const apart = offX * offX + offY * offY;
      if (!(isSoon || isNow) || offX * east + offY * north <= 0 || apart >= nearest) continue;
      met = i;
      nearest = apart;
    }
    return met;
  }

  private take(unit: number, east: number, north: number, mayGraze: boolean): boolean {
    const { gait } = this;
    if ((!mayGraze && this.isGrazing(unit, east, north)) || !gait.shift(unit, east, north)) return false;
    gait.movedX[unit] = east;
    gait.movedY[unit] = north;
    return true;
  }

  private isGrazing(unit: number, east: number, north: number): boolean {
    const { field, x, y } = this.units;
    const cell = this.units.cell[unit];
    if (field.freeM[cell] > 2 * field.strideM) return false;
    const { first, to } = field.graph;
    for (let edge = first[cell]; edge < first[cell + 1]; edge++) {
      if (field.seconds[edge] < Infinity) continue;
      const outX = field.x[to[edge]] - field.x[cell];
      const outY = field.y[to[edge]] - field.y[cell];
      const apart = length(outX, outY);
      const out =
        ((x[unit] + east - field.x[cell]) * outX + (y[unit] + north - field.y[cell]) * outY) / apart;
      if (east * outX + north * outY > 0 && out > apart / 2 - WALL_M) return true;
    }
    return false;
  }
}
