import type { DebugShape } from '../../debug-shapes.ts';
import {
  readGraph,
  requireAmount,
  requireIndex,
  requireList,
  type Graph,
  type GraphOptions,
} from './graph.ts';
import { HierarchyPlanner } from './hierarchy-planner.ts';
import { LandmarkPlanner } from './landmark-planner.ts';
import { nearestReachable } from './nearest.ts';
import { routeAlong, type GraphRoute, type Planner } from './route.ts';
import { Search, type Limits } from './search.ts';
import { graphShapes } from './shapes.ts';
import { buildTree } from './tree.ts';

export interface GraphRouteOptions {
  /** The agent's size. Edges with less `clearance` are not used. */
  clearance?: number;
  /** The only nodes that may be visited, start and goal included. A Set is used as it is; an array is read at each call. */
  within?: ReadonlySet<number> | ArrayLike<number>;
}

/** From this many starts, one search back from the goal beats a search from each. */
const LEAST_FOR_ONE_SEARCH = 16;

/** Exact shortest paths on a weighted directed graph whose costs may change. */
export class GraphRouter {
  readonly nodeCount: number;
  readonly edgeCount: number;
  /** How routes are found. Graphs with no small cuts get landmarks, which are as exact, but slower. */
  readonly method: 'hierarchy' | 'landmarks';
  private readonly graph: Graph;
  private readonly search: Search;
  private readonly planner: Planner;

  constructor(options: GraphOptions) {
    const graph = (this.graph = readGraph(options));
    this.nodeCount = graph.nodeCount;
    this.edgeCount = graph.cost.length;
    this.search = new Search(graph);
    const tree = options.hierarchy === false ? undefined : buildTree(graph);
    this.method = tree ? 'hierarchy' : 'landmarks';
    this.planner = tree
      ? new HierarchyPlanner(graph, tree, this.search)
      : new LandmarkPlanner(graph, this.search);
  }

  /** The cheapest route, or null if there is none. */
  route(start: number, goal: number, options?: GraphRouteOptions): GraphRoute | null {
    this.requireNode('start', start);
    this.requireNode('goal', goal);
    return this.plan(start, goal, this.readLimits(options));
  }

  /** The route to the goal or, if there is none, to the reachable node nearest to it, which may be the start. */
  routeToNearest(start: number, goal: number, options?: GraphRouteOptions): GraphRoute | null {
    this.requireNode('start', start);
    this.requireNode('goal', goal);
    const limits = this.readLimits(options);
    return (
      this.plan(start, goal, limits) ??
      this.plan(start, nearestReachable(this.graph, start, goal, limits), limits)
    );
  }

  /** The cheapest route from each start, in the same order. */
  routesTo(starts: ArrayLike<number>, goal: number, options?: GraphRouteOptions): (GraphRoute | null)[] {
    const nodes = this.readNodes('starts', starts);
    this.requireNode('goal', goal);
    const limits = this.readLimits(options);
    if ((this.method === 'hierarchy' && !limits) || nodes.length < LEAST_FOR_ONE_SEARCH) {
      return nodes.map((start) => this.plan(start, goal, limits));
    }
    if (limits?.within?.has(goal) === false) return nodes.map(() => null);
    return this.search
      .fromEach(nodes, goal, limits)
      .map((edges, i) => edges && routeAlong(this.graph, nodes[i], edges));
  }

  getCost(edge: number): number {
    requireIndex('edge', edge, this.edgeCount, 'edge');
    return this.graph.cost[edge];
  }

  /** Up or down; Infinity blocks. An edge is known by its place in the arrays that the router was made from. */
  setCost(edge: number, cost: number): void {
    const before = this.getCost(edge);
    requireAmount('cost', cost);
    if (cost === before) return;
    this.graph.cost[edge] = cost;
    this.planner.costChanged(edge);
  }

  /** The graph, and any routes that are given, as plain shapes. */
  debugShapes(...routes: (GraphRoute | null)[]): DebugShape[] {
    const lines = routes.map((route, i) => (route ? this.readNodes(`routes[${i}].nodes`, route.nodes) : []));
    return graphShapes(
      this.graph,
      lines.filter((nodes) => nodes.length > 0),
    );
  }

  private plan(start: number, goal: number, limits: Limits | undefined): GraphRoute | null {
    if (limits?.within && !(limits.within.has(start) && limits.within.has(goal))) return null;
    return start === goal ? { nodes: [start], cost: 0 } : this.planner.route(start, goal, limits);
  }

  private requireNode(name: string, node: number): void {
    requireIndex(name, node, this.nodeCount, 'node');
  }

  private readNodes(name: string, nodes: ArrayLike<number>): number[] {
    requireList(name, nodes);
    return Array.from(nodes, (node, i) => {
      this.requireNode(`${name}[${i}]`, node);
      return node;
    });
  }

  private readLimits(options: GraphRouteOptions | undefined): Limits | undefined {
    if (options === undefined) return undefined;
    if (typeof options !== 'object' || !options) throw new TypeError('options must be an object.');
    const { clearance = 0, within } = options;
    requireAmount('clearance', clearance);
    if (clearance > 0 && !this.graph.clearance) {
      throw new RangeError(
        'clearance was asked for, but the router was made with no clearance for its edges.',
      );
    }
    if (within === undefined) return clearance > 0 ? { clearance, within } : undefined;
    return {
      clearance,
      within: within instanceof Set ? within : new Set(this.readNodes('within', within as ArrayLike<number>)),
    };
  }
}
