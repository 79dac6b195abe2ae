import { BEARING_STEPS } from './corners.ts';
import { grown } from './grown.ts';
import { hubOrder } from './hub-order.ts';
import { HubTree } from './hub-tree.ts';
import {
  BEARING,
  CORNER,
  DISTANCE,
  ENTRY_FLOATS,
  ENTRY_INTS,
  HUB,
  ONWARD,
  type LabelTable,
} from './labels.ts';
import type { SightGraph } from './sight-graph.ts';
import { NONE } from './triangulation.ts';

const MOST_ENTRIES = 6e6;
const MOST_WORK = 1.5e9;
/** A sort key is a bearing times this, plus an entry's number. */
const ENTRY_RANGE = 1 << 26;

/** Labels for every corner, or undefined if they would take too much time or memory. */
export function buildLabels(graph: SightGraph): LabelTable | undefined {
  const tree = new HubTree(graph);
  const entries = new Entries(graph.corners.count);
  for (const corner of hubOrder(tree)) {
    tree.grow(corner);
    entries.add(tree, tree.keep());
    if (entries.size > MOST_ENTRIES || tree.work > MOST_WORK) return undefined;
  }
  return entries.toTable();
}

/** Label entries in the order in which they are found: hub by hub. */
class Entries {
  size = 0;
  /** In the table's layout, but with `ONWARD` numbered in this order. */
  private ints = new Int32Array(1024 * ENTRY_INTS);
  private floats = new Float64Array(this.ints.buffer);
  private readonly counts: Int32Array;

  constructor(cornerCount: number) {
    this.counts = new Int32Array(cornerCount);
  }

  add(tree: HubTree, hub: number): void {
    const root = this.size;
    this.size += tree.size;
    if (this.size * ENTRY_INTS > this.ints.length) {
      this.ints = grown(this.ints, this.size * ENTRY_INTS);
      this.floats = new Float64Array(this.ints.buffer);
    }
    const { ints, floats } = this;
    for (let i = 0; i < tree.size; i++) {
      const corner = tree.order[i];
      const at = (root + i) * ENTRY_INTS;
      ints[at + HUB] = hub;
      ints[at + CORNER] = corner;
      // Lower than any bearing, so that a corner's own entry comes first.
      ints[at + BEARING] = Math.round((i === 0 ? -3 : tree.bearing[corner]) * BEARING_STEPS);
      ints[at + ONWARD] = i === 0 ? NONE : root + tree.parent[corner];
      floats[(root + i) * ENTRY_FLOATS + DISTANCE] = tree.distance[corner];
      this.counts[corner]++;
    }
  }

  toTable(): LabelTable {
    const { size, counts } = this;
    const starts = new Int32Array(counts.length + 1);
    counts.forEach((count, corner) => (starts[corner + 1] = starts[corner] + count));
    const keys = new Float64Array(size);
    const free = starts.slice();
    for (let entry = 0, at = 0; entry < size; entry++, at += ENTRY_INTS) {
      keys[free[this.ints[at + CORNER]]++] =
        (this.ints[at + BEARING] + 3 * BEARING_STEPS) * ENTRY_RANGE + entry;
    }
    counts.forEach((_, corner) => keys.subarray(starts[corner], starts[corner + 1]).sort());
    const position = new Int32Array(size);
    for (let i = 0; i < size; i++) position[keys[i] & (ENTRY_RANGE - 1)] = i;
    const ints = new Int32Array(size * ENTRY_INTS);
    for (let entry = 0; entry < size; entry++) {
      const to = position[entry] * ENTRY_INTS;
      for (let field = 0; field < ENTRY_INTS; field++)
        ints[to + field] = this.ints[entry * ENTRY_INTS + field];
      if (ints[to + ONWARD] !== NONE) ints[to + ONWARD] = position[ints[to + ONWARD]];
    }
    return { starts, ints };
  }
}
