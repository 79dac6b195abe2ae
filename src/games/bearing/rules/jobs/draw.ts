import { distance } from '../../../../kit/sim/exact-math.ts';
import type { Random } from '../../../../kit/sim/random.ts';
import type { Solids } from '../../../../world/ground/solids.ts';
import type { Position } from '../layer.ts';
import type { Job } from './layer.ts';
import { placeAt, type MarkerPlace, type PlacePool } from './places/pool.ts';
import { scoutOf, settle } from './places/settle.ts';
import { shortestTour } from './places/tour.ts';

/** A draw whose tour differs from the job's median by more than this share is drawn again. */
const FAIR_WITHIN = 0.05;
const MOST_DRAWS = 120;
const MOST_PICKS = 12;

/** Only the ground of the last job drawn is kept, for a retry. */
const lastScouts = new WeakMap<Solids, { pool: PlacePool; scout: Solids }>();

export interface Draw {
  places: MarkerPlace[];
  /** The shortest round of them from the Guide and back, as the crow flies. */
  tourM: number;
}

/** The markers of one attempt: one from each of the job's groups, with a tour close to the job's median. */
export function drawMarkers(solids: Solids, job: Job, guide: Position, random: Random): Draw {
  const { places: pool, tourM } = job;
  if (Array.isArray(pool)) return { places: pool, tourM };
  // Fine ground is costly, so only the places of a fair draw are settled.
  const scout = scoutFor(solids, pool);
  const settled = new Map<number, MarkerPlace | undefined>();
  const isRefused = (index: number) => settled.has(index) && !settled.get(index);
  let best: Draw & { fault: number } = { places: [], tourM: 0, fault: Infinity };
  for (let draws = 0; draws < MOST_DRAWS && best.fault > FAIR_WITHIN; draws++) {
    const { indices, places, crowded } = pickPlaces(pool, random, isRefused);
    const faultOf = (round: MarkerPlace[]) =>
      Math.abs(shortestTour(guide, round) / tourM - 1) + crowded + 2 * (indices.length - round.length);
    const tolerance = draws < MOST_DRAWS / 2 ? FAIR_WITHIN : best.fault;
    if (faultOf(places) > tolerance) continue;
    for (const [i, index] of indices.entries())
      if (!settled.has(index)) settled.set(index, settle(scout, places[i]));
    const round = indices.flatMap((index) => settled.get(index) ?? []);
    const fault = faultOf(round);
    if (fault < best.fault) best = { places: round, tourM: shortestTour(guide, round), fault };
  }
  return { places: best.places, tourM: best.tourM };
}

function scoutFor(solids: Solids, pool: PlacePool): Solids {
  if (lastScouts.get(solids)?.pool !== pool) lastScouts.set(solids, { pool, scout: scoutOf(solids) });
  return lastScouts.get(solids)!.scout;
}

/** A place from each group, apart and at different kinds of feature. `crowded` counts those left too close. */
export function pickPlaces(
  pool: PlacePool,
  random: Random,
  isRefused?: (index: number) => boolean,
): { indices: number[]; places: MarkerPlace[]; crowded: number } {
  const picked = { indices: [] as number[], places: [] as MarkerPlace[], crowded: 0 };
  let first = 0;
  for (const { count } of pool.groups) {
    for (let picks = 1; picks <= MOST_PICKS; picks++) {
      const index = first + random.below(count);
      const place = placeAt(pool, index);
      const isCrowded = picked.places.some((other) => distance(other, place) < pool.gapM);
      const isRepeat = picks < 3 && picked.places.some(({ feature }) => feature === place.feature);
      if (picks < MOST_PICKS && (isCrowded || isRepeat || isRefused?.(index))) continue;
      picked.indices.push(index);
      picked.places.push(place);
      if (isCrowded) picked.crowded++;
      break;
    }
    first += count;
  }
  return picked;
}
