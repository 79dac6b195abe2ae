import type { Units } from '../units.ts';
import { MANNER, type Gait } from './gait.ts';

/** A charge shoves foes up to this many times a soldier's radius. */
const MOST_SHOVED = 1.3;
/** It shoves from this far off, so that a rank drives a crowd before it, and does not comb through it. */
const SHIELD_M = 0.3;
/** Of the soldier's step: how far a foe goes on, and aside. */
const [ONWARD, ASIDE] = [1.05, 0.15];
/** A shove is passed on through so many bodies, to those that are this share of their radii apart. */
const DEPTH = 6;
const PACKED = 0.9;
/** For so many steps, one who has been shoved cannot walk. */
const STAGGER = 3;

/** How a charge drives its foes back, and they those behind them. */
export class Shoves {
  private readonly units: Units;
  private readonly found: Int32Array;

  constructor(private readonly gait: Gait) {
    this.units = gait.units;
    this.found = new Int32Array(this.units.capacity);
  }

  /** Says whether a soldier who steps `east, north` can go through a foe, and drives it back if they are close. */
  tryOn(unit: number, foe: number, east: number, north: number): boolean {
    const { units } = this;
    if (!this.yields(foe, unit)) return false;
    const offX = units.x[foe] - units.x[unit];
    const offY = units.y[foe] - units.y[unit];
    if (units.gapM(unit, foe) > SHIELD_M || offX * east + offY * north < 0) return true;
    const aside = offX * north - offY * east > 0 ? ASIDE : -ASIDE;
    return this.drive(unit, foe, ONWARD * east + aside * north, ONWARD * north - aside * east, DEPTH);
  }

  private yields(foe: number, to: number): boolean {
    const { speed, radiusM } = this.units;
    return (
      speed[foe] > 0 && this.gait.manner[foe] !== MANNER.braced && radiusM[foe] <= MOST_SHOVED * radiusM[to]
    );
  }

  private drive(by: number, foe: number, east: number, north: number, depth: number): boolean {
    const { units, gait, found } = this;
    const { x, y, radiusM } = units;
    if (gait.staggersUntil[foe] === gait.steps + STAGGER) return true;
    if (!gait.shift(foe, east, north)) return false;
    gait.staggersUntil[foe] = gait.steps + STAGGER;
    if (depth === 0) return true;
    const behind = found.subarray(0, units.near(x[foe], y[foe], radiusM[foe], found)).filter((other) => {
      const isPacked = units.gapM(foe, other) < (PACKED - 1) * (radiusM[foe] + radiusM[other]);
      return (
        isPacked && (x[other] - x[foe]) * east + (y[other] - y[foe]) * north > 0 && units.areFoes(by, other)
      );
    });
    for (const other of behind) if (this.yields(other, by)) this.drive(by, other, east, north, depth - 1);
    return true;
  }
}
