import { distance } from '../../../../../kit/sim/exact-math.ts';
import { COVER_TYPES } from '../../../../../world/ground/covers.ts';
import { canSee } from '../../../../../world/ground/sight.ts';
import type { Solids } from '../../../../../world/ground/solids.ts';
import { CAMP_MAP_RADIUS_M, type Station } from '../../../rules/layer.ts';
import type { MapPoint } from '../../../rules/survey.ts';
import { pointFrom, ring } from '../camp-site.ts';
import { hasRoom } from '../guides/chairs.ts';
import type { Overland } from '../guides/overland.ts';
import { canWalk } from '../guides/walks.ts';
import type { Plan } from '../plan.ts';
import { bestView } from '../view.ts';

export const SITTING_EYE_M = 1.25;
const BENCHES = { inFull: 40, least: 2 };
const SHORTLISTED_EACH = 7;
const VERGE_M = 4;
/** From a Guide, a chair or the camp's middle, so that each is used by itself. */
const CLEAR_M = 15;
const OPEN_AHEAD_M = 40;
/** So much walking is shared among the benches, to prove that none is shut in. */
const PROOF_M = 2400;

type Site = MapPoint & { promise: number };

/** The first is on a newcomer's map. The rest are spread over the land, beside ways where they can be. */
export function siteBenches(plan: Plan, land: Overland): Station[] {
  const { camp, guides } = plan.layer;
  const wanted = plan.inProportion(BENCHES.inFull, BENCHES.least);
  const spacingM = Math.sqrt(land.walkableM2 / wanted);
  const taken = [camp, ...guides, ...guides.map(({ chair }) => chair)];
  const byCamp = [0.1, 0.25, 0.45, 0.65, 0.85].flatMap((share) => ring(camp, share * CAMP_MAP_RADIUS_M, 14));
  const anywhere = [
    ...promising(land, verges(land), 1.5),
    ...promising(land, land.grid(Math.max(land.cellM, spacingM / 12)), 1),
  ];
  const benches: Station[] = [];
  const choose = (sites: Site[], total: number, apartM: number) => {
    const judged = shortlist(sites, SHORTLISTED_EACH * Math.max(4, total), apartM / 3)
      .filter((site) => taken.every((it) => distance(it, site) > CLEAR_M))
      .map(({ x, y }) => ({ x, y, z: plan.solids.ground.roughHeightAt(x, y) }))
      .map((site) => ({ ...site, ...bestView(plan.solids.ground, site, []) }))
      .map((site) => ({ ...site, merit: site.merit * openness(land, site) }))
      .sort((a, b) => b.merit - a.merit);
    for (const [share, steepest] of [
      [1, 0.25],
      [0.5, 0.3],
      [0.1, 0.8],
    ]) {
      for (const site of judged) {
        if (benches.length >= total || benches.some((it) => distance(it, site) < share * apartM)) continue;
        const bench = settle(plan.solids, site, steepest, camp, Math.min(150, PROOF_M / wanted));
        if (bench) benches.push(bench);
      }
    }
  };
  choose(promising(land, byCamp, 1), 1, 60);
  choose(anywhere, wanted, 0.7 * spacingM);
  return benches;
}

function verges({ ways }: Overland): MapPoint[] {
  return ways.flatMap(({ points, width, span }) => {
    const beside: MapPoint[] = [];
    for (let i = 0; !span && i + 2 < points.length; i += 10) {
      const [a, b] = [i, i + 2].map((at) => ({ x: points[at], y: points[at + 1] }));
      const share = ((i % 20 ? 1 : -1) * (width / 2 + VERGE_M)) / (distance(a, b) || 1);
      beside.push({ x: a.x + share * (b.y - a.y), y: a.y - share * (b.x - a.x) });
    }
    return beside;
  });
}

/** Level places from which the ground falls away, in the open and by the sea for choice. */
function promising(land: Overland, points: MapPoint[], weight: number): Site[] {
  const about = ring({ x: 0, y: 0 }, 1, 6);
  return points
    .filter((point) => land.isWalkable(point))
    .map(({ x, y }) => {
      const z = land.heightAt(x, y);
      const heights = (radiusM: number) =>
        about.map((it) => land.heightAt(x + radiusM * it.x, y + radiusM * it.y));
      const lowest = Math.min(...heights(200));
      const slope = (z - Math.min(...heights(10))) / 10;
      const fall = Math.min(45, z - Math.max(lowest, land.seaLevel)) + (lowest < land.seaLevel ? 25 : 1);
      const shade = COVER_TYPES[land.coverAt({ x, y })].canopyM > 0 ? 0.1 : 1;
      return { x, y, promise: (weight * shade * fall) / (1 + 20 * slope * slope) };
    });
}

/** Less for each wood or roof that stands up into the view. */
function openness(land: Overland, site: Station): number {
  const ahead = [-0.35, 0, 0.35].flatMap((turn) =>
    [30, 60, 100].map((m) => pointFrom(site, site.heading + turn, m)),
  );
  return 1 / (1 + 0.4 * ahead.filter(({ x, y }) => land.topAt(x, y) > site.z + 3).length);
}

/** The most promising in each square of the land, the best first. */
function shortlist(sites: Site[], count: number, squareM: number): Site[] {
  const best = new Map<number, Site>();
  for (const site of sites) {
    const square = Math.floor(site.y / squareM) * 1e5 + Math.floor(site.x / squareM);
    if (site.promise > (best.get(square)?.promise ?? -Infinity)) best.set(square, site);
  }
  return [...best.values()].sort((a, b) => b.promise - a.promise).slice(0, count);
}

function settle(solids: Solids, site: Station, steepest: number, camp: MapPoint, proofM: number) {
  const { heading } = site;
  const spot = [site, ...ring(site, 4, 5)].find((it) => hasRoom(solids, it, 1, steepest));
  if (!spot) return undefined;
  const { x, y } = spot;
  const z = solids.ground.heightAt(x, y);
  const isOpen = (turn: number) => {
    const ahead = pointFrom(spot, heading + turn, steepest > 0.5 ? 3 : OPEN_AHEAD_M);
    return canSee(solids, [x, y, z + SITTING_EYE_M], [ahead.x, ahead.y, z + SITTING_EYE_M]);
  };
  const isFarEnough = (at: MapPoint) => distance(at, spot) > proofM;
  return [0, -0.25, 0.25].every(isOpen) && canWalk(solids, spot, camp, { patience: 1500, isFarEnough })
    ? { x, y, z, heading }
    : undefined;
}
