/** Changes to the stored heights. None of them moves the coast. */
import { lerp, smoothstep } from '../../../kit/sim/exact-math.ts';
import type { Points } from '../../format/features.ts';
import { eachSampleNear } from '../../ground/lattice.ts';
import type { Grid } from '../grid.ts';

const LOWEST_LAND_M = 0.05;

export interface Bed {
  points: Points;
  heights: number[];
  /** The ground is level this far from the line, and back to its own height `bankM` further out. */
  levelM: number;
  bankM: number;
}

/** Cuts and fills the ground to the heights of a line. `freedom` says how far each cell may move, from 0 to 1. */
export function layBed(
  ground: Grid,
  { points, heights, levelM, bankM }: Bed,
  freedom: (cell: number) => number = () => 1,
): void {
  const nearest = new Map<number, { distance: number; at: number }>();
  eachSampleNear(ground.lattice, points, levelM + bankM, (cell, distance, at) => {
    if (distance < (nearest.get(cell)?.distance ?? Infinity)) nearest.set(cell, { distance, at });
  });
  for (const [cell, { distance, at }] of nearest) {
    if (ground.values[cell] <= 0) continue;
    const before = Math.min(Math.floor(at), heights.length - 2);
    const level = Math.max(LOWEST_LAND_M, lerp(heights[before], heights[before + 1], at - before));
    const pull = freedom(cell) * smoothstep(levelM + bankM, levelM, distance);
    ground.values[cell] = lerp(ground.values[cell], level, pull);
  }
}

/** Levels the ground within `radius` of a point. */
export function levelAround(
  ground: Grid,
  x: number,
  y: number,
  radius: number,
  bankM: number,
  z: number,
): void {
  layBed(ground, { points: [x, y, x, y], heights: [z, z], levelM: radius, bankM });
}
