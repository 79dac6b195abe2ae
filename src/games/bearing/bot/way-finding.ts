import { atan2, distance, length } from '../../../kit/sim/exact-math.ts';
import type { Solids } from '../../../world/ground/solids.ts';
import { footingAt, strideTo, type Walker } from '../../../world/ground/walk.ts';
import type { Position } from '../rules/layer.ts';
import { eyeOf, type Gaze } from '../rules/reach.ts';
import type { MapPoint } from '../rules/survey.ts';
import { AROUND, searchOnFoot } from '../../../world/routes/foot-search.ts';
import { wayOut } from './ways/indoors.ts';
import { crossCountry } from '../../../world/routes/cross-country.ts';

/** A longer way is chosen from the map first, and then found on foot a stage at a time. */
const STAGE_M = 160;
const POINTS_PER_STAGE = 8;
const STAGE_RADIUS_M = 24;
/** Wider and finer searches cost more, so they come later. */
const SEARCHES = [
  { cellM: 2, mostPlaces: 40_000 },
  { cellM: 0.6, mostPlaces: 40_000, mayScramble: true },
  { cellM: 1.7, mostPlaces: 200_000, mayScramble: true },
];
const ENCLOSURE_M = 70;
const HASTE = 1.4;
/** A goal that cannot be stood on, such as a well, is reached from beside it. */
const BESIDE_M = 2.6;
const NUDGES_M = [0.15, 0.3, 0.5].flatMap((m) => [
  [m, 0],
  [-m, 0],
  [0, m],
  [0, -m],
]);
/** A straight leg must be clear this far to each side, since nobody steers exactly. */
const SWERVE_M = 0.25;
const LONGEST_LEG_POINTS = 24;

export function gazeAt(walker: Walker, { x, y, z }: Position): Gaze {
  const [eyeX, eyeY, eyeZ] = eyeOf(walker);
  return { heading: atan2(x - eyeX, y - eyeY), pitch: atan2(z - eyeZ, length(x - eyeX, y - eyeY)) };
}

/** Corners to walk straight between, ending at or beside `to`. Undefined if there is no way on foot. */
export function wayBetween(
  solids: Solids,
  from: MapPoint | Position,
  to: MapPoint | Position,
): Position[] | undefined {
  const corners = [...cornersBetween(solids, from, to)];
  return corners.every((corner) => corner !== undefined) ? corners : undefined;
}

/** The same, worked out only as far as it is followed. It ends with undefined if the way gives out. */
export function* cornersBetween(
  solids: Solids,
  from: MapPoint | Position,
  to: MapPoint | Position,
): Generator<Position | undefined> {
  const [start, goal] = [from, to].map((it) => ({
    x: it.x,
    y: it.y,
    z: (it as Partial<Position>).z ?? footingAt(solids, it.x, it.y),
  }));
  if (
    distance(start, goal) < STAGE_M &&
    isClear(solids, start, goal, distance(start, goal) > 8 ? SWERVE_M : 0)
  )
    return yield goal;

  const [out, back] = [start, goal].map((end) => wayOut(solids, withRoom(solids, end) ?? end));
  const door = back.at(-1)!;
  const target = withRoom(solids, door);
  if (target ? isEnclosed(solids, target, start) : !hasRoomBeside(solids, door)) return yield undefined;
  yield* straightened(solids, [start, ...out]);
  let at = withRoom(solids, out.at(-1)!) ?? out.at(-1)!;
  const points = distance(at, door) > STAGE_M ? crossCountry(solids.ground, at, door) : [];
  for (let i = POINTS_PER_STAGE; i < points.length - POINTS_PER_STAGE / 2; i += POINTS_PER_STAGE) {
    const stage = search(solids, at, points[i], (place) => distance(place, points[i]) < STAGE_RADIUS_M, 2);
    if (!stage) continue;
    yield* straightened(solids, stage);
    at = stage.at(-1)!;
  }
  const isBeside = (place: Position) => distance(place, door) < BESIDE_M;
  const last = target
    ? search(
        solids,
        at,
        door,
        (place) => distance(place, target) < 2 * BESIDE_M && isClear(solids, place, target, 0),
      )
    : search(solids, at, door, isBeside);
  if (!last) return yield undefined;
  yield* straightened(solids, target ? [...last, target] : last);
  if (back.length > 1) yield* straightened(solids, back.toReversed());
}

function search(
  solids: Solids,
  from: Position,
  towards: MapPoint,
  isGoal: (at: Position) => boolean,
  tries = SEARCHES.length,
) {
  const estimate = (x: number, y: number) => HASTE * length(x - towards.x, y - towards.y);
  for (const lattice of SEARCHES.slice(0, tries)) {
    const way = searchOnFoot(solids, from, { ...lattice, isGoal, estimate });
    if (way) return way;
  }
  return undefined;
}

/** Searching from inside a closed yard ends far sooner than searching for a way into it. */
function isEnclosed(solids: Solids, place: Position, walker: Position): boolean {
  const isOut = (at: Position) => distance(at, place) > ENCLOSURE_M || distance(at, walker) < BESIDE_M;
  const estimate = (x: number, y: number) => -2 * HASTE * length(x - place.x, y - place.y);
  return !SEARCHES.slice(0, 2).some((lattice) =>
    searchOnFoot(solids, place, { ...lattice, isGoal: isOut, estimate }),
  );
}

function hasRoomBeside(solids: Solids, { x, y }: MapPoint): boolean {
  return AROUND.some(([east, north]) => {
    const share = (0.8 * BESIDE_M) / length(east, north);
    const [atX, atY] = [x + share * east, y + share * north];
    return withRoom(solids, { x: atX, y: atY, z: footingAt(solids, atX, atY) });
  });
}

/** The place itself or one just beside it, clear of walls. */
function withRoom(solids: Solids, { x, y, z }: Position): Position | undefined {
  for (const [east, north] of [[0, 0], ...NUDGES_M]) {
    const place = { x: x + east, y: y + north, z };
    const footing = strideTo(solids, place, place.x, place.y, true, true);
    if (footing !== undefined) return { ...place, z: footing };
  }
  return undefined;
}

function* straightened(solids: Solids, steps: Position[]): Generator<Position> {
  for (let at = 0; at < steps.length - 1; yield steps[at]) {
    let ahead = Math.min(steps.length - 1 - at, LONGEST_LEG_POINTS);
    while (ahead > 1 && !isClear(solids, steps[at], steps[at + ahead], SWERVE_M))
      ahead = Math.floor(0.7 * ahead);
    at += ahead;
  }
}

function isClear(solids: Solids, from: Position, to: Position, swerveM: number): boolean {
  const legM = distance(from, to) || 1;
  return (swerveM > 0 ? [0, -swerveM, swerveM] : [0]).every((side) => {
    const [east, north] = [(side * (to.y - from.y)) / legM, (side * (from.x - to.x)) / legM];
    const z = strideTo(
      solids,
      { x: from.x + east, y: from.y + north, z: from.z },
      to.x + east,
      to.y + north,
      true,
    );
    return z !== undefined && Math.abs(z - to.z) < 0.6;
  });
}
