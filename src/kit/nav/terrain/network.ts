import { length, lerp } from '../../sim/exact-math.ts';
import { Barriers, LEAST_CLEARANCE, spanInGrid } from './barriers.ts';
import type { TerrainBarrier, TerrainOptions, TerrainPath } from './options.ts';
import { fenceBlocked, skirtLine } from './skirts.ts';
import { Surface } from './surface.ts';

export const NONE = -1;

/** A path's end joins any path that passes this near, and two paths join where their points are all but the same. */
const END_REACH = 0.6;
const SAME_PLACE = 0.05;

const IS_END = 1;
const IS_BRIDGE = 2;
const IS_FENCED = 4;
const UNTESTED = 0;
const GROUNDED = 1;
const APART = 2;

/**
 * What a search runs on: every sample, then places along paths and about barriers, then a route's two ends.
 * Edges are not stored, as any two nodes in neighbouring cells have one.
 */
export class Network {
  readonly surface: Surface;
  readonly barriers: Barriers;
  readonly samples: number;
  readonly count: number;
  readonly start: number;
  readonly goal: number;
  readonly x: Float64Array;
  readonly y: Float64Array;
  readonly z: Float32Array;
  readonly slowness: Float32Array;
  readonly steepness: Float32Array;
  /** The places nearest each sample, as a linked list. */
  readonly firstPlace: Int32Array;
  readonly nextPlace: Int32Array;
  /** Whether a sample or one of its eight neighbours has ever had a place. */
  readonly hasPlacesNear: Uint8Array;
  /** No cell takes less time than this. */
  readonly leastTime: number;
  private readonly footing: Uint8Array;
  /** For the places on paths, which come first. */
  private readonly onPath: { path: number; slowness: number; flags: number; z: number }[] = [];

  constructor(options: TerrainOptions) {
    const surface = (this.surface = new Surface(options));
    const { columns, rows, cellSize } = surface;
    const clearance = Math.max(LEAST_CLEARANCE, (options.clearance ?? 0) / cellSize);
    this.barriers = new Barriers(columns, rows, clearance);
    const places: number[] = [];
    const place = (x: number, y: number) => surface.isOpen(x, y) && places.push(x, y);
    for (const [index, path] of (options.paths ?? []).entries()) this.layPath(path, index, places);
    for (const barrier of options.barriers ?? []) this.putUp(barrier, place);
    fenceBlocked(surface, this.barriers, place);

    const samples = (this.samples = columns * rows);
    const count = (this.count = samples + places.length / 2 + 2);
    [this.start, this.goal] = [count - 2, count - 1];
    [this.x, this.y] = [new Float64Array(count), new Float64Array(count)];
    [this.z, this.slowness, this.steepness] = [surface.heights, surface.slowness, surface.steepness].map(
      (own) => {
        const all = new Float32Array(count);
        all.set(own);
        return all;
      },
    );
    this.footing = new Uint8Array(count);
    this.firstPlace = new Int32Array(samples).fill(NONE);
    this.nextPlace = new Int32Array(count);
    this.hasPlacesNear = new Uint8Array(samples);
    for (let node = 0; node < samples; node++) {
      this.x[node] = node % columns;
      this.y[node] = (node / columns) | 0;
    }
    for (let i = 0; i < places.length; i += 2) this.insert(samples + i / 2, places[i], places[i + 1]);
    let least = surface.leastSlowness;
    for (const [i, { z, slowness }] of this.onPath.entries()) {
      if (!Number.isNaN(z)) this.z[samples + i] = z;
      least = Math.min(least, slowness);
    }
    this.leastTime = least * surface.leastSlopeFactor;
  }

  /** Has the two ends in the network for as long as `work` takes. */
  between<T>(from: number[], to: number[], work: () => T): T {
    const { start, goal } = this;
    this.insert(start, from[0], from[1]);
    this.insert(goal, to[0], to[1]);
    for (const end of [start, goal])
      this.footing[end] = this.surface.isOpen(this.x[end], this.y[end]) ? GROUNDED : APART;
    try {
      return work();
    } finally {
      for (const end of [goal, start]) {
        this.firstPlace[this.surface.nearest(this.x[end], this.y[end])] = this.nextPlace[end];
      }
    }
  }

  /** Whether a node can be come to over the ground, and not only along a path. */
  isGrounded(node: number): boolean {
    if (this.footing[node] === UNTESTED) {
      const [x, y] = [this.x[node], this.y[node]];
      const isAloft =
        this.isFenced(node) || (this.isOnPath(node) && this.onPath[node - this.samples].flags === IS_BRIDGE);
      this.footing[node] =
        !isAloft && this.surface.isOpen(x, y) && !this.barriers.crowds(x, y) ? GROUNDED : APART;
    }
    return this.footing[node] === GROUNDED;
  }

  isFenced(node: number): boolean {
    return this.isOnPath(node) && (this.onPath[node - this.samples].flags & IS_FENCED) !== 0;
  }

  isOnPath(node: number): boolean {
    return node >= this.samples && node < this.samples + this.onPath.length;
  }

  /** The time between two nodes along a path, barriers and all. Infinity if no path joins them. */
  timeByPath(from: number, to: number): number {
    if (!this.isOnPath(from) || !this.isOnPath(to)) return Infinity;
    const { x, y, z } = this;
    const a = this.onPath[from - this.samples];
    const b = this.onPath[to - this.samples];
    const run = length(x[to] - x[from], y[to] - y[from]);
    const isAlong = a.path === b.path && Math.abs(from - to) === 1 && run <= 1;
    if (!isAlong) {
      if (a.flags === IS_BRIDGE || b.flags === IS_BRIDGE) return Infinity;
      if (run > ((a.flags | b.flags) & IS_END ? END_REACH : SAME_PLACE)) return Infinity;
    }
    const delay =
      a.flags & b.flags & IS_BRIDGE ? 0 : this.barriers.delay(x[from], y[from], x[to], y[to], true);
    const factor = this.surface.slope(run > SAME_PLACE ? (z[to] - z[from]) / run : 0, 0);
    return delay + run * Math.max(a.slowness, b.slowness) * factor;
  }

  /** The time of a straight line over the ground, barriers and all. */
  timeAcross(fromX: number, fromY: number, toX: number, toY: number): number {
    const delay = this.barriers.delay(fromX, fromY, toX, toY, false);
    return delay === Infinity ? delay : delay + this.surface.time(fromX, fromY, toX, toY);
  }

  private insert(node: number, x: number, y: number): void {
    const { surface, hasPlacesNear } = this;
    const { columns } = surface;
    this.x[node] = x;
    this.y[node] = y;
    this.z[node] = surface.between(surface.heights, x, y);
    this.slowness[node] = surface.between(surface.slowness, x, y);
    this.steepness[node] = surface.between(surface.steepness, x, y);
    const sample = surface.nearest(x, y);
    this.nextPlace[node] = this.firstPlace[sample];
    this.firstPlace[sample] = node;
    for (let at = sample - columns; at <= sample + columns; at += columns) {
      for (let near = Math.max(0, at - 1); near <= at + 1 && near < this.samples; near++)
        hasPlacesNear[near] = 1;
    }
  }

  private putUp(barrier: TerrainBarrier, place: (x: number, y: number) => void) {
    const { points, delay = Infinity, hasGates = false } = barrier;
    const line = points
      .filter(([x, y], i) => i === 0 || x !== points[i - 1][0] || y !== points[i - 1][1])
      .map((point) => this.surface.toCells(point));
    for (let i = 1; i < line.length; i++) this.barriers.add(line[i - 1], line[i], delay, hasGates);
    if (line.length > 1) skirtLine(this.barriers, line, barrier, place);
  }

  private layPath(
    { points, speed, heights, isBridge, isFenced }: TerrainPath,
    path: number,
    places: number[],
  ): void {
    const { surface } = this;
    const slowness = surface.cellSize / speed;
    const line = points.map((point) => surface.toCells(point));
    for (let i = 0; i + 1 < line.length; i++) {
      const [[ax, ay], [bx, by]] = [line[i], line[i + 1]];
      const [enter, leave] = spanInGrid(surface, line[i], line[i + 1], 0);
      if (enter > leave) continue;
      const steps = Math.floor(1.001 * (leave - enter) * length(bx - ax, by - ay)) + 1;
      const isLast = i + 2 === line.length;
      for (let step = 0; step < steps + (isLast || leave < 1 ? 1 : 0); step++) {
        const share = lerp(enter, leave, step / steps);
        const [x, y] = [lerp(ax, bx, share), lerp(ay, by, share)];
        if (!surface.holds(x, y)) continue;
        const isEnd = (i === 0 && share === 0) || (isLast && step === steps && leave === 1);
        const z = heights ? lerp(heights[i], heights[i + 1], share) / surface.cellSize : NaN;
        places.push(x, y);
        this.onPath.push({
          path,
          slowness,
          z,
          flags: (isEnd ? IS_END : 0) | (isBridge ? IS_BRIDGE : isFenced ? IS_FENCED : 0),
        });
      }
    }
  }
}
