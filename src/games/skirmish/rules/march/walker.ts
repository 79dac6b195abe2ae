import { clamp, length, lerp } from '../../../../kit/sim/exact-math.ts';
import { hashUnit } from '../../../../kit/sim/random.ts';
import { STEP_S, type Units } from '../units.ts';
import { MANNER, type Gait } from './gait.ts';
import { Jostle } from './jostle.ts';

/** In steps: how often a body looks for its way afresh, and how long a spell is after which its progress is judged. */
const RETHINK = 12;
const SPELL = 6;
/** After how many spells with no progress it squeezes by, tries the other way round, and gives up a goal. */
const SQUEEZE_AFTER = { alone: 3, inRank: 1 };
const OTHER_WAY_AFTER = 8;
const GIVE_UP_AFTER = 5;
/** A goal that is nearer is walked to in a straight line if it can be, whatever the ground. */
const NEAR_M = 10;
/** How many cells along its route a body tries to head for. The first that it can walk straight to wins. */
const AIMS = [10, 6, 3, 2, 1];
const LANE_M = 3;
/** How much of the way to its slot a soldier makes good in a step, and the least. */
const MENDING = 0.15;
const LEAST_MENDED_M = 0.03;
/** It has arrived. */
const THERE_M = 0.02;

/** Takes each body to the goal in its gait: by the quickest way, round others, and no farther than it can get. */
export class Walker {
  private readonly units: Units;
  private readonly jostle: Jostle;
  /** Where it is heading while it cannot walk straight to its goal. */
  private readonly aimX: Float64Array;
  private readonly aimY: Float64Array;
  private readonly isRouted: Uint8Array;
  /** Its goal when it last looked for its way. */
  private readonly plannedX: Float64Array;
  private readonly plannedY: Float64Array;
  /** How much nearer it has come in this spell, and how much it could have. */
  private readonly gainedM: Float32Array;
  private readonly hopedM: Float32Array;
  private readonly squeezesUntil: Int32Array;
  private readonly waitsUntil: Int32Array;

  constructor(private readonly gait: Gait) {
    const units = (this.units = gait.units);
    this.jostle = new Jostle(gait);
    this.aimX = units.column(Float64Array);
    this.aimY = units.column(Float64Array);
    this.isRouted = units.column(Uint8Array);
    this.plannedX = units.column(Float64Array);
    this.plannedY = units.column(Float64Array);
    this.gainedM = units.column(Float32Array);
    this.hopedM = units.column(Float32Array);
    this.squeezesUntil = units.column(Int32Array);
    this.waitsUntil = units.column(Int32Array);
  }

  /** One step, at up to `hurry` times its speed. A goal that `isFinal` stays put, so it may be given up. */
  walk(unit: number, hurry: number, isFinal: boolean): void {
    const { units, gait, jostle } = this;
    const { x, y, field } = units;
    const mostM = Math.min(gait.speedOf(unit) * hurry * STEP_S, 1.5 * field.strideM);
    const goalM = length(gait.goalX[unit] - x[unit], gait.goalY[unit] - y[unit]);
    gait.movedX[unit] = gait.movedY[unit] = 0;
    if (goalM < THERE_M || mostM === 0) {
      gait.stalls[unit] = gait.hasGivenUp[unit] = 0;
      if (mostM > 0 && units.target[unit] >= 0 && gait.isDue(unit, 4)) jostle.unstack(unit, mostM);
      return;
    }
    const strayM =
      Math.abs(gait.goalX[unit] - this.plannedX[unit]) + Math.abs(gait.goalY[unit] - this.plannedY[unit]);
    if (!isFinal || strayM > field.strideM) gait.hasGivenUp[unit] = 0;
    if (gait.hasGivenUp[unit]) return this.retry(unit, goalM);
    const isAtAim =
      this.isRouted[unit] && length(this.aimX[unit] - x[unit], this.aimY[unit] - y[unit]) < field.strideM;
    if (isAtAim || strayM > field.strideM + goalM / 4 || gait.isDue(unit, RETHINK)) this.findWay(unit, goalM);
    let east = (this.isRouted[unit] ? this.aimX[unit] : gait.goalX[unit]) - x[unit];
    let north = (this.isRouted[unit] ? this.aimY[unit] : gait.goalY[unit]) - y[unit];
    if (!isFinal && gait.squad[unit] > 0 && !this.isRouted[unit]) {
      // It keeps step with its slot, and makes good an error by degrees, so that a swerve is not undone at once.
      const offM = length(east - gait.driftX[unit], north - gait.driftY[unit]);
      const share = Math.min(1, Math.max(MENDING, LEAST_MENDED_M / offM));
      east = lerp(gait.driftX[unit], east, share);
      north = lerp(gait.driftY[unit], north, share);
    }
    const aimM = length(east, north);
    if (aimM < THERE_M) return void (gait.hasGivenUp[unit] = isFinal ? 1 : 0);
    const stepM = Math.min(mostM, aimM);
    const isAlone = gait.manner[unit] === MANNER.alone;
    if (gait.steps >= this.waitsUntil[unit]) {
      const isDrifting = !isFinal && !isAlone && (gait.driftX[unit] !== 0 || gait.driftY[unit] !== 0);
      const stepsToGo = isDrifting
        ? Infinity
        : Math.max(1, Math.max(aimM, this.isRouted[unit] ? 0 : goalM) / stepM);
      const isSqueezing = gait.steps < this.squeezesUntil[unit] && !(isFinal && this.isTaken(unit, goalM));
      const hasMoved = jostle.step(
        unit,
        (east * stepM) / aimM,
        (north * stepM) / aimM,
        stepsToGo,
        isSqueezing,
      );
      if (isFinal && jostle.blocker >= 0 && this.isNearEnough(unit, jostle.blocker, goalM)) this.giveUp(unit);
      // Most of a large crowd is waiting at any time, and need not look round at every step.
      else if (!hasMoved && isAlone) this.waitsUntil[unit] = gait.steps + 4;
      else if (!hasMoved) this.squeezesUntil[unit] = gait.steps + 2;
    }
    this.gainedM[unit] += (gait.movedX[unit] * east + gait.movedY[unit] * north) / aimM;
    this.hopedM[unit] += stepM;
    if (gait.isDue(unit, SPELL)) this.judge(unit, isFinal && goalM < 4 * field.strideM);
  }

  private judge(unit: number, mayGiveUp: boolean): void {
    const { gait } = this;
    const isAlone = gait.manner[unit] === MANNER.alone;
    const isStalled = this.gainedM[unit] < (isAlone ? 0.25 : 0.5) * this.hopedM[unit];
    this.gainedM[unit] = this.hopedM[unit] = 0;
    const stalls = (gait.stalls[unit] = isStalled ? (gait.stalls[unit] % (16 * OTHER_WAY_AFTER)) + 1 : 0);
    if (!isStalled) return;
    if (stalls >= (isAlone ? SQUEEZE_AFTER.alone : SQUEEZE_AFTER.inRank))
      this.squeezesUntil[unit] = gait.steps + 2 * SPELL;
    if (stalls % (2 * OTHER_WAY_AFTER) === OTHER_WAY_AFTER) this.jostle.changeSide(unit);
    if (mayGiveUp && stalls >= GIVE_UP_AFTER) this.giveUp(unit);
  }

  private giveUp(unit: number): void {
    const { gait } = this;
    gait.hasGivenUp[unit] = 1;
    gait.stalls[unit] = 0;
    this.plannedX[unit] = gait.goalX[unit];
    this.plannedY[unit] = gait.goalY[unit];
  }

  /** Now and then, one that has given up looks whether its place, and the way there, have come free. */
  private retry(unit: number, goalM: number): void {
    const { units, gait } = this;
    if (!gait.isDue(unit, 2 * RETHINK)) return;
    const { x, y, radiusM, field } = units;
    const [toX, toY] = [gait.goalX[unit], gait.goalY[unit]];
    if (!field.paths.canReach(units.cell[unit], field.cellAt(toX, toY), radiusM[unit])) return;
    for (let along = goalM; along > 0; along -= goalM > NEAR_M ? goalM : radiusM[unit]) {
      const share = along / goalM;
      const count = units.near(
        x[unit] + (toX - x[unit]) * share,
        y[unit] + (toY - y[unit]) * share,
        radiusM[unit],
      );
      if (count > 1 || (count === 1 && units.found[0] !== unit)) return;
    }
    gait.hasGivenUp[unit] = 0;
  }

  private isTaken(unit: number, goalM: number): boolean {
    const { units, gait } = this;
    if (goalM > 4 * units.field.strideM) return false;
    const count = units.near(gait.goalX[unit], gait.goalY[unit], 0.75 * units.radiusM[unit]);
    for (let i = 0; i < count; i++)
      if (units.found[i] !== unit && gait.isResting(units.found[i])) return true;
    return false;
  }

  /** Whether the body in its way has its place, or is one of a crowd that has already gathered there. */
  private isNearEnough(unit: number, blocker: number, goalM: number): boolean {
    const { units, gait } = this;
    const { x, y, radiusM } = units;
    if (!gait.isResting(blocker) || units.gapM(unit, blocker) > 0.5) return false;
    const offM = length(gait.goalX[unit] - x[blocker], gait.goalY[unit] - y[blocker]);
    if (offM < radiusM[unit] + radiusM[blocker]) return true;
    if (gait.squad[unit] > 0 || !gait.hasGivenUp[blocker] || gait.stalls[unit] < GIVE_UP_AFTER) return false;
    return (
      offM < goalM &&
      length(gait.goalX[unit] - gait.goalX[blocker], gait.goalY[unit] - gait.goalY[blocker]) < NEAR_M / 2
    );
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
    // Each keeps a lane of its own, so that a horde comes on as a front and not in a string.
    const laneM = gait.squad[unit] > 0 ? 0 : clamp(field.freeM[aim] - radiusM - field.strideM, 0, LANE_M);
    const laneX = field.x[aim] + laneM * (2 * hashUnit(units.serial[unit], 0, 0) - 1);
    const laneY = field.y[aim] + laneM * (2 * hashUnit(units.serial[unit], 1, 0) - 1);
    const hasLane =
      laneM > 0 && aim === cells[AIMS[0]] && field.walkableShare(x, y, laneX, laneY, radiusM) === 1;
    this.aimX[unit] = hasLane ? laneX : field.x[aim];
    this.aimY[unit] = hasLane ? laneY : field.y[aim];
  }
}
