/** What can be seen from where, alike for client, server and bots. */
import { clamp, cos, length, sin } from '../../kit/sim/exact-math.ts';
import type { Structure } from '../format/features.ts';
import { boxAround, insideRings } from '../format/plane.ts';
import { tilesIn } from '../format/tile.ts';
import { overviewOf } from './seeing/overview.ts';
import { isClear } from './seeing/sight-line.ts';
import { apart, between, dot, minus } from './seeing/vectors.ts';
import type { Solids } from './solids.ts';
import { boundingRadius, footprint } from './structures/footprint.ts';
import type { Point3 } from './structures/shapes.ts';

/** A structure is looked for at one mark for each such angle of its size, and at no fewer than this many. */
const RADIANS_PER_MARK = 0.002;
const FEWEST_MARKS = 8;
/** Gaps between bars that look wider than this are looked through, not at. */
const WIDEST_GAP_RADIANS = 0.04;
/** Of a structure that the crosshair misses, this many of the nearest marks are tried. */
const MARKS_TRIED = 6;

/** Whether nothing solid lies between two points. */
export function clearLine(solids: Solids, from: Point3, to: Point3): boolean {
  return isClear(solids, { from, to, throughGrowth: false });
}

/** Whether nothing solid lies between two points, and not so much growth as hides one from the other. */
export function canSee(solids: Solids, from: Point3, to: Point3): boolean {
  return isClear(solids, { from, to, throughGrowth: true });
}

/** Whether any fair part of a structure shows. */
export function structureInSight(solids: Solids, eye: Point3, structure: Structure): boolean {
  const { x, y, height } = structure;
  const size = Math.max(height, 2 * boundingRadius(structure)) / length(x - eye[0], y - eye[1]);
  return solids
    .silhouetteOf(structure)
    .marks.points.slice(0, Math.max(FEWEST_MARKS, size / RADIANS_PER_MARK))
    .some((mark) => shows(solids, eye, structure, mark));
}

export interface Aim {
  rangeM: number;
  /** How far beside a structure the crosshair may be. */
  toleranceRadians: number;
}

/** A point of a structure at which the player may be aiming. */
interface Guess {
  structure: Structure;
  point: Point3;
  missRadians: number;
  rangeM: number;
}

/** The structure in sight that is under the crosshair, or else nearest it; never one that the eye is within. */
export function aimedStructure(
  solids: Solids,
  eye: Point3,
  heading: number,
  pitch: number,
  aim: Aim,
): Structure | undefined {
  const gaze: Point3 = [sin(heading) * cos(pitch), cos(heading) * cos(pitch), sin(pitch)];
  const isSeen = ({ structure, point }: Guess) =>
    shows(solids, eye, structure, point) && structureInSight(solids, eye, structure);
  let under: Guess | undefined;
  const beside: Guess[] = [];
  for (const { structure, leastRangeM } of structuresAlong(solids, eye, gaze, aim)) {
    if (under && leastRangeM > under.rangeM) break;
    for (const guess of guessesAt(solids, structure, eye, gaze, aim)) {
      if (guess.missRadians > 0) beside.push(guess);
      else if (guess.rangeM < (under?.rangeM ?? Infinity) && isSeen(guess)) under = guess;
    }
  }
  return (under ?? beside.sort(byMiss).find(isSeen))?.structure;
}

const byMiss = (a: Guess, b: Guess) => a.missRadians - b.missRadians;

function shows(solids: Solids, from: Point3, target: Structure, to: Point3): boolean {
  return isClear(solids, { from, to, throughGrowth: true, target });
}

/** Those whose bounding spheres are within the tolerance of the gaze, nearest first. */
function structuresAlong({ ground }: Solids, eye: Point3, gaze: Point3, aim: Aim) {
  const found: { structure: Structure; leastRangeM: number }[] = [];
  for (const { column, row } of tilesIn(ground.header, 0, boxAround(eye[0], eye[1], aim.rangeM))) {
    const tile = ground.tiles.tile(0, column, row);
    for (const { structure, radius } of tile ? overviewOf(tile).owned : []) {
      const { x, y, z, height } = structure;
      const east = x - eye[0];
      const north = y - eye[1];
      const up = z + height / 2 - eye[2];
      const along = east * gaze[0] + north * gaze[1] + up * gaze[2];
      const size = length(radius, height / 2);
      const reach = size + Math.max(0, along) * aim.toleranceRadians;
      if (along < -size || east * east + north * north + up * up - along * along > reach * reach) continue;
      const rangeM = length(east, north);
      if (rangeM > aim.rangeM || (rangeM < radius && insideRings(footprint(structure), eye[0], eye[1])))
        continue;
      found.push({ structure, leastRangeM: along - size });
    }
  }
  return found.sort((a, b) => a.leastRangeM - b.leastRangeM);
}

/** Where the gaze meets a structure, if it does, and the marks that it passes nearest. */
function guessesAt(solids: Solids, structure: Structure, eye: Point3, gaze: Point3, aim: Aim): Guess[] {
  const silhouette = solids.silhouetteOf(structure);
  const { points, latticeM } = silhouette.marks;
  const atMarks = points.map((point) => {
    const rangeM = apart(eye, point);
    const along = clamp(dot(minus(point, eye), gaze), 0, rangeM);
    const missM = Math.sqrt(rangeM * rangeM - along * along);
    const isOnIt = missM < Math.min(latticeM, WIDEST_GAP_RADIANS * rangeM);
    return { structure, point, rangeM, missRadians: isOnIt ? 0 : missM / rangeM };
  });
  const guesses = atMarks
    .filter((it) => it.missRadians <= aim.toleranceRadians)
    .sort(byMiss)
    .slice(0, MARKS_TRIED);
  const farM = apart(eye, points[0]) + structure.height + 2 * boundingRadius(structure);
  const far: Point3 = [eye[0] + farM * gaze[0], eye[1] + farM * gaze[1], eye[2] + farM * gaze[2]];
  const share = silhouette.entry(eye, far);
  if (share <= 1)
    guesses.push({ structure, point: between(eye, far, share), rangeM: share * farM, missRadians: 0 });
  return guesses;
}
