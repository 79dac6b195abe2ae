import { BEARING_STEPS, type Corners } from './corners.ts';
import type { Seen } from './sight.ts';
import { NONE } from './triangulation.ts';

/** An entry is a path from a corner to a hub: its first leg's bearing, and the entry for the rest of it. */
export const HUB = 0;
export const BEARING = 1;
export const CORNER = 2;
export const ONWARD = 3;
export const ENTRY_INTS = 6;
/** The same bytes, read as 64-bit floats. */
export const DISTANCE = 2;
export const ENTRY_FLOATS = 3;

export interface LabelTable {
  /** By corner: its own entry as a hub, which the rest follow in order of bearing. */
  starts: Int32Array;
  ints: Int32Array;
}

/**
 * Hub labels: each corner lists a few hubs, so that any two corners share one that lies on the shortest path
 * between them. A query reads only the entries that carry a line of sight on round its corner, tautly.
 */
export class Labels {
  private readonly starts: Int32Array;
  private readonly ints: Int32Array;
  private readonly floats: Float64Array;
  private readonly tautGap: Float64Array;
  /** By hub, during a query: the distance from the start, and the entry that gave it. */
  private readonly toHub: Float64Array;
  private readonly entryTo: Int32Array;
  private readonly reached: Int32Array;
  /** The entries that the last call of `openOnward` chose. */
  private first = 0;
  private end = 0;

  constructor({ starts, ints }: LabelTable, corners: Corners) {
    this.starts = starts;
    this.ints = ints;
    this.floats = new Float64Array(ints.buffer);
    this.tautGap = corners.tautGap;
    this.toHub = new Float64Array(corners.count).fill(Infinity);
    this.entryTo = new Int32Array(corners.count);
    this.reached = new Int32Array(corners.count);
  }

  /** Writes out the corners of the shortest path between two eyes, and returns how many there are. */
  connect(start: Seen, goal: Seen, path: Int32Array): number {
    const { ints, floats, starts, toHub } = this;
    const reachedCount = this.spread(start);
    let shortest = Infinity;
    let meeting = NONE;
    for (let i = 0; i < goal.count; i++) {
      const lead = goal.distance[i];
      this.openOnward(goal.corner[i], goal.bearing[i]);
      const { first, end } = this;
      for (let entry = starts[goal.corner[i]], after = first; after <= end; entry = after++) {
        const length = toHub[ints[entry * ENTRY_INTS + HUB]] + lead + floats[entry * ENTRY_FLOATS + DISTANCE];
        if (length < shortest) {
          shortest = length;
          meeting = entry;
        }
      }
    }
    for (let i = 0; i < reachedCount; i++) toHub[this.reached[i]] = Infinity;
    if (meeting === NONE) return 0;

    const middle = this.follow(this.entryTo[ints[meeting * ENTRY_INTS + HUB]], path, 0) - 1;
    const count = this.follow(meeting, path, middle);
    for (let low = middle, high = count - 1; low < high; low++, high--) {
      const corner = path[low];
      path[low] = path[high];
      path[high] = corner;
    }
    return count;
  }

  /** Finds the distance from an eye to each of its hubs, and returns how many there are. */
  private spread(eye: Seen): number {
    const { ints, floats, starts, toHub, entryTo, reached } = this;
    let count = 0;
    for (let i = 0; i < eye.count; i++) {
      const lead = eye.distance[i];
      this.openOnward(eye.corner[i], eye.bearing[i]);
      const { first, end } = this;
      for (let entry = starts[eye.corner[i]], after = first; after <= end; entry = after++) {
        const hub = ints[entry * ENTRY_INTS + HUB];
        const length = lead + floats[entry * ENTRY_FLOATS + DISTANCE];
        if (length >= toHub[hub]) continue;
        if (toHub[hub] === Infinity) reached[count++] = hub;
        toHub[hub] = length;
        entryTo[hub] = entry;
      }
    }
    return count;
  }

  private openOnward(corner: number, bearing: number): void {
    const { ints } = this;
    let first = this.starts[corner] + 1;
    let end = this.starts[corner + 1];
    if (bearing > 0) {
      const most = ((bearing - this.tautGap[corner]) * BEARING_STEPS) | 0;
      let entry = first;
      while (entry < end && ints[entry * ENTRY_INTS + BEARING] <= most) entry++;
      end = entry;
    } else {
      const least = ((bearing + this.tautGap[corner]) * BEARING_STEPS) | 0;
      let entry = end;
      while (entry > first && ints[(entry - 1) * ENTRY_INTS + BEARING] >= least) entry--;
      first = entry;
    }
    this.first = first;
    this.end = end;
  }

  private follow(entry: number, path: Int32Array, at: number): number {
    const { ints } = this;
    for (; entry !== NONE; entry = ints[entry * ENTRY_INTS + ONWARD])
      path[at++] = ints[entry * ENTRY_INTS + CORNER];
    return at;
  }
}
