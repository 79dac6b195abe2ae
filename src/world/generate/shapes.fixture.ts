/** Plain geometry for judging a land, apart from the generator's own record of what is taken. */
import Flatbush from 'flatbush';
import type { Line, Points } from '../format/features.ts';
import { boxOf, distanceToLine, distanceToRings, insideRings } from '../format/plane.ts';
import { closedLine } from '../ground/lattice.ts';
import { spans, valuesAlong } from './polyline.ts';
import { segmentsCross } from './roads/segments.ts';

/** Returns a function that finds the shapes whose boxes come within a distance of some points. */
export function finder<T extends { points: Points }>(shapes: T[]) {
  if (shapes.length === 0) return (): T[] => [];
  const index = new Flatbush(shapes.length);
  for (const { west, south, east, north } of shapes.map(({ points }) => boxOf(points)))
    index.add(west, south, east, north);
  index.finish();
  return (points: Points, by = 0) => {
    const { west, south, east, north } = boxOf(points);
    return index.search(west - by, south - by, east + by, north + by).map((i) => shapes[i]);
  };
}

export function segmentsOf<T extends { points: Points }>(lines: T[]) {
  return lines.flatMap((line) =>
    spans(line.points).map((_, i) => ({ line, points: line.points.slice(2 * i, 2 * i + 4) })),
  );
}

export function crossings(some: Line[], others: Line[]) {
  const near = finder(segmentsOf(others));
  return segmentsOf(some).flatMap((a) =>
    near(a.points)
      .filter((b) => segmentsCross(a.points, b.points))
      .map((b) => [a, b]),
  );
}

export function gapBetween(ring: Points, line: Points): number {
  if (insideRings([ring], line[0], line[1])) return 0;
  const sides = segmentsOf([{ points: closedLine(ring) }]);
  if (
    sides.some((side) =>
      segmentsOf([{ points: line }]).some(({ points }) => segmentsCross(side.points, points)),
    )
  )
    return 0;
  return Math.min(
    ...valuesAlong(ring, (x, y) => distanceToLine(line, x, y)),
    ...valuesAlong(line, (x, y) => distanceToRings([ring], x, y)),
  );
}
