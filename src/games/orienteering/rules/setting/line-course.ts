/** Lays out a loop one leg at a time: many features are weighed by their geometry, and the best few by their routes. */
import { clamp, distance } from '../../../../kit/sim/exact-math.ts';
import type { Position } from '../../../../world/course/course.ts';
import { distanceToLine } from '../../../../world/format/plane.ts';
import type { Route } from '../../../../world/routes/route-finder.ts';
import { asControl, fairRoutes, plainWorth, type Brief, type Candidate } from './brief.ts';
import { cosineAt, crosses, doublesBack, isDogLeg, offersChoice, shareOnLines } from './legs.ts';
import type { MappedFeature } from './places.ts';

interface Step extends Candidate {
  routes: Route[];
  /** Others that would have done, to fall back on. */
  spares: Step[];
}

const SHORTLIST = 24;
const MOST_ROUTED = 8;
/** Hasty routes are a little off, so a choice must be this close to count, and rather more than a third are sought. */
const SURE_CHOICE = 0.08;
const CHOICES_SOUGHT = 0.55;
const DOG_LEG_MARGIN = 0.12;
const RUN_IN_M = 110;
const LENGTH_TOLERANCE = 0.04;

/** The start, the controls and the finish, or nothing if the ground about this start has no such course. */
export function layLoop(brief: Brief, start: Candidate): Candidate[] | undefined {
  const shares = legShares(brief);
  const steps: Step[] = [{ ...start, routes: [], spares: [] }];
  for (let retreats = 0; steps.length <= shares.length;) {
    const [best, ...spares] = nextSteps(brief, steps, shares.slice(steps.length - 1));
    if (best) {
      steps.push({ ...best, spares });
      continue;
    }
    if (++retreats > 4 + shares.length / 3) return undefined;
    while (steps.length > 1 && steps.at(-1)!.spares.length === 0) steps.pop();
    if (steps.length === 1) return undefined;
    const [spare, ...rest] = steps.pop()!.spares;
    steps.push({ ...spare, spares: rest });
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

function nextSteps(brief: Brief, steps: Step[], shares: number[]): Step[] {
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

  const choices = steps.filter(({ routes }) => offersChoice(routes, SURE_CHOICE)).length;
  const wantsChoice = !isFinish && shares[0] > 0.5 && choices < CHOICES_SOUGHT * (steps.length + 1);
  const found: Step[] = [];
  const tried: Position[] = [];
  for (const pick of shortlist.sort((a, b) => b.worth - a.worth)) {
    // A neighbour of one that has been tried would have much the same routes.
    if (tried.some((other) => distance(other, pick.place) < 0.15 * distance(here.place, pick.place)))
      continue;
    if (tried.push(pick.place) > MOST_ROUTED) break;
    const routes = fairRoutes(brief, here.place, pick.place, wantsChoice ? 2 : 1);
    if (!routes || (steps.length > 1 && isDogLeg(here.routes[0], routes[0], DOG_LEG_MARGIN))) continue;
    const hasChoice = offersChoice(routes, SURE_CHOICE);
    const onLines = level.linesWorth ? shareOnLines(places, routes[0]) : 0;
    const passed = steps
      .slice(0, -1)
      .filter(({ place }) => distanceToLine(routes[0].points, place.x, place.y) < 15);
    const worth =
      pick.worth + (hasChoice ? level.choiceWorth : 0) + level.linesWorth * onLines - 1.5 * passed.length;
    found.push({ ...pick, worth, routes, spares: [] });
    const isWanting =
      (wantsChoice && !hasChoice) || (level.linesWorth > 0 && onLines < 0.8) || passed.length > 0;
    if (found.length >= 2 && (!isWanting || found.some((step) => offersChoice(step.routes, SURE_CHOICE))))
      break;
  }
  return found.sort((a, b) => b.worth - a.worth);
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
    const loopM = Math.min(0.55 * (lengthM - afterM), 0.55 * afterM + apartM, 0.22 * lengthM);
    worth -=
      (homeM > loopM ? 3 * (homeM - loopM) : 0.8 * Math.max(0, 0.7 * loopM - homeM)) /
      Math.max(wantedM, usualLegM);
    if (before) worth -= 2.5 * Math.max(0, -cosineAt(before, here, feature) - 0.6);
    if (Math.abs(legM - lastLegM) < 0.2 * legM) worth -= 0.7;
    for (const [i, { feature: other }] of steps.entries()) {
      if (other.kind === feature.kind) worth -= i >= steps.length - 2 ? 1 : 0.2;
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
