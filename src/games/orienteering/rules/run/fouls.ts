/** Where a runner may not go, and what it costs. */
import { distance } from '../../../../kit/sim/exact-math.ts';
import { legTo, type Course, type Position } from '../../../../world/course/course.ts';
import type { Points } from '../../../../world/format/features.ts';
import { distanceToLine, distanceToRings, insideRings } from '../../../../world/format/plane.ts';
import { FORBIDDEN, isImpassable, ON_WAY } from '../../../../world/ground/cover-raster.ts';
import type { Ground } from '../../../../world/ground/ground.ts';
import type { Runner, Venue } from './runner.ts';
import { stepsIn, TUNING } from './tuning.ts';

const MARKED_WAY_M = 6;
const CORRIDOR_CHECK_SECONDS = 0.5;
const { depthM, secondsPerM, disqualifiesAtM, cliffSeconds } = TUNING.forbidden;
const AROUND = [-depthM, depthM].flatMap((east) => [-depthM, depthM].map((north) => [east, north]));

const flat = (points: Position[]): Points => points.flatMap(({ x, y }) => [x, y]);

/** Well inside, so that brushing an edge is not trespass. */
function isOutOfBounds(ground: Ground, { closures = [] }: Course, x: number, y: number): boolean {
  const isForbidden = (east: number, north: number) => ground.flagsAt(x + east, y + north) & FORBIDDEN;
  if (isForbidden(0, 0) && AROUND.every(([east, north]) => isForbidden(east, north))) return true;
  return closures.some(({ kind, points }) => {
    const rings = [flat(points)];
    return kind === 'area' && insideRings(rings, x, y) && distanceToRings(rings, x, y) > depthM;
  });
}

export function judgeStep({ solids, layout }: Venue, runner: Runner, from: Position): void {
  const { course, corridor } = layout;
  const { walker } = runner;
  const { x, y } = walker;
  if (corridor && runner.steps % stepsIn(CORRIDOR_CHECK_SECONDS) === 0) {
    runner.isAstray = corridor.legs.every((leg) => distanceToLine(leg, x, y) > corridor.halfWidthM);
    if (runner.isAstray) runner.penaltySeconds += CORRIDOR_CHECK_SECONDS * TUNING.corridor.costPerSecond;
  }
  const strideM = distance(from, walker);
  if (strideM === 0) return;
  const isLed = isOnMarkedWay(course, walker);
  if (!isLed && isOutOfBounds(solids.ground, course, x, y)) {
    runner.trespassM += strideM;
    runner.penaltySeconds += strideM * secondsPerM;
  } else runner.trespassM = 0;
  if (isLed) return;
  runner.isDisqualified ||=
    runner.trespassM > disqualifiesAtM ||
    !!course.closures?.some(({ kind, points }) => kind === 'line' && crosses(flat(points), from, walker));
  if (crossesCliff(solids.ground, from, walker)) runner.penaltySeconds += cliffSeconds;
}

/** A crossing point or a taped leg leads through whatever is closed. */
export function isOnMarkedWay(course: Course, at: Position): boolean {
  return course.stops.some(
    (stop, i) =>
      (stop.kind === 'crossing' && distance(stop, at) < MARKED_WAY_M) ||
      (stop.isTaped && i > 0 && distanceToLine(legTo(course, i), at.x, at.y) < MARKED_WAY_M),
  );
}

/** Feet can get over an impassable cliff, where they cannot get over such a wall. */
function crossesCliff(ground: Ground, from: Position, to: Position): boolean {
  if ((ground.flagsAt(to.x, to.y) & (FORBIDDEN | ON_WAY)) !== FORBIDDEN) return false;
  const { lines } = ground.tileAt(to.x, to.y)!;
  return lines.some((line) => line.kind === 'cliff' && isImpassable(line) && crosses(line.points, from, to));
}

function crosses(line: Points, from: Position, to: Position): boolean {
  const isLeft = (a: Position, b: Position, { x, y }: Position) =>
    (b.x - a.x) * (y - a.y) > (b.y - a.y) * (x - a.x);
  for (let i = 0; i + 3 < line.length; i += 2) {
    const [a, b] = [i, i + 2].map((at) => ({ x: line[at], y: line[at + 1] }));
    if (isLeft(a, b, from) !== isLeft(a, b, to) && isLeft(from, to, a) !== isLeft(from, to, b)) return true;
  }
  return false;
}
