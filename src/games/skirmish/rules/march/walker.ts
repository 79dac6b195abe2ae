import { length, lerp } from '../../../../kit/sim/exact-math.ts';
import { STEP_S, type Units } from '../units.ts';
import { Crowding } from './crowding.ts';
import { MANNER, type Gait } from './gait.ts';
import { Jostle, URGE } from './jostle.ts';
import { Wayfinder } from './wayfinder.ts';

/** A body's progress is judged after each spell of so many steps. */
const SPELL = 6;
/** After how many spells with no progress it squeezes by, tries the other way round, and gives up a goal. */
const SQUEEZE_AFTER = { alone: 2, inRank: 1 };
const OTHER_WAY_AFTER = 8;
const GIVE_UP_AFTER = 5;
/** Most of a large crowd is waiting at any time, and need look round only once in so many steps. */
const WAIT = 4;
/** The most bodies that are looked for in a ring, where each waits for the next. */
const LARGEST_RING = 16;
/** How much of the way to its slot a soldier makes good in a step, and the least. */
const MENDING = 0.15;
const LEAST_MENDED_M = 0.03;
/** It has arrived. */
const THERE_M = 0.02;

/** Takes each body to the goal in its gait: by the quickest way, round others, and no farther than it can get. */
export class Walker {
  private readonly units: Units;
  private readonly way: Wayfinder;
  private readonly jostle: Jostle;
  private readonly crowding: Crowding;
  /** How much nearer it has come in this spell, and how much it could have. */
  private readonly gainedM: Float32Array;
  private readonly hopedM: Float32Array;
  /** One of `URGE`, and the step at which that lapses. */
  private readonly urge: Uint8Array;
  private readonly urgeUntil: Int32Array;
  private readonly waitsUntil: Int32Array;
  /** Who is in its way, or -1. It is kept up only while it walks. */
  private readonly blocker: Int32Array;

  constructor(private readonly gait: Gait) {
    const units = (this.units = gait.units);
    this.way = new Wayfinder(gait);
    this.jostle = new Jostle(gait);
    this.crowding = new Crowding(gait);
    this.gainedM = units.column(Float32Array);
    this.hopedM = units.column(Float32Array);
    this.urge = units.column(Uint8Array);
    this.urgeUntil = units.column(Int32Array);
    this.waitsUntil = units.column(Int32Array);
    this.blocker = units.column(Int32Array);
  }

  /** One step, at up to `hurry` times its speed. A goal that `isFinal` stays put, so it may be given up. */
  walk(unit: number, hurry: number, isFinal: boolean): void {
    const { units, gait, way } = this;
    const { x, y } = units;
    const mostM = Math.min(gait.speedOf(unit) * hurry * STEP_S, 1.5 * units.field.strideM);
    const goalM = length(gait.goalX[unit] - x[unit], gait.goalY[unit] - y[unit]);
    gait.movedX[unit] = gait.movedY[unit] = 0;
    if (goalM < THERE_M || mostM === 0) {
      gait.stalls[unit] = gait.hasGivenUp[unit] = 0;
      if (mostM > 0 && units.target[unit] >= 0 && gait.isDue(unit, WAIT)) this.jostle.unstack(unit, mostM);
      return;
    }
    if (this.crowding.keepsStanding(unit, isFinal, goalM)) return;
    way.update(unit, goalM);
    let east = way.aimX[unit] - x[unit];
    let north = way.aimY[unit] - y[unit];
    const aimM = length(east, north);
    if (aimM < THERE_M) return isFinal ? this.crowding.giveUp(unit) : undefined;
    const keepsStep = !isFinal && gait.squad[unit] > 0 && !way.isRouted[unit];
    if (keepsStep) {
      // It moves with its slot, and makes good an error by degrees, so that a swerve is not undone at once.
      const offM = length(east - gait.driftX[unit], north - gait.driftY[unit]);
      const share = Math.min(1, Math.max(MENDING, LEAST_MENDED_M / offM));
      east = lerp(gait.driftX[unit], east, share);
      north = lerp(gait.driftY[unit], north, share);
    }
    const wantedM = length(east, north);
    if (wantedM < THERE_M) return;
    const stepM = Math.min(mostM, wantedM);
    gait.wishX[unit] = east / wantedM;
    gait.wishY[unit] = north / wantedM;
    const isDrifting = keepsStep && (gait.driftX[unit] !== 0 || gait.driftY[unit] !== 0);
    if (gait.steps >= this.waitsUntil[unit])
      this.stride(unit, stepM, isDrifting ? Infinity : Math.max(1, aimM / stepM), isFinal, goalM);
    this.gainedM[unit] += gait.movedX[unit] * gait.wishX[unit] + gait.movedY[unit] * gait.wishY[unit];
    this.hopedM[unit] += stepM;
    if (gait.isDue(unit, SPELL)) this.judge(unit, isFinal && this.crowding.isClose(goalM));
  }

  private stride(unit: number, stepM: number, stepsToGo: number, isFinal: boolean, goalM: number): void {
    const { gait, jostle, crowding } = this;
    const isUrged = gait.steps < this.urgeUntil[unit] && !(isFinal && crowding.isTaken(unit, goalM));
    const urge = isUrged ? this.urge[unit] : URGE.none;
    const hasMoved = jostle.step(unit, gait.wishX[unit] * stepM, gait.wishY[unit] * stepM, stepsToGo, urge);
    this.blocker[unit] = jostle.blocker;
    if (isFinal && jostle.blocker >= 0) crowding.meet(unit, jostle.blocker, hasMoved ? 1 : WAIT);
    if (hasMoved) return;
    if (gait.manner[unit] === MANNER.alone) this.waitsUntil[unit] = gait.steps + WAIT;
    else if (!isUrged) this.spur(unit, URGE.squeezing, 2);
  }

  private judge(unit: number, mayGiveUp: boolean): void {
    const { gait } = this;
    const isAlone = gait.manner[unit] === MANNER.alone;
    const isStalled = this.gainedM[unit] < (isAlone ? 0.25 : 0.5) * this.hopedM[unit];
    this.gainedM[unit] = this.hopedM[unit] = 0;
    const stalls = (gait.stalls[unit] = isStalled ? (gait.stalls[unit] % (16 * OTHER_WAY_AFTER)) + 1 : 0);
    if (stalls >= (isAlone ? SQUEEZE_AFTER.alone : SQUEEZE_AFTER.inRank))
      this.spur(
        unit,
        !isAlone || this.isInRing(unit) ? URGE.barging : URGE.squeezing,
        isAlone ? SPELL + 1 : 2 * SPELL,
      );
    if (stalls % (2 * OTHER_WAY_AFTER) === OTHER_WAY_AFTER) this.jostle.changeSide(unit);
    if (mayGiveUp && stalls >= GIVE_UP_AFTER) this.crowding.giveUp(unit);
  }

  private spur(unit: number, urge: number, steps: number): void {
    this.urge[unit] = urge;
    this.urgeUntil[unit] = this.gait.steps + steps;
  }

  private isInRing(unit: number): boolean {
    let next = this.blocker[unit];
    for (let i = 0; i < LARGEST_RING && next >= 0 && next !== unit; i++)
      next = this.gait.stalls[next] > 0 ? this.blocker[next] : -1;
    return next === unit;
  }
}
