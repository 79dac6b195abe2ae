/** Short ways round what stands nearby, by A* on a window of grid around the machine. */
import { NodeHeap } from '../../../../kit/nav/node-heap.ts';
import { distance, length } from '../../../../kit/sim/exact-math.ts';
import { ROOM_CELL_M } from '../battle/room.ts';
import type { Battle, Machine } from '../battle/types.ts';
import type { Vec3 } from '../battle/vector.ts';

export interface Place {
  x: number;
  y: number;
}

const SIDE = 81;
const MIDDLE = (SIDE - 1) / 2;
/** A place further off than this is found a stretch at a time. */
const HORIZON_M = 60;
const MOST_NODES = 1200;
/** Above 1, the search is quicker and the way a little longer. */
const GREED = 1.4;
const MARGIN_M = 0.9;
const SQUEEZE_COST = 4;
const HAZARD_COST = 12;
const STRIDE_M = 1.5;

// One search runs at a time, so all machines share these.
const costs = new Float32Array(SIDE * SIDE);
const cameFrom = new Int32Array(SIDE * SIDE);
const isDone = new Uint8Array(SIDE * SIDE);
const heap = new NodeHeap();

export class Wayfinder {
  readonly halfWidthM: number;
  private parked: Machine[] = [];

  constructor(
    private readonly battle: Battle,
    private readonly self: Machine,
    private readonly avoids?: (at: Vec3) => boolean,
  ) {
    const { wheels } = self.layout.parts[0].part;
    this.halfWidthM = wheels ? (wheels.trackM + wheels.widthM) / 2 : 1.2;
  }

  /** Notes the machines in sight that are in the way: those close by, and those further off that stand still. */
  survey(rams?: Machine): void {
    const { self } = this;
    this.parked = [];
    for (const other of this.battle.machines.values()) {
      if (other === self || other === rams || (other.base === 'hover') !== (self.base === 'hover')) continue;
      const reach = length(other.velocity.x, other.velocity.y) < 3 ? HORIZON_M : 18;
      if (distance(other.position, self.position) > reach) continue;
      if (!this.battle.cast(self.position, other.position, { landOnly: true })) this.parked.push(other);
    }
  }

  /** How far it is to the nearest thing in the way. */
  roomAt(x: number, y: number): number {
    let room = this.battle.roomAt(x, y);
    for (const { position, layout } of this.parked)
      room = Math.min(room, length(position.x - x, position.y - y) - layout.radiusM * 0.8);
    return room;
  }

  isOpen(to: Place, shortM = 0): boolean {
    const { position } = this.self;
    const gap = distance(position, to);
    // From a tight spot, any line that gets no tighter will do.
    const needed = Math.min(this.halfWidthM + MARGIN_M, this.roomAt(position.x, position.y) - 0.05);
    for (let along = STRIDE_M; along < Math.min(HORIZON_M, gap - shortM); along += STRIDE_M) {
      const x = position.x + ((to.x - position.x) * along) / gap;
      const y = position.y + ((to.y - position.y) * along) / gap;
      if (this.roomAt(x, y) < needed || this.isHazard(x, y)) return false;
    }
    return true;
  }

  /** The way to within `nearM` of a place or, failing that, to the nearest that it can get. */
  find(to: Place, nearM: number): { way: Place[]; isWhole: boolean } {
    const { x: fromX, y: fromY } = this.self.position;
    const xOf = (node: number) => fromX + ((node % SIDE) - MIDDLE) * ROOM_CELL_M;
    const yOf = (node: number) => fromY + (Math.floor(node / SIDE) - MIDDLE) * ROOM_CELL_M;
    const leftFrom = (node: number) => length(to.x - xOf(node), to.y - yOf(node));
    const start = MIDDLE * SIDE + MIDDLE;
    const enough = Math.max(nearM, ROOM_CELL_M, leftFrom(start) - HORIZON_M);
    const least = Math.min(this.halfWidthM, this.roomAt(fromX, fromY));
    costs.fill(Infinity);
    isDone.fill(0);
    costs[start] = heap.size = 0;
    heap.push(start, 0);
    let best = start;
    for (let count = 0; count < MOST_NODES && heap.size > 0 && leftFrom(best) > enough;) {
      const node = heap.pop();
      if (isDone[node]) continue;
      isDone[node] = 1;
      count++;
      if (leftFrom(node) < leftFrom(best)) best = node;
      if (Math.max(Math.abs((node % SIDE) - MIDDLE), Math.abs(Math.floor(node / SIDE) - MIDDLE)) === MIDDLE)
        continue;
      for (let dy = -1; dy <= 1; dy++)
        for (let dx = -1; dx <= 1; dx++) {
          const next = node + dy * SIDE + dx;
          const stride = ROOM_CELL_M * (dx && dy ? Math.SQRT2 : 1);
          if (isDone[next] || costs[next] <= costs[node] + stride) continue;
          const room = this.roomAt(xOf(next), yOf(next));
          if (room < least) continue;
          const toll = this.isHazard(xOf(next), yOf(next))
            ? HAZARD_COST
            : room < this.halfWidthM + MARGIN_M
              ? SQUEEZE_COST
              : 1;
          const cost = costs[node] + stride * toll;
          if (cost >= costs[next]) continue;
          costs[next] = cost;
          cameFrom[next] = node;
          heap.push(next, cost + GREED * leftFrom(next));
        }
    }
    const way: Place[] = [];
    for (let node = best; node !== start; node = cameFrom[node]) way.push({ x: xOf(node), y: yOf(node) });
    return { way: way.reverse(), isWhole: leftFrom(best) <= enough };
  }

  private isHazard(x: number, y: number): boolean {
    return this.self.base === 'wheels' && Boolean(this.avoids?.({ x, y, z: this.battle.heightAt(x, y) }));
  }
}
