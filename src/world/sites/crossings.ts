import { length, lerp } from '../../kit/sim/exact-math.ts';
import { ROAD_KINDS, type Line, type LineKind, type Points } from '../format/features.ts';
import { boxesTouch, boxOf, simplify } from '../format/plane.ts';
import type { Tile } from '../format/tile.ts';
import type { Point } from '../generate/polyline.ts';
import { sidesOf, site, type Site } from './site.ts';

const CROSSINGS: Partial<Record<LineKind, string>> = {
  stream: 'ford',
  gully: 'gully-crossing',
  ...Object.fromEntries(ROAD_KINDS.map((kind) => [kind, 'crossroads'])),
};
/** The sine of the least angle at which two lines plainly cross. */
const LEAST_SINE = 0.5;
/** A line that ends within this distance of another meets it, and does not cross it. */
const END_M = 5;

/** Where a way crosses a stream, a gully or another way. */
export function crossingSites({ lines }: Tile): Site[] {
  const crossed = lines
    .filter(({ kind, span }) => kind in CROSSINGS && !span)
    .map((line) => ({ line, points: simplify(line.points, 0.7), box: boxOf(line.points) }));
  const isWay = ({ kind }: Line) => CROSSINGS[kind] === 'crossroads';
  return crossed.flatMap((way, i) =>
    crossed.flatMap((other, j) => {
      if (!isWay(way.line) || (j <= i && isWay(other.line)) || !boxesTouch(way.box, other.box)) return [];
      const offM = 0.7 * Math.max(way.line.width, other.line.width) + 2.5;
      return crossingsOf(way.points, other.points).map((at) => ({
        ...site(at, CROSSINGS[other.line.kind]!, 1.5, sidesOf(at, offM, 8)),
        lines: [way.line.kind, other.line.kind],
      }));
    }),
  );
}

function crossingsOf(a: Points, b: Points): Point[] {
  const found: Point[] = [];
  for (let i = 0; i + 2 < a.length; i += 2) {
    for (let j = 0; j + 2 < b.length; j += 2) {
      const [ax, ay, bx, by] = [a[i + 2] - a[i], a[i + 3] - a[i + 1], b[j + 2] - b[j], b[j + 3] - b[j + 1]];
      const turn = ax * by - ay * bx;
      const alongA = ((b[j] - a[i]) * by - (b[j + 1] - a[i + 1]) * bx) / turn;
      const alongB = ((b[j] - a[i]) * ay - (b[j + 1] - a[i + 1]) * ax) / turn;
      if (!(alongA >= 0 && alongA <= 1 && alongB >= 0 && alongB <= 1)) continue;
      if (Math.abs(turn) < LEAST_SINE * length(ax, ay) * length(bx, by)) continue;
      found.push({ x: lerp(a[i], a[i + 2], alongA), y: lerp(a[i + 1], a[i + 3], alongA) });
    }
  }
  const isAtEnd = ({ x, y }: Point, line: Points) =>
    [0, line.length - 2].some((end) => length(line[end] - x, line[end + 1] - y) < END_M);
  return found.filter((at) => !isAtEnd(at, a) && !isAtEnd(at, b));
}
