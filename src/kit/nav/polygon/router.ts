import type { DebugShape } from '../../debug-shapes.ts';
import { length } from '../../sim/exact-math.ts';
import { buildLabels } from './build-labels.ts';
import { Corners } from './corners.ts';
import { Labels } from './labels.ts';
import { meshShapes, type PolygonDebugOptions } from './mesh-shapes.ts';
import { Mesh, Place } from './mesh.ts';
import { readRings, requirePoint, side, type Point, type PointLike, type Polygon } from './rings.ts';
import { Search } from './search.ts';
import { SightGraph } from './sight-graph.ts';
import { Seen } from './seen.ts';
import { Sight } from './sight.ts';
import { nearestFree } from './snap.ts';

/** What is worked out beforehand, from the most to the least. Each gives routes of the same length. */
const PREPARATIONS = ['labels', 'graph', 'mesh'] as const;
type Preparation = (typeof PREPARATIONS)[number];
/** Up to this many corners, a search is as quick as labels. */
const FEW_CORNERS = 256;

/** How `inStages` hands its work to the constructor. */
const meshesMade = new WeakMap<PolygonRouterOptions, Mesh>();

export interface PolygonRouterOptions extends Polygon {
  /** The most to work out beforehand. Less makes set-up quicker and routes slower. */
  prepare?: Preparation;
}

export interface PolygonRoute {
  /** The start, each bend, and the goal. */
  points: Point[];
  length: number;
}

/** Exact shortest paths, at any angle, inside an outline with holes. */
export class PolygonRouter {
  /** What was worked out beforehand: less than was asked for if that would have taken too much time or memory. */
  readonly prepared: Preparation;
  private readonly mesh: Mesh;
  private readonly corners: Corners;
  private readonly sight: Sight;
  private readonly graph: SightGraph;
  private readonly connector: Labels | Search;
  private readonly start = new Place();
  private readonly goal = new Place();
  private readonly seenFromStart: Seen;
  private readonly seenFromGoal: Seen;
  private readonly path: Int32Array;

  /** Makes the same router as the constructor, but pauses between stages, for a caller with a tick to keep. */
  static *inStages(options: PolygonRouterOptions): Generator<undefined, PolygonRouter> {
    const rings = readRings(options);
    yield;
    const mesh = yield* Mesh.inStages(rings);
    yield;
    const meshed = { ...options };
    meshesMade.set(meshed, mesh);
    return new PolygonRouter(meshed);
  }

  constructor(options: PolygonRouterOptions) {
    const { prepare } = { ...options };
    if (prepare !== undefined && !PREPARATIONS.includes(prepare)) {
      throw new RangeError(`prepare must be one of ${PREPARATIONS.join(', ')}, but it is ${prepare}.`);
    }
    this.mesh = meshesMade.get(options) ?? new Mesh(readRings(options));
    const corners = (this.corners = new Corners(this.mesh));
    this.sight = new Sight(this.mesh, corners);
    const graph = (this.graph = new SightGraph(corners, this.sight, prepare !== 'mesh'));
    const wantsLabels = prepare ? prepare === 'labels' : corners.count > FEW_CORNERS;
    const table = wantsLabels && graph.isStored ? buildLabels(graph) : undefined;
    this.connector = table ? new Labels(table, corners) : new Search(graph);
    this.prepared = table ? 'labels' : graph.isStored ? 'graph' : 'mesh';
    this.seenFromStart = new Seen(corners);
    this.seenFromGoal = new Seen(corners);
    this.path = new Int32Array(2 * corners.count);
  }

  /** The shortest path, or null if either point is blocked or no path joins them. */
  route(from: PointLike, to: PointLike): PolygonRoute | null {
    requirePoint('from', from);
    requirePoint('to', to);
    const { start, goal, sight, seenFromStart, seenFromGoal } = this;
    if (!this.settle(start, from) || !this.settle(goal, to) || !this.mesh.areConnected(start, goal))
      return null;
    if (sight.isClear(start, goal)) return this.routeThrough(0, from, to);
    sight.lookFrom(start, goal, seenFromStart);
    sight.lookFrom(goal, start, seenFromGoal);
    const count = this.connector.connect(seenFromStart, seenFromGoal, this.path);
    return count === 0 ? null : this.routeThrough(count, from, to);
  }

  /** Whether a point is on free ground or on its boundary. */
  contains(point: PointLike): boolean {
    requirePoint('point', point);
    return this.settle(this.start, point);
  }

  /**
   * The nearest point on free ground, or with `connectedTo`, the nearest that has a route to there.
   * Null if there is no such ground.
   */
  snap(point: PointLike, connectedTo?: PointLike): Point | null {
    requirePoint('point', point);
    if (connectedTo === undefined) return nearestFree(this.mesh, point[0], point[1], Infinity);
    requirePoint('connectedTo', connectedTo);
    if (!this.settle(this.goal, connectedTo)) return null;
    return nearestFree(this.mesh, point[0], point[1], Infinity, this.goal);
  }

  debugShapes(options?: PolygonDebugOptions): DebugShape[] {
    if (options?.route && !Array.isArray(options.route.points))
      throw new TypeError('route must be what route() returns.');
    return meshShapes(this.mesh, this.graph, { ...options });
  }

  /** A point worked out to lie on a slanted wall is as often just inside it, so rounding is forgiven. */
  private settle(place: Place, point: PointLike): boolean {
    const { mesh } = this;
    if (mesh.locate(place, point[0], point[1])) return true;
    const moved = nearestFree(mesh, point[0], point[1], mesh.triangles.bounds.rounding);
    return moved !== null && mesh.locate(place, moved[0], moved[1]);
  }

  /** Leaves out the corners that the path only grazes. */
  private routeThrough(count: number, from: PointLike, to: PointLike): PolygonRoute {
    const { path } = this;
    const { x, y } = this.corners;
    let lastX = from[0];
    let lastY = from[1];
    const points: Point[] = [[lastX, lastY]];
    let total = 0;
    for (let i = 0; i < count; i++) {
      const bendX = x[path[i]];
      const bendY = y[path[i]];
      const nextX = i + 1 < count ? x[path[i + 1]] : to[0];
      const nextY = i + 1 < count ? y[path[i + 1]] : to[1];
      const goesOn = (bendX - lastX) * (nextX - bendX) + (bendY - lastY) * (nextY - bendY) >= 0;
      if (goesOn && side(lastX, lastY, bendX, bendY, nextX, nextY) === 0) continue;
      total += length(bendX - lastX, bendY - lastY);
      points.push([(lastX = bendX), (lastY = bendY)]);
    }
    points.push([to[0], to[1]]);
    return { points, length: total + length(to[0] - lastX, to[1] - lastY) };
  }
}
