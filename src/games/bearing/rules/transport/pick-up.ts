import Flatbush from 'flatbush';
import { lerp } from '../../../../kit/sim/exact-math.ts';
import { boxOf, distanceToSegment, shareAlong } from '../../../../world/format/plane.ts';
import { withId } from '../ids.ts';
import type { Position } from '../layer.ts';
import type { Play } from '../play.ts';
import { joined, lengthOf, metresTo, restOf, reversed } from './course.ts';
import { networkOf } from './network.ts';
import type { Course, Stretch } from './state.ts';

/** A road further above or below the player than this, such as a viaduct, is not beside them. */
const MOST_CLIMB_M = 8;

export type NoPickUp = 'no-road' | 'no-service' | 'broken' | 'in-water';

const indexes = new WeakMap<Stretch[], Flatbush>();

/** The way from the road beside the player to the truck whose catchment it is in. */
export function pickUpFor({
  setting,
  layer,
  field,
  player: { walker, progress },
}: Play): { refused: NoPickUp } | { truck: number; course: Course } {
  if (walker.medium === 'water' || walker.medium === 'underwater') return { refused: 'in-water' };
  const { roads, trucks } = layer.transport;
  const near = roadsBeside(roads, walker, field.tuning.transport.ride.pickUpWithinM);
  const served = near.filter(({ road }) => road.truck !== null);
  const beside = served.find(({ road }) => progress.trucksRepaired.includes(road.truck!));
  if (!beside) return { refused: served.length > 0 ? 'broken' : near.length > 0 ? 'no-service' : 'no-road' };

  const { road, alongM } = beside;
  const truck = withId(trucks, road.truck!)!;
  const network = networkOf(setting);
  const [{ start, junctions }] = [
    { start: restOf(road, alongM), junction: road.to },
    { start: restOf(reversed(road), lengthOf(road) - alongM), junction: road.from },
  ]
    .map(({ start, junction }) => {
      const { nodes, cost } = network.route(junction, truck.stop)!;
      return { start, junctions: nodes, cost: cost + lengthOf(start) * network.weightOf(road) };
    })
    .sort((a, b) => a.cost - b.cost);
  return { truck: truck.id, course: joined([start, network.courseAlong(junctions)]) };
}

/** The nearest point of each road whose edge is within reach, nearest first. */
function roadsBeside(roads: Stretch[], { x, y, z }: Position, withinM: number) {
  if (roads.length === 0) return [];
  return indexOf(roads)
    .search(x - withinM, y - withinM, x + withinM, y + withinM)
    .flatMap((id) => {
      const road = roads[id];
      const { points, heights, width } = road;
      return heights.slice(1).flatMap((_, i) => {
        const awayM = distanceToSegment(points, 2 * i, 2 * i + 2, x, y) - width / 2;
        if (awayM > withinM) return [];
        const share = shareAlong(points, 2 * i, 2 * i + 2, x, y);
        if (Math.abs(lerp(heights[i], heights[i + 1], share) - z) > MOST_CLIMB_M) return [];
        return [{ road, awayM, alongM: metresTo(road, i, share) }];
      });
    })
    .sort((a, b) => a.awayM - b.awayM);
}

function indexOf(roads: Stretch[]): Flatbush {
  let index = indexes.get(roads);
  if (index) return index;
  index = new Flatbush(roads.length);
  for (const { points, width } of roads) {
    const { west, south, east, north } = boxOf(points);
    index.add(west - width, south - width, east + width, north + width);
  }
  index.finish();
  indexes.set(roads, index);
  return index;
}
