import type { Pair } from '../../stage/map/viewpoint.ts';
import type { Entry } from '../level-state.ts';

/** A part of a thing that can be taken hold of. `line` and `point` say which point of which line, if any. */
export interface Hit {
  entry: Entry;
  part: 'pin' | 'line' | 'area' | 'point' | 'gap' | 'turn' | 'raise' | 'resize';
  line?: number;
  point?: number;
}

const LINE_REACH_PX = 6;

/** Where everything was last drawn, so that the pointer picks just what is seen. */
export class Hits {
  private readonly handles: (Hit & { at: Pair; reach: number })[] = [];
  private readonly lines: (Hit & { pixels: Pair[] })[] = [];

  addHandle(hit: Hit, at: Pair, reach: number): void {
    this.handles.push({ ...hit, at, reach });
  }

  addLine(hit: Hit, pixels: Pair[]): void {
    this.lines.push({ ...hit, pixels });
  }

  /** The nearest pin or handle. Of two in one place, the one that was drawn last. */
  handleAt([px, py]: Pair): Hit | undefined {
    let [best, least] = [undefined as Hit | undefined, Infinity];
    for (const handle of this.handles) {
      const apart = Math.hypot(handle.at[0] - px, handle.at[1] - py);
      if (apart <= handle.reach && apart <= least + 1) [best, least] = [handle, apart];
    }
    return best;
  }

  /** A line, or else the smallest area. */
  lineAt(pixel: Pair): Hit | undefined {
    const near = this.lines.findLast(({ pixels }) =>
      pixels.some((to, i) => i > 0 && distanceToSegment(pixel, pixels[i - 1], to) < LINE_REACH_PX),
    );
    if (near) return { ...near, part: 'line' };
    const around = this.lines.filter(({ part, pixels }) => part === 'area' && isInside(pixel, pixels));
    return around.sort((a, b) => areaOf(a.pixels) - areaOf(b.pixels))[0];
  }

  /** Those whose pins are in a box on the screen, or whose lines are wholly in it. */
  within([ax, ay]: Pair, [bx, by]: Pair): Entry[] {
    const isIn = ([px, py]: Pair) => (px - ax) * (px - bx) <= 0 && (py - ay) * (py - by) <= 0;
    const hits = [
      ...this.handles.filter(({ part, at }) => part === 'pin' && isIn(at)),
      ...this.lines.filter(({ entry, pixels }) => !entry.thing.at && pixels.length > 0 && pixels.every(isIn)),
    ];
    return [...new Map(hits.map(({ entry }) => [entry.thing.id, entry])).values()];
  }
}

function distanceToSegment([px, py]: Pair, [ax, ay]: Pair, [bx, by]: Pair): number {
  const [dx, dy] = [bx - ax, by - ay];
  const share = Math.max(0, Math.min(1, ((px - ax) * dx + (py - ay) * dy) / (dx * dx + dy * dy || 1)));
  return Math.hypot(px - ax - dx * share, py - ay - dy * share);
}

function isInside([px, py]: Pair, ring: Pair[]): boolean {
  const crossings = ring.filter(([ax, ay], i) => {
    const [bx, by] = ring.at(i - 1)!;
    return ay > py !== by > py && px < ax + ((bx - ax) * (py - ay)) / (by - ay);
  });
  return crossings.length % 2 === 1;
}

const areaOf = (ring: Pair[]) =>
  Math.abs(ring.reduce((sum, [x, y], i) => sum + x * ring.at(i - 1)![1] - y * ring.at(i - 1)![0], 0));
