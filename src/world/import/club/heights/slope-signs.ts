/** Gathers what a map says about which side of each contour is uphill. */
import { clamp } from '../../../../kit/sim/exact-math.ts';
import { CORNER, DASH } from '../../../club-map/club-map.ts';
import type { Points } from '../../../format/features.ts';
import { evened, valuesAlong } from '../../../generate/polyline.ts';
import { SegmentIndex } from '../../features/segment-index.ts';
import { withRole, type Item } from '../items.ts';
import { middleOf } from '../symbols/look.ts';
import { isRing, tangentAt, type Curve } from './curves.ts';

/** How much each sign counts. */
const WEIGHTS = { slopeLine: 8, figure: 1.5, tags: 1.5, stream: 1.2, hilltop: 1.2 };
/** How far from its contour each may be, in millimetres. */
const REACH_MM = { slopeLine: 0.6, figure: 2.5, tags: 2 };
const TICK_MM = { foot: 0.1, length: 0.3 };
/** A contour's bend at a stream is taken over this many points each way. */
const BEND_POINTS = 4;

export interface Figure {
  curve: Curve;
  heightM: number;
}

/** Adds to each curve's `lean`, and returns the heights that are written on them. */
export function readSlopeSigns(
  curves: Curve[],
  scraps: Curve[],
  items: Item[],
  courses: Points[],
  metresPerMm: number,
): Figure[] {
  const index = new SegmentIndex(curves.filter(({ kind }) => kind !== 'shore'));
  const tagged = new Set<Curve>();
  const fallsAt = (
    x: number,
    y: number,
    [downX, downY]: number[],
    sign: keyof typeof REACH_MM,
    share = 1,
  ) => {
    const found = index.nearest(x, y, REACH_MM[sign] * metresPerMm);
    if (!found) return undefined;
    const [alongX, alongY] = tangentAt(found.line.points, found.from);
    found.line.lean += share * WEIGHTS[sign] * (downX * alongY - downY * alongX);
    if (sign === 'slopeLine') tagged.add(found.line);
    return found.line;
  };

  for (const item of withRole(items, 'point', 'slope-line'))
    fallsAt(item.paths[0][0], item.paths[0][1], tagOf(item), 'slopeLine');
  for (const { points } of scraps) {
    const feet = valuesAlong(points, (x, y) => ({ x, y, foot: index.nearest(x, y, 2 * metresPerMm) }));
    const awayMm = feet.map(({ foot }) => (foot?.distance ?? 0) / metresPerMm);
    const { x, y, foot } = feet[awayMm.indexOf(Math.max(...awayMm))];
    if (!foot || Math.min(...awayMm) > TICK_MM.foot || Math.max(...awayMm) < TICK_MM.length) continue;
    fallsAt(foot.x, foot.y, [(x - foot.x) / foot.distance, (y - foot.y) / foot.distance], 'slopeLine', 0.5);
  }
  for (const { role, symbol, look, paths, flags } of items) {
    const isContour = role === 'contour' || role === 'index-contour' || role === 'form-line';
    if (symbol.kind !== 'line' || !(isContour || role.endsWith('cliff') || role === 'earth-bank')) continue;
    const fallsBeside = (points: Points, i: number, side: number, share?: number) => {
      const [alongX, alongY] = tangentAt(points, i);
      fallsAt(
        points[2 * i],
        points[2 * i + 1],
        [-side * alongY, side * alongX],
        isContour ? 'slopeLine' : 'tags',
        share,
      );
    };
    if (look.tagSide) {
      const points = evened(paths[0], metresPerMm);
      for (let i = 0; i < points.length / 2; i++)
        fallsBeside(points, i, look.tagSide, 1 / Math.sqrt(points.length / 2));
    }
    // Some contour symbols carry their slope line, and show it at marked points.
    const corner = isContour ? symbol.lines.find((line) => line.corner)?.corner : undefined;
    if (!corner) continue;
    for (const [i, flag] of flags[0].entries()) {
      if (flag & (CORNER | DASH)) fallsBeside(paths[0], i, Math.sign(middleOf(corner)[1]));
    }
  }

  // The top of a contour's figure is uphill.
  const figures = items.flatMap(({ symbol, object, paths, angle }) => {
    const isValue = /^10[1-5]/.test(symbol.code) && /^\s*-?\d+([.,]\d+)?\s*$/.test(object.text?.words ?? '');
    const curve =
      isValue && fallsAt(paths[0][0], paths[0][1], [-Math.sin(angle), -Math.cos(angle)], 'figure');
    return curve ? [{ curve, heightM: Number(object.text!.words.replace(',', '.')) }] : [];
  });

  for (const course of courses) {
    for (let i = 0; i + 1 < course.length / 2; i++) {
      for (const { line, from, sine } of index.crossings(course, i)) {
        // A contour bends upstream where it crosses water, so the inside of the bend is downhill.
        line.lean -=
          WEIGHTS.stream *
          sine *
          clamp(turning(line.points, from - BEND_POINTS, from + BEND_POINTS + 1), -1, 1);
      }
    }
  }

  // A ring with no slope line is a hill, and so as a rule is a curve that all but closes.
  for (const curve of curves) {
    if (curve.kind === 'shore' || tagged.has(curve)) continue;
    const turn = turning(curve.points, 0, Infinity) / (2 * Math.PI);
    curve.lean += WEIGHTS.hilltop * Math.sign(turn) * (isRing(curve) ? 1 : Math.abs(turn) > 0.7 ? 0.4 : 0);
  }
  return figures;
}

/** The unit vector along which a point symbol's tags point, which is downhill. */
export function tagOf({ symbol: { figure }, angle }: Item): [x: number, y: number] {
  const [x, y] = figure ? middleOf(figure) : [0, 0];
  const bearing = angle + (Math.hypot(x, y) > 0.02 ? Math.atan2(x, y) : Math.PI);
  return [Math.sin(bearing), Math.cos(bearing)];
}

/** How far a line turns to the left between two of its points. */
function turning(points: Points, from: number, to: number): number {
  let sum = 0;
  for (let i = 2 * Math.max(1, from); i < Math.min(points.length - 2, 2 * to); i += 2) {
    const [ax, ay] = [points[i] - points[i - 2], points[i + 1] - points[i - 1]];
    const [bx, by] = [points[i + 2] - points[i], points[i + 3] - points[i + 1]];
    sum += Math.atan2(ax * by - ay * bx, ax * bx + ay * by);
  }
  return sum;
}
