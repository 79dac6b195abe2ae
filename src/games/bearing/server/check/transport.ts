import { distance } from '../../../../kit/sim/exact-math.ts';
import { distanceToLine } from '../../../../world/format/plane.ts';
import { ROAD_KINDS, type LineKind } from '../../../../world/format/features.ts';
import type { Ground } from '../../../../world/ground/ground.ts';
import { Reachable } from '../../../../world/ground/reachable.ts';
import { newWalker } from '../../../../world/ground/walk.ts';
import { gazeAt } from '../../bot/way-finding.ts';
import { withId } from '../../rules/ids.ts';
import type { Setting } from '../../rules/play.ts';
import { TARGET_HEIGHT_M } from '../../rules/reach.ts';
import type { MapPoint } from '../../rules/survey.ts';
import { lengthOf, stationAlong } from '../../rules/transport/course.ts';
import { Network } from '../../rules/transport/network.ts';
import type { Truck } from '../../rules/transport/state.ts';
import { canTouchTruck } from '../../rules/transport/truck-body.ts';

/** One must be able to walk this far away from a truck. */
const OPEN_M = 80;
const SAMPLE_EVERY_M = 20;

/** Roads may be in several pieces, each with trucks of its own, and a land with no roads has no trucks. */
export function checkTransport(setting: Setting): string[] {
  const { trucks } = setting.layer.transport;
  const strangers = trucks.filter(({ neighbours }) => neighbours.some((id) => !withId(trucks, id)));
  if (strangers.length > 0)
    return strangers.map(({ id }) => `Truck ${id} has a neighbour that does not exist.`);
  const network = new Network(setting.layer.transport, setting.field.tuning.transport.ride);
  return trucks.flatMap((truck) =>
    [...standingFaults(setting, truck), ...linkFaults(setting, network, truck)].map(
      (fault) => `Truck ${truck.id} ${fault}.`,
    ),
  );
}

function* standingFaults({ field }: Setting, truck: Truck): Generator<string> {
  const { door, hint } = truck;
  const walker = newWalker(door.x, door.y, door.z, door.heading);
  if (!canTouchTruck(field, walker, gazeAt(walker, { ...truck, z: truck.z + TARGET_HEIGHT_M }), truck))
    yield 'is out of reach from where its passengers stand';
  if (!new Reachable(field.solids, door, OPEN_M).escapes) yield 'cannot be reached on foot';
  if (distance(hint, truck) >= hint.radiusM) yield 'is outside the circle of its hint';
}

function* linkFaults({ field, layer }: Setting, network: Network, truck: Truck): Generator<string> {
  const { trucks } = layer.transport;
  const all = trucks.map(({ id }) => id);
  if (truck.neighbours.length === 0) yield 'is linked to no other';
  for (const id of truck.neighbours) {
    const link = network.link(truck.id, id);
    if (!withId(trucks, id)!.neighbours.includes(truck.id))
      yield `is not a neighbour of its neighbour, truck ${id}`;
    if (!link || link.length < 2) {
      yield `has no road to its neighbour, truck ${id}`;
      continue;
    }
    const course = network.courseAlong(link);
    if (distance(stationAlong(course, 0), truck) > field.tuning.transport.ride.boardWithinM)
      yield `stands far from where its road to truck ${id} begins`;
    for (let alongM = 0; truck.id < id && alongM < lengthOf(course); alongM += SAMPLE_EVERY_M) {
      const at = stationAlong(course, alongM);
      if (isOnRoad(field.solids.ground, at)) continue;
      yield `leaves the road at ${Math.round(at.x)}, ${Math.round(at.y)} on its way to truck ${id}`;
      break;
    }
  }
  const cutOff = trucks.find(
    ({ id, stop }) => id < truck.id && network.route(stop, truck.stop) && !network.journey(id, truck.id, all),
  );
  if (cutOff) yield `shares its roads with truck ${cutOff.id}, but no chain of neighbours joins them`;
}

function isOnRoad(ground: Ground, { x, y }: MapPoint): boolean {
  return ground
    .tileAt(x, y)!
    .lines.some(
      ({ kind, points, width }) =>
        (ROAD_KINDS as readonly LineKind[]).includes(kind) && distanceToLine(points, x, y) <= width / 2,
    );
}
