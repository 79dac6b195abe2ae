/** One line of sight. It is exact near its ends, and uses rough heights and silhouettes between. */
import { clamp, length, lerp } from '../../../kit/sim/exact-math.ts';
import { COVERS, type Cover, type Structure } from '../../format/features.ts';
import { tileSize } from '../../format/tile.ts';
import { entryInto, type Collider } from '../collider.ts';
import { KEPT_CLEAR } from '../cover-raster.ts';
import { COVER_TYPES } from '../covers.ts';
import type { Ground } from '../ground.ts';
import { CELL_M, type Solids } from '../solids.ts';
import { boundingRadius } from '../structures/footprint.ts';
import type { Point3 } from '../structures/shapes.ts';
import { BLOCKS, overviewOf, type Bounded } from './overview.ts';
import { between } from './vectors.ts';

export interface SightLine {
  from: Point3;
  to: Point3;
  /** Whether growth adds up to hide the far end. */
  throughGrowth: boolean;
  /** The structure that `to` is on. It does not hide itself, and the ground round it is taken roughly. */
  target?: Structure;
}

/** Within this of an end, the fine ground, walls, trunks and boulders all count. */
const NEAR_M = 32;
const NEAR_STEP_M = 0.5;
/** A structure this near an end has its doors, windows and rooms. */
const CLOSE_M = 6;
/** Within this of the start, rough ground that is a little in the way may turn out to be cut by a road. */
const SECOND_LOOK_M = 200;
const DEEPEST_CUT_M = 6;
/** How far into the ground a line may dip. Rough heights are given the benefit of the doubt. */
const FINE_SLACK_M = 0.02;
const ROUGH_SLACK_M = 0.5;
/** The ground is levelled this far round a structure, which rough heights do not show. */
const PAD_M = 6;
/** Between these heights in a tall wood are the crowns, which hide far more than the trunks do. */
const CROWNS = { lowestM: 4, highestShare: 0.8, thickness: 3 };

export function isClear(solids: Solids, line: SightLine): boolean {
  const { from, to, target } = line;
  const lengthM = length(to[0] - from[0], to[1] - from[1]);
  const nearShare = Math.min(1, NEAR_M / lengthM);
  return !(
    meetsStructure(solids, line) ||
    meetsLand(solids.ground, line, lengthM) ||
    meetsScenery(solids, from, between(from, to, nearShare)) ||
    (!target && nearShare < 1 && meetsScenery(solids, between(to, from, nearShare), to))
  );
}

function meetsLand(ground: Ground, { from, to, throughGrowth, target }: SightLine, lengthM: number): boolean {
  const levelledFromM = target ? lengthM - boundingRadius(target) - PAD_M : Infinity;
  const nearAgainM = target ? Infinity : lengthM - NEAR_M;
  if (!target && to[2] < ground.heightAt(to[0], to[1]) - ROUGH_SLACK_M) return true;
  let hidden = 0;
  for (let doneM = 0, stepM = 0; doneM < lengthM; doneM += stepM) {
    const isNear = doneM < NEAR_M || doneM >= nearAgainM;
    const roughStepM = Math.min(ground.header.cellM / 2, Math.max(NEAR_STEP_M, nearAgainM - doneM));
    stepM = isNear ? NEAR_STEP_M : roughStepM;
    const share = (doneM + Math.min(stepM, lengthM - doneM) / 2) / lengthM;
    const x = lerp(from[0], to[0], share);
    const y = lerp(from[1], to[1], share);
    const z = lerp(from[2], to[2], share);
    let above =
      z - (isNear ? ground.heightAt(x, y) - FINE_SLACK_M : ground.roughHeightAt(x, y) - ROUGH_SLACK_M);
    if (above < 0 && !isNear) {
      if (doneM < SECOND_LOOK_M && above > -DEEPEST_CUT_M) above = z - ground.heightAt(x, y);
      else if (doneM > levelledFromM) continue;
    }
    if (above < 0) return true;
    if (!throughGrowth || above > TALLEST_GROWTH_M) continue;
    const { canopyM, sightM } = COVER_TYPES[growthAt(ground, x, y, isNear)];
    if (above >= canopyM) continue;
    const isInCrowns = above > CROWNS.lowestM && above < CROWNS.highestShare * canopyM;
    hidden += ((isInCrowns ? CROWNS.thickness : 1) * stepM) / sightM;
    if (hidden > 1) return true;
  }
  return false;
}

const TALLEST_GROWTH_M = Math.max(...COVERS.map((cover) => COVER_TYPES[cover].canopyM));

function growthAt(ground: Ground, x: number, y: number, isNear: boolean): Cover {
  if (isNear) return ground.flagsAt(x, y) & KEPT_CLEAR ? 'rough' : ground.coverAt(x, y);
  const tile = ground.tileAt(x, y);
  if (!tile) return 'rough';
  const overview = overviewOf(tile);
  const { cover, flags } = overview.growth;
  const sample = overview.sampleAt(x, y);
  return flags[sample] & KEPT_CLEAR ? 'rough' : COVERS[cover[sample]];
}

function meetsScenery(solids: Solids, from: Point3, to: Point3): boolean {
  return someSquareAlong(CELL_M, from, to, (x, y) => meetsAny(solids.near(x, y).scenery, from, to));
}

function meetsStructure(solids: Solids, { from, to, target }: SightLine): boolean {
  const { ground } = solids;
  const tried = new Set([target?.id]);
  const hides = (bounded: Bounded) => {
    const { structure, radius } = bounded;
    if (!mayMeet(bounded, from, to) || tried.has(structure.id)) return false;
    tried.add(structure.id);
    const isClose = (end: Point3) => length(end[0] - structure.x, end[1] - structure.y) < radius + CLOSE_M;
    if (isClose(from) || (!target && isClose(to))) return meetsAny(solids.of(structure).colliders, from, to);
    return solids.silhouetteOf(structure).entry(from, to) < 1;
  };
  return someSquareAlong(tileSize(ground.header, 0) / BLOCKS, from, to, (x, y) => {
    const tile = ground.tileAt(x, y);
    return (tile && overviewOf(tile).around(x, y)?.some(hides)) ?? false;
  });
}

/** Whether a line comes within a structure's bounding cylinder. */
function mayMeet({ structure: { x, y, z, height }, radius }: Bounded, from: Point3, to: Point3): boolean {
  const east = to[0] - from[0];
  const north = to[1] - from[1];
  const lengthM = length(east, north) || 1;
  const share = clamp(((x - from[0]) * east + (y - from[1]) * north) / (lengthM * lengthM), 0, 1);
  if (length(from[0] + share * east - x, from[1] + share * north - y) > radius) return false;
  return lerp(from[2], to[2], share) - (Math.abs(to[2] - from[2]) * radius) / lengthM < z + height;
}

function meetsAny(colliders: Collider[], from: Point3, to: Point3): boolean {
  return colliders.some((collider) => collider.opaque && entryInto(collider, from, to) < 1);
}

/** Tries the middle of each square of a grid that a line passes through, in order, until one passes. */
function someSquareAlong(sizeM: number, from: Point3, to: Point3, test: (x: number, y: number) => boolean) {
  const east = to[0] - from[0];
  const north = to[1] - from[1];
  let column = Math.floor(from[0] / sizeM);
  let row = Math.floor(from[1] / sizeM);
  const lastColumn = Math.floor(to[0] / sizeM);
  const lastRow = Math.floor(to[1] / sizeM);
  for (let left = Math.abs(lastColumn - column) + Math.abs(lastRow - row); left >= 0; left--) {
    if (test((column + 0.5) * sizeM, (row + 0.5) * sizeM)) return true;
    const toSide = column === lastColumn ? Infinity : ((column + Number(east > 0)) * sizeM - from[0]) / east;
    const toEnd = row === lastRow ? Infinity : ((row + Number(north > 0)) * sizeM - from[1]) / north;
    if (toSide < toEnd) column += Math.sign(east);
    else row += Math.sign(north);
  }
  return false;
}
