/** Where a seat's aircraft comes into the sky. */
import { TAU } from '../../../../kit/sim/exact-math.ts';
import { headingOf } from '../flight/flight.ts';
import type { Point } from '../flight/vector.ts';
import type { Aircraft } from '../sky/bodies.ts';
import { surfaceAt, type Terrain } from '../sky/terrain.ts';
import type { Mission } from './mission.ts';
import { bearingTo, keptInPlay, offset, placeInFormation, pointOf, RADIANS_A_DEGREE } from './placing.ts';
import { PLAYERS, type MissionPlan } from './schema.ts';
import type { Seat } from './seats.ts';

/** A fresh aircraft comes this far behind the others, and a late joiner's this far behind the AI's. */
const RETURN_BEHIND_M = 900;
const RELIEF_BEHIND_M = 90;
const ABOVE_M = 40;
/** In a free-for-all, all start on a ring of this radius. */
const RING_M = 900;

/** A trial that begins over a hill begins this far above it. */
const OVER_LAND_M = 250;

/** A mission with its first flight at another place, and the others where they were beside it. */
export function begunAt(
  plan: MissionPlan,
  to: { x: number; y: number; z?: number; heading?: number },
  terrain: Terrain,
): MissionPlan {
  const [east, north] = [to.x - plan.flights[0].at[0], to.y - plan.flights[0].at[1]];
  const flights = plan.flights.map((flight): typeof flight => {
    const [x, y] = [flight.at[0] + east, flight.at[1] + north];
    const z = Math.max(to.z ?? flight.at[2], surfaceAt(terrain, x, y) + OVER_LAND_M);
    return { ...flight, at: [x, y, z], heading: to.heading ?? flight.heading };
  });
  return { ...plan, flights };
}

export interface Start {
  at: Point;
  heading: number;
}

export function firstStart({ isFreeForAll, seats }: Mission, seat: Seat): Start {
  if (isFreeForAll) return onRing(seat, (seat.index * TAU) / seats.all.length);
  const heading = seat.flight.heading * RADIANS_A_DEGREE;
  return { at: placeInFormation(pointOf(seat.flight.at), heading, seat.position), heading };
}

export function freshStart({ isFreeForAll, random, forces, area }: Mission, seat: Seat): Start {
  if (isFreeForAll) return onRing(seat, random.between(0, TAU));
  const { position, heading } = forces.anchorOf(PLAYERS);
  const at = keptInPlay(offset(position, heading, -RETURN_BEHIND_M, 0, ABOVE_M), area);
  return { at, heading: bearingTo(at, position) };
}

export function reliefStart({ flight, position }: Aircraft): Start {
  const heading = headingOf(flight);
  return { at: offset(position, heading, -RELIEF_BEHIND_M, 0, ABOVE_M), heading };
}

function onRing({ flight }: Seat, bearing: number): Start {
  return { at: offset(pointOf(flight.at), bearing, RING_M), heading: bearing + 0.4 * TAU };
}
