import { distance } from '../../../../kit/sim/exact-math.ts';
import type { Random } from '../../../../kit/sim/random.ts';
import type { Position } from '../../../../world/course/course.ts';
import type { Route, RouteFinder } from '../../../../world/routes/route-finder.ts';
import type { Level } from './levels.ts';
import type { ControlPlace, ControlPlaces, MappedFeature } from './places.ts';

/** One attempt at a course. */
export interface Brief {
  places: ControlPlaces;
  finder: RouteFinder;
  random: Random;
  level: Level;
  lengthM: number;
  usualLegM: number;
  /** Poor ground gets a course with vaguer attack points and less even legs. */
  isLenient: boolean;
}

export interface Candidate {
  feature: MappedFeature;
  place: ControlPlace;
  /** The higher the better. */
  worth: number;
  /** The leg to it offers a choice of routes. */
  hasChoice?: boolean;
}

const HANDRAIL_SOUGHT_M = 100;
/** A way that is this many times the straight line is no leg, but a trap. */
const LONGEST_DETOUR = 2.2;

/** What a feature is worth as a control at this level, or nothing if it cannot be one. */
export function asControl(
  { places, level, isLenient }: Brief,
  feature: MappedFeature,
): Candidate | undefined {
  const place = places.placeAt(feature);
  if (!place || !places.attackPoint(place, isLenient ? 2 * level.attackM : level.attackM, isLenient))
    return undefined;
  const handrailM = places.handrailM(place, HANDRAIL_SOUGHT_M);
  const { least, most } = level.handrailM;
  if (level.linesWorth > 0 && !isLenient && handrailM > most) return undefined;
  const tooNear = handrailM < least ? 2 * (1 - handrailM / least) : 0;
  const tooFar = handrailM > most ? 2 + (handrailM - most) / 20 : 0;
  return { feature, place, worth: -tooNear - tooFar };
}

export const plainWorth = ({ level }: Brief, { rank, isObvious }: MappedFeature): number =>
  (isObvious ? level.obviousWorth : 0) - (isObvious && level.obviousWorth > 0 ? 0 : 0.35 * rank);

/** A leg's routes, if it can be run dry-shod and without a great detour. */
export function fairRoutes(
  { finder }: Brief,
  from: Position,
  to: Position,
  count: number,
): Route[] | undefined {
  const routes = finder.routes(from, to, { count, slack: 0.1, isHasty: true });
  const isFair = routes[0]?.swimM === 0 && routes[0].lengthM < LONGEST_DETOUR * distance(from, to);
  return isFair ? routes.filter(({ swimM }) => swimM === 0) : undefined;
}
