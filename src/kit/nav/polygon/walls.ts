import type { CleanRing } from './rings.ts';
import { next, NONE, previous, triangleOf, type Triangulation } from './triangulation.ts';

export class CrossingError extends RangeError {}

/** Forces the rings' sides into a triangulation as edges, and remembers whose they are. */
export class Walls {
  readonly rings: CleanRing[];
  private readonly triangles: Triangulation;
  private readonly owners = new Map<number, number[]>();

  constructor(triangles: Triangulation, rings: CleanRing[]) {
    this.rings = rings;
    this.triangles = triangles;
    let first = 0;
    rings.forEach(({ points: { length: size } }, ring) => {
      for (let i = 0; i < size; i++) {
        this.add(ring, triangles.vertexOf[first + i], triangles.vertexOf[first + ((i + 1) % size)]);
      }
      first += size;
    });
  }

  /** The rings that run along a half-edge, each as many times as it does so. */
  ringsAlong(edge: number): number[] | undefined {
    const { origin } = this.triangles;
    return this.owners.get(this.wallKey(origin[edge], origin[next(edge)]));
  }

  crossingError(ring: number, other: number, x: number, y: number): Error {
    const what = `${this.rings[ring].name} crosses ${ring === other ? 'itself' : this.rings[other].name}`;
    const place = [x, y].map((value) => Number(value.toPrecision(14))).join(', ');
    return new CrossingError(
      `Rings must not cross, but ${what} at (${place}). growObstacles merges rings that do.`,
    );
  }

  private key(from: number, to: number): number {
    return from * this.triangles.x.length + to;
  }

  private wallKey(a: number, b: number): number {
    return a < b ? this.key(a, b) : this.key(b, a);
  }

  private add(ring: number, from: number, to: number): void {
    const stops = [to];
    while (stops.length > 0) {
      const stop = stops[stops.length - 1];
      if (stop !== from) {
        const touched = this.join(ring, from, stop);
        if (touched !== NONE) {
          stops.push(touched);
          continue;
        }
        const key = this.wallKey(from, stop);
        this.owners.set(key, [...(this.owners.get(key) ?? []), ring]);
      }
      from = stops.pop()!;
    }
  }

  /** Makes an edge from a to b, unless a vertex lies on the way, in which case it returns that. */
  private join(ring: number, a: number, b: number): number {
    const { triangles } = this;
    const { origin, twin } = triangles;
    let edge = triangles.leaving[a];
    while (
      triangles.turn(a, origin[next(edge)], b) < 0 ||
      triangles.turn(a, origin[previous(edge)], b) >= 0
    ) {
      edge = twin[previous(edge)];
    }
    const right = [a, origin[next(edge)]];
    const left = [a, origin[previous(edge)]];
    if (this.liesOn(a, b, left[1])) return left[1];
    const second = right[1] === b ? origin[previous(twin[edge])] : right[1];
    if (this.liesOn(a, b, second)) return second;
    if (right[1] === b) return NONE;

    const cut = [triangleOf(edge)];
    let crossedWall = NONE;
    for (edge = next(edge); ;) {
      if (crossedWall === NONE && this.ringsAlong(edge)) crossedWall = edge;
      const entry = twin[edge];
      const apex = origin[previous(entry)];
      cut.push(triangleOf(entry));
      if (apex === b) break;
      if (this.liesOn(a, b, apex)) return apex;
      const isLeft = triangles.turn(a, b, apex) > 0;
      (isLeft ? left : right).push(apex);
      edge = isLeft ? next(entry) : previous(entry);
    }
    if (crossedWall !== NONE) throw this.crossing(ring, a, b, crossedWall);
    this.refill(cut, [[...left, b], [...right, b].reverse()]);
    return NONE;
  }

  /** Whether a vertex lies between a and b, but for rounding. */
  private liesOn(a: number, b: number, vertex: number): boolean {
    const { x, y, bounds } = this.triangles;
    const dx = x[b] - x[a];
    const dy = y[b] - y[a];
    return (
      Math.abs(this.triangles.turn(a, b, vertex)) <= bounds.rounding * Math.sqrt(dx * dx + dy * dy) &&
      (x[vertex] - x[a]) * dx + (y[vertex] - y[a]) * dy > 0 &&
      (x[vertex] - x[b]) * dx + (y[vertex] - y[b]) * dy < 0
    );
  }

  /** Replaces the cut triangles. Each chain of vertices lies to the left of the line between its ends. */
  private refill(cut: number[], chains: number[][]): void {
    const { triangles } = this;
    const { origin, twin } = triangles;
    const isCut = new Set(cut);
    const unmatched = new Map<number, number>();
    const offer = (edge: number) => unmatched.set(this.key(origin[edge], origin[next(edge)]), edge);
    for (const triangle of cut) {
      for (let edge = 3 * triangle; edge < 3 * triangle + 3; edge++) {
        if (twin[edge] !== NONE && !isCut.has(triangleOf(twin[edge]))) offer(twin[edge]);
      }
    }
    for (const chain of chains) {
      const spans = [0, chain.length - 1];
      while (spans.length > 0) {
        const last = spans.pop()!;
        const first = spans.pop()!;
        if (last - first < 2) continue;
        const apex = this.apexOver(chain, first, last);
        const triangle = cut.pop()!;
        triangles.setTriangle(triangle, chain[first], chain[last], chain[apex]);
        for (let edge = 3 * triangle; edge < 3 * triangle + 3; edge++) {
          triangles.link(edge, unmatched.get(this.key(origin[next(edge)], origin[edge])) ?? NONE);
          offer(edge);
        }
        spans.push(first, apex, apex, last);
      }
    }
  }

  private apexOver(chain: number[], first: number, last: number): number {
    let apex = NONE;
    for (let i = first + 1; i < last; i++) {
      if (this.triangles.turn(chain[first], chain[last], chain[i]) <= 0) continue;
      if (apex === NONE || this.triangles.encircles(chain[first], chain[last], chain[apex], chain[i]))
        apex = i;
    }
    return apex;
  }

  private crossing(ring: number, a: number, b: number, wall: number): Error {
    const { triangles } = this;
    const { x, y } = triangles;
    const before = triangles.sideOf(wall, x[a], y[a]);
    const share = before / (before - triangles.sideOf(wall, x[b], y[b]));
    const other = this.ringsAlong(wall)![0];
    return this.crossingError(ring, other, x[a] + share * (x[b] - x[a]), y[a] + share * (y[b] - y[a]));
  }
}
