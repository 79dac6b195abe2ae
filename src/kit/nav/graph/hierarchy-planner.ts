import type { Graph } from './graph.ts';
import { Hierarchy } from './hierarchy.ts';
import { routeAlong, type GraphRoute, type Planner } from './route.ts';
import { allows, type Limits, type Search } from './search.ts';
import { TreeGuide } from './tree-guide.ts';
import type { Tree } from './tree.ts';
import { WallFinder } from './walls.ts';

/** Enough to find that a start or a goal is shut in a room. */
const GLANCE_EDGES = 2000;

/**
 * Keeps the hierarchy's costs at or below the true ones. A fall is absorbed before the next query. A rise can wait: a
 * path that avoids it is still the best, and when one does not, the hierarchy's costs guide a search round it. A rise is
 * absorbed once searches have spent about as much on it as absorbing it would cost.
 */
export class HierarchyPlanner implements Planner {
  private readonly hierarchy: Hierarchy;
  private readonly guide: TreeGuide;
  private readonly walls: WallFinder;
  private readonly fallen = new Set<number>();
  /** The edges whose rises wait, and the work that each has cost so far. */
  private readonly risen = new Map<number, number>();
  private readonly patience: number;

  constructor(
    private readonly graph: Graph,
    tree: Tree,
    private readonly search: Search,
  ) {
    this.hierarchy = new Hierarchy(graph, tree);
    this.guide = new TreeGuide(this.hierarchy);
    this.walls = new WallFinder(graph);
    this.patience = Math.min(tree.triangles / 8, 40 * tree.height * tree.height);
  }

  costChanged(edge: number): void {
    const cost = this.graph.cost[edge];
    const floor = this.hierarchy.weights.floor[edge];
    if (cost < floor) this.fallen.add(edge);
    else this.fallen.delete(edge);
    if (cost <= floor) this.risen.delete(edge);
    else if (!this.risen.has(edge)) this.risen.set(edge, 0);
  }

  route(start: number, goal: number, limits: Limits | undefined): GraphRoute | null {
    const { graph, hierarchy, search } = this;
    if (this.fallen.size > 0) {
      hierarchy.repair.absorb(this.fallen);
      this.fallen.clear();
    }
    // Searching and absorbing take turns, with ever more allowed, so that neither costs much more than the better one.
    for (let allowed = this.patience + 1, credit = 0; hierarchy.find(start, goal);) {
      const obstacles = this.risesOnPath();
      if (obstacles.length === 0 && (!limits || this.isPathWithin(limits))) {
        return routeAlong(graph, start, hierarchy.edges, hierarchy.edgeCount);
      }
      if (credit <= 0 || obstacles.length === 0) {
        const isBlocked = obstacles.some((edge) => graph.cost[edge] === Infinity);
        if (isBlocked && this.isWalledOff(start, goal, GLANCE_EDGES)) return null;
        const edges = search.between(
          start,
          goal,
          this.guide,
          limits,
          obstacles.length > 0 ? allowed : Infinity,
        );
        if (edges) {
          this.blame(obstacles, search.work);
          return routeAlong(graph, start, edges);
        }
        if (isBlocked && this.isWalledOff(start, goal, search.work)) return null;
        if (edges === null) return null;
        credit += allowed;
        allowed *= 2;
      }
      credit -= this.absorb(obstacles) + hierarchy.edgeCount + hierarchy.weights.tree.height * 20;
    }
    return null;
  }

  /** A wall that is found is absorbed whole, so that all behind it is known to be unreachable from then on. */
  private isWalledOff(start: number, goal: number, mostEdges: number): boolean {
    const wall = this.walls.between(start, goal, mostEdges);
    if (wall) this.absorb(wall);
    return wall !== undefined;
  }

  private risesOnPath(): number[] {
    const { edges, edgeCount, weights } = this.hierarchy;
    const { cost } = this.graph;
    const rises: number[] = [];
    if (this.risen.size === 0) return rises;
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
    const { risen } = this;
    for (const edge of edges) risen.set(edge, risen.get(edge)! + work / edges.length);
    const due = edges.filter((edge) => risen.get(edge)! > this.patience);
    if (due.length > 0) this.absorb(due);
  }

  private absorb(edges: number[]): number {
    for (const edge of edges) this.risen.delete(edge);
    return this.hierarchy.repair.absorb(edges);
  }
}
