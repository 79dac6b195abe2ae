import { Backlog } from './backlog.ts';
import type { Graph } from './graph.ts';
import { Hierarchy } from './hierarchy.ts';
import { routeAlong, type GraphRoute, type Planner } from './route.ts';
import { allows, type Limits, type Search } from './search.ts';
import { TreeGuide } from './tree-guide.ts';
import type { Tree } from './tree.ts';
import { WallFinder } from './walls.ts';

/** Enough to find that a start or a goal is shut in a room. */
const GLANCE_EDGES = 1000;
/** With this share of edges dearer than the hierarchy knows, it is not worth absorbing them path by path. */
const WIDESPREAD = 1 / 8;

/**
 * Asks the hierarchy, whose costs are at or below the true ones. If its path avoids every rise that is waiting, and
 * keeps to the limits, no other can be better. If not, its costs guide a search of the graph. A rise is absorbed once
 * searches have spent about as much on it as absorbing it would cost.
 */
export class HierarchyPlanner implements Planner {
  private readonly hierarchy: Hierarchy;
  private readonly backlog: Backlog;
  private readonly guide: TreeGuide;
  private readonly walls: WallFinder;
  private readonly patience: number;

  constructor(
    private readonly graph: Graph,
    tree: Tree,
    private readonly search: Search,
  ) {
    this.hierarchy = new Hierarchy(graph, tree);
    this.backlog = new Backlog(graph, this.hierarchy);
    this.guide = new TreeGuide(this.hierarchy);
    this.walls = new WallFinder(graph);
    this.patience = 1 + Math.min(tree.triangles / 4, 40 * tree.height * tree.height);
  }

  costChanged(edge: number): void {
    this.backlog.note(edge);
  }

  route(start: number, goal: number, limits: Limits | undefined): GraphRoute | null {
    const { graph, hierarchy, backlog } = this;
    if (!backlog.catchUp()) return this.searchUnguided(start, goal, limits);
    if (!hierarchy.find(start, goal)) return null;
    const rises = this.risesOnPath();
    if (rises.length === 0 && (!limits || this.isPathWithin(limits))) {
      return routeAlong(graph, start, hierarchy.edges, hierarchy.edgeCount);
    }
    const isBlocked = rises.some((edge) => graph.cost[edge] === Infinity);
    if (isBlocked && this.isWalledOff(start, goal, GLANCE_EDGES)) return null;
    const edges = this.search.between(start, goal, this.guide, limits);
    if (edges) this.blame(rises, this.search.work);
    else if (isBlocked) this.isWalledOff(start, goal, this.search.work);
    return edges && routeAlong(graph, start, edges);
  }

  private searchUnguided(start: number, goal: number, limits: Limits | undefined): GraphRoute | null {
    if (this.walls.between(start, goal, GLANCE_EDGES)) return null;
    const edges = this.search.between(start, goal, undefined, limits);
    return edges && routeAlong(this.graph, start, edges);
  }

  /** A wall that is found is absorbed whole, so that all behind it is known to be unreachable from then on. */
  private isWalledOff(start: number, goal: number, mostEdges: number): boolean {
    const wall = this.walls.between(start, goal, mostEdges);
    if (wall) this.backlog.absorb(wall);
    return wall !== undefined;
  }

  private risesOnPath(): number[] {
    const { edges, edgeCount, weights } = this.hierarchy;
    const { cost } = this.graph;
    const rises: number[] = [];
    if (this.backlog.risen.size === 0) return rises;
    for (let i = 0; i < edgeCount; i++) if (cost[edges[i]] > weights.floor[edges[i]]) rises.push(edges[i]);
    return rises;
  }

  private isPathWithin(limits: Limits): boolean {
    const { graph } = this;
    const { edges, edgeCount } = this.hierarchy;
    for (let i = 0; i < edgeCount; i++)
      if (!allows(graph, limits, edges[i], graph.to[edges[i]])) return false;
    return true;
  }

  private blame(edges: number[], work: number): void {
    const { backlog } = this;
    const { risen } = backlog;
    if (risen.size > WIDESPREAD * this.graph.cost.length && work > backlog.searchWork)
      return backlog.overrun();
    for (const edge of edges) risen.set(edge, risen.get(edge)! + work / edges.length);
    // A long wall is met one edge at a time, so a search that was slow has all its obstacles absorbed.
    const due = work > this.patience ? edges : edges.filter((edge) => risen.get(edge)! > this.patience);
    if (due.length > 0) backlog.absorb(due);
  }
}
