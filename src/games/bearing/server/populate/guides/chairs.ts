import { atan2, cos, distance, TAU } from '../../../../../kit/sim/exact-math.ts';
import type { Random } from '../../../../../kit/sim/random.ts';
import { ON_WAY, IN_STRUCTURE } from '../../../../../world/ground/cover-raster.ts';
import type { Solids } from '../../../../../world/ground/solids.ts';
import { boundingRadius } from '../../../../../world/ground/structures/footprint.ts';
import { canStep, footingAt } from '../../../../../world/ground/walk.ts';
import { seesChair } from '../../../rules/guides/chair.ts';
import type { Station } from '../../../rules/layer.ts';
import type { MapPoint } from '../../../rules/survey.ts';
import type { Tuning } from '../../../rules/tuning.ts';
import { pointFrom } from '../camp-site.ts';
import { canWalk } from './walks.ts';

const MOST_NOOKS = 14;
const OPEN_PLACES = 24;
const BESIDE_M = 0.7;

/** Whether furniture that reaches this far from a point would stand there: outdoors, dry, level and off the way. */
export function hasRoom(solids: Solids, { x, y }: MapPoint, reachM: number, steepest: number): boolean {
  const { ground } = solids;
  const z = ground.heightAt(x, y);
  const rise = (east: number, north: number) => Math.abs(ground.heightAt(x + east, y + north) - z);
  return (
    Math.max(rise(reachM, 0), rise(-reachM, 0), rise(0, reachM), rise(0, -reachM)) < steepest * reachM &&
    z > ground.waterAt(x, y) + 0.3 &&
    !(ground.flagsAt(x, y) & (ON_WAY | IN_STRUCTURE)) &&
    footingAt(solids, x, y) === z &&
    canStep(solids, x - reachM, y, x + reachM, y) &&
    canStep(solids, x, y - reachM, x, y + reachM)
  );
}

/** Tucked beside something, and behind the Guide's back if it can be, which is why they have not seen it. */
export function hideChair(
  solids: Solids,
  guide: Station,
  { nearestM, farthestM }: Tuning['guides']['chair'],
  random: Random,
): Station | undefined {
  const tile = solids.ground.tileAt(guide.x, guide.y)!;
  const bearingOf = ({ x, y }: MapPoint) => atan2(x - guide.x, y - guide.y);
  const isInRange = (it: MapPoint) => distance(it, guide) > nearestM && distance(it, guide) < farthestM;
  const things = [
    ...tile.spots
      .filter((it) => isInRange(it) && ['boulder', 'tree', 'bush'].includes(it.kind))
      .map((it) => ({ ...it, radiusM: it.kind === 'tree' ? 0.6 : 0.8 * it.size })),
    ...tile.structures.filter(isInRange).map((it) => ({ ...it, radiusM: boundingRadius(it) })),
  ];
  const nooks = things
    .flatMap((it) =>
      [-1, 1].map((side) => pointFrom(it, bearingOf(it) + (side * TAU) / 4, it.radiusM + BESIDE_M)),
    )
    .filter(isInRange)
    .map((nook) => ({ ...nook, rank: cos(bearingOf(nook) - guide.heading) + random.between(0, 2) }))
    .sort((a, b) => a.rank - b.rank)
    .slice(0, MOST_NOOKS);
  const inTheOpen = Array.from({ length: OPEN_PLACES }, (_, i) =>
    pointFrom(
      guide,
      guide.heading + (i < OPEN_PLACES / 2 ? random.between(1.2, TAU - 1.2) : random.between(0, TAU)),
      farthestM - ((farthestM - nearestM / 2) * (i + 1)) / OPEN_PLACES,
    ),
  );
  for (const { x, y } of [...nooks, ...inTheOpen]) {
    const chair = { x, y, z: solids.ground.heightAt(x, y), heading: random.between(0, TAU) };
    if (
      hasRoom(solids, chair, 0.3, 0.7) &&
      seesChair(solids, guide, chair) &&
      canWalk(solids, guide, chair, { patience: 150 })
    )
      return chair;
  }
  return undefined;
}
