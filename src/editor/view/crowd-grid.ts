import type { Box } from '../../world/format/features.ts';
import type { Crowd } from '../plugin.ts';

const EACH_CELL = 8;

/** A crowd sorted into squares. It is built in two passes, which is many times quicker than a tree. */
export class CrowdGrid {
  private static readonly made = new WeakMap<object, CrowdGrid>();
  private readonly side: number;
  private readonly west: number = Infinity;
  private readonly south: number = Infinity;
  private readonly cellM: number;
  private readonly starts: Uint32Array;
  private readonly members: Uint32Array;

  static of(crowd: Crowd): CrowdGrid {
    if (!this.made.has(crowd.x)) this.made.set(crowd.x, new CrowdGrid(crowd.x, crowd.y));
    return this.made.get(crowd.x)!;
  }

  private constructor(
    private readonly x: ArrayLike<number>,
    private readonly y: ArrayLike<number>,
  ) {
    const count = x.length;
    let [east, north] = [-Infinity, -Infinity];
    for (let i = 0; i < count; i++) {
      if (x[i] < this.west) this.west = x[i];
      if (x[i] > east) east = x[i];
      if (y[i] < this.south) this.south = y[i];
      if (y[i] > north) north = y[i];
    }
    const side = (this.side = Math.ceil(Math.sqrt(count / EACH_CELL)) || 1);
    this.cellM = Math.max(1, east - this.west, north - this.south) / side;
    const cells = new Uint32Array(count);
    const starts = (this.starts = new Uint32Array(side * side + 1));
    for (let i = 0; i < count; i++) {
      cells[i] = this.cellOf(y[i] - this.south) * side + this.cellOf(x[i] - this.west);
      starts[cells[i]]++;
    }
    for (let cell = 1; cell < starts.length; cell++) starts[cell] += starts[cell - 1];
    this.members = new Uint32Array(count);
    for (let i = count - 1; i >= 0; i--) this.members[--starts[cells[i]]] = i;
  }

  /** Those in a box, or nothing if there are more than `most`. */
  within({ west, south, east, north }: Box, most: number): number[] | undefined {
    const { x, y, side, starts, members } = this;
    const [first, last] = [this.cellOf(west - this.west), this.cellOf(east - this.west)];
    const found: number[] = [];
    for (let row = this.cellOf(south - this.south); row <= this.cellOf(north - this.south); row++) {
      for (let at = starts[row * side + first]; at < starts[row * side + last + 1]; at++) {
        const i = members[at];
        if (x[i] >= west && x[i] <= east && y[i] >= south && y[i] <= north && found.push(i) > most)
          return undefined;
      }
    }
    return found;
  }

  private cellOf(metres: number): number {
    return Math.max(0, Math.min(this.side - 1, Math.floor(metres / this.cellM) || 0));
  }
}

export const boxAbout = ({ x, y }: { x: number; y: number }, reachM: number): Box => ({
  west: x - reachM,
  south: y - reachM,
  east: x + reachM,
  north: y + reachM,
});
