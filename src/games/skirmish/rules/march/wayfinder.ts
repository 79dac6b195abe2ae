import { clamp, length } from '../../../../kit/sim/exact-math.ts';
import { hashUnit } from '../../../../kit/sim/random.ts';
import type { Units } from '../units.ts';
import type { Gait } from './gait.ts';

/** In steps: how often a body looks for its way afresh. */
const RETHINK = 12;
/** A goal that is nearer is walked to in a straight line if it can be, whatever the ground. */
const NEAR_M = 10;
/** How many cells along its route a body tries to head for. The first that it can walk straight to wins. */
const AIMS = [10, 6, 3, 2, 1];
/** How far beside its route a lone unit may walk, so that a horde comes on as a front and not in a string. */
const LANE_M = 3;

/** Which way each body heads, to get to its goal. */
export class Wayfinder {
  /** Whether it heads for its aim, as it cannot walk straight to its goal. */
  readonly isRouted: Uint8Array;
  readonly aimX: Float64Array;
  readonly aimY: Float64Array;
  private readonly units: Units;
  /** Its goal when it last looked for its way. */
  private readonly plannedX: Float64Array;
  private readonly plannedY: Float64Array;

  constructor(private readonly gait: Gait) {
    const units = (this.units = gait.units);
    this.isRouted = units.column(Uint8Array);
    this.aimX = units.column(Float64Array);
    this.aimY = units.column(Float64Array);
    this.plannedX = units.column(Float64Array);
    this.plannedY = units.column(Float64Array);
  }

  /** `goalM` is how far off its goal is. */
  update(unit: number, goalM: number): void {
    const { gait, aimX, aimY } = this;
    const { x, y, field } = this.units;
    const strayM =
      Math.abs(gait.goalX[unit] - this.plannedX[unit]) + Math.abs(gait.goalY[unit] - this.plannedY[unit]);
    const isAtAim = this.isRouted[unit] && length(aimX[unit] - x[unit], aimY[unit] - y[unit]) < field.strideM;
    if (isAtAim || strayM > field.strideM + goalM / 4 || gait.isDue(unit, RETHINK)) this.findWay(unit, goalM);
    if (this.isRouted[unit]) return;
    aimX[unit] = gait.goalX[unit];
    aimY[unit] = gait.goalY[unit];
  }

  private findWay(unit: number, goalM: number): void {
    const { units, gait } = this;
    const { field } = units;
    const x = units.x[unit];
    const y = units.y[unit];
    const toX = (this.plannedX[unit] = gait.goalX[unit]);
    const toY = (this.plannedY[unit] = gait.goalY[unit]);
    const radiusM = units.radiusM[unit];
    const target = gait.squad[unit] === 0 ? units.target[unit] : -1;
    const isStraight =
      field.walkableShare(x, y, toX, toY, radiusM) * goalM >= goalM - (target < 0 ? 0 : field.strideM) &&
      (goalM < NEAR_M || field.secondsAcross(x, y, toX, toY) < 1.1 * goalM);
    this.isRouted[unit] = isStraight ? 0 : 1;
    if (isStraight) return;
    const cells = field.paths.route(units.cell[unit], field.cellAt(toX, toY), radiusM, AIMS[0] + 1);
    let aim = cells[0];
    for (const ahead of AIMS) {
      const cell = cells[Math.min(ahead, cells.length - 1)];
      if (field.walkableShare(x, y, field.x[cell], field.y[cell], radiusM) < 1) continue;
      aim = cell;
      break;
    }
    const laneM = gait.squad[unit] > 0 ? 0 : clamp(field.freeM[aim] - radiusM - field.strideM, 0, LANE_M);
    const laneX = field.x[aim] + laneM * (2 * hashUnit(units.serial[unit], 0, 0) - 1);
    const laneY = field.y[aim] + laneM * (2 * hashUnit(units.serial[unit], 1, 0) - 1);
    const hasLane =
      laneM > 0 && aim === cells[AIMS[0]] && field.walkableShare(x, y, laneX, laneY, radiusM) === 1;
    this.aimX[unit] = hasLane ? laneX : field.x[aim];
    this.aimY[unit] = hasLane ? laneY : field.y[aim];
  }
}
