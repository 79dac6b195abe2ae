import { TAU } from '../../../../../kit/sim/exact-math.ts';
import type { Random } from '../../../../../kit/sim/random.ts';
import type { PunchOutcome } from '../../../rules/jobs/attempt.ts';

const DEGREE = TAU / 360;

/** Standard deviations. `compass` and `pace` are drawn once for a job, and the rest afresh each time. */
export const ERRORS = {
  compass: 5 * DEGREE,
  pace: 0.1,
  swerve: 6 * DEGREE,
  paceEachLeg: 0.1,
  sighting: 3 * DEGREE,
  range: 0.2,
};

/** By compass and by counting paces. */
export interface Leg {
  bearing: number;
  metres: number;
}

/** Something in view: what the map would show it as, its compass bearing and a guess at its range. Never which one it is. */
export interface Sight {
  symbol: string;
  bearing: number;
  rangeM: number;
}

/** All that the orienteer can learn of the land, or do in it. Every answer is relative, and none is exact. */
export interface Senses {
  seconds(): number;
  look(): Sight[];
  /** A shimmer, or the job's Guide, if one is in plain sight. */
  spot(symbol: 'marker' | 'guide'): Sight | undefined;
  /** Gives the leg that it believes it made. It gives a detour up after `mostM`. */
  walk(leg: Leg, mostM: number): Promise<Leg>;
  /** Walks up to what `spot` finds. */
  goUpTo(symbol: 'marker' | 'guide'): Promise<Leg>;
  punch(number: number): Promise<PunchOutcome | undefined>;
  /** Answers whether the Guide scored the job. */
  report(): Promise<boolean>;
}

/** Near enough to a normal deviate. */
export function normal(random: Random): number {
  return 2 * (random.next() + random.next() + random.next() - 1.5);
}
