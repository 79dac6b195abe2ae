import { distance } from '../../../../kit/sim/exact-math.ts';
import type { Random } from '../../../../kit/sim/random.ts';
import { distanceToRings, insideRings } from '../../../../world/format/plane.ts';
import { HANDSETS, type Job, type JobTerms } from '../../rules/jobs/layer.ts';
import { PYLON_KINDS } from '../../rules/threats/state.ts';
import { briefFor, groundOf, NO_REPEAT_WITHIN } from './job-briefs.ts';
import type { Plan } from './plan.ts';

type Terms = Omit<JobTerms, 'brief'>;

const PLAIN: Terms = { handset: 'map', isTimed: false, hazard: null, afterJobs: 0 };
/** No hazard comes this near the camp. A small land keeps a share of its width. */
const SAFE_M = { least: 450, most: 1500, shareOfWidth: 0.2 };
/** Jobs open in a few batches, so that news of work stays news. */
const AFTER_JOBS = [2, 4, 7, 10, 14, 19, 25, 32, 40, 50];

/** Deals out handsets, limits, hazards and later openings in the tuned shares, and gives each job a brief. */
export function setJobTerms(plan: Plan): void {
  const { jobs, camp } = plan.layer;
  const { mix } = plan.rulebook.tuning.jobs;
  const random = plan.random('job terms');
  const grounds = jobs.map((job) => groundOf(plan.solids.ground, job));
  const byGuide = jobs.toSorted((a, b) => a.guide - b.guide);
  for (const job of jobs) Object.assign(job, PLAIN);
  const varied = byGuide.filter((job, i) => byGuide[i - 1]?.guide === job.guide);
  const some = (share: number, from: Job[]) => spread(from, Math.round(share * jobs.length), random);

  some(3 * mix.eachOtherHandset, varied).forEach((job, i) => (job.handset = HANDSETS[1 + (i % 3)]));

  const widthM = 1000 * Math.sqrt(plan.solids.ground.header.landKm2);
  const safeM = Math.max(SAFE_M.least, Math.min(SAFE_M.most, SAFE_M.shareOfWidth * widthM));
  const far = varied.filter(
    ({ area }) => !insideRings([area], camp.x, camp.y) && distanceToRings([area], camp.x, camp.y) > safeM,
  );
  // A Guard is at its best among doors and windows, so half of them go to towns.
  const inTown = far.filter(({ id }) => grounds[id] === 'town');
  const free = (from: Job[]) => from.filter(({ hazard }) => !hazard);
  for (const job of some(mix.guards / 2, inTown)) job.hazard = 'guard';
  const guardsLeft = mix.guards - (far.length - free(far).length) / Math.max(1, jobs.length);
  for (const job of some(guardsLeft, free(far))) job.hazard = 'guard';
  some(mix.pylons, free(far)).forEach((job, i) => (job.hazard = PYLON_KINDS[i % PYLON_KINDS.length]));
  // Creeping past a hazard takes time that no limit could fairly allow for.
  for (const job of some(mix.timed, free(varied))) job.isTimed = true;

  const later = some(mix.later, varied);
  const plainCount = jobs.filter(
    (job) => job.handset === 'map' && !job.hazard && !later.includes(job),
  ).length;
  const batches = AFTER_JOBS.filter((count) => count <= plainCount / 2);
  later.sort(
    (a, b) => distance(plan.layer.guides[a.guide], camp) - distance(plan.layer.guides[b.guide], camp),
  );
  for (const [i, job] of later.entries()) {
    // The Guides who are met first have jobs that open soon after.
    const latest = Math.ceil(batches.length * Math.sqrt((i + 1) / later.length));
    job.afterJobs = batches[random.below(latest)] ?? Math.min(1, plainCount);
  }

  const used: string[] = [];
  for (const job of byGuide)
    used.push((job.brief = job.id === 0 ? 'first' : briefFor(job, grounds[job.id], used)));
}

/**
 * Gives one job particular terms. Those left out are a plain map job's, open at once. Its brief is `brief`, or else
 * one that fits and that the jobs about it do not have.
 */
export function giveTerms(plan: Plan, job: Job, terms: Partial<JobTerms>): void {
  Object.assign(job, PLAIN, terms);
  if (terms.brief || job.id === 0) return;
  const byGuide = plan.layer.jobs.toSorted((a, b) => a.guide - b.guide);
  const place = byGuide.indexOf(job);
  const about = byGuide
    .map((other, i) => ({ other, gap: Math.abs(i - place) }))
    .filter(({ gap }) => gap > 0 && gap < NO_REPEAT_WITHIN)
    .sort((a, b) => b.gap - a.gap);
  const used = about.map(({ other }) => other.brief);
  job.brief = briefFor(job, groundOf(plan.solids.ground, job), used, used.length);
}

/** So many of the jobs, one from each equal run of the list, so that no Guide gets all of a kind. */
function spread(jobs: Job[], wanted: number, random: Random): Job[] {
  const count = Math.max(0, Math.min(wanted, jobs.length));
  return Array.from({ length: count }, (_, i) => {
    const [from, to] = [i, i + 1].map((run) => Math.floor((run * jobs.length) / count));
    return jobs[from + random.below(to - from)];
  });
}
