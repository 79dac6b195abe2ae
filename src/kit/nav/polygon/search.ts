import { length } from '../../sim/exact-math.ts';
import { NodeHeap } from '../node-heap.ts';
import type { Place } from './mesh.ts';
import type { SightGraph } from './sight-graph.ts';
import type { Seen } from './seen.ts';
import { NONE } from './triangulation.ts';

/** A* along taut lines of sight, for when there are no labels. */
export class Search {
  private readonly graph: SightGraph;
  private readonly heap = new NodeHeap();
  private readonly distance: Float64Array;
  private readonly bearing: Float32Array;
  private readonly parent: Int32Array;
  private readonly isSettled: Uint8Array;
  private readonly seesGoal: Uint8Array;
  private readonly reached: number[] = [];

  constructor(graph: SightGraph) {
    const { count } = graph.corners;
    this.graph = graph;
    this.distance = new Float64Array(count).fill(Infinity);
    this.bearing = new Float32Array(count);
    this.parent = new Int32Array(count);
    this.isSettled = new Uint8Array(count);
    this.seesGoal = new Uint8Array(count);
  }

  /** Writes out the corners of the shortest path between two eyes, and returns how many there are. */
  connect(start: Seen, goal: Seen, path: Int32Array): number {
    const to = goal.eye;
    const { graph, heap, distance, isSettled, seesGoal } = this;
    for (let i = 0; i < goal.count; i++) seesGoal[goal.corner[i]] = 1;
    for (let i = 0; i < start.count; i++)
      this.reach(start.corner[i], NONE, start.distance[i], start.bearing[i], to);
    let last = NONE;
    while (heap.size > 0) {
      const corner = heap.pop();
      if (isSettled[corner]) continue;
      isSettled[corner] = 1;
      // The estimate of what remains is exact here, so nothing still waiting can do better.
      if (seesGoal[corner]) {
        last = corner;
        break;
      }
      graph.openOnward(corner, this.bearing[corner]);
      for (let line = graph.first; line < graph.end; line++) {
        this.reach(
          graph.target[line],
          corner,
          distance[corner] + graph.length[line],
          graph.arriving[line],
          to,
        );
      }
    }
    let count = 0;
    for (; last !== NONE; last = this.parent[last]) path[count++] = last;
    path.subarray(0, count).reverse();

    for (let i = 0; i < goal.count; i++) seesGoal[goal.corner[i]] = 0;
    for (const corner of this.reached) {
      distance[corner] = Infinity;
      isSettled[corner] = 0;
    }
    this.reached.length = heap.size = 0;
    return count;
  }

  private reach(corner: number, parent: number, distance: number, bearing: number, to: Place): void {
    if (distance >= this.distance[corner] || this.isSettled[corner]) return;
    if (this.distance[corner] === Infinity) this.reached.push(corner);
    this.distance[corner] = distance;
    this.parent[corner] = parent;
    this.bearing[corner] = bearing;
    const { x, y } = this.graph.corners;
    this.heap.push(corner, distance + length(to.x - x[corner], to.y - y[corner]));
  }
}
