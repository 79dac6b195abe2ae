/** Gaps in circles and lines, which keep what is near them legible. */
import type { Points } from '../../format/features.ts';
import { lineLength } from '../../format/plane.ts';
import { arcPoints } from './figures.ts';

export interface Disc {
  x: number;
  y: number;
  radius: number;
}

export type Span = [from: number, to: number];

const TURN = 2 * Math.PI;

/** What is left of 0 to `length`, without the scraps. */
function remainder(length: number, gaps: Span[], least: number): Span[] {
  const spans: Span[] = [];
  let at = 0;
  for (const [from, to] of [...gaps, [length, length]].sort((a, b) => a[0] - b[0])) {
    if (Math.min(from, length) - at > least) spans.push([at, Math.min(from, length)]);
    at = Math.max(at, to);
  }
  return spans;
}

/** A circle, less the parts that lie within other discs. One that would lose half of itself is left whole. */
export function cutCircle({ x, y, radius }: Disc, others: Disc[]): Points[] {
  const gaps = others.flatMap((other): Span[] => {
    const apart = Math.hypot(other.x - x, other.y - y);
    const cosine = (apart * apart + radius * radius - other.radius * other.radius) / (2 * apart * radius);
    if (!(cosine > 0 && cosine < 1)) return [];
    const [bearing, half] = [Math.atan2(other.x - x, y - other.y), Math.acos(cosine)];
    return [0, TURN].map((turn) => [bearing + turn - half, bearing + turn + half]);
  });
  const arcs = remainder(TURN, gaps, 0);
  const isEnough = arcs.reduce((sum, [from, to]) => sum + to - from, 0) > TURN / 3;
  return (isEnough ? arcs : [[0, TURN]]).map(([from, to]) => arcPoints(x, y, radius, from, to));
}

/** Calls back with each segment of a line as a start, a direction, a length and how far along it begins. */
function spansAlong(
  line: Points,
  find: (x: number, y: number, dx: number, dy: number, length: number) => Span[],
): Span[] {
  const spans: Span[] = [];
  for (let [i, along] = [0, 0]; i + 2 < line.length; i += 2) {
    const [dx, dy] = [line[i + 2] - line[i], line[i + 3] - line[i + 1]];
    const length = Math.hypot(dx, dy);
    if (length === 0) continue;
    for (const [from, to] of find(line[i], line[i + 1], dx / length, dy / length, length))
      spans.push([along + from, along + to]);
    along += length;
  }
  return spans;
}

export function spansWithin(line: Points, discs: Disc[]): Span[] {
  return spansAlong(line, (x, y, dx, dy, length) => {
    const spans: Span[] = [];
    for (const disc of discs) {
      const [along, aside] = [(disc.x - x) * dx + (disc.y - y) * dy, (disc.x - x) * dy - (disc.y - y) * dx];
      const half = Math.sqrt(disc.radius * disc.radius - aside * aside);
      if (along + half > 0 && along - half < length)
        spans.push([Math.max(0, along - half), Math.min(length, along + half)]);
    }
    return spans;
  });
}

/** Reaching `half` each way from wherever the line crosses another. */
export function spansAcross(line: Points, others: Points[], half: number): Span[] {
  return spansAlong(line, (x, y, dx, dy, length) => {
    const spans: Span[] = [];
    for (const other of others) {
      for (let i = 0; i + 2 < other.length; i += 2) {
        const before = (other[i] - x) * dy - (other[i + 1] - y) * dx;
        const after = (other[i + 2] - x) * dy - (other[i + 3] - y) * dx;
        if (before * after >= -1e-6) continue;
        const share = before / (before - after);
        const along =
          (other[i] + share * (other[i + 2] - other[i]) - x) * dx +
          (other[i + 1] + share * (other[i + 3] - other[i + 1]) - y) * dy;
        if (along > 0 && along < length) spans.push([along - half, along + half]);
      }
    }
    return spans;
  });
}

/** The pieces of a line between its gaps, if they are longer than `least`. */
export function cutLine(line: Points, gaps: Span[], least: number): Points[] {
  return remainder(lineLength(line), gaps, least).map(([from, to]) => {
    const piece: Points = [];
    for (let [i, along] = [0, 0]; i + 2 < line.length; i += 2) {
      const [dx, dy] = [line[i + 2] - line[i], line[i + 3] - line[i + 1]];
      const length = Math.hypot(dx, dy);
      const at = (distance: number) => [
        line[i] + (dx * (distance - along)) / length,
        line[i + 1] + (dy * (distance - along)) / length,
      ];
      if (length > 0 && along + length > from && along < to) {
        if (piece.length === 0) piece.push(...at(Math.max(from, along)));
        piece.push(...at(Math.min(to, along + length)));
      }
      along += length;
    }
    return piece;
  });
}
