import { distance } from '../../../../kit/sim/exact-math.ts';
import { controlsOf, type Course } from '../../../../world/course/course.ts';
import type { Route } from '../../../../world/routes/route-finder.ts';
import { cosineAt, doublesBack, isDogLeg, offersChoice, shareOnLines } from './legs.ts';
import type { ControlPlaces } from './places.ts';

/** A point-to-point course as a controller would judge it. Lists hold indices into its stops; a leg goes by its end. */
export interface Appraisal {
  unreachable: number[];
  dogLegs: number[];
  /** Legs with two routes within 10% in time. */
  choices: number[];
  /** Controls with no obvious feature within 180 m. */
  unattackable: number[];
  /** The standard deviation of the legs' lengths over their mean. */
  lengthSpread: number;
  /** The share of controls at which the course turns by 30 degrees or more. */
  turnShare: number;
  /** The share of controls within 15 m of a line feature, and of the fastest routes' length. */
  controlsOnLines: number;
  routesOnLines: number;
  /** By the fastest routes. */
  seconds: number;
  climbM: number;
}

const ATTACK_M = 180;
const ON_LINE_M = 15;
const COS_30 = Math.sqrt(3) / 2;

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

/** `legs` is what `RouteFinder.legs` gives for the course. */
export function appraise(course: Course, legs: Route[][], places: ControlPlaces): Appraisal {
  const { stops } = course;
  const ends = legs.map((_, leg) => leg + 1);
  const controls = ends.filter((i) => stops[i].kind === 'control');
  const share = (test: (i: number) => boolean) =>
    controls.filter(test).length / (controlsOf(course).length || 1);
  const lengths = ends.map((i) => distance(stops[i - 1], stops[i]));
  const mean = sum(lengths) / lengths.length;
  const best = legs.flatMap((routes) => routes.slice(0, 1));
  const turnsBack = (i: number) =>
    doublesBack(stops[i - 1], stops[i], stops[i + 1]) ||
    (legs[i - 1].length > 0 && legs[i].length > 0 && isDogLeg(legs[i - 1][0], legs[i][0]));
  return {
    unreachable: ends.filter((i) => legs[i - 1].length === 0 || legs[i - 1][0].swimM > 0),
    dogLegs: controls.filter(turnsBack),
    choices: ends.filter((i) => offersChoice(legs[i - 1])),
    unattackable: controls.filter((i) => !places.attackPoint(stops[i], ATTACK_M)),
    lengthSpread:
      Math.sqrt(sum(lengths.map((each) => (each - mean) * (each - mean))) / lengths.length) / mean,
    turnShare: share((i) => -cosineAt(stops[i - 1], stops[i], stops[i + 1]) <= COS_30),
    controlsOnLines: share((i) => places.handrailM(stops[i], ON_LINE_M) < ON_LINE_M),
    routesOnLines:
      sum(best.map((route) => route.lengthM * shareOnLines(places, route))) /
      (sum(best.map(({ lengthM }) => lengthM)) || 1),
    seconds: sum(best.map(({ seconds }) => seconds)),
    climbM: sum(best.map(({ climbM }) => climbM)),
  };
}

/**
 * The stops to blame for legs that have no route. One that is cut off spoils the leg from it too, which says
 * nothing of the next. On a score course every leg is from the start.
 */
export function cutOffStops({ format }: Pick<Course, 'format'>, legs: Route[][]): number[] {
  const ends = legs.flatMap((routes, leg) => (routes.length === 0 ? leg + 1 : []));
  if (format === 'score') return ends;
  const isStartCut = ends[0] === 1 && legs[1]?.length > 0;
  const found = isStartCut ? [0] : [];
  for (const end of ends) if (!found.includes(end - 1)) found.push(end);
  return found;
}
