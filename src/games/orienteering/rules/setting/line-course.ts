/** Lays out a loop one leg at a time: many features are weighed by their geometry, and the best few by their routes. */
import { clamp, distance } from '../../../../kit/sim/exact-math.ts';
import type { Position } from '../../../../world/course/course.ts';
import { distanceToLine } from '../../../../world/format/plane.ts';
import type { Route } from '../../../../world/routes/route-finder.ts';
import { asControl, fairRoutes, plainWorth, type Brief, type Candidate } from './brief.ts';
import { approachOf, cosineAt, crosses, doublesBack, isDogLeg, offersChoice, shareOnLines } from './legs.ts';
import type { MappedFeature } from './places.ts';

interface Step extends Candidate {
  routes: Route[];
  /** Found with full care, once the step is chosen. */
  fastest?: Route;
  /** Others to fall back on. */
  spares: Candidate[];
}

const SHORTLIST = 24;
const MOST_ROUTED = 8;
const MOST_COMPARED = 3;
/** Hasty routes are a little off, so a choice must be this close to count, and rather more than a third are sought. */
const SURE_CHOICE = 0.08;
const CHOICES_SOUGHT = 0.6;
export const CHOICES_NEEDED = 0.45;
const DOG_LEG_MARGIN = 0.12;
const RUN_IN_M = 110;
const FINISH_FROM_START_M = 300;
const LENGTH_TOLERANCE = 0.04;

/** The start, the controls and the finish, or nothing if the ground about this start has no such course. */
export function layLoop(brief: Brief, start: Candidate): Candidate[] | undefined {
  const shares = legShares(brief);
  const steps: Step[] = [{ ...start, routes: [], spares: [] }];
  for (let retreats = 0; steps.length <= shares.length;) {
    let step = takeStep(brief, steps, optionsAfter(brief, steps, shares.slice(steps.length - 1)));
    while (!step) {
      if (steps.length === 1 || ++retreats > 5 + shares.length / 2) return undefined;
      const { spares } = steps.pop()!;
      step = takeStep(brief, steps, spares);
    }
    steps.push(step);
  }
  return steps;
}

/** Long and short legs by turns, with a short one to begin and a run-in to end. */
function legShares({ level: { legShares: pattern }, lengthM, usualLegM, random }: Brief): number[] {
  const count = Math.max(3, Math.round(lengthM / usualLegM));
  const first = random.below(pattern.length);
  const middle = Array.from(
    { length: count - 2 },
    (_, i) => pattern[(first + i) % pattern.length] * random.between(0.85, 1.15),
  );
  return [0.7, ...middle, 0.65, Math.min(0.5, RUN_IN_M / usualLegM)];
}

function optionsAfter(brief: Brief, steps: Step[], shares: number[]): Candidate[] {
  const { places, level, random } = brief;
  const here = steps.at(-1)!;
  const isFinish = shares.length === 1;
  const worthOf = geometryOf(brief, steps, shares);
  const shortlist: Candidate[] = [];
  const ranked = places
    .featuresNear(here.place, worthOf.mostM)
    .map((feature) => ({ feature, worth: worthOf.leg(feature) + random.between(0, 0.6) }))
    .filter(({ worth }) => worth > -Infinity)
    .sort((a, b) => b.worth - a.worth);
  for (const { feature, worth } of ranked) {
    const pick = isFinish ? asFinish(brief, feature) : asControl(brief, feature);
    if (!pick || !worthOf.allows(pick.place)) continue;
    const { x, y } = pick.place;
    const straight = {
      points: [here.place.x, here.place.y, x, y],
      lengthM: distance(here.place, pick.place),
    };
    const lines = level.linesWorth > 0 ? (level.linesWorth / 2) * shareOnLines(places, straight, 5) : 0;
    if (shortlist.push({ ...pick, worth: worth + pick.worth + lines }) === SHORTLIST) break;
  }

  const spread: Candidate[] = [];
  for (const pick of shortlist.sort((a, b) => b.worth - a.worth)) {
    // Neighbours would have much the same routes.
    const apartM = 0.15 * distance(here.place, pick.place);
    if (spread.every(({ place }) => distance(place, pick.place) >= apartM)) spread.push(pick);
  }
  return spread.slice(0, MOST_ROUTED);
}

/** Routes the options in turn until one will do, and leaves the rest as its spares. */
function takeStep(brief: Brief, steps: Step[], options: Candidate[]): Step | undefined {
  const { places, level, finder } = brief;
  const here = steps.at(-1)!;
  const choices = steps.filter(({ hasChoice }) => hasChoice).length;
  const wantsChoice = choices < CHOICES_SOUGHT * steps.length;
  const isBehind = choices < CHOICES_NEEDED * steps.length;
  const found: Step[] = [];
  const waiting = [...options];
  for (let pick = waiting.shift(); pick; pick = waiting.shift()) {
    const isLong = distance(here.place, pick.place) > 0.5 * brief.usualLegM;
    const routes = fairRoutes(brief, here.place, pick.place, wantsChoice && isLong ? 2 : 1);
    if (!routes || mayBeDogLeg(here.routes, routes)) continue;
    const hasChoice = offersChoice(routes, SURE_CHOICE);
    const onLines = level.linesWorth ? shareOnLines(places, routes[0]) : 0;
    const passed = steps
      .slice(0, -1)
      .filter(({ place }) => distanceToLine(routes[0].points, place.x, place.y) < 15);
    const worth =
      pick.worth +
      (hasChoice ? level.choiceWorth * (isBehind ? 2 : 1) : 0) +
      level.linesWorth * onLines -
      1.5 * passed.length;
    found.push({ ...pick, hasChoice, worth, routes, spares: waiting });
    const isWanting =
      (wantsChoice && isLong && !hasChoice) || (level.linesWorth > 0 && onLines < 0.8) || passed.length > 0;
    if (!isWanting || (found.length >= MOST_COMPARED && !isBehind)) break;
  }
  const [best, ...others] = found.sort((a, b) => b.worth - a.worth);
  if (!best) return undefined;
  const spares = options.filter(
    (pick) => waiting.includes(pick) || others.some(({ place }) => place === pick.place),
  );
  // A hasty search can miss the way that is truly fastest, and that way may double back.
  const routes = finder.routes(here.place, best.place);
  const [fastest] = routes;
  const isFair = fastest?.swimM === 0 && !(here.fastest && isDogLeg(here.fastest, fastest));
  return isFair
    ? { ...best, fastest, spares, hasChoice: offersChoice(routes, SURE_CHOICE) && best.hasChoice }
    : takeStep(brief, steps, spares);
}

/** Any route that is all but as fast as the fastest may turn out to be it. */
function mayBeDogLeg(into: Route[], out: Route[]): boolean {
  const [ins, outs] = [into, out].map((routes) =>
    routes.filter(({ seconds }) => seconds < 1.04 * routes[0].seconds),
  );
  return ins.some((first) => outs.some((second) => isDogLeg(first, second, DOG_LEG_MARGIN)));
}

/** A finish is plain to see. */
function asFinish({ places }: Brief, feature: MappedFeature): Candidate | undefined {
  const place = places.placeAt(feature);
  return place && { feature, place, worth: (feature.isObvious ? 1 : 0) - places.handrailM(place, 60) / 20 };
}

function geometryOf(brief: Brief, steps: Step[], shares: number[]) {
  const { lengthM, usualLegM, level, isLenient } = brief;
  const stops = steps.map(({ place }) => place);
  const [home, here, before] = [stops[0], stops.at(-1)!, stops.at(-2)];
  const line = stops.flatMap(({ x, y }) => [x, y]);
  const leftM = lengthM - stops.slice(1).reduce((sum, stop, i) => sum + distance(stops[i], stop), 0);
  const isFinish = shares.length === 1;
  const apartM = clamp(0.25 * usualLegM, 25, 65);
  const wantedM = Math.max(1.3 * apartM, (leftM * shares[0]) / shares.reduce((sum, share) => sum + share));
  const give = isFinish ? Math.max(0.4, (LENGTH_TOLERANCE * lengthM) / wantedM) : 0.4;
  const mostM = wantedM * (1 + (isLenient ? 2.5 : 1) * give);
  const leastM = Math.max(apartM, wantedM * (1 - (isLenient ? 1.6 : 1) * give));
  const approach = before && approachOf(steps.at(-1)!.routes[0]);
  const lastLegM = before ? distance(before, here) : 0;

  const allows = (at: Position) =>
    stops.every((stop) => distance(stop, at) >= apartM) && !(before && doublesBack(before, here, at));
  const leg = (feature: MappedFeature): number => {
    const legM = distance(here, feature);
    if (legM < leastM || !allows(feature)) return -Infinity;
    let worth = plainWorth(brief, feature) - (3 * Math.abs(legM - wantedM)) / wantedM;
    // It goes out far enough not to tangle, and turns for home in time.
    const afterM = Math.max(0, leftM - legM);
    const homeM = distance(home, feature);
    if (!isLenient && homeM > 0.85 * afterM + FINISH_FROM_START_M) return -Infinity;
    const loopM = Math.min(0.55 * (lengthM - afterM), 0.55 * afterM + apartM, 0.22 * lengthM);
    worth -=
      (homeM > loopM ? 4 * (homeM - loopM) : 1.5 * Math.max(0, 0.7 * loopM - homeM)) /
      Math.max(wantedM, usualLegM);
    if (approach && cosineAt(approach, here, feature) > 0.7) return -Infinity;
    if (before) worth -= 4 * Math.max(0, -cosineAt(before, here, feature) - 0.6);
    if (Math.abs(legM - lastLegM) < 0.2 * legM) worth -= 0.7;
    for (const [i, { feature: other }] of steps.entries()) {
      if (other.kind === feature.kind) worth -= i >= steps.length - 2 ? 1.4 : 0.25;
    }
    if (before && distanceToLine(line, feature.x, feature.y) < 0.7 * apartM) worth -= 3;
    const ahead = [here.x, here.y, feature.x, feature.y];
    for (let i = 0; i + 1 < stops.length; i++) {
      if (distanceToLine(ahead, stops[i].x, stops[i].y) < 0.7 * apartM) worth -= 3;
      if (crosses(stops[i], stops[i + 1], here, feature)) worth -= level.crossingCost;
    }
    return worth;
  };
  return { mostM, allows, leg };
}
