import { GraphRouter } from '../../../../kit/nav/index.ts';
import { withId } from '../ids.ts';
import type { Setting } from '../play.ts';
import type { Tuning } from '../tuning.ts';
import { joined, lengthOf, reversed } from './course.ts';
import type { Course, Stretch, TransportLayer } from './state.ts';

/** A way between two trucks. Each call is a truck that it passes or ends at, with its place among the junctions. */
export interface Journey {
  junctions: number[];
  calls: { truck: number; at: number }[];
}

const networks = new WeakMap<Setting, Network>();

export function networkOf(setting: Setting): Network {
  if (!networks.has(setting))
    networks.set(setting, new Network(setting.layer.transport, setting.field.tuning.transport.ride));
  return networks.get(setting)!;
}

/** The ways that trucks take, which all the players of a world share. */
export class Network {
  /** For each junction, the best road to each next one. */
  private readonly exits: Map<number, Stretch>[];
  private readonly roads: GraphRouter;
  /** For each truck, the junctions on the way to each neighbour that the roads lead to. */
  private readonly links: Map<number, Map<number, number[]>>;
  /** Its nodes are places in `ids`. */
  private readonly trucks: GraphRouter;
  private readonly ids: number[];

  constructor(
    { trucks, roads, junctionCount }: TransportLayer,
    private readonly tuning: Tuning['transport']['ride'],
  ) {
    this.exits = Array.from({ length: junctionCount }, () => new Map());
    for (const road of roads) {
      const known = this.exits[road.from].get(road.to);
      if (road.truck === null || (known && this.costOf(known) <= this.costOf(road))) continue;
      this.exits[road.from].set(road.to, road);
      this.exits[road.to].set(road.from, road);
    }
    this.roads = routerOver(this.exits, (road) => this.costOf(road));
    const routes = trucks.map(({ stop, neighbours }) =>
      neighbours.flatMap((id) => {
        const route = this.roads.route(stop, withId(trucks, id)!.stop);
        return route ? [{ id, ...route }] : [];
      }),
    );
    const ids = (this.ids = trucks.map(({ id }) => id));
    this.links = new Map(routes.map((own, i) => [ids[i], new Map(own.map(({ id, nodes }) => [id, nodes]))]));
    const costs = routes.map((own) => new Map(own.map(({ id, cost }) => [ids.indexOf(id), cost])));
    this.trucks = routerOver(costs, (cost) => cost);
  }

  /** What a metre of a road counts as. */
  weightOf({ kind }: Stretch): number {
    return this.tuning.weighsByClass ? this.tuning.classWeights[kind] : 1;
  }

  route(from: number, to: number): { nodes: number[]; cost: number } | null {
    return this.roads.route(from, to);
  }

  link(from: number, to: number): number[] | undefined {
    return this.links.get(from)?.get(to);
  }

  /** From neighbour to neighbour, by repaired trucks alone. Undefined if they do not join the two. */
  journey(from: number, to: number, repaired: number[]): Journey | undefined {
    const [start, end, ...within] = [from, to, ...repaired].map((id) => this.ids.indexOf(id));
    const route = from === to ? undefined : this.trucks.route(start, end, { within });
    const trucks = route?.nodes.map((node) => this.ids[node]);
    if (!trucks) return undefined;
    const { junctions, calls }: Journey = { junctions: [], calls: [] };
    for (let leg = 1; leg < trucks.length; leg++) {
      for (const junction of this.link(trucks[leg - 1], trucks[leg])!.slice(leg === 1 ? 0 : 1)) {
        // Going straight back to the junction before cancels the way there, and a stop up it is called at the turning.
        if (junction === junctions.at(-2)) junctions.pop();
        else junctions.push(junction);
        for (const call of calls) call.at = Math.min(call.at, junctions.length - 1);
      }
      calls.push({ truck: trucks[leg], at: junctions.length - 1 });
    }
    return { junctions, calls };
  }

  metresAlong(junctions: number[]): number {
    return this.roadsAlong(junctions).reduce((sum, road) => sum + lengthOf(road), 0);
  }

  courseAlong(junctions: number[]): Course {
    return joined(
      this.roadsAlong(junctions).map((road, i) => (road.from === junctions[i] ? road : reversed(road))),
    );
  }

  private roadsAlong(junctions: number[]): Stretch[] {
    return junctions.slice(1).map((junction, i) => this.exits[junctions[i]].get(junction)!);
  }

  private costOf(road: Stretch): number {
    return lengthOf(road) * this.weightOf(road);
  }
}

function routerOver<Edge>(exits: Map<number, Edge>[], costOf: (edge: Edge) => number): GraphRouter {
  return new GraphRouter({
    nodeCount: Math.max(1, exits.length),
    from: exits.flatMap((own, node) => Array.from(own, () => node)),
    to: exits.flatMap((own) => [...own.keys()]),
    cost: exits.flatMap((own) => Array.from(own.values(), costOf)),
  });
}
