import { incircle } from 'robust-predicates';
import { alongCurve, INDEX_RANGE } from './curve.ts';
import { boundsOf, side, type Bounds, type Point } from './rings.ts';

/** Triangle t has the half-edges 3t, 3t + 1 and 3t + 2, anticlockwise. */
export const next = (edge: number): number => (edge % 3 === 2 ? edge - 2 : edge + 1);
export const previous = (edge: number): number => (edge % 3 === 0 ? edge + 2 : edge - 1);
export const triangleOf = (edge: number): number => (edge / 3) | 0;

export const NONE = -1;

/** Delaunay triangles of some points and of a frame around them, made with exact tests. */
export class Triangulation {
  readonly bounds: Bounds;
  /** Vertices 0 to 3 are the frame's, anticlockwise from the south-west. */
  readonly x: Float64Array;
  readonly y: Float64Array;
  /** The vertex of each point given. Points that differ only by rounding share one. */
  readonly vertexOf: Int32Array;
  /** By half-edge: the vertex that it starts at, and the half-edge that runs the other way. */
  readonly origin: Int32Array;
  readonly twin: Int32Array;
  /** By vertex: a half-edge that starts there. */
  readonly leaving: Int32Array;
  triangleCount = 2;

  constructor(points: Point[]) {
    this.bounds = boundsOf(points);
    const { west, south, east, north, size } = this.bounds;
    const most = points.length + 4;
    this.x = new Float64Array(most);
    this.y = new Float64Array(most);
    this.x.set([west - size, east + size, east + size, west - size]);
    this.y.set([south - size, south - size, north + size, north + size]);
    this.vertexOf = new Int32Array(points.length);
    this.origin = new Int32Array(6 * most);
    this.twin = new Int32Array(6 * most).fill(NONE);
    this.leaving = new Int32Array(most);
    this.setTriangle(0, 0, 1, 2);
    this.setTriangle(1, 2, 3, 0);
    this.link(2, 5);
    // Ever denser passes along the curve keep both the walks and the flips few.
    const order = alongCurve(points, this.bounds);
    let last = 0;
    for (let stride = INDEX_RANGE; stride >= 1; stride >>= 1) {
      for (let rank = stride - 1; rank < order.length; rank += 2 * stride) {
        const point = points[order[rank]];
        last = this.vertexOf[order[rank]] = this.insert(4 + rank, point[0], point[1], last);
      }
    }
  }

  /** As `side`, for three vertices. */
  turn(a: number, b: number, c: number): number {
    const { x, y } = this;
    return side(x[a], y[a], x[b], y[b], x[c], y[c]);
  }

  /** As `side`, for a half-edge and a place. */
  sideOf(edge: number, px: number, py: number): number {
    const { x, y, origin } = this;
    const a = origin[edge];
    const b = origin[next(edge)];
    return side(x[a], y[a], x[b], y[b], px, py);
  }

  /** Whether d lies inside the circle through the anticlockwise a, b and c. */
  encircles(a: number, b: number, c: number, d: number): boolean {
    const { x, y } = this;
    return incircle(x[a], y[a], x[b], y[b], x[c], y[c], x[d], y[d]) > 0;
  }

  /** Walks from a triangle to one that holds a place, which must lie within the frame. */
  walk(triangle: number, px: number, py: number): number {
    const { twin } = this;
    let entry = 3 * triangle;
    if (this.sideOf(entry, px, py) < 0) entry = twin[entry];
    // Always trying the same side first can lead round in a circle.
    for (let dice = 1; ; dice = (Math.imul(dice, 1664525) + 1013904223) | 0) {
      const first = dice < 0 ? next(entry) : previous(entry);
      const second = dice < 0 ? previous(entry) : next(entry);
      if (this.sideOf(first, px, py) < 0) entry = twin[first];
      else if (this.sideOf(second, px, py) < 0) entry = twin[second];
      else return triangleOf(entry);
    }
  }

  setTriangle(triangle: number, a: number, b: number, c: number): void {
    const { origin, leaving } = this;
    origin[(leaving[a] = 3 * triangle)] = a;
    origin[(leaving[b] = 3 * triangle + 1)] = b;
    origin[(leaving[c] = 3 * triangle + 2)] = c;
  }

  link(edge: number, other: number): void {
    this.twin[edge] = other;
    if (other !== NONE) this.twin[other] = edge;
  }

  /** Gives the triangles new numbers: their positions in a list of them all. */
  renumber(order: Int32Array): void {
    const [origin, twin] = [this.origin.slice(), this.twin.slice()];
    const position = new Int32Array(order.length);
    for (let i = 0; i < order.length; i++) position[order[i]] = i;
    for (let edge = 0; edge < 3 * order.length; edge++) {
      const old = 3 * order[triangleOf(edge)] + (edge % 3);
      this.leaving[(this.origin[edge] = origin[old])] = edge;
      this.twin[edge] = twin[old] === NONE ? NONE : 3 * position[triangleOf(twin[old])] + (twin[old] % 3);
    }
  }

  private insert(added: number, px: number, py: number, nearby: number): number {
    const { x, y, origin, twin } = this;
    const home = this.walk(triangleOf(this.leaving[nearby]), px, py);
    for (let edge = 3 * home; edge < 3 * home + 3; edge++) {
      const vertex = origin[edge];
      if (Math.max(Math.abs(x[vertex] - px), Math.abs(y[vertex] - py)) <= this.bounds.rounding) return vertex;
    }
    x[added] = px;
    y[added] = py;
    const a = origin[3 * home];
    const b = origin[3 * home + 1];
    const c = origin[3 * home + 2];
    const second = this.triangleCount++;
    const third = this.triangleCount++;
    this.setTriangle(home, a, b, added);
    this.setTriangle(second, b, c, added);
    this.setTriangle(third, c, a, added);
    this.link(3 * second, twin[3 * home + 1]);
    this.link(3 * third, twin[3 * home + 2]);
    this.link(3 * home + 1, 3 * second + 2);
    this.link(3 * second + 1, 3 * third + 2);
    this.link(3 * third + 1, 3 * home + 2);
    this.flipAround(added, [home, second, third]);
    return added;
  }

  /** Restores the empty circles. Each doubtful triangle has the new vertex last. */
  private flipAround(added: number, doubtful: number[]): void {
    const { origin, twin } = this;
    while (doubtful.length > 0) {
      const near = doubtful.pop()!;
      const across = twin[3 * near];
      if (across === NONE) continue;
      const a = origin[3 * near];
      const b = origin[3 * near + 1];
      const apex = origin[previous(across)];
      if (!this.encircles(b, a, apex, added)) continue;
      const far = triangleOf(across);
      const beyondA = twin[next(across)];
      const beyondB = twin[previous(across)];
      this.setTriangle(near, a, apex, added);
      this.setTriangle(far, apex, b, added);
      this.link(3 * far + 1, twin[3 * near + 1]);
      this.link(3 * near, beyondA);
      this.link(3 * far, beyondB);
      this.link(3 * near + 1, 3 * far + 2);
      doubtful.push(near, far);
    }
  }
}
