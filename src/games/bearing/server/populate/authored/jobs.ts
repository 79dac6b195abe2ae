import { distance } from '../../../../../kit/sim/exact-math.ts';
import { didYouMean } from '../../../../../loader/schema-faults.ts';
import { distanceToRings, insideRings } from '../../../../../world/format/plane.ts';
import { FIRST_AUTHORED_ID, withId } from '../../../rules/ids.ts';
import { HANDSETS, placeCount, type Job, type JobTerms } from '../../../rules/jobs/layer.ts';
import { settle } from '../../../rules/jobs/places/settle.ts';
import { Precinct } from '../../../rules/threats/guard/precinct.ts';
import { allBriefs } from '../job-briefs.ts';
import { giveTerms } from '../job-terms.ts';
import { JOBS_A_GUIDE } from '../jobs/areas/scale.ts';
import { FARTHEST_M } from '../jobs/areas/seeds.ts';
import { areaAbout } from '../jobs/first-job.ts';
import { Footpaths } from '../jobs/footpaths.ts';
import { overlap } from './areas.ts';
import type { Authoring } from './authoring.ts';
import { CourseSetter } from './course-setter.ts';
import { nearGuide } from './places.ts';
import { placeSites, stampPresets } from './pools.ts';
import type { Wish, WishFor } from './wishes.ts';

const MARKERS_APART_M = 10;

const newJob = (id: number, guide: number): Job => ({
  id,
  guide,
  brief: '',
  handset: 'map',
  isTimed: false,
  hazard: null,
  afterJobs: 0,
  area: [],
  markerCount: 0,
  places: [],
  tourM: 0,
});

export const termsOf = ({ handset, isTimed, hazard, afterJobs }: JobTerms) => ({
  handset,
  isTimed,
  hazard,
  afterJobs,
});

export function changeJobs(authoring: Authoring): void {
  const { plan, wishes, movedGuides } = authoring;
  const { guides } = plan.layer;
  const setter = new CourseSetter(authoring);
  const before = plan.layer.jobs;
  const offered = guides.flatMap(({ id }) => (id >= FIRST_AUTHORED_ID ? jobsForNewGuide(authoring, id) : []));
  const jobs = (plan.layer.jobs = [...before, ...offered]);
  authoring.change(jobs, wishes.jobs, (wish, job) => assigned(authoring, wish, job), 1);
  authoring.stopIfRefused();
  plan.layer.jobs = jobs.filter((job) => withId(guides, job.guide));

  for (const job of plan.layer.jobs) {
    const { guide: giver, area: drawn, markers } = withId(wishes.jobs, job.id)?.values ?? {};
    const { x, y } = setter.guideOf(job);
    const isLeftBehind = job.id === 0 ? wishes.camp : distanceToRings([job.area], x, y) > FARTHEST_M / 2;
    const hasNewGuide = movedGuides.has(job.guide) || giver !== undefined;
    if (drawn || markers || job.area.length === 0 || (hasNewGuide && isLeftBehind)) setter.homeless.add(job);
    else if (hasNewGuide) setter.measure(job);
  }
  const first = withId(plan.layer.jobs, 0);
  if (first && wishes.camp && !withId(wishes.jobs, 0)?.values.markers) {
    const { area, markers } = setter.tutorial(first);
    if (markers.length === 0)
      wishes.camp.refuse("There is nowhere about here for the tutorial's markers.", 'at');
    setter.house(first, area, markers);
  }
  const eachWished = (work: (wish: WishFor<'jobs'>, job: Job) => void) => {
    for (const wish of wishes.jobs) {
      const job = withId(plan.layer.jobs, wish.id);
      if (job) authoring.attempt(() => work(wish, job));
    }
    authoring.stopIfRefused();
  };
  eachWished((wish, job) => layOut(authoring, setter, wish, job));
  houseTheRest(authoring, setter);
  stampPresets(authoring, setter);
  eachWished((wish, job) => {
    placeSites(authoring, wish, job);
    setTerms(authoring, wish, job);
  });
  for (const { id } of guides.filter((guide) => !plan.layer.jobs.some((job) => job.guide === guide.id))) {
    const lost = [...before, ...offered].flatMap(
      (job) => (job.guide === id && withId(wishes.jobs, job.id)) || [],
    );
    authoring.attempt(() => lost.at(-1)?.refuse(`Guide ${id} would have no job left.`));
  }
  plan.counts.jobs = plan.layer.jobs.length;
  plan.counts.markers = plan.layer.jobs.reduce((sum, job) => sum + placeCount(job), 0);
}

/** Guide 1000's are 10001, 10002 and so on. There are none if the author gives them jobs. */
function jobsForNewGuide({ plan, wishes }: Authoring, guide: number): Job[] {
  if (wishes.jobs.some(({ values }) => values.guide === guide && !values.remove)) return [];
  const random = plan.random(`jobs of ${guide}`);
  return Array.from({ length: JOBS_A_GUIDE.most }, (_, i) => ({
    ...newJob(10 * guide + i + 1, guide),
    ...(i > 0 && {
      handset: random.pick(HANDSETS),
      isTimed: random.chance(plan.rulebook.tuning.jobs.mix.timed),
    }),
  }));
}

function assigned({ plan }: Authoring, wish: WishFor<'jobs'>, job: Job | undefined): Job {
  const { guide = job?.guide ?? wish.refuse('It needs "guide", to say who offers it.'), ...rest } =
    wish.values;
  if (!withId(plan.layer.guides, guide)) wish.refuse(`There is no Guide ${guide} to offer it.`, 'guide');
  const fixed = Object.keys(wish.values).find(
    (key) => key !== 'markers' && !(key === 'area' && rest.markers),
  );
  if (wish.id === 0 && fixed) wish.refuse("Only the markers of the tutorial's job can be changed.", fixed);
  return { ...(job ?? newJob(wish.id, guide)), guide };
}

function layOut({ plan, places }: Authoring, setter: CourseSetter, wish: WishFor<'jobs'>, job: Job): void {
  const { area: corners, markers: listed } = wish.values;
  if (!corners && !listed) return;
  const guide = setter.guideOf(job);
  const drawn = corners && places.outline(wish, corners, 'area', guide);

  const footpaths = new Footpaths(plan.solids, guide);
  const markers = listed?.map((place, i) => {
    const at = nearGuide(wish, places.outdoors(wish, place, 'markers', i), guide, 'markers', i);
    const marker =
      settle(plan.solids, setter.described(job, at)) ??
      wish.refuse('There is no room to stand at this marker.', 'markers', i);
    if (!footpaths.reach(marker))
      wish.refuse(`There is no way to walk here from Guide ${guide.id}.`, 'markers', i);
    if (drawn && !insideRings([drawn], marker.x, marker.y))
      wish.refuse('This marker is outside the area.', 'markers', i);
    return marker;
  });
  for (const [i, marker] of markers?.entries() ?? [])
    if (markers!.slice(0, i).some((other) => distance(other, marker) < MARKERS_APART_M))
      wish.refuse(`This marker is within ${MARKERS_APART_M} m of another.`, 'markers', i);

  const fitsItsOwn =
    markers?.every(({ x, y }) => insideRings([job.area], x, y)) && !setter.obstacleTo(job, job.area);
  const area = drawn ?? (fitsItsOwn ? job.area : areaAbout(markers!));
  const key = drawn ? 'area' : 'markers';
  const obstacle = setter.obstacleTo(job, area);
  if (obstacle)
    wish.refuse(`Its area would overlap or touch that of job ${obstacle.id}, which is fixed.`, key);
  if (area.length < 6 || !setter.house(job, area, markers))
    wish.refuse(`Its area has too few places that can be walked to from Guide ${guide.id}.`, key);
}

/** A new Guide has two jobs, and more if there is free land. Jobs that lose their land join the queue as it goes. */
function houseTheRest({ plan, wishes }: Authoring, setter: CourseSetter): void {
  const { layer } = plan;
  for (const job of setter.homeless) {
    const wish = withId(wishes.jobs, job.id);
    const isNew = job.area.length === 0;
    const isSpare = isNew && !wish && job.id % 10 > JOBS_A_GUIDE.least;
    if (setter.findRoom(job, !isSpare)) {
      if (isNew) giveTerms(plan, job, termsOf(job));
    } else if (isSpare) layer.jobs = layer.jobs.filter((other) => other !== job);
    else {
      const blamed: Wish =
        wish ??
        withId(wishes.guides, job.guide) ??
        wishes.camp ??
        wishes.jobs.at(-1) ??
        wishes.guides.at(-1)!;
      blamed.refuse(
        `There would be no room near Guide ${job.guide} for job ${job.id}. Draw its area, or remove it.`,
      );
    }
  }
}

function setTerms({ plan, places, changedJobs }: Authoring, wish: WishFor<'jobs'>, job: Job): void {
  const {
    guide: _guide,
    area: _area,
    markers: _markers,
    sites: _sites,
    remove: _remove,
    ...rest
  } = wish.values;
  const { guardArea, hazard, ...terms } = rest;
  const { brief, afterJobs = 0 } = terms;
  if (brief !== undefined && !allBriefs().includes(brief))
    wish.refuse(`There is no brief "${brief}".${didYouMean(brief, allBriefs())}`, 'brief');
  if (afterJobs >= plan.layer.jobs.length)
    wish.refuse(`The land has only ${plan.layer.jobs.length} jobs.`, 'afterJobs');
  if (hazard ?? (Object.keys(terms).length > 0 || !job.brief))
    giveTerms(plan, job, {
      ...termsOf(job),
      ...terms,
      ...(hazard && { hazard: hazard === 'none' ? null : hazard }),
    });
  if (hazard) changedJobs.add(job.id);
  if (guardArea) {
    if (job.hazard !== 'guard') wish.refuse('It has no Guard. Give it "hazard: guard".', 'guardArea');
    const guide = withId(plan.layer.guides, job.guide)!;
    job.guardArea = places.outline(wish, guardArea, 'guardArea', guide);
    if (!overlap(job.guardArea, job.area)) wish.refuse("The Guard's outline misses its area.", 'guardArea');
  }
  const field = { solids: plan.solids, tuning: plan.rulebook.tuning };
  if (job.hazard === 'guard' && !new Precinct(field, job.guardArea ?? job.area).router)
    wish.refuse('Its area has no room for a Guard.', guardArea ? 'guardArea' : 'hazard');
}
