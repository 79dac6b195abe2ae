import { cos, distance, sin, TAU } from '../../../../../kit/sim/exact-math.ts';
import type { Random } from '../../../../../kit/sim/random.ts';
import type { Place } from '../../../../../world/format/features.ts';
import type { RoadKind, Truck, TruckHint } from '../../../rules/transport/state.ts';
import type { Plan } from '../plan.ts';
import { shareRoads, type Claims } from './catchments.ts';
import type { LayBy } from './lay-bys.ts';
import { Parking } from './parking.ts';
import { readRoads, spreadFrom, type RoadNode } from './road-graph.ts';

export const FOR_WHEELS: RoadKind[] = ['main-road', 'road', 'track'];
/** How far from its circle's centre a truck is, as shares of the radius. */
const OFF_CENTRE = { least: 0.35, most: 0.85 };
const NAMED_WITHIN_M = 3000;

export function placeTrucks(plan: Plan): void {
  const { ground } = plan.solids;
  let nodes = readRoads(ground, FOR_WHEELS);
  let { layBys } = new Parking(plan, nodes);
  if (layBys.length === 0) {
    nodes = readRoads(ground, [...FOR_WHEELS, 'path']);
    ({ layBys } = new Parking(plan, nodes));
  }
  const random = plan.random('trucks');
  const unused = new Set(ground.header.places);
  const trucks = layBys.map((layBy, id) => truckAt(plan, id, layBy, nodes, unused, random));
  linkTrucks(
    plan,
    trucks,
    nodes,
    layBys.map(({ stop }) => stop),
  );
}

/** A truck that is yet to be linked. It takes its name from the nearest of the `unused` places. */
export function truckAt(
  plan: Plan,
  id: number,
  layBy: LayBy,
  nodes: RoadNode[],
  unused: Set<Place>,
  random: Random,
): Truck {
  const { hintRadiusM } = plan.rulebook.tuning.transport.trucks;
  const { x, y, z, heading, door } = layBy;
  const hint = hintFor(layBy, nodes, id === 0 ? hintRadiusM / 2 : hintRadiusM, random);
  return { id, x, y, z, heading, door, stop: 0, name: takeName(layBy, unused), hint, neighbours: [] };
}

/** Makes these the layer's trucks, with catchments and neighbours. `stops` are where each joins the road. */
export function linkTrucks(
  plan: Plan,
  trucks: Truck[],
  nodes: RoadNode[],
  stops: RoadNode[],
  claims?: Claims,
): void {
  const { neighbours, ...network } = shareRoads(nodes, stops, claims);
  // The tutorial's two are neighbours even if a third truck's catchment comes between them.
  if (trucks.length > 0 && !neighbours[0].includes(1))
    for (const id of [0, 1]) neighbours[id].unshift(1 - id);
  for (const [stop, truck] of trucks.entries())
    Object.assign(truck, { stop, neighbours: neighbours[stop].map((other) => trucks[other].id) });
  for (const road of network.roads) if (road.truck !== null) road.truck = trucks[road.truck].id;
  plan.layer.transport = { trucks, ...network };
  plan.counts.trucks = trucks.length;
}

/** The centre is on a road that leads to the truck, so whoever makes for it never ends up in the sea. */
function hintFor(layBy: LayBy, nodes: RoadNode[], radiusM: number, random: Random): TruckHint {
  const { nearest } = spreadFrom(nodes, [layBy.stop], 3 * radiusM);
  const centres = nodes.filter((node) => {
    if (nearest[node.id] < 0) return false;
    const share = distance(node, layBy) / radiusM;
    return share > OFF_CENTRE.least && share < OFF_CENTRE.most;
  });
  const angle = random.between(0, TAU);
  const anywhere = { x: layBy.x + (radiusM / 2) * sin(angle), y: layBy.y + (radiusM / 2) * cos(angle) };
  const { x, y } = centres.length > 0 ? random.pick(centres) : anywhere;
  return { x, y, radiusM };
}

function takeName(layBy: LayBy, unused: Set<Place>): string {
  const nearest = [...unused].sort((a, b) => distance(a, layBy) - distance(b, layBy)).at(0);
  if (!nearest || distance(nearest, layBy) > NAMED_WITHIN_M) return '';
  for (const place of unused) if (place.name === nearest.name) unused.delete(place);
  return nearest.name;
}
