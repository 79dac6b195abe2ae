import { distance } from '../../../../kit/sim/exact-math.ts';
import type { Vec3 } from '../../rules/battle/vector.ts';
import { STATION_M } from '../../rules/worlds/road.ts';

/** The arrow points at the road this far ahead, and at the pad itself from nearer than this. */
const AHEAD_M = 80;

export const nearestTo = (at: Vec3, places: readonly Vec3[]): Vec3 =>
  places.reduce((best, place) => (distance(place, at) < distance(best, at) ? place : best));

/** Where to head for, and how far the pad is. A straight line may cross a cliff or lava, so it goes by any road. */
export function wayTo(pad: Vec3, from: Vec3, road?: readonly Vec3[]): { towards: Vec3; metres: number } {
  if (!road || distance(pad, from) < AHEAD_M) return { towards: pad, metres: distance(pad, from) };
  const here = road.indexOf(nearestTo(from, road));
  const towards = road[here + AHEAD_M / STATION_M] ?? pad;
  return { towards, metres: distance(from, road[here]) + STATION_M * (road.length - 1 - here) };
}
