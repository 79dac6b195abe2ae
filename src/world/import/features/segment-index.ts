import Flatbush from 'flatbush';
import type { Points } from '../../format/features.ts';
import { distanceToSegment, shareAlong } from '../../format/plane.ts';

/** A place on a line: `share` of the way from point number `from` to the next. */
export interface OnLine<T> {
  line: T;
  from: number;
  share: number;
}

export interface Crossing<T> extends OnLine<T> {
  /** How far along the segment that was asked about. */
  along: number;
  /** The sine of the angle between the two. */
  sine: number;
}

const CANDIDATES = 4;
const TOUCH = 1e-6;

/** Finds the segments of many lines by place. */
export class SegmentIndex<T extends { points: Points }> {
  private readonly segments: { line: T; from: number }[];
  private readonly index: Flatbush | undefined;

  constructor(lines: T[]) {
    this.segments = lines.flatMap((line) =>
      Array.from({ length: line.points.length / 2 - 1 }, (_, from) => ({ line, from })),
    );
    if (this.segments.length === 0) return;
    this.index = new Flatbush(this.segments.length);
    for (const { line, from } of this.segments) this.index.add(...boundsOf(line.points, 2 * from));
    this.index.finish();
  }

  nearest(
    x: number,
    y: number,
    within: number,
  ): (OnLine<T> & { distance: number; x: number; y: number }) | undefined {
    let best;
    for (const found of this.index?.neighbors(x, y, CANDIDATES, within) ?? []) {
      const { line, from } = this.segments[found];
      const { points } = line;
      const a = 2 * from;
      const distance = distanceToSegment(points, a, a + 2, x, y);
      if (distance > (best?.distance ?? within)) continue;
      const share = shareAlong(points, a, a + 2, x, y);
      const at = (axis: number) => points[a + axis] + share * (points[a + 2 + axis] - points[a + axis]);
      best = { line, from, share, distance, x: at(0), y: at(1) };
    }
    return best;
  }

  /** Where lines cross or touch the segment from point number `start` of another. */
  crossings(other: Points, start: number): Crossing<T>[] {
    const [x, y, toX, toY] = other.slice(2 * start, 2 * start + 4);
    const [dx, dy] = [toX - x, toY - y];
    return (this.index?.search(...boundsOf(other, 2 * start)) ?? []).flatMap((found) => {
      const { line, from } = this.segments[found];
      const [px, py, qx, qy] = line.points.slice(2 * from, 2 * from + 4);
      const turn = dx * (qy - py) - dy * (qx - px);
      const along = ((px - x) * (qy - py) - (py - y) * (qx - px)) / turn;
      const share = ((px - x) * dy - (py - y) * dx) / turn;
      if (!(Math.abs(along - 0.5) <= 0.5 + TOUCH && Math.abs(share - 0.5) <= 0.5 + TOUCH)) return [];
      return [
        {
          line,
          from,
          share,
          along,
          sine: Math.abs(turn) / Math.hypot(dx, dy) / Math.hypot(qx - px, qy - py),
        },
      ];
    });
  }
}

function boundsOf(points: Points, at: number): [number, number, number, number] {
  const [x, y, toX, toY] = [points[at], points[at + 1], points[at + 2], points[at + 3]];
  return [
    Math.min(x, toX) - TOUCH,
    Math.min(y, toY) - TOUCH,
    Math.max(x, toX) + TOUCH,
    Math.max(y, toY) + TOUCH,
  ];
}

/** A list with an entry for each point, read between two of them. */
export function valueAt(values: number[], { from, share }: { from: number; share: number }): number {
  return values[from] + share * (values[from + 1] - values[from]);
}
