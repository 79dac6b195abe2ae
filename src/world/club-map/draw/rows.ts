import type { Points } from '../../format/features.ts';
import type { Pattern } from '../styles.ts';
import type { Pose } from './track.ts';

type Run = [row: number, from: number, to: number];

/** Numbered rows, and distances along them from a pose. */
export class Rows {
  constructor(
    private readonly pose: Pose,
    private readonly pattern: Pattern,
  ) {}

  toPaper(along: number, row: number): [number, number] {
    const [x, y, cos, sin] = this.pose;
    const left = this.pattern.offset + row * this.pattern.spacing;
    return [x + along * cos - left * sin, y + along * sin + left * cos];
  }

  /** The runs of each row that lie inside rings. */
  inside(rings: Points[]): Run[] {
    const crossings = new Map<number, number[]>();
    this.eachEdge(rings, (along, row, toAlong, toRow) => {
      for (let each = Math.ceil(Math.min(row, toRow)); each < Math.max(row, toRow); each++) {
        const at = along + ((each - row) * (toAlong - along)) / (toRow - row);
        (crossings.get(each) ?? crossings.set(each, []).get(each)!).push(at);
      }
    });
    return [...crossings].flatMap(([row, ends]) =>
      ends.sort((a, b) => a - b).flatMap((end, i): Run[] => (i % 2 ? [[row, ends[i - 1], end]] : [])),
    );
  }

  /** The runs that lie inside rings or within about `reach` of them. */
  across(rings: Points[], reach: number): Run[] {
    const runs = this.inside(rings);
    const rowReach = reach / this.pattern.spacing;
    this.eachEdge(rings, (along, row, toAlong, toRow) => {
      const [low, high] = [Math.min(row, toRow), Math.max(row, toRow)];
      const alongAt = (at: number) =>
        along + ((Math.min(high, Math.max(low, at)) - row) * (toAlong - along)) / (toRow - row);
      for (let each = Math.ceil(low - rowReach); each <= high + rowReach; each++) {
        const ends =
          high - low < 1e-9 ? [along, toAlong] : [alongAt(each - rowReach), alongAt(each + rowReach)];
        runs.push([each, Math.min(...ends) - reach, Math.max(...ends) + reach]);
      }
    });
    const joined: Run[] = [];
    for (const run of runs.sort((a, b) => a[0] - b[0] || a[1] - b[1])) {
      const last = joined.at(-1);
      if (last?.[0] === run[0] && run[1] <= last[2]) last[2] = Math.max(last[2], run[2]);
      else joined.push(run);
    }
    return joined;
  }

  private eachEdge(
    rings: Points[],
    visit: (along: number, row: number, toAlong: number, toRow: number) => void,
  ): void {
    const [x, y, cos, sin] = this.pose;
    const { offset, spacing } = this.pattern;
    const turned = (ring: Points, i: number): [number, number] => {
      const [right, up] = [ring[i] - x, ring[i + 1] - y];
      return [right * cos + up * sin, (up * cos - right * sin - offset) / spacing];
    };
    for (const ring of rings) {
      let from = turned(ring, ring.length - 2);
      for (let i = 0; i < ring.length; i += 2) visit(...from, ...(from = turned(ring, i)));
    }
  }
}
