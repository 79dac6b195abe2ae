/** The roads and paths. Every way after the first starts or ends on another, so they are one network. */
import { distance, smoothstep } from '../../../kit/sim/exact-math.ts';
import type { Points } from '../../format/features.ts';
import { Buckets } from '../buckets.ts';
import type { Draft } from '../draft.ts';
import { makeSway, type Sway } from '../noise.ts';
import type { Rectangle } from '../plots.ts';
import { evened, pointOf, runsOf, swayed, valuesAlong, type Point } from '../polyline.ts';
import { layBed } from '../terrain/earthworks.ts';
import { align, grade } from './alignment.ts';
import { Crossings } from './bridges.ts';
import { ROAD_CLASSES, type RoadKind } from './classes.ts';
import { crossesItself, segmentsCross, shareAnEnd } from './segments.ts';
import { BY_WAY, ON_WAY, Router } from './router.ts';

export interface Way {
  kind: RoadKind;
  points: Points;
  heights: number[];
  /** For each segment. */
  bridged: boolean[];
  /** The points at which other ways end. */
  junctions: Set<number>;
}

export interface WayPoint extends Point {
  way: Way;
  index: number;
}

const LOWEST_ROAD_M = 1;
const DECK_RISE_M = 1;
/** The deepest cutting or highest bank. */
const MOST_EARTHWORK_M = 7;
/** A link between two ways that is shorter than this is not worth building. */
const LEAST_LINK_M = 60;
const WANDER_M = 13;

export class Network {
  readonly ways: Way[] = [];
  private readonly router: Router;
  private readonly crossings: Crossings;
  private readonly sway: Sway;
  private readonly wayPoints = new Buckets<WayPoint>(32);
  private readonly inCell = new Map<number, WayPoint>();

  constructor(private readonly draft: Draft) {
    this.sway = makeSway(draft.terrain.seed, 'road sway', 300);
    this.router = new Router(draft.terrain);
    this.crossings = new Crossings(draft.terrain.streams);
  }

  /** Keeps later ways, and other builders, off a piece of ground. */
  reserve(grounds: Rectangle): void {
    const { plots, terrain } = this.draft;
    const { plan } = terrain;
    plots.take('grounds', grounds);
    plan.eachNear(grounds.x, grounds.y, (grounds.width + grounds.depth) / 2 + 16, (cell) => {
      if (!plots.isClear(plan.x(cell), plan.y(cell), 12, 'grounds') && this.router.ways[cell] !== ON_WAY) {
        this.router.toll[cell] = Infinity;
      }
    });
  }

  within(point: Point, radius: number): WayPoint[] {
    return this.wayPoints.around(point.x, point.y, radius).filter((it) => distance(it, point) <= radius);
  }

  nearest(point: Point, radius: number): WayPoint | undefined {
    let best: WayPoint | undefined;
    this.wayPoints.some(point.x, point.y, radius, (it) => {
      if (distance(it, point) < (best ? distance(best, point) : radius)) best = it;
      return false;
    });
    return best;
  }

  /** Builds a way from the network to a point, and returns its end there. */
  reach(kind: RoadKind, to: Point, mostM = Infinity): WayPoint | undefined {
    const near = this.nearest(to, 24);
    if (near) return near;
    const cells = this.router.route(ROAD_CLASSES[kind], this.cellOf(to), undefined, mostM);
    this.pave(kind, cells.reverse());
    return this.nearest(to, 24);
  }

  /** Builds whatever is missing of a good route between two points, of which `from` is on the network. */
  link(kind: RoadKind, from: Point, to: Point, mostM = Infinity): void {
    this.pave(kind, this.router.route(ROAD_CLASSES[kind], this.cellOf(from), this.cellOf(to), mostM));
  }

  /** Whether the way round by the network is more than `detour` times the straight line. */
  isRoundabout(from: Point, to: Point, detour: number): boolean {
    return !this.router.joins(this.cellOf(from), this.cellOf(to), detour * distance(from, to));
  }

  /** Builds a way along a rough line, unless it would be too steep, wet or cross another. */
  add(kind: RoadKind, rough: Points, from?: WayPoint, to?: WayPoint): Way | undefined {
    const { ground, toStream } = this.draft.terrain;
    if (!from && this.ways.length > 0) return undefined;
    const road = ROAD_CLASSES[kind];
    const points = align([...(from ? [from.x, from.y] : []), ...rough, ...(to ? [to.x, to.y] : [])], road);
    const below = valuesAlong(points, (x, y) => ground.at(x, y));
    const crossings = this.crossings.along(points);
    const bridged = this.crossings.bridges(points, road.width, crossings);
    const clearance = (i: number) =>
      crossings[i] || crossings[i - 1] ? DECK_RISE_M : bridged[i] || bridged[i - 1] ? 0.2 : -Infinity;
    const heights = grade(points, road, {
      ground: below,
      least: below.map((height, i) => Math.max(LOWEST_ROAD_M, height + clearance(i))),
      first: from?.way.heights[from.index],
      last: to?.way.heights[to.index],
    });
    if (!heights || heights.length < 3 || crossesItself(points) || this.isObstructed(points, road.width))
      return undefined;

    const isUnsound = (height: number, i: number) =>
      !bridged[i] && (below[i] <= 0 || Math.abs(height - below[i]) > MOST_EARTHWORK_M);
    if (heights.some(isUnsound)) return undefined;

    const way = { kind, points, heights, bridged, junctions: new Set<number>() };
    for (const end of [from, to]) end?.way.junctions.add(end.index);
    this.record(way);
    const offStream = (cell: number) => smoothstep(8, 22, toStream.at(ground.x(cell), ground.y(cell)));
    layBed(ground, { points, heights, levelM: road.width / 2 + 1, bankM: 4 + 2 * road.width }, offStream);
    return way;
  }

  private cellOf({ x, y }: Point): number {
    return this.draft.terrain.plan.cellAt(x, y);
  }

  /** Builds the stretches of a route that are not yet a way. */
  private pave(kind: RoadKind, cells: number[]): void {
    const { plan } = this.draft.terrain;
    const joins = cells.map((cell) => this.inCell.get(cell));
    for (const [first, last] of runsOf(joins.map((join) => !join))) {
      const [from, to] = [joins[first - 1], joins[last + 1]];
      if (from && to && distance(from, to) < LEAST_LINK_M) continue;
      const rough = cells.slice(first, last + 1).flatMap((cell) => [plan.x(cell), plan.y(cell)]);
      if (rough.length < 12 || !this.add(kind, this.wander(rough), from, to)) this.add(kind, rough, from, to);
    }
  }

  /** On the level, a route runs along the grid for want of a reason to bend. */
  private wander(rough: Points): Points {
    const { steepness, toStream } = this.draft.terrain;
    return swayed(evened(rough, 20), this.sway, (x, y) => {
      return WANDER_M * smoothstep(0.14, 0.05, steepness.at(x, y)) * smoothstep(25, 70, toStream.at(x, y));
    });
  }

  private isObstructed(points: Points, width: number): boolean {
    const { plots } = this.draft;
    for (let i = 0; i < points.length / 2 - 1; i++) {
      const [x, y] = [points[2 * i], points[2 * i + 1]];
      if (!plots.isClear(x, y, 1, 'grounds') || !plots.isClear(x, y, width / 2 + 1, 'structure')) return true;

      const segment = points.slice(2 * i, 2 * i + 4);
      const crosses = ({ way, index }: WayPoint) => {
        const other = way.points.slice(2 * index, 2 * index + 4);
        return other.length === 4 && segmentsCross(segment, other) && !shareAnEnd(segment, other);
      };
      if (this.wayPoints.some(x, y, 12, crosses)) return true;
    }
    return false;
  }

  private record(way: Way): void {
    const { plan } = this.draft.terrain;
    const { ways, surface, toll } = this.router;
    this.ways.push(way);
    this.draft.plots.takeLine('way', way.points, ROAD_CLASSES[way.kind].width);
    for (let index = 0; index < way.heights.length; index++) {
      const point = { ...pointOf(way.points, index), way, index };
      this.wayPoints.add(point, point.x, point.y);
      plan.eachNear(point.x, point.y, 30, (cell, away) => {
        ways[cell] ||= BY_WAY;
        // Wide enough that no diagonal step slips between two of a way's cells.
        if (away > 0.75 * plan.cellM) return;
        const held = this.inCell.get(cell);
        if (held && (held.way !== way || distance(held, { x: plan.x(cell), y: plan.y(cell) }) < away)) return;
        this.inCell.set(cell, point);
        ways[cell] = ON_WAY;
        surface[cell] = way.heights[index];
        toll[cell] = Math.min(toll[cell], 10);
      });
    }
  }
}
