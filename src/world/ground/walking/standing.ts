/** Where one can stand and step, for placing things and routing bots. */
import { cos, length, lerp, sin, TAU } from '../../../kit/sim/exact-math.ts';
import { insideRings } from '../../format/plane.ts';
import { findNearest, nearest } from '../collider.ts';
import { IN_STRUCTURE } from '../cover-raster.ts';
import { FINE_DIVISIONS } from '../fine-detail.ts';
import type { Ground } from '../ground.ts';
import type { Solids } from '../solids.ts';
import { boundingRadius, footprint } from '../structures/footprint.ts';
import { BODY_HEIGHT_M, FLOAT_DEPTH_M, RADIUS_M, STEP_UP_M } from '../walker.ts';
import { GRAB_M } from './climb.ts';
import { contact, feel } from './contact.ts';

/** Answers are for a slightly larger and weaker walker, so that a real one who strays a little gets through. */
const MARGIN_M = 0.06;
const STEEPNESS_ALLOWED = 0.9;
const DEEPEST_WADED_M = 0.9;
const SAMPLE_M = 0.2;
const HEIGHT_M = BODY_HEIGHT_M.stand + MARGIN_M;
const SEARCH_M = 200;
/** Ground from which one gets this far without entering a structure is not a closed yard. */
const OPEN_M = 90;
const WAY_OUT_M = 3;
const COMPASS = Array.from({ length: 16 }, (_, point) => (TAU * point) / 16);

/**
 * The height at which a walker going cross-country has their feet: on the terrain, a ground floor or a
 * doorstep, or on the deck of a bridge or pier that covers the point.
 */
export function footingAt(solids: Solids, x: number, y: number): number {
  let z = solids.ground.heightAt(x, y);
  for (const deck of solids.near(x, y).decks) {
    findNearest(deck, x, y);
    if (nearest.distance === 0) z = Math.max(z, nearest.top);
  }
  feel(solids, x, y, z, HEIGHT_M);
  return Math.max(z, contact.floor);
}

/**
 * Whether a walker gets from its footing at one point to its footing at another by walking straight, without
 * jumping, climbing or swimming. A no may be too careful; a yes is kept.
 */
export function canStep(solids: Solids, fromX: number, fromY: number, toX: number, toY: number): boolean {
  const z = strideTo(solids, { x: fromX, y: fromY, z: footingAt(solids, fromX, fromY) }, toX, toY);
  return z !== undefined && Math.abs(footingAt(solids, toX, toY) - z) < MARGIN_M;
}

/** As `canStep`, but from any floor. Gives the height at which the walker arrives, or undefined if they do not. */
export function strideTo(
  solids: Solids,
  from: { x: number; y: number; z: number },
  toX: number,
  toY: number,
  maySwim = false,
  mayScramble = false,
): number | undefined {
  const samples = Math.max(1, Math.ceil(length(toX - from.x, toY - from.y) / SAMPLE_M));
  let { z } = from;
  for (let sample = 0; sample <= samples; sample++) {
    const x = lerp(from.x, toX, sample / samples);
    const y = lerp(from.y, toY, sample / samples);
    if (!isEasyGoing(solids, x, y, z, maySwim ? Infinity : DEEPEST_WADED_M, mayScramble)) return undefined;
    const next = maySwim
      ? Math.max(contact.floor, solids.ground.waterAt(x, y) - FLOAT_DEPTH_M)
      : contact.floor;
    if (Math.abs(next - z) > (mayScramble && contact.onTerrain ? 2 : 1) * STEP_UP_M) return undefined;
    z = next;
  }
  return z;
}

/** The nearest place, within 200 m, that is dry, open terrain with room to stand and a way out. */
export function standingPlaceNear(
  solids: Solids,
  x: number,
  y: number,
): { x: number; y: number; z: number } | undefined {
  const { ground } = solids;
  for (let radius = 0; radius <= SEARCH_M; radius += Math.max(0.4, radius / 8)) {
    const count = radius === 0 ? 1 : Math.min(48, Math.ceil((TAU * radius) / 0.4));
    for (let turn = 0; turn < count; turn++) {
      const atX = x + radius * sin((TAU * turn) / count);
      const atY = y + radius * cos((TAU * turn) / count);
      const z = ground.heightAt(atX, atY);
      if (!isEasyGoing(solids, atX, atY, z, 0) || !contact.onTerrain) continue;
      if (footingAt(solids, atX, atY) > z || isInFootprint(ground, atX, atY)) continue;
      if (!isShutIn(solids, atX, atY)) return { x: atX, y: atY, z };
    }
  }
  return undefined;
}

/** Whether a point is closed in on all sides, as in a courtyard, a room or a cleft between boulders. */
export function isShutIn(solids: Solids, x: number, y: number): boolean {
  const leadsAway = (bearing: number) =>
    canStep(solids, x, y, x + WAY_OUT_M * sin(bearing), y + WAY_OUT_M * cos(bearing));
  return !COMPASS.some(leadsAway) || isWalledIn(solids.ground, x, y);
}

function isWalledIn(ground: Ground, x: number, y: number): boolean {
  const stepM = ground.header.cellM / FINE_DIVISIONS;
  const reach = Math.ceil(OPEN_M / stepM);
  const seen = new Set<number>();
  const pending = [0, 0];
  while (pending.length > 0) {
    const row = pending.pop()!;
    const column = pending.pop()!;
    const key = row * 4 * reach + column;
    if (seen.has(key) || ground.flagsAt(x + column * stepM, y + row * stepM) & IN_STRUCTURE) continue;
    if (Math.max(Math.abs(column), Math.abs(row)) >= reach) return false;
    seen.add(key);
    pending.push(column - 1, row, column, row - 1, column, row + 1, column + 1, row);
  }
  return true;
}

function isInFootprint(ground: Ground, x: number, y: number): boolean {
  return (ground.tileAt(x, y)?.structures ?? []).some(
    (it) => length(it.x - x, it.y - y) < boundingRadius(it) && insideRings(footprint(it), x, y),
  );
}

function isEasyGoing(
  solids: Solids,
  x: number,
  y: number,
  z: number,
  deepestM: number,
  mayScramble = false,
): boolean {
  const { ground } = solids;
  const { widthM, heightM } = ground.header;
  if (!(x >= RADIUS_M && y >= RADIUS_M && x <= widthM - RADIUS_M && y <= heightM - RADIUS_M)) return false;
  feel(solids, x, y, z, HEIGHT_M, MARGIN_M);
  if (contact.blocked || (contact.steepness > STEEPNESS_ALLOWED && !mayScramble)) return false;
  for (const ladder of solids.near(x, y).climbs) {
    if (length(ladder.x - x, ladder.y - y) < GRAB_M + SAMPLE_M && ladder.bottom < z + HEIGHT_M) return false;
  }
  return ground.waterAt(x, y) - contact.floor < deepestM;
}
