/** Where a Guard chooses to go. */
import { cos, distance, sin, TAU } from '../../../../../kit/sim/exact-math.ts';
import type { Random } from '../../../../../kit/sim/random.ts';
import type { Position } from '../../layer.ts';
import type { MapPoint } from '../../survey.ts';
import type { GuardTuning } from '../tuning.ts';
import type { GuardBody } from './body.ts';
import type { Peephole } from './peepholes.ts';

const MOST_TRIES = 40;

/** Somewhere to go, and how long to stay. */
export interface Errand {
  to: MapPoint;
  seconds: number;
  peephole?: Peephole;
}

/** A free place at some distance from a point. Where the precinct has none, the nearest to one. */
export function placeAround(
  body: GuardBody,
  from: MapPoint,
  [leastM, mostM]: number[],
  random: Random,
): MapPoint {
  for (let tries = 1; ; tries++) {
    const [bearing, awayM] = [random.between(0, TAU), random.between(leastM, mostM)];
    const place = { x: from.x + awayM * sin(bearing), y: from.y + awayM * cos(bearing) };
    if (body.canBeAt(place)) return place;
    if (tries === MOST_TRIES) return body.nearestTo(place);
  }
}

export function searchOutdoors(
  { search }: GuardTuning,
  body: GuardBody,
  lastKnown: Position,
  random: Random,
): Errand[] {
  return Array.from({ length: search.places }, () => ({
    to: placeAround(body, lastKnown, search.aroundM, random),
    seconds: random.between(...search.idleSeconds),
  }));
}

/** It goes round the building, always to the nearest next, and shares its time among the looks. */
export function searchIndoors(
  { search }: GuardTuning,
  body: GuardBody,
  peepholes: Peephole[],
  canSeeThePlace: (peephole: Peephole) => boolean,
  random: Random,
): Errand[] {
  const [leastSeconds, mostSeconds] = search.lookSeconds;
  let left = peepholes.filter(canSeeThePlace);
  if (left.length === 0) left = random.shuffled(peepholes).slice(0, search.blindLooks);
  const count = Math.min(left.length, Math.floor(mostSeconds / leastSeconds));
  const seconds = random.between(count * leastSeconds, mostSeconds) / count;
  const errands: Errand[] = [];
  for (let at: MapPoint = body; errands.length < count;) {
    const from = at;
    const peephole = left.sort((a, b) => distance(b.outside, from) - distance(a.outside, from)).pop()!;
    errands.push({ to: (at = peephole.outside), seconds, peephole });
  }
  return errands;
}
