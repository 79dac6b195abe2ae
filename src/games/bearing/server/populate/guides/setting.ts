import { distance } from '../../../../../kit/sim/exact-math.ts';
import type { Place } from '../../../../../world/format/features.ts';
import { COVER_TYPES } from '../../../../../world/ground/covers.ts';
import type { GuideSetting } from '../../../rules/guides/state.ts';
import type { MapPoint } from '../../../rules/survey.ts';
import { ring } from '../camp-site.ts';
import type { Overland } from './overland.ts';

const AROUND = ring({ x: 0, y: 0 }, 1, 8);
const SETTLED_M: Partial<Record<Place['kind'], number>> = { town: 300, village: 160, hamlet: 80 };
const SUMMIT = { highestWithinM: 200, slackM: 3, leastDropM: 14 };
const COAST_M = 110;
const WOOD_M = 40;
const WOOD_CANOPY_M = 9;

function around({ x, y }: MapPoint, radiusM: number): MapPoint[] {
  return AROUND.map((unit) => ({ x: x + radiusM * unit.x, y: y + radiusM * unit.y }));
}

export function isSummit(land: Overland, at: MapPoint): boolean {
  const top = land.heightAt(at.x, at.y);
  const drops = (radiusM: number) => around(at, radiusM).map(({ x, y }) => top - land.heightAt(x, y));
  if (Math.min(...drops(SUMMIT.highestWithinM / 3)) < -SUMMIT.slackM) return false;
  const far = drops(SUMMIT.highestWithinM);
  if (Math.min(...far) < 0 || far.reduce((sum, drop) => sum + drop) / far.length < SUMMIT.leastDropM)
    return false;
  // A narrow ridge can climb between the few points tried so far.
  return [0.65, 1]
    .flatMap((share) => ring(at, share * SUMMIT.highestWithinM, 32))
    .every(({ x, y }) => land.heightAt(x, y) < top + SUMMIT.slackM);
}

export function isWood(land: Overland, at: MapPoint): boolean {
  return COVER_TYPES[land.coverAt(at)].canopyM >= WOOD_CANOPY_M;
}

/** What kind of place a point is. `places` need hold only the settlements. */
export function settingAt(land: Overland, places: Place[], at: MapPoint): GuideSetting {
  const isSeaWithin = (radiusM: number) => around(at, radiusM).some((point) => land.isSea(point));
  if (isSeaWithin(COAST_M / 3)) return 'coast';
  const settlement = places.find((place) => distance(place, at) < (SETTLED_M[place.kind] ?? 0));
  if (settlement) return settlement.kind === 'town' ? 'town' : 'village';
  if (isSeaWithin(COAST_M)) return 'coast';
  if (isSummit(land, at)) return 'summit';
  return around(at, WOOD_M).filter((point) => isWood(land, point)).length >= 3 ? 'forest' : 'fields';
}
