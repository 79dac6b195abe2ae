import type { Units } from '../units.ts';

/** What a body is let through. */
export const MANNER = {
  /** Keeps clear of everyone, and queues behind friends. */
  alone: 0,
  /** Squeezes past friends when they hold it up. */
  inRank: 1,
  /** The same, and shoves foes aside. */
  charging: 2,
  /** Squeezes past foes too. */
  fleeing: 3,
  /** As `inRank`, and cannot be shoved. */
  braced: 4,
} as const;

/** Goals that are no farther apart draw one crowd. */
export const SAME_GOAL_M = 5;

/** How each unit is walking: columns that the parts of the march share. */
export class Gait {
  steps = 0;
  /** Its squad's number, or 0. */
  readonly squad: Int32Array;
  readonly manner: Uint8Array;
  /** Where it wants to be after this step. That is where it is, if it wants to stand. */
  readonly goalX: Float64Array;
  readonly goalY: Float64Array;
  /** How far that goal has moved in this step, if it is a slot on the march. */
  readonly driftX: Float32Array;
  readonly driftY: Float32Array;
  /** The direction in which it last wanted to step. */
  readonly wishX: Float32Array;
  readonly wishY: Float32Array;
  /** How far it went in the latest step. */
  readonly movedX: Float32Array;
  readonly movedY: Float32Array;
  /** The share of its speed that the latest edge allowed, less 1. */
  readonly footing: Float32Array;
  readonly staggersUntil: Int32Array;
  /** For how many spells in a row it has got nowhere. */
  readonly stalls: Uint8Array;
  /** Others have the place that it wanted, so it stands as near as it could get. */
  readonly hasGivenUp: Uint8Array;

  constructor(readonly units: Units) {
    this.squad = units.column(Int32Array);
    this.manner = units.column(Uint8Array);
    this.goalX = units.column(Float64Array);
    this.goalY = units.column(Float64Array);
    this.driftX = units.column(Float32Array);
    this.driftY = units.column(Float32Array);
    this.wishX = units.column(Float32Array);
    this.wishY = units.column(Float32Array);
    this.movedX = units.column(Float32Array);
    this.movedY = units.column(Float32Array);
    this.footing = units.column(Float32Array);
    this.staggersUntil = units.column(Int32Array);
    this.stalls = units.column(Uint8Array);
    this.hasGivenUp = units.column(Uint8Array);
  }

  /** Metres a second, as it is and where it is. */
  speedOf(unit: number): number {
    return this.units.speed[unit] * this.units.pace[unit] * (1 + this.footing[unit]);
  }

  isMoving(unit: number): boolean {
    return this.movedX[unit] !== 0 || this.movedY[unit] !== 0;
  }

  /** Whether it stands, and means to stay. */
  isResting(unit: number): boolean {
    const { x, y, speed, pace } = this.units;
    if (this.isMoving(unit)) return false;
    if (speed[unit] * pace[unit] === 0 || this.hasGivenUp[unit]) return true;
    return Math.abs(this.goalX[unit] - x[unit]) + Math.abs(this.goalY[unit] - y[unit]) < 0.1;
  }

  /** True once in so many steps, at a different step for each unit. */
  isDue(unit: number, period: number): boolean {
    return (this.steps + unit) % period === 0;
  }

  /** Moves a body a short way, unless that crosses a border that it cannot walk across. */
  shift(unit: number, east: number, north: number): boolean {
    const { units } = this;
    const { field } = units;
    const x = units.x[unit] + east;
    const y = units.y[unit] + north;
    const from = units.cell[unit];
    const cell = field.cellAt(x, y);
    if (cell !== from) {
      if (!field.mayStep(from, cell, units.radiusM[unit])) return false;
      const across = field.x[cell] - field.x[from];
      const up = field.y[cell] - field.y[from];
      this.footing[unit] =
        Math.sqrt(across * across + up * up) / field.seconds[field.edgeBetween(from, cell)] - 1;
    }
    units.moveTo(unit, x, y, cell);
    return true;
  }
}
