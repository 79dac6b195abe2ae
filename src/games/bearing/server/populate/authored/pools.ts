/** An author's changes within a job's pool: which places a structure has, and how they are split into groups. */
import { distance } from '../../../../../kit/sim/exact-math.ts';
import { distanceToRings, insideRings } from '../../../../../world/format/plane.ts';
import { footprint } from '../../../../../world/ground/structures/footprint.ts';
import { withId } from '../../../rules/ids.ts';
import { placesOf, type Job, type MarkerPlace } from '../../../rules/jobs/layer.ts';
import { countsOf, groupsBySites } from '../../../rules/jobs/places/sites.ts';
import { STAMP_WITHIN_M, structureAt } from '../../../rules/jobs/places/stamp.ts';
import { asGrouped, inGroups } from '../jobs/grouping.ts';
import { NAMED_PRESETS } from '../jobs/sites/presets.ts';
import { roomsOf } from '../jobs/sites/rooms.ts';
import { siteAbout } from '../jobs/sites/structures.ts';
import type { Authoring } from './authoring.ts';
import type { CourseSetter } from './course-setter.ts';
import type { WishFor } from './wishes.ts';

/** A structure's own places lie within it, or this near to its walls. */
const BY_WALL_M = 2.5;

export function stampPresets(authoring: Authoring, setter: CourseSetter): void {
  authoring.change([], authoring.wishes.stamps, (wish) => {
    stamp(authoring, setter, wish);
    return { id: wish.id };
  });
  authoring.stopIfRefused();
}

function stamp(
  { plan, places, changedJobs }: Authoring,
  setter: CourseSetter,
  wish: WishFor<'stamps'>,
): void {
  const { ground } = plan.solids;
  const preset = NAMED_PRESETS[wish.values.preset ?? wish.refuse('It needs "preset".')];
  const structure =
    structureAt(ground, places.onLand(wish, wish.values.at, 'at')) ??
    wish.refuse(`There is no structure within ${STAMP_WITHIN_M} m.`, 'at');
  const job =
    plan.layer.jobs.find(({ area }) => insideRings([area], structure.x, structure.y)) ??
    wish.refuse("This structure is in no job's area.", 'at');
  if (Array.isArray(job.places)) wish.refuse(`Job ${job.id} has fixed markers.`, 'at');

  const stock = setter.stockFor(job);
  const guide = setter.guideOf(job);
  const region = stock.regions.around(guide);
  const rooms = roomsOf(structure, ground.header.climate, preset);
  const stamped = [
    ...stock
      .candidatesAt(siteAbout(structure, preset), 'structure')
      .flatMap((candidate) => (candidate.region === region ? candidate.place : [])),
    ...(rooms && stock.regions.at(rooms.door.x, rooms.door.y) === region ? rooms.places : []),
  ].filter(({ x, y }) => insideRings([job.area], x, y));
  if (stamped.length === 0 && wish.values.preset !== 'none')
    wish.refuse(`None of the preset's places here can be walked to from Guide ${guide.id}.`, 'at');

  const walls = footprint(structure);
  const isItsOwn = (place: MarkerPlace) =>
    (place.feature === `structure.${structure.kind}` &&
      (insideRings(walls, place.x, place.y) || distanceToRings(walls, place.x, place.y) < BY_WALL_M)) ||
    stamped.some((other) => distance(other, place) < 0.5 && Math.abs(other.z - place.z) < 1);
  const pool = [...placesOf(job).filter((place) => !isItsOwn(place)), ...stamped];
  if (pool.length < job.markerCount) wish.refuse(`Job ${job.id} would have too few places left.`, 'preset');
  Object.assign(job, inGroups(pool, job.markerCount, guide, plan.random(`job ${job.id}`)));
  changedJobs.add(job.id);
}

export function placeSites({ plan }: Authoring, wish: WishFor<'jobs'>, job: Job): void {
  const { sites } = wish.values;
  if (!sites) return;
  if (Array.isArray(job.places)) wish.refuse('A job with fixed markers has no groups.', 'sites');
  const places = placesOf(job);
  const groups = groupsBySites(places, sites);
  const empty = countsOf(groups).indexOf(0);
  if (empty >= 0) wish.refuse("This site's cell holds no marker place.", 'sites', empty);
  const guide = withId(plan.layer.guides, job.guide)!;
  Object.assign(job, asGrouped(places, groups, guide, plan.random(`job ${job.id}`)));
}
