/** The geometry of making room among jobs' areas, which never overlap and have no holes. */
import type { Points } from '../../../../../world/format/features.ts';
import { boxesTouch, boxOf, grownBox, ringArea } from '../../../../../world/format/plane.ts';
import { segmentsCross } from '../../../../../world/generate/roads/segments.ts';
import { closedLine } from '../../../../../world/ground/lattice.ts';
import {
  common,
  joined,
  polygonsOf,
  sizeOf,
  strip,
  without,
} from '../../../../../world/import/club/shapes.ts';
import type { MapPoint } from '../../../rules/survey.ts';
import { ring } from '../camp-site.ts';

/** Between an area that is cut and the one that it gives way to. */
const GAP_M = 2;
const PETALS = { count: 12, awayInRadii: [0.9, 1.8, 2.8, 4] };

export const areaM2 = (area: Points) => Math.abs(ringArea(area));
export const outline = (corners: MapPoint[]): Points => corners.flatMap(({ x, y }) => [x, y]);

const isNear = (one: Points, other: Points) => boxesTouch(grownBox(boxOf(one), GAP_M), boxOf(other));

/** Touching counts. */
export function overlap(one: Points, other: Points): boolean {
  return isNear(one, other) && common(joined([[one]], 0.05), [other]).length > 0;
}

export function crossesItself(area: Points): boolean {
  const line = closedLine(area);
  const edges = Array.from({ length: area.length / 2 }, (_, i) => line.slice(2 * i, 2 * i + 4));
  return edges.some((edge, i) =>
    edges.slice(i + 2, i === 0 ? -1 : undefined).some((it) => segmentsCross(edge, it)),
  );
}

/** The largest piece of an area that is clear of others. One that lies within it is given a lane to the outside. */
export function clearOf(area: Points, others: Points[]): Points | undefined {
  const cuts = joined(
    others.filter((other) => isNear(area, other)).map((other) => [other]),
    GAP_M,
  );
  const largest = (rings: Points[]) =>
    polygonsOf(rings)
      .sort((a, b) => sizeOf(b) - sizeOf(a))
      .at(0);
  const piece = largest(without([area], cuts));
  if (!piece || piece.length === 1) return piece?.[0];
  const { north } = boxOf(area);
  const lanes = piece.slice(1).map(([x, y]) => strip([[x, y - GAP_M, x, north + GAP_M]], 2 * GAP_M));
  return largest(without(piece, joined(lanes, 0.1)))?.[0];
}

/** What the `taken` areas leave of circles round a Guide, nearest first, if that is at least half. */
export function* areasAbout(guide: MapPoint, radiusM: number, taken: Points[]): Generator<Points> {
  for (const away of PETALS.awayInRadii) {
    yield* ring(guide, away * radiusM, PETALS.count)
      .map((centre) => outline(ring(centre, radiusM, 16)).map(Math.round))
      .flatMap((circle) => {
        const area = clearOf(circle, taken);
        return area && areaM2(area) > areaM2(circle) / 2 ? [area] : [];
      })
      .sort((a, b) => areaM2(b) - areaM2(a));
  }
}
