import { length } from '../../../../kit/sim/exact-math.ts';
import type { Units } from '../units.ts';
import { SAME_GOAL_M, type Gait } from './gait.ts';

/** A body this near to its goal may find it taken, and one that is farther does not look at the way there. */
const CLOSE_M = 2;
const FAR_M = 10;
/** In steps: how long a body tries to get round a crowd that has gathered, and how often it then looks for room. */
const PATIENCE = 40;
const RETRY = 8;

/** Ends a walk to a goal that others have taken, and takes it up again when they have gone. */
export class Crowding {
  private readonly units: Units;
  /** The goal that these counts are about. */
  private readonly goalX: Float64Array;
  private readonly goalY: Float64Array;
  private readonly stepsHeld: Uint16Array;

  constructor(private readonly gait: Gait) {
    const units = (this.units = gait.units);
    this.goalX = units.column(Float64Array);
    this.goalY = units.column(Float64Array);
    this.stepsHeld = units.column(Uint16Array);
  }

  /** Whether it has given up the goal that it has now. Only one that `isFinal` can be. */
  keepsStanding(unit: number, isFinal: boolean, goalM: number): boolean {
    const { gait } = this;
    const strayM =
      Math.abs(gait.goalX[unit] - this.goalX[unit]) + Math.abs(gait.goalY[unit] - this.goalY[unit]);
    const isNew = !isFinal || strayM > this.units.field.strideM;
    if (isNew || (gait.hasGivenUp[unit] && gait.isDue(unit, RETRY) && this.hasComeFree(unit, goalM))) {
      gait.hasGivenUp[unit] = this.stepsHeld[unit] = 0;
      this.goalX[unit] = gait.goalX[unit];
      this.goalY[unit] = gait.goalY[unit];
    }
    return gait.hasGivenUp[unit] === 1;
  }

  giveUp(unit: number): void {
    this.gait.hasGivenUp[unit] = 1;
    this.gait.stalls[unit] = 0;
  }

  isClose(goalM: number): boolean {
    return goalM < CLOSE_M;
  }

  isTaken(unit: number, goalM: number): boolean {
    const { units, gait } = this;
    if (!this.isClose(goalM)) return false;
    const count = units.near(gait.goalX[unit], gait.goalY[unit], 0.75 * units.radiusM[unit]);
    for (let i = 0; i < count; i++)
      if (units.found[i] !== unit && gait.isResting(units.found[i])) return true;
    return false;
  }

  /** It gives up if the body that holds it up for `steps` has its place, or is of a crowd that has gathered there. */
  meet(unit: number, blocker: number, steps: number): void {
    const { units, gait } = this;
    const { x, y, radiusM } = units;
    const { goalX, goalY } = gait;
    if (!gait.isResting(blocker) || units.gapM(unit, blocker) > units.field.strideM) return;
    const hasItsPlace =
      length(goalX[unit] - x[blocker], goalY[unit] - y[blocker]) < radiusM[unit] + radiusM[blocker];
    const isOfTheCrowd = length(goalX[unit] - goalX[blocker], goalY[unit] - goalY[blocker]) < SAME_GOAL_M;
    if (gait.squad[unit] === 0 && isOfTheCrowd) this.stepsHeld[unit] += steps;
    if (hasItsPlace || this.stepsHeld[unit] >= PATIENCE) this.giveUp(unit);
  }

  private hasComeFree(unit: number, goalM: number): boolean {
    const { units, gait } = this;
    const { x, y, radiusM, field } = units;
    const [toX, toY] = [gait.goalX[unit], gait.goalY[unit]];
    if (!field.paths.canReach(units.cell[unit], field.cellAt(toX, toY), radiusM[unit])) return false;
    for (let along = goalM; along > 0; along -= goalM > FAR_M ? goalM : radiusM[unit]) {
      const share = along / goalM;
      const count = units.near(
        x[unit] + (toX - x[unit]) * share,
        y[unit] + (toY - y[unit]) * share,
        radiusM[unit],
      );
      if (count > 1 || (count === 1 && units.found[0] !== unit)) return false;
    }
    return true;
  }
}
