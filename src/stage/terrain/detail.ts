/** Decides how finely each part of the scene is built, for one eye. */
import { clamp, length, wrapAngle } from '../../kit/sim/exact-math.ts';
import type { Box } from '../../world/format/features.ts';
import { TILE_CELLS } from '../../world/format/tile.ts';
import type { Detail } from '../../world/ground/structures/shapes.ts';
import { distanceToBox, FINEST_LEVEL, type Bounds, type ChunkKey } from './chunk.ts';

/** In land coordinates. Heading is clockwise from north, and pitch is positive upwards, both in radians. */
export interface Eye {
  x: number;
  y: number;
  z: number;
  heading: number;
  pitch: number;
  /** Positive as the right side dips. */
  roll?: number;
  /** From the bottom of the picture to its top. */
  fovDegrees: number;
}

export interface Outlook extends Eye {
  /** The picture's width over its height. */
  aspect: number;
  /** A chunk gives way to its children within about this many of its own widths. */
  reach: number;
  /** Structures and props get their near detail and their interiors this many times closer. A power of two. */
  coarseness: number;
  /** An eye that flies needs no interiors, and none of the ground's finest levels, which it would outrun. */
  isAloft?: boolean;
}

interface Placed {
  key: ChunkKey;
  box: Box;
}

/** Any structure this near may be surveyed, so it must come from a tile that leaves none out. */
const SURVEY_M = 2000;
const COMPLETE_CELL_M = 32;
const COARSEST = 4;
const LANDMARKS_M = 5000;
/** Chunks of things up to this wide have interiors, and up to `NEAR_CHUNK_M` full exteriors. */
const INSIDE_CHUNK_M = 40;
const NEAR_CHUNK_M = 160;
const INSIDE_WITHIN_M = 18;
/** The finest chunks are there for the feet and the grass, so they need not reach as far as the others. */
const FINEST_REACH = 0.65;
const FINEST_LEVEL_ALOFT = 0;
const NAKED_EYE_DEGREES = 50;
/** Detail lags behind magnification, or a narrow view would hold more chunks than a wide one. */
const ZOOM_POWER = 0.72;

export function magnification(fovDegrees: number): number {
  return Math.max(1, NAKED_EYE_DEGREES / fovDegrees);
}

/** At the coarsest, a chunk that is too far off to be surveyed keeps only its landmarks. */
export function keepsOnlyLandmarks(chunkM: number, coarseness: number): boolean {
  return coarseness >= COARSEST && chunkM / TILE_CELLS > COMPLETE_CELL_M;
}

/** At the coarsest, nothing built is drawn past the range of landmarks, unless through binoculars. */
export function showsThings({ x, y, fovDegrees, coarseness }: Outlook, box: Box): boolean {
  return coarseness < COARSEST || distanceToBox(box, x, y) < LANDMARKS_M * magnification(fovDegrees);
}

export function structureDetail(chunkM: number): Detail {
  return chunkM <= INSIDE_CHUNK_M ? 'inside' : chunkM <= NEAR_CHUNK_M ? 'near' : 'far';
}

/** `interest` is about 1 for ordinary land, more for rugged land and less for open sea. */
export function terrainNeed(
  outlook: Outlook,
  { key, box }: Placed,
  bounds: Bounds,
  interest: number,
): number {
  if (key.level <= (outlook.isAloft ? FINEST_LEVEL_ALOFT : FINEST_LEVEL)) return 0;
  const share = key.level === FINEST_LEVEL + 1 ? FINEST_REACH : 1;
  return (share * outlook.reach * interest * (box.east - box.west)) / apparentDistance(outlook, bounds);
}

export function thingsNeed(outlook: Outlook, { box }: Placed, bounds: Bounds): number {
  const size = box.east - box.west;
  const { coarseness } = outlook;
  if (size * coarseness <= (outlook.isAloft ? NEAR_CHUNK_M : INSIDE_CHUNK_M)) return 0;
  const distance = Math.max(1, distanceToBox(bounds, outlook.x, outlook.y));
  const insideNeed = outlook.isAloft ? 0 : INSIDE_WITHIN_M / coarseness / distance;
  if (size * coarseness <= 2 * INSIDE_CHUNK_M) return insideNeed;
  // Both sizes of near chunk look alike, so the smaller is only a way down to the interiors.
  if (size * coarseness <= NEAR_CHUNK_M) return 1.5 * insideNeed;
  const need = Math.max(2 * insideNeed, (0.5 * outlook.reach * size) / apparentDistance(outlook, bounds));
  if (size / TILE_CELLS <= COMPLETE_CELL_M) return need;
  // Smaller chunks bring less that lies past the landmarks' range.
  return Math.max(need, (keepsOnlyLandmarks(size / 2, coarseness) ? LANDMARKS_M : SURVEY_M) / distance);
}

function apparentDistance(outlook: Outlook, bounds: Bounds): number {
  const above = bounds.top < bounds.bottom ? 0 : outlook.z - clamp(outlook.z, bounds.bottom, bounds.top);
  const distance = Math.max(1, length(distanceToBox(bounds, outlook.x, outlook.y), above));
  const zoom = magnification(outlook.fovDegrees);
  return zoom > 1 && inView(outlook, bounds) ? distance / zoom ** ZOOM_POWER : distance;
}

/** The box, around the eye as origin, that holds all within one metre that may be in the picture. */
export function viewBox({ heading, pitch, fovDegrees }: Eye, aspect: number): Box {
  const up = Math.tan((fovDegrees * Math.PI) / 360);
  // Tilting swings two corners of the picture outwards, and at last behind the eye.
  const forward = Math.cos(pitch) - up * Math.abs(Math.sin(pitch));
  const halfView = forward > 0 ? Math.atan(aspect * (up / forward)) : Math.PI;
  const reach = (bearing: number) =>
    Math.max(0, Math.cos(Math.max(0, Math.abs(wrapAngle(bearing - heading)) - halfView)));
  return { west: -reach(-Math.PI / 2), south: -reach(Math.PI), east: reach(Math.PI / 2), north: reach(0) };
}

/** Whether any of a box may be in the picture, as seen from above. */
export function inView({ x, y, heading, fovDegrees, aspect }: Outlook, box: Box): boolean {
  const east = (box.west + box.east) / 2 - x;
  const north = (box.south + box.north) / 2 - y;
  const share = length(box.east - box.west, box.north - box.south) / 2 / length(east, north);
  if (share >= 1) return true;
  const halfView = Math.atan(aspect * Math.tan((fovDegrees * Math.PI) / 360));
  return Math.abs(wrapAngle(Math.atan2(east, north) - heading)) < halfView + Math.asin(share);
}
