import { length } from '../../sim/exact-math.ts';
import { BEARING_STEPS, type Corners } from './corners.ts';
import type { Place } from './mesh.ts';
import type { Seen } from './seen.ts';
import { NONE } from './triangulation.ts';

/** An entry is a path from a corner to a hub. Its arrays hold two numbers for each, but for `distances`. */
export interface LabelTable {
  /** By corner: its own entry as a hub, which the rest follow in order of bearing. */
  starts: Int32Array;
  /** The hub, and the bearing of the first leg. */
  heads: Int32Array;
  distances: Float64Array;
  /** The corner, and the entry for the rest of the path. */
  links: Int32Array;
}

/**
 * Hub labels: each corner lists a few hubs, so that any two corners share one that lies on the shortest path
 * between them. A query reads only the entries that carry a line of sight on round its corner, tautly.
 */
export class Labels {
  private readonly table: LabelTable;
  private readonly corners: Corners;
  /** By hub, during a query: the distance from the start, and the entry that gave it. */
  private readonly toHub: Float64Array;
  private readonly entryTo: Int32Array;
  private readonly reached: Int32Array;

  constructor(table: LabelTable, corners: Corners) {
    this.table = table;
    this.corners = corners;
    this.toHub = new Float64Array(corners.count).fill(Infinity);
    this.entryTo = new Int32Array(corners.count);
    this.reached = new Int32Array(corners.count);
  }

  /** Writes out the corners of the shortest path between two eyes, and returns how many there are. */
  connect(start: Seen, goal: Seen, path: Int32Array): number {
    const reachedCount = this.spread(start);
    const meeting = this.meet(goal, start.eye);
    for (let i = 0; i < reachedCount; i++) this.toHub[this.reached[i]] = Infinity;
    if (meeting === NONE) return 0;

    const middle = this.follow(this.entryTo[this.table.heads[2 * meeting]], path, 0) - 1;
    const count = this.follow(meeting, path, middle);
    for (let low = middle, high = count - 1; low < high; low++, high--) {
      const corner = path[low];
      path[low] = path[high];
      path[high] = corner;
    }
    return count;
  }

  /** Finds the distance from the start to each of its hubs, and returns how many there are. */
  private spread(seen: Seen): number {
    const { toHub, entryTo, reached } = this;
    const { starts, heads, distances } = this.table;
    let count = 0;
    for (let i = 0; i < seen.count; i++) {
      const corner = seen.corner[i];
      const lead = seen.distance[i];
      if (toHub[corner] === Infinity) reached[count++] = corner;
      toHub[corner] = lead;
      entryTo[corner] = starts[corner];
      const step = seen.bearing[i] > 0 ? 1 : -1;
      const limit = this.tautLimit(seen, i);
      const end = step > 0 ? starts[corner + 1] : starts[corner];
      let entry = step > 0 ? starts[corner] + 1 : starts[corner + 1] - 1;
      for (; entry !== end && Math.imul(step, heads[2 * entry + 1]) <= limit; entry += step) {
        const hub = heads[2 * entry];
        const through = lead + distances[entry];
        if (through >= toHub[hub]) continue;
        if (toHub[hub] === Infinity) reached[count++] = hub;
        toHub[hub] = through;
        entryTo[hub] = entry;
      }
    }
    return count;
  }

  /** Finds the goal's entry for the hub that gives the shortest path. */
  private meet(seen: Seen, start: Place): number {
    const { toHub } = this;
    const { starts, heads, distances } = this.table;
    const { x, y } = this.corners;
    let shortest = Infinity;
    let meeting = NONE;
    for (let i = 0; i < seen.count; i++) {
      const corner = seen.corner[i];
      const lead = seen.distance[i];
      if (lead + length(x[corner] - start.x, y[corner] - start.y) >= shortest) continue;
      if (lead + toHub[corner] < shortest) {
        shortest = lead + toHub[corner];
        meeting = starts[corner];
      }
      const step = seen.bearing[i] > 0 ? 1 : -1;
      const limit = this.tautLimit(seen, i);
      const end = step > 0 ? starts[corner + 1] : starts[corner];
      let entry = step > 0 ? starts[corner] + 1 : starts[corner + 1] - 1;
      for (; entry !== end && Math.imul(step, heads[2 * entry + 1]) <= limit; entry += step) {
        const through = toHub[heads[2 * entry]] + lead + distances[entry];
        if (through >= shortest) continue;
        shortest = through;
        meeting = entry;
      }
    }
    return meeting;
  }

  /** Taut entries lie at the end of a label that is away from the eye, up to this bearing towards it. */
  private tautLimit(seen: Seen, i: number): number {
    return ((Math.abs(seen.bearing[i]) - this.corners.tautGap[seen.corner[i]]) * BEARING_STEPS) | 0;
  }

  private follow(entry: number, path: Int32Array, at: number): number {
    const { links } = this.table;
    for (; entry !== NONE; entry = links[2 * entry + 1]) path[at++] = links[2 * entry];
    return at;
  }
}
