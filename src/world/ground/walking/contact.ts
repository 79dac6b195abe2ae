/**
 * What a body touches. The body is an upright cylinder that tapers from knee height to a point at the feet,
 * so anything lower than a step lifts it smoothly, and anything higher stops it.
 */
import { clamp, length } from '../../../kit/sim/exact-math.ts';
import { distanceToLine } from '../../format/plane.ts';
import { findNearest, nearest, type Collider } from '../collider.ts';
import { ON_WAY } from '../cover-raster.ts';
import type { Patch } from '../ground.ts';
import { CLIFF_REACH_M, type Solids } from '../solids.ts';
import { BODY_HEIGHT_M, RADIUS_M, STEP_UP_M } from '../walker.ts';

/** Forgives rounding where a height was worked out to fit exactly. */
export const FIT_M = 1e-6;
/** Rise over run: a little past 45 degrees, and far less on a mapped cliff. */
export const STEEPEST_WALKED = 1.02;
const STEEPEST_CLIFF_WALKED = 0.6;
/** Steepness is judged over this run, so that a low bank is not a cliff however finely the land is stored. */
const BANK_M = 2;
const TAPER = STEP_UP_M / RADIUS_M;
/** Nothing higher above the feet than this can be reached in one move. */
const HIGHEST_FELT_M = BODY_HEIGHT_M.stand + STEP_UP_M + 0.1;

/** The answer of the last `feel`. There is one for all walkers, so that a step allocates nothing. */
export const contact = {
  /** The height at which the feet would rest, and the slope there. */
  floor: 0.5,
  perX: 0.5,
  perY: 0.5,
  onTerrain: true,
  /** That slope as a share of the steepest that can be walked up. */
  steepness: 0.5,
  ceiling: 0.5,
  /** The body does not fit here. */
  blocked: false,
  /** If blocked: the way out, and how far it is. Where the distance is 0, only the direction is known. */
  outX: 0.5,
  outY: 0.5,
  depth: 0.5,
};

/** Fills `contact` for a body with its feet at `z`. A `margin` makes it that much wider, and its step lower. */
export function feel(solids: Solids, x: number, y: number, z: number, height: number, margin = 0): void {
  const { ground } = solids;
  const { colliders, cliffs } = solids.near(x, y);
  const radius = RADIUS_M + margin;
  const knee = z + STEP_UP_M - margin + FIT_M;
  let floor = ground.heightAt(x, y);
  let under: Collider | undefined;
  let onEdge = false;
  let ceiling = Infinity;
  let over: Collider | undefined;
  let wall: Collider | undefined;
  let wallDistance = Infinity;
  for (let i = 0; i < colliders.length; i++) {
    const collider = colliders[i];
    if (x + radius <= collider.west || x - radius >= collider.east) continue;
    if (y + radius <= collider.south || y - radius >= collider.north) continue;
    if (collider.highest <= floor || collider.lowest > z + HIGHEST_FELT_M) continue;
    findNearest(collider, x, y);
    const { distance, bottom, top } = nearest;
    if (distance >= radius) continue;
    if (top <= knee) {
      if (top - TAPER * distance <= floor) continue;
      floor = top - TAPER * distance;
      under = collider;
      onEdge = distance > 0;
      continue;
    }
    if (bottom < ceiling) {
      ceiling = bottom;
      over = collider;
    }
    if (bottom < z + height - FIT_M && distance < wallDistance) {
      wallDistance = distance;
      wall = collider;
    }
  }

  contact.floor = floor;
  contact.ceiling = ceiling;
  contact.onTerrain = !under;
  if (under) {
    contact.perX = onEdge ? 0 : under.top.perX;
    contact.perY = onEdge ? 0 : under.top.perY;
  } else feelTerrainSlope(ground.patchAt(x, y), x, y);
  const slope = length(contact.perX, contact.perY);
  const mayBeTooSteep =
    !under && slope > 0.75 * (cliffs.length > 0 ? STEEPEST_CLIFF_WALKED : STEEPEST_WALKED);
  contact.steepness = mayBeTooSteep ? terrainSteepness(solids, x, y, slope, margin) : slope / STEEPEST_WALKED;
  contact.blocked = ceiling < Math.max(z, floor) + height - FIT_M;
  if (contact.blocked) findWayOut(wall ?? over!, x, y, z, radius);
}

function terrainSteepness(solids: Solids, x: number, y: number, slope: number, margin: number): number {
  const { ground } = solids;
  // A mapped way is a promise that one can pass: where it is this steep, it has steps.
  if (ground.flagsAt(x, y) & ON_WAY) return 0;
  const east = (BANK_M * contact.perX) / (2 * slope);
  const north = (BANK_M * contact.perY) / (2 * slope);
  const overBank = (ground.heightAt(x + east, y + north) - ground.heightAt(x - east, y - north)) / BANK_M;
  let steepest = STEEPEST_WALKED;
  for (const cliff of solids.near(x, y).cliffs) {
    if (distanceToLine(cliff, x, y) < CLIFF_REACH_M + margin) steepest = STEEPEST_CLIFF_WALKED;
  }
  // Where slopes are finely sampled that measure jumps about, so a careful answer does not rely on it.
  return (margin > 0 ? slope : Math.min(slope, overBank)) / steepest;
}

function feelTerrainSlope(patch: Patch | undefined, x: number, y: number): void {
  contact.perX = contact.perY = 0;
  if (!patch) return;
  const { heights, samples, west, south, stepM } = patch;
  const across = clamp((x - west) / stepM, 0, samples - 1 - FIT_M);
  const up = clamp((y - south) / stepM, 0, samples - 1 - FIT_M);
  const at = (up | 0) * samples + (across | 0);
  const eastward = heights[at + 1] - heights[at];
  const northward = heights[at + samples] - heights[at];
  const twist = heights[at + samples + 1] - heights[at + 1] - northward;
  contact.perX = (eastward + (up - (up | 0)) * twist) / stepM;
  contact.perY = (northward + (across - (across | 0)) * twist) / stepM;
}

function findWayOut(collider: Collider, x: number, y: number, z: number, radius: number): void {
  findNearest(collider, x, y);
  const { distance, bottom } = nearest;
  contact.depth = distance > 0 ? radius - distance : 0;
  let east = x - nearest.x;
  let north = y - nearest.y;
  if (distance === 0) {
    // Straight under a slope that comes down to the head, or on one that is too sheer to step along.
    const isOverhead = bottom > z + STEP_UP_M;
    east = isOverhead ? collider.bottom.perX - contact.perX : -collider.top.perX;
    north = isOverhead ? collider.bottom.perY - contact.perY : -collider.top.perY;
  }
  const size = length(east, north) || 1;
  contact.outX = east / size;
  contact.outY = north / size;
}
