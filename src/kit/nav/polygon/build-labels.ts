import { BEARING_STEPS } from './corners.ts';
import { grown } from './grown.ts';
import { hubOrder } from './hub-order.ts';
import { HubTree } from './hub-tree.ts';
import type { LabelTable } from './labels.ts';
import type { SightGraph } from './sight-graph.ts';
import { NONE } from './triangulation.ts';

const MOST_ENTRIES = 6e6;
const MOST_WORK = 1e9;
/** A sort key is a bearing times this, plus an entry's number. */
const ENTRY_RANGE = 1 << 26;

/** Labels for every corner, or undefined if they would take too much time or memory. */
export function buildLabels(graph: SightGraph): LabelTable | undefined {
  const { count } = graph.corners;
  const tree = new HubTree(graph);
  const entries = new Entries(count);
  let hubs = 0;
  for (const corner of hubOrder(tree)) {
    tree.grow(corner);
    tree.keep();
    entries.add(tree);
    // Each doubling of the hubs costs a good share of all before it, so a hopeless case shows early.
    const doublingsLeft = Math.clz32(++hubs) - Math.clz32(count);
    const growth = Math.max(1, doublingsLeft / 2);
    if (growth * entries.size > MOST_ENTRIES || growth * tree.work > MOST_WORK) return undefined;
  }
  return entries.toTable();
}

/** Label entries in the order in which they are found: hub by hub. */
class Entries {
  size = 0;
  private heads = new Int32Array(1024);
  private distances = new Float64Array(512);
  private links = new Int32Array(1024);
  private readonly counts: Int32Array;

  constructor(cornerCount: number) {
    this.counts = new Int32Array(cornerCount);
  }

  add({ size, order, bearing, parent, distance }: HubTree): void {
    const root = this.size;
    this.size += size;
    if (this.size > this.distances.length) {
      this.heads = grown(this.heads, 2 * this.size);
      this.distances = grown(this.distances, this.size);
      this.links = grown(this.links, 2 * this.size);
    }
    const { heads, distances, links, counts } = this;
    for (let entry = root; entry < root + size; entry++) {
      const corner = order[entry - root];
      heads[2 * entry] = order[0];
      // Lower than any bearing, so that a corner's own entry comes first.
      heads[2 * entry + 1] = (entry === root ? -3 : bearing[corner]) * BEARING_STEPS;
      distances[entry] = distance[corner];
      links[2 * entry] = corner;
      links[2 * entry + 1] = entry === root ? NONE : root + parent[corner];
      counts[corner]++;
    }
  }

  toTable(): LabelTable {
    const { size, counts, heads, distances, links } = this;
    const starts = new Int32Array(counts.length + 1);
    counts.forEach((count, corner) => (starts[corner + 1] = starts[corner] + count));
    const keys = new Float64Array(size);
    const free = starts.slice();
    for (let entry = 0; entry < size; entry++) {
      keys[free[links[2 * entry]]++] = heads[2 * entry + 1] * ENTRY_RANGE + entry;
    }
    counts.forEach((_, corner) => keys.subarray(starts[corner], starts[corner + 1]).sort());
    const position = new Int32Array(size);
    for (let i = 0; i < size; i++) position[keys[i] & (ENTRY_RANGE - 1)] = i;
    const table = {
      starts,
      heads: new Int32Array(2 * size),
      distances: keys,
      links: new Int32Array(2 * size),
    };
    for (let entry = 0; entry < size; entry++) {
      const to = position[entry];
      const onward = links[2 * entry + 1];
      table.heads[2 * to] = heads[2 * entry];
      table.heads[2 * to + 1] = heads[2 * entry + 1];
      table.distances[to] = distances[entry];
      table.links[2 * to] = links[2 * entry];
      table.links[2 * to + 1] = onward === NONE ? NONE : position[onward];
    }
    return table;
  }
}
