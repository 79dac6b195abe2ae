import type { Points } from '../../../../world/format/features.ts';
import { simplify } from '../../../../world/format/plane.ts';
import { withId } from '../ids.ts';
import type { Play } from '../play.ts';
import { lengthOf } from './course.ts';
import { networkOf } from './network.ts';
import { pickUpFor, type NoPickUp } from './pick-up.ts';
import type { Course } from './state.ts';
import type { NoRide } from './transport.ts';

/** Roads on the overview are drawn to within this. */
const TOLERANCE_M = 3;

export interface Trip {
  truck: number;
  seconds: number;
  transfers: number;
}

/** The player's own network. Of broken trucks it holds nothing but which hints they lead to. */
export interface Overview {
  trucks: { id: number; name: string; x: number; y: number; catchment: Points[]; hinted: number[] }[];
  links: { from: number; to: number; seconds: number; points: Points }[];
  /** At a repaired truck, where it can go. Anywhere else, the pick-up. */
  offer: { from: number; trips: Trip[] } | { pickUp: Trip } | { refused: NoPickUp };
  /** Why no ride can be had now, whatever is on offer. */
  objection: NoRide | null;
}

const sketches = new WeakMap<object, Points>();

function sketchOf(key: object, course: () => Course): Points {
  if (!sketches.has(key)) sketches.set(key, simplify(course().points, TOLERANCE_M).map(Math.round));
  return sketches.get(key)!;
}

export function overviewOf(play: Play): Overview {
  const { trucks, roads } = play.layer.transport;
  const { trucksRepaired, truckHints } = play.player.progress;
  const network = networkOf(play.setting);
  const repaired = trucksRepaired.flatMap((id) => withId(trucks, id) ?? []);
  return {
    trucks: repaired.map(({ id, name, x, y, neighbours }) => ({
      id,
      name,
      x,
      y,
      catchment: roads.filter(({ truck }) => truck === id).map((road) => sketchOf(road, () => road)),
      hinted: neighbours.filter((other) => other in truckHints),
    })),
    links: repaired.flatMap(({ id: from, neighbours }) =>
      neighbours.flatMap((to) => {
        const link = from < to && trucksRepaired.includes(to) && network.link(from, to);
        if (!link) return [];
        const seconds = network.metresAlong(link) / play.field.tuning.transport.ride.speed;
        return { from, to, seconds, points: sketchOf(link, () => network.courseAlong(link)) };
      }),
    ),
    offer: offerTo(play),
    objection: play.transport.objection() ?? null,
  };
}

function offerTo(play: Play): Overview['offer'] {
  const { speed } = play.field.tuning.transport.ride;
  const from = play.transport.atHand()?.id;
  if (from === undefined) {
    const way = pickUpFor(play);
    return 'refused' in way
      ? way
      : { pickUp: { truck: way.truck, seconds: lengthOf(way.course) / speed, transfers: 0 } };
  }
  const network = networkOf(play.setting);
  const repaired = play.transport.repaired();
  const trips = repaired.flatMap((truck) => {
    const journey = network.journey(from, truck, repaired);
    if (!journey) return [];
    return {
      truck,
      seconds: network.metresAlong(journey.junctions) / speed,
      transfers: journey.calls.length - 1,
    };
  });
  return { from, trips };
}
