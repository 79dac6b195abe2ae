import { length } from '../../../../kit/sim/exact-math.ts';
import type { CellGraph } from './cell-graph.ts';
import { measureRoom, type Room } from './free-radius.ts';
import { OPEN, SOLID } from './grounds.ts';
import { HexGrid } from './hex-grid.ts';
import type { Terrain } from './map.ts';
import { Paths } from './paths.ts';

/** A shot leaves from this high above the ground, and arcs over anything that is lower than its line. */
const SHOT_HEIGHT_M = 2;

const graphs = new WeakMap<object, CellGraph>();

/** One battle's ground: a graph, and whatever has been closed on it since. */
export class Field {
  readonly x: Float64Array;
  readonly y: Float64Array;
  readonly height: Float32Array;
  readonly form: Uint8Array;
  /** As the graph's, but `Infinity` into and out of a blocked cell. */
  readonly seconds: Float64Array;
  readonly paths: Paths;
  /** A move of this length never skips a cell. */
  readonly strideM: number;
  private measured: Room | undefined;

  static of(map: Terrain): Field {
    if (!graphs.has(map)) graphs.set(map, new HexGrid(map).toGraph());
    return new Field(graphs.get(map)!);
  }

  constructor(readonly graph: CellGraph) {
    ({ x: this.x, y: this.y, height: this.height } = graph);
    this.form = graph.form.slice();
    this.seconds = graph.seconds.slice();
    this.strideM = graph.spacingM / 3;
    this.paths = new Paths(this);
  }

  /** For each cell, the distance from its centre to the nearest place where nobody can walk. */
  get freeM(): Float32Array {
    return this.room.freeM;
  }

  get room(): Room {
    return (this.measured ??= measureRoom(this));
  }

  cellAt(x: number, y: number): number {
    return this.graph.locator.cellAt(x, y);
  }

  isOpen(cell: number): boolean {
    return this.form[cell] === OPEN;
  }

  /** -1 if the two do not touch. */
  edgeBetween(from: number, to: number): number {
    const { first, to: heads } = this.graph;
    for (let edge = first[from]; edge < first[from + 1]; edge++) if (heads[edge] === to) return edge;
    return -1;
  }

  /** Closes a cell to walkers and shots, as a gate does, or gives it back what the map has there. */
  setBlocked(cell: number, isBlocked: boolean): void {
    const { graph, form, seconds } = this;
    const wanted = isBlocked ? SOLID : graph.form[cell];
    if (form[cell] === wanted) return;
    form[cell] = wanted;
    const edges: number[] = [];
    for (let edge = graph.first[cell]; edge < graph.first[cell + 1]; edge++) {
      const isOpen = this.isOpen(cell) && this.isOpen(graph.to[edge]);
      for (const way of [edge, this.edgeBetween(graph.to[edge], cell)]) {
        seconds[way] = isOpen ? graph.seconds[way] : Infinity;
        edges.push(way);
      }
    }
    this.measured = undefined;
    this.paths.edgesChanged(edges);
  }

  /** The cells whose centres are within a circle, and the one that its centre is in. */
  cellsWithin(x: number, y: number, radiusM: number): number[] {
    const { first, to } = this.graph;
    const found = new Set([this.cellAt(x, y)]);
    for (const cell of found)
      for (let edge = first[cell]; edge < first[cell + 1]; edge++)
        if (length(this.x[to[edge]] - x, this.y[to[edge]] - y) <= radiusM) found.add(to[edge]);
    return [...found];
  }

  /** Whether a body may pass from a cell to the next. One that is somewhere too tight may move to more room. */
  mayStep(from: number, to: number, radiusM: number): boolean {
    const edge = this.edgeBetween(from, to);
    if (edge < 0 || this.seconds[edge] === Infinity) return false;
    const { freeM } = this;
    return freeM[to] >= radiusM || (freeM[from] < radiusM && freeM[to] >= freeM[from]);
  }

  /** The share of a straight line that a body can walk before something stops it. 1 is all of it. */
  walkableShare(x0: number, y0: number, x1: number, y1: number, radiusM: number): number {
    const { freeM, strideM } = this;
    const lengthM = length(x1 - x0, y1 - y0);
    const margin = 1.5 * this.graph.spacingM + (radiusM > strideM ? radiusM : 0);
    let cell = this.cellAt(x0, y0);
    for (let along = 0; along < lengthM;) {
      const leap = freeM[cell] - margin;
      if (along + leap >= lengthM) return 1;
      const reach = Math.min(lengthM, along + (leap > strideM ? leap : strideM / 2));
      const next = this.cellAt(x0 + ((x1 - x0) * reach) / lengthM, y0 + ((y1 - y0) * reach) / lengthM);
      if (next !== cell && leap <= strideM && !this.mayStep(cell, next, radiusM)) return along / lengthM;
      cell = next;
      along = reach;
    }
    return 1;
  }

  /** Whether a blow can land: no wall, fence, gap or cliff lies between. */
  canStrike(x0: number, y0: number, x1: number, y1: number): boolean {
    return this.walkableShare(x0, y0, x1, y1, 0) === 1;
  }

  /** Shots cross gaps, fences and cliffs, but nothing solid, and no hill. */
  canShoot(x0: number, y0: number, x1: number, y1: number): boolean {
    const { freeM, height, form, strideM } = this;
    const lengthM = length(x1 - x0, y1 - y0);
    const [start, end] = [this.cellAt(x0, y0), this.cellAt(x1, y1)];
    const top = Math.max(height[start], height[end]) + SHOT_HEIGHT_M;
    for (let along = strideM; along < lengthM;) {
      const cell = this.cellAt(x0 + ((x1 - x0) * along) / lengthM, y0 + ((y1 - y0) * along) / lengthM);
      if (cell !== start && cell !== end && (form[cell] === SOLID || height[cell] > top)) return false;
      along += Math.max(strideM, Math.min(freeM[cell] - 3 * strideM, 6 * strideM));
    }
    return true;
  }

  /** The time that a straight line takes at 1 m/s, as if nothing were in its way. */
  secondsAcross(x0: number, y0: number, x1: number, y1: number): number {
    const { pace } = this.room;
    const lengthM = length(x1 - x0, y1 - y0);
    const parts = Math.ceil(lengthM / this.graph.spacingM);
    let seconds = 0;
    for (let part = 0.5; part < parts; part++)
      seconds +=
        lengthM / parts / pace[this.cellAt(x0 + ((x1 - x0) * part) / parts, y0 + ((y1 - y0) * part) / parts)];
    return seconds;
  }
}
