/** Places just clear of barriers. They lead a search round corners and through gaps narrower than a cell. */
import { length } from '../../sim/exact-math.ts';
import { spanInGrid, type Barriers } from './barriers.ts';
import type { TerrainBarrier } from './options.ts';
import type { Surface } from './surface.ts';

type Place = (x: number, y: number) => void;

/** Cosines of a turn. */
const NEARLY_STRAIGHT = 0.8;
const SHARP = -0.3;

const offsetFor = ({ clearance }: Barriers) => 1.1 * clearance + 0.002;

function wayOf([ax, ay]: number[], [bx, by]: number[]): [number, number] {
  const size = length(bx - ax, by - ay);
  return [(bx - ax) / size, (by - ay) / size];
}

/** Positive if a closed line runs anticlockwise. */
const windingOf = (points: number[][]) =>
  points.reduce((sum, [x, y], i) => (i > 0 ? sum + (points[i - 1][0] - x) * (points[i - 1][1] + y) : 0), 0);

/** A line must repeat no point straight away. One that can be crossed needs places only at its ends. */
export function skirtLine(
  barriers: Barriers,
  points: number[][],
  { delay = Infinity, isSolid }: TerrainBarrier,
  place: Place,
): void {
  const off = offsetFor(barriers);
  const last = points.length - 1;
  const isRing = points[0][0] === points[last][0] && points[0][1] === points[last][1];
  if (!isRing) {
    cap(points[0], wayOf(points[1], points[0]), off, place);
    cap(points[last], wayOf(points[last - 1], points[last]), off, place);
  }
  if (delay < Infinity) return;
  // 1 is the line's right.
  const sides = isRing && isSolid ? [Math.sign(windingOf(points))] : [1, -1];
  for (let i = 0; i < last; i++) {
    const [x, y] = points[i];
    const [east, north] = wayOf(points[i], points[i + 1]);
    const whole = length(points[i + 1][0] - x, points[i + 1][1] - y);
    const [enter, leave] = spanInGrid(barriers, points[i], points[i + 1], off);
    const steps = Math.ceil((leave - enter) * whole);
    for (let step = 1; step < steps; step++) {
      const along = whole * (enter + ((leave - enter) * step) / steps);
      for (const side of sides)
        place(x + along * east + side * off * north, y + along * north - side * off * east);
    }
    if (i === 0 && !isRing) continue;
    const back = wayOf(points[i > 0 ? i - 1 : last - 1], points[i]);
    const straightness = back[0] * east + back[1] * north;
    const outside = back[0] * north > back[1] * east ? 1 : -1;
    for (const side of sides) {
      if (side !== outside && straightness < NEARLY_STRAIGHT) continue;
      if (straightness > SHARP) {
        const mitre = (side * off) / (1 + straightness);
        place(x + mitre * (back[1] + north), y - mitre * (back[0] + east));
        continue;
      }
      cap(points[i], back, off, place);
      cap(points[i], [-east, -north], off, place);
    }
  }
}

function cap([x, y]: number[], [east, north]: number[], off: number, place: Place): void {
  place(x + off * (east + north), y + off * (north - east));
  place(x + off * (east - north), y + off * (north + east));
}

/** Fences in the blocked squares, and skirts their outer corners. */
export function fenceBlocked({ columns, rows, blocked }: Surface, barriers: Barriers, place: Place): void {
  if (!blocked.includes(1)) return;
  const off = offsetFor(barriers);
  const fence = (from: number[], to: number[]) => barriers.add(from, to, Infinity, true);
  for (let row = 0, at = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++, at++) {
      const [x, y] = [column + 0.5, row + 0.5];
      const [hasEast, hasNorth] = [column < columns - 1, row < rows - 1];
      if (hasEast && blocked[at] !== blocked[at + 1]) fence([x, y - 1], [x, y]);
      if (hasNorth && blocked[at] !== blocked[at + columns]) fence([x - 1, y], [x, y]);
      if (!hasEast || !hasNorth) continue;
      const west = blocked[at] + blocked[at + columns];
      const south = blocked[at] + blocked[at + 1];
      if (west + blocked[at + 1] + blocked[at + columns + 1] !== 1) continue;
      place(x + (west ? off : -off), y + (south ? off : -off));
    }
  }
}
