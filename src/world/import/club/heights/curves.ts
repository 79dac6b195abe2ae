/** The lines that heights are rebuilt from, and how the pieces of a broken one are matched. */
import Flatbush from 'flatbush';
import type { Points } from '../../../format/features.ts';
import { boxOf, lineLength, ringArea } from '../../../format/plane.ts';
import { evened } from '../../../generate/polyline.ts';
import { reversedPoints } from '../../osm/chains.ts';

export interface Curve {
  kind: 'contour' | 'index-contour' | 'form-line' | 'shore';
  /** Evenly spaced. A ring ends with its first point. */
  points: Points;
  lengthM: number;
  /** The evidence that uphill is on its left, or if negative on its right. 1 is a fair hint. */
  lean: number;
  /** What is settled: 1 if uphill is on its left and -1 if not, and its height in intervals. */
  up: number;
  level: number;
}

export interface End {
  curve: number;
  isStart: boolean;
  x: number;
  y: number;
  /** The way that the line would go on. */
  aheadX: number;
  aheadY: number;
}

/** In millimetres on paper. */
export const STEP_MM = 0.4;
const TOUCHING_MM = 0.15;
const OVERLAP_MM = { along: 2, aside: 0.35 };
const SCRAP_MM = 1;
const WIDEST_GAP_MM = 9;

export const isRing = ({ points }: Pick<Curve, 'points'>): boolean =>
  points.length > 6 && points[0] === points.at(-2) && points[1] === points.at(-1);

/** Too small to be a contour: a slip of the pen, or a slope line drawn with the contour's own symbol. */
export function isScrap({ points }: Curve, metresPerMm: number): boolean {
  const { west, south, east, north } = boxOf(points);
  const isKnoll = isRing({ points }) && Math.abs(ringArea(points)) > (0.3 * SCRAP_MM * metresPerMm) ** 2;
  return Math.hypot(east - west, north - south) < SCRAP_MM * metresPerMm && !isKnoll;
}

export function curveOf(kind: Curve['kind'], points: Points, metresPerMm: number): Curve {
  const lengthM = lineLength(points);
  const stepM = Math.min(STEP_MM * metresPerMm, lengthM / 8);
  return { kind, points: evened(points, stepM), lengthM, lean: 0, up: 1, level: 0 };
}

/** The unit vector along a line at one of its points, taken over `span` points each way. */
export function tangentAt(points: Points, i: number, span = 1): [x: number, y: number] {
  const [from, to] = [Math.max(0, i - span), Math.min(points.length / 2 - 1, i + span)];
  const [x, y] = [points[2 * to] - points[2 * from], points[2 * to + 1] - points[2 * from + 1]];
  const size = Math.sqrt(x * x + y * y) || 1;
  return [x / size, y / size];
}

function endsOf(curves: Curve[]): End[] {
  return curves.flatMap(({ points }, curve) =>
    (isRing({ points }) ? [] : [true, false]).map((isStart) => {
      const i = isStart ? 0 : points.length / 2 - 1;
      const [aheadX, aheadY] = tangentAt(points, i, 2).map((value) => (isStart ? -value : value));
      return { curve, isStart, x: points[2 * i], y: points[2 * i + 1], aheadX, aheadY };
    }),
  );
}

/** Pairs off the ends of like curves, the least costly first. */
function pairEnds(
  curves: Curve[],
  reachM: number,
  costOf: (a: End, b: End, gapM: number) => number,
): [End, End, number][] {
  const ends = endsOf(curves);
  if (ends.length === 0) return [];
  const index = new Flatbush(ends.length);
  for (const { x, y } of ends) index.add(x, y, x, y);
  index.finish();
  const offers = ends.flatMap((a, i) =>
    index
      .neighbors(a.x, a.y, 12, reachM, (j) => j !== i && curves[ends[j].curve].kind === curves[a.curve].kind)
      .map((j): [End, End, number] => [
        a,
        ends[j],
        costOf(a, ends[j], Math.hypot(ends[j].x - a.x, ends[j].y - a.y)),
      ])
      .filter(([, , cost]) => cost < Infinity),
  );
  const taken = new Set<End>();
  return offers
    .sort((a, b) => a[2] - b[2])
    .filter(([a, b]) => !taken.has(a) && !taken.has(b) && taken.add(a).add(b));
}

/** Makes one curve of pieces that were drawn end to end. */
export function stitched(curves: Curve[], metresPerMm: number): Curve[] {
  const keyOf = (curve: number, isStart: boolean) => 2 * curve + Number(isStart);
  const partners = new Map<number, End>();
  // Contours that run together into a cliff touch too, but side by side.
  const cost = (a: End, b: End, gapM: number) =>
    a.aheadX * b.aheadX + a.aheadY * b.aheadY < 0.3 ? gapM : Infinity;
  for (const [a, b] of pairEnds(curves, TOUCHING_MM * metresPerMm, cost)) {
    partners.set(keyOf(a.curve, a.isStart), b).set(keyOf(b.curve, b.isStart), a);
  }
  const done = new Set<number>();
  const follow = (curve: number, isStart: boolean): Curve[] => {
    if (done.has(curve)) return [];
    const parts: Points[] = [];
    let next: Pick<End, 'curve' | 'isStart'> | undefined = { curve, isStart };
    for (; next && !done.has(next.curve); next = partners.get(keyOf(next.curve, !next.isStart))) {
      done.add(next.curve);
      parts.push(next.isStart ? curves[next.curve].points : reversedPoints(curves[next.curve].points));
    }
    if (next) parts.push(parts[0].slice(0, 2));
    return [
      parts.length === 1 && isStart ? curves[curve] : curveOf(curves[curve].kind, parts.flat(), metresPerMm),
    ];
  };
  const chains = curves.flatMap((_, curve) =>
    [true, false].flatMap((isStart) => (partners.has(keyOf(curve, isStart)) ? [] : follow(curve, isStart))),
  );
  return [...chains, ...curves.flatMap((_, curve) => follow(curve, true))];
}

/** Ends that point at each other across a road, a house or a cliff, each with a confidence from 0 to 1. */
export function findGaps(
  curves: Curve[],
  metresPerMm: number,
  isClear: (a: End, b: End) => boolean,
): [End, End, number][] {
  const pairs = pairEnds(curves, WIDEST_GAP_MM * metresPerMm, (a, b, gapM) => {
    const [x, y] = [(b.x - a.x) / (gapM || 1), (b.y - a.y) / (gapM || 1)];
    const aim = Math.min(a.aheadX * x + a.aheadY * y, -b.aheadX * x - b.aheadY * y);
    // Two pieces may also run on a little past each other.
    const isOpposed = a.aheadX * b.aheadX + a.aheadY * b.aheadY < -0.5;
    const asideM = gapM * Math.abs(a.aheadX * y - a.aheadY * x);
    if (
      aim < 0 &&
      isOpposed &&
      gapM < OVERLAP_MM.along * metresPerMm &&
      asideM < OVERLAP_MM.aside * metresPerMm
    )
      return 0.2;
    return aim > 0.5 && isClear(a, b) ? gapM / metresPerMm / 5 + 6 * (1 - aim) : Infinity;
  });
  return pairs.map(([a, b, cost]) => [a, b, Math.exp(-cost)]);
}
