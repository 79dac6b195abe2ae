/** Chooses where the base camp goes: level, open ground with a view, and plenty near it to read on a map. */
import { InputError } from '../../../../kit/input-error.ts';
import { atan2, clamp, cos, distance, sin, TAU } from '../../../../kit/sim/exact-math.ts';
import { COVER_TYPES } from '../../../../world/ground/covers.ts';
import type { Ground } from '../../../../world/ground/ground.ts';
import { Reachable } from '../../../../world/ground/reachable.ts';
import type { Solids } from '../../../../world/ground/solids.ts';
import type { Position, Station } from '../../rules/layer.ts';
import { firstOfGoodPair, landmarksInSight } from '../../rules/sights.ts';
import { canWalk } from './guides/walks.ts';
import { Sketch } from './sketch.ts';
import { bestView, coarseHeightAt } from './view.ts';

/** The camp fits in this radius. */
const CAMP_M = 13;
const MOST_ANCHORS = 14;
/** This many sites have their view judged, and the best few of those their sight lines, which cost more. */
const SHORTLIST = 120;
const FINALISTS = 50;
const VIEW_WEIGHT = 9;
const GOOD_PAIR_MERIT = 7;
const SETTING_M = 450;
const OPEN_WAY_M = 70;
/** A walk this long has left any paddock, and so many steps may be tried to find one. */
const FIELD_M = 250;
const FIELD_STEPS = 8000;

type Point = Pick<Position, 'x' | 'y'>;

export function pointFrom({ x, y }: Point, bearing: number, rangeM: number): Point {
  return { x: x + rangeM * sin(bearing), y: y + rangeM * cos(bearing) };
}

export function ring(centre: Point, radiusM: number, count: number): Point[] {
  return Array.from({ length: count }, (_, i) => pointFrom(centre, (TAU * i) / count, radiusM));
}

/** The heading faces the view. */
export function chooseCampSite(solids: Solids): Station {
  const { ground } = solids;
  const sketch = new Sketch(ground);
  const sites = anchors(ground)
    .flatMap((anchor) => [
      anchor,
      ...[70, 120, 170, 220, 270].flatMap((radiusM) => ring(anchor, radiusM, radiusM / 10)),
    ])
    .map((site) => ({
      ...site,
      z: ground.roughHeightAt(site.x, site.y),
      score: groundScore(ground, sketch, site),
    }))
    .filter(({ score }) => score > -Infinity)
    .sort((a, b) => b.score - a.score);
  const spread: typeof sites = [];
  for (const site of sites) {
    if (spread.length < SHORTLIST && spread.every((other) => distance(site, other) > 60)) spread.push(site);
  }
  const finalists = spread
    .map((site) => ({ site, promise: site.score + VIEW_WEIGHT * bestView(ground, site, []).merit }))
    .sort((a, b) => b.promise - a.promise)
    .slice(0, FINALISTS)
    .map(({ site }) => ({ ...site, z: ground.heightAt(site.x, site.y) }))
    .map((site) => {
      const sights = landmarksInSight(solids, site);
      const view = bestView(
        ground,
        site,
        sights.map(({ x, y }) => atan2(x - site.x, y - site.y)),
      );
      const survey = Math.min(sights.length, 3) + (firstOfGoodPair(site, sights) ? GOOD_PAIR_MERIT : 0);
      const score = site.score + survey + VIEW_WEIGHT * view.merit;
      return { site, heading: view.heading, score };
    })
    .sort((a, b) => b.score - a.score);
  const best =
    finalists.find(({ site }) => new Reachable(solids, site, OPEN_WAY_M).escapes) ?? finalists.at(0);
  if (!best) throw new InputError('This land has no dry ground for a base camp.');
  const { x, y } = isFencedIn(solids, best.site) ? (unfenced(solids, sites) ?? best.site) : best.site;
  return { x, y, z: ground.heightAt(x, y), heading: best.heading };
}

/** No Guide could be posted within a walk of such a camp. */
function isFencedIn(solids: Solids, site: Point): boolean {
  const { widthM, heightM } = solids.ground.header;
  const outM = Math.min(FIELD_M, widthM / 4, heightM / 4);
  const isFarEnough = (at: Point) => distance(at, site) > outM;
  const inland = pointFrom(site, atan2(widthM / 2 - site.x, heightM / 2 - site.y), 2 * outM);
  return !canWalk(solids, site, inland, { patience: FIELD_STEPS, isFarEnough });
}

/** Sites that score alike tend to be alike, so it looks ever further down the list. */
function unfenced(solids: Solids, sites: Point[]): Point | undefined {
  for (let i = 1; i < sites.length; i = Math.ceil(1.3 * i))
    if (!isFencedIn(solids, sites[i])) return sites[i];
  return undefined;
}

/** Settlements first, those among hills and by the sea before the rest, and then any dry land. */
function anchors(ground: Ground): Point[] {
  const { places, widthM, heightM, seaLevel } = ground.header;
  const middle = { x: widthM / 2, y: heightM / 2 };
  const inward = (a: Point, b: Point) => distance(a, middle) - distance(b, middle);
  const setting = (place: Point) => {
    const heights = ring(place, SETTING_M, 12).flatMap(({ x, y }) => coarseHeightAt(ground, x, y) ?? []);
    const isCoastal = heights.some((height) => height < (seaLevel ?? -Infinity));
    return Math.min(80, Math.max(...heights) - Math.min(...heights)) + (isCoastal ? 100 : 0);
  };
  const settled = places
    .filter(({ kind }) => kind === 'village' || kind === 'town' || kind === 'hamlet')
    .map((place) => ({ ...place, merit: setting(place) - (place.kind === 'hamlet' ? 60 : 0) }))
    .sort((a, b) => b.merit - a.merit || inward(a, b));
  const across = 15;
  const anywhere = Array.from({ length: across * across }, (_, i) => ({
    x: (((i % across) + 0.5) * widthM) / across,
    y: ((Math.floor(i / across) + 0.5) * heightM) / across,
  }))
    .filter(({ x, y }) => coarseHeightAt(ground, x, y)! > (seaLevel ?? -Infinity))
    .sort(inward);
  const chosen: Point[] = [];
  for (const { x, y } of [...settled, ...anywhere]) {
    if (chosen.length < MOST_ANCHORS && chosen.every((other) => distance({ x, y }, other) > 300))
      chosen.push({ x, y });
  }
  return chosen;
}

function groundScore(ground: Ground, sketch: Sketch, site: Point): number {
  const heights: number[] = [];
  let score = 0;
  for (const { x, y } of [site, ...ring(site, CAMP_M / 2, 6), ...ring(site, CAMP_M, 12)]) {
    const sample = sketch.at(x, y);
    if (!sample) return -Infinity;
    const { z, cover, isTaken } = sample;
    heights.push(z);
    if (isTaken) score -= 4;
    if (cover !== 'meadow' && cover !== 'rough') score -= COVER_TYPES[cover].canopyM > 0 ? 1 : 0.3;
  }
  score -= 2 * Math.max(0, Math.max(...heights) - Math.min(...heights) - 2);
  const { widthM, heightM } = ground.header;
  const toEdge = Math.min(site.x, site.y, widthM - site.x, heightM - site.y);
  const around = ring(site, 250, 12);
  const seaLevel = ground.header.seaLevel ?? -Infinity;
  const wet = around.filter(({ x, y }) => ground.roughHeightAt(x, y) < seaLevel).length;
  const relief = around.map(({ x, y }) => ground.roughHeightAt(x, y));
  const contours = Math.min(3, (Math.max(...relief) - Math.min(...relief)) / 15);
  return score + contours - Math.max(0, wet - 3) - 8 * clamp(1 - toEdge / 500, 0, 1);
}
