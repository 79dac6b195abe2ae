import { distance } from '../../../../../kit/sim/exact-math.ts';
import { withId } from '../../../rules/ids.ts';
import type { MapPoint } from '../../../rules/survey.ts';
import type { Stretch, Truck } from '../../../rules/transport/state.ts';
import { least } from '../story/itinerary.ts';
import { FOR_WHEELS, linkTrucks, truckAt } from '../transport/index.ts';
import { layByAt } from '../transport/lay-bys.ts';
import { readRoads, spreadFrom, type RoadNode } from '../transport/road-graph.ts';
import type { Authoring } from './authoring.ts';
import { spelt } from './places.ts';
import { claimsOf, mendRoads } from './roads.ts';
import type { Wish, WishFor } from './wishes.ts';

const ROAD_WITHIN_M = 40;
const APART_M = 12;

export function changeTrucks(authoring: Authoring): void {
  const { plan, places, wishes } = authoring;
  const [firstWish] = [...wishes.trucks, ...wishes.links];
  if (!firstWish) return;
  const { trucks, roads } = plan.layer.transport;
  if (trucks.length === 0) firstWish.refuse('This land has too little road for trucks.');
  const usesPaths = roads.some(({ kind }) => kind === 'path');
  const nodes = readRoads(plan.solids.ground, usesPaths ? [...FOR_WHEELS, 'path'] : FOR_WHEELS);
  const stops = new Map(trucks.map((truck) => [truck.id, nearestNode(nodes, stopOf(truck, roads))]));
  mendRoads(authoring, nodes);
  const { solids } = plan;
  for (const { id, values } of wishes.trucks) if (values.at ?? values.remove) stops.delete(id);
  const names = new Set([...trucks, ...wishes.trucks.map(({ values }) => values)].map(({ name }) => name));

  const park = (wish: WishFor<'trucks'>, before: Truck | undefined): Truck => {
    const at = places.outdoors(wish, wish.values.at, 'at');
    const near = nodes
      .filter((node) => distance(node, at) < ROAD_WITHIN_M)
      .sort((a, b) => distance(a, at) - distance(b, at));
    if (near.length === 0) {
      const road = spelt(nearestNode(nodes, at));
      wish.refuse(`There is no road within ${ROAD_WITHIN_M} m. The nearest is at ${road}.`, 'at');
    }
    const taken = new Set(stops.values());
    const layBy =
      near
        .flatMap((node) => (!taken.has(node) && layByAt(solids, node, false)) || [])
        .find((it) => !places.occupant(it, before, APART_M)) ??
      wish.refuse(`The road within ${ROAD_WITHIN_M} m has no level, clear verge to park on.`, 'at');
    places.vet(wish, layBy.door, before);
    stops.set(wish.id, layBy.stop);
    const unused = solids.ground.header.places.filter(
      ({ name }) => name === before?.name || !names.has(name),
    );
    const truck = truckAt(plan, wish.id, layBy, nodes, new Set(unused), plan.random(`truck ${wish.id}`));
    names.add(truck.name);
    return truck;
  };
  authoring.change(
    trucks,
    wishes.trucks,
    (wish, before) => {
      const truck = before && !wish.values.at ? before : park(wish, before);
      return { ...truck, name: wish.values.name ?? truck.name };
    },
    2,
  );
  if (trucks.some(({ id }) => !stops.has(id))) return;

  const oldNeighbours = new Map(trucks.map(({ id, neighbours }) => [id, neighbours]));
  const inOrder = trucks.map(({ id }) => stops.get(id)!);
  const cut = wishes.links.findLast(({ values }) => values.isCut);
  const blamed = (...ids: number[]): Wish =>
    cut ?? ids.flatMap((id) => withId(wishes.trucks, id) ?? []).at(0) ?? firstWish;
  const stranded = inOrder.findIndex(({ edges }) => edges.length === 0);
  if (stranded >= 0) blamed().refuse(`Truck ${trucks[stranded].id} would have no road.`);
  linkTrucks(plan, trucks, nodes, inOrder, claimsOf(authoring, nodes, inOrder));
  if (spreadFrom(nodes, [stops.get(0)!]).nearest[stops.get(1)!.id] < 0)
    blamed(1, 0).refuse('The tutorial rides from truck 0 to truck 1, but no road would join them.', 'at');
  for (const { id } of trucks.filter(({ neighbours }) => neighbours.length === 0))
    authoring.attempt(() =>
      blamed(id, ...oldNeighbours.get(id)!).refuse(`No road would join truck ${id} to another truck.`, 'at'),
    );
}

function stopOf({ stop }: Truck, roads: Stretch[]): MapPoint {
  const { from, points } = roads.find((road) => road.from === stop || road.to === stop)!;
  const [x, y] = from === stop ? points : points.slice(-2);
  return { x, y };
}

function nearestNode(nodes: RoadNode[], at: MapPoint): RoadNode {
  return nodes.find(({ x, y }) => x === at.x && y === at.y) ?? least(nodes, (node) => distance(node, at))!;
}
