import { distance } from '../../../../../kit/sim/exact-math.ts';
import type { Solids } from '../../../../../world/ground/solids.ts';
import { BODY_HEIGHT_M } from '../../../../../world/ground/walker.ts';
import { contact, feel } from '../../../../../world/ground/walking/contact.ts';
import { placeCount, placesOf, type Job, type MarkerPlace } from '../../../rules/jobs/layer.ts';
import { isIndoors } from '../../../rules/jobs/places/pool.ts';
import { structuresAt, walkOnto, wayIndoors } from '../../../rules/jobs/places/indoors.ts';
import { settle } from '../../../rules/jobs/places/settle.ts';
import type { Position } from '../../../rules/layer.ts';
import { Footpaths, type Going } from '../../populate/jobs/footpaths.ts';

/** A `refused` place is never drawn. One that is `buried` in something, or `cut-off`, could be, and is a fault. */
export type Verdict = Going | 'refused' | 'buried' | 'cut-off';

const ON_FLOOR_M = 0.1;

/** Walks with the real rules from a Guide to their jobs' places, as attempts would have them: all, or `most` a job. */
export function* walkOver(
  solids: Solids,
  guide: Position,
  jobs: Job[],
  most = Infinity,
): Generator<{ job: Job; place: MarkerPlace; verdict: Verdict }> {
  const footpaths = new Footpaths(solids, guide);
  for (const job of jobs) {
    const isFixed = Array.isArray(job.places);
    const nth = isFixed ? 1 : Math.max(1, Math.ceil(placeCount(job) / most));
    // Taken outwards, each place has a proven one near it.
    const places = placesOf(job)
      .filter((_, i) => i % nth === job.id % nth)
      .sort((a, b) => distance(a, guide) - distance(b, guide));
    for (const stored of places) {
      const place = isFixed ? stored : settle(solids, stored);
      yield { job, place: place ?? stored, verdict: place ? judge(solids, footpaths, place) : 'refused' };
    }
  }
}

function judge(solids: Solids, footpaths: Footpaths, place: MarkerPlace): Verdict {
  const { x, y, z } = place;
  feel(solids, x, y, z, BODY_HEIGHT_M.stand);
  if (contact.blocked || Math.abs(contact.floor - z) > ON_FLOOR_M || solids.ground.waterAt(x, y) > z)
    return 'buried';
  if (!isIndoors(place))
    return structuresAt(solids.ground, place).length > 0 ? 'buried' : (footpaths.reach(place) ?? 'cut-off');
  const way = wayIndoors(solids, place);
  const isWalked = way?.slice(1).every((stop, i) => walkOnto(solids, way[i], stop) !== undefined);
  return (isWalked ? footpaths.reach(way![0]) : undefined) ?? 'cut-off';
}
