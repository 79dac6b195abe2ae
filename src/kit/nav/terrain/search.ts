import { NodeHeap } from '../node-heap.ts';
import { NONE, type Network } from './network.ts';

/** The eight neighbours, then the knight's moves. */
const EAST = Int8Array.of(1, 0, -1, 0, 1, 1, -1, -1, 2, 2, -2, -2, 1, 1, -1, -1);
const NORTH = Int8Array.of(0, 1, 0, -1, 1, -1, 1, -1, 1, -1, 1, -1, 2, -2, 2, -2);
const RUN = Float64Array.from(EAST, (east, way) => Math.sqrt(east * east + NORTH[way] * NORTH[way]));

/** A* from the start or, given that search, back from the goal over only the nodes that it settled. */
export class Search {
  /** From the start, or to the goal. */
  readonly times: Float64Array;
  /** The next node on the way back to where the search began. */
  readonly parents: Int32Array;
  readonly isSettled: Uint8Array;
  /** In the order in which they were settled. */
  readonly settled: number[] = [];
  private readonly heap = new NodeHeap();

  constructor(
    private readonly network: Network,
    private readonly outward?: Search,
  ) {
    this.times = new Float64Array(network.count).fill(Infinity);
    this.parents = new Int32Array(network.count).fill(NONE);
    this.isSettled = outward ? outward.isSettled.map((flag) => 1 - flag) : new Uint8Array(network.count);
    this.reach(outward ? network.goal : network.start, NONE, 0);
  }

  /** Settles nodes until `target` is one, or until no other could lie on a route that takes at most `limit`. */
  run(target: number, limit: number): void {
    const { heap, isSettled, network } = this;
    while (heap.size > 0) {
      const node = heap.pop();
      if (isSettled[node]) continue;
      if (this.times[node] + this.timeLeft(node) > limit) return;
      isSettled[node] = 1;
      this.settled.push(node);
      if (node < network.samples) this.leaveSample(node);
      if (node >= network.samples || network.hasPlacesNear[node]) this.leaveForPlaces(node);
      if (node === target) return;
    }
  }

  /** The nodes from one back to where the search began. */
  trail(from: number): number[] {
    const nodes = [];
    for (let node = from; node !== NONE; node = this.parents[node]) nodes.push(node);
    return nodes;
  }

  private timeLeft(node: number): number {
    if (this.outward) return this.outward.times[node];
    const { x, y, goal, leastTime } = this.network;
    const east = x[goal] - x[node];
    const north = y[goal] - y[node];
    return leastTime * Math.sqrt(east * east + north * north);
  }

  private reach(node: number, parent: number, time: number): void {
    this.times[node] = time;
    this.parents[node] = parent;
    this.heap.push(node, time + this.timeLeft(node));
  }

  private leaveSample(node: number): void {
    const { network, times, isSettled } = this;
    const { z, slowness, steepness, barriers } = network;
    const { columns, rows, slope } = network.surface;
    const column = network.x[node] | 0;
    const row = network.y[node] | 0;
    const sense = this.outward ? -1 : 1;
    for (let way = 0; way < 16; way++) {
      const east = EAST[way];
      const north = NORTH[way];
      if (column + east < 0 || row + north < 0 || column + east >= columns || row + north >= rows) continue;
      const next = node + north * columns + east;
      if (isSettled[next]) continue;
      let slow = slowness[node] + slowness[next];
      let steep = steepness[node] + steepness[next];
      if (way >= 8) {
        const skipped = way < 12 ? east >> 1 : (north >> 1) * columns;
        slow = (slow + slowness[node + skipped] + slowness[next - skipped]) / 2;
        steep = (steep + steepness[node + skipped] + steepness[next - skipped]) / 2;
      }
      const run = RUN[way];
      let time = times[node] + ((run * slow) / 2) * slope((sense * (z[next] - z[node])) / run, steep / 2);
      if (!(time < times[next]) || !network.isGrounded(next)) continue;
      time += barriers.delay(column, row, column + east, row + north, false);
      if (time < times[next]) this.reach(next, node, time);
    }
  }

  private leaveForPlaces(node: number): void {
    const { network, isSettled } = this;
    const { firstPlace, nextPlace } = network;
    const { columns, rows } = network.surface;
    const column = (network.x[node] + 0.5) | 0;
    const row = (network.y[node] + 0.5) | 0;
    const isGrounded = network.isGrounded(node);
    const isOnPath = network.isOnPath(node);
    for (let y = Math.max(0, row - 1); y <= row + 1 && y < rows; y++) {
      for (let x = Math.max(0, column - 1); x <= column + 1 && x < columns; x++) {
        const sample = y * columns + x;
        if (isGrounded && node >= network.samples && !isSettled[sample]) this.cross(node, sample);
        for (let next = firstPlace[sample]; next !== NONE; next = nextPlace[next]) {
          if (isSettled[next]) continue;
          if (isGrounded || (next >= network.start && network.isFenced(node))) this.cross(node, next);
          if (!isOnPath || !network.isOnPath(next)) continue;
          const time =
            this.times[node] +
            (this.outward ? network.timeByPath(next, node) : network.timeByPath(node, next));
          if (time < this.times[next]) this.reach(next, node, time);
        }
      }
    }
  }

  private cross(node: number, next: number): void {
    const { network, times } = this;
    const { x, y, z, slowness, steepness } = network;
    const east = x[next] - x[node];
    const north = y[next] - y[node];
    const run = Math.sqrt(east * east + north * north);
    if (times[node] + run * network.leastTime >= times[next]) return;
    if (!network.isGrounded(next) && !(node >= network.start && network.isFenced(next))) return;
    const grade = run > 1e-6 ? (this.outward ? z[node] - z[next] : z[next] - z[node]) / run : 0;
    const factor = network.surface.slope(grade, (steepness[node] + steepness[next]) / 2);
    let time = times[node] + ((run * (slowness[node] + slowness[next])) / 2) * factor;
    if (!(time < times[next])) return;
    time += network.barriers.delay(x[node], y[node], x[next], y[next], false);
    if (time < times[next]) this.reach(next, node, time);
  }
}
