import { GraphRouter } from '../../../../kit/nav/graph/router.ts';
import { hashUnit } from '../../../../kit/sim/random.ts';
import type { Place } from '../../../../world/ground/walker.ts';
import type { Spot } from '../state.ts';
import type { Building } from './building.ts';
import { isActive, type Portal } from './layout.ts';
import { apart, isStraightWalk, type NavGraph } from './nav-graph.ts';

/** A link that opens a door is the narrower, so that asking for this clearance keeps to open ways. */
const OPEN_WAYS = 2;
const DOOR_COST_M = 3;
/** A node on another floor is this many times as far as it looks. */
const STOREY_WEIGHT = 4;

/**
 * Between routes of equal cost, the router's choice depends on what it was asked before, so a bot's questions would
 * change the game. A different hair on each edge leaves no such routes.
 */
const untied = (metres: number, edge: number) => metres + 0.01 * hashUnit(edge, 0, 0);

export interface Waypoint extends Spot {
  /** The portal that is passed on the way to it. */
  through?: Portal;
}

/** Routes over the building's one graph, whose links follow its doors and swaps. */
export class Paths {
  readonly router: GraphRouter;
  private readonly graph: NavGraph;

  constructor(private readonly building: Building) {
    const { nodes, edges } = (this.graph = building.site.graph);
    this.router = new GraphRouter({
      nodeCount: nodes.length,
      from: edges.map(({ from }) => from),
      to: edges.map(({ to }) => to),
      cost: edges.map(({ metres }, edge) => untied(metres, edge)),
      clearance: edges.map(({ opens }) => (opens ? 1 : OPEN_WAYS)),
      x: nodes.map(({ x }) => x),
      y: nodes.map(({ y }) => y),
    });
  }

  relink(portal: Portal): void {
    const { building, graph } = this;
    const isOpen = building.passage(portal) === 'open';
    const mayOpen = portal.door !== undefined && !building.state.doors[portal.door].isLocked;
    for (const link of graph.links.get(portal.id)!) {
      const { from, to, metres, opens } = graph.edges[link];
      const isThere = this.isStanding(from) && this.isStanding(to) && (opens ? mayOpen : isOpen);
      this.router.setCost(link, isThere ? untied(metres, link) + (opens ? DOOR_COST_M : 0) : Infinity);
    }
  }

  /** It ends at the goal, or as near as anybody can stand. With `opensDoors`, only locked ones are in the way. */
  route(from: Spot, to: Spot, opensDoors: boolean, shuns?: (node: Spot) => boolean): Waypoint[] | null {
    const { building, graph } = this;
    if (!isActive(building.sector(to.sector), building.state)) return null;
    if (from.sector === to.sector && isStraightWalk(building.solidsIn(from.sector), from, to))
      return [{ ...to }];
    const [start, goal] = [this.nodeFor(from), this.nodeFor(to)];
    if (start === undefined || goal === undefined) return null;
    const within =
      shuns && new Set([...graph.nodes.keys()].filter((node) => node === start || !shuns(graph.nodes[node])));
    const found = this.router.route(start, goal, { within, clearance: opensDoors ? undefined : OPEN_WAYS });
    if (!found) return null;
    const way = Array.from(found.nodes, (node): Waypoint => ({ ...graph.nodes[node] }));
    for (let i = 1; i < way.length; i++) {
      if (way[i].sector === way[i - 1].sector) continue;
      const passes = (link: number) =>
        graph.edges[link].from === found.nodes[i - 1] && graph.edges[link].to === found.nodes[i];
      way[i].through = building.portalsOf(way[i].sector).find(({ id }) => graph.links.get(id)!.some(passes));
    }
    return building.footing(to) ? [...way, { ...to }] : way;
  }

  nodesIn(sector: string): Spot[] {
    return this.graph.nodesIn.get(sector)!.map((node) => this.graph.nodes[node]);
  }

  /** The nearest node of any active sector, where there is always room to stand. */
  refuge(place: Place): Spot {
    const far = (node: Spot) => apart(node, place) + STOREY_WEIGHT * Math.abs(node.z - place.z);
    const standing = this.graph.nodes.filter((_, node) => this.isStanding(node));
    return { ...standing.reduce((best, node) => (far(node) < far(best) ? node : best)) };
  }

  private isStanding(node: number): boolean {
    return isActive(this.building.sector(this.graph.nodes[node].sector), this.building.state);
  }

  /** Somebody who is pressed to a wall cannot stride off it, but can be stridden up to. */
  private nodeFor(spot: Spot): number | undefined {
    const { nodes, nodesIn } = this.graph;
    const own = [...nodesIn.get(spot.sector)!].sort((a, b) => apart(nodes[a], spot) - apart(nodes[b], spot));
    const solids = this.building.solidsIn(spot.sector);
    const leadsTo = (node: Spot) => {
      const short = Math.min(1, 0.25 / (apart(node, spot) || 1));
      const [x, y, z] = (['x', 'y', 'z'] as const).map(
        (axis) => spot[axis] + (node[axis] - spot[axis]) * short,
      );
      return isStraightWalk(solids, node, { x, y, z });
    };
    return own.slice(0, 6).find((node) => leadsTo(nodes[node])) ?? own[0];
  }
}
