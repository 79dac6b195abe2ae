import type { Play, Setting } from '../play.ts';
import type { Progress } from '../player.ts';
import type { Unlock } from '../unlocks.ts';
import { limitOf } from './attempt.ts';
import type { Job } from './layer.ts';

/** Why a job cannot be taken yet: something that the story hands out, or so many more jobs to finish. */
export type Lock = { needs: Unlock } | { jobsToGo: number };

/** What a Guide tells of a job before it is taken. */
export interface Offer extends Pick<
  Job,
  'id' | 'brief' | 'area' | 'markerCount' | 'tourM' | 'handset' | 'hazard'
> {
  /** For the median round. An attempt's own limit follows its own round. */
  limitSeconds: number | null;
  lock: Lock | null;
  /** How many markers are left in an attempt that is in hand or set aside. */
  left: number | null;
}

const listings = new WeakMap<Setting, Job[][]>();

export function jobsOf(setting: Setting, guide: number): Job[] {
  let lists = listings.get(setting);
  if (!lists) {
    listings.set(setting, (lists = []));
    for (const job of setting.layer.jobs) (lists[job.guide] ??= []).push(job);
  }
  return lists[guide] ?? [];
}

export function jobsFinished({ bestScores }: Progress): number {
  return Object.keys(bestScores).length;
}

export function lockOn(
  { handset, hazard, afterJobs }: Job,
  unlocked: Unlock[],
  finished: number,
): Lock | null {
  if (handset !== 'map' && !unlocked.includes(handset)) return { needs: handset };
  const training = hazard === 'guard' ? 'guards' : 'pylons';
  if (hazard && !unlocked.includes(training)) return { needs: training };
  return finished < afterJobs ? { jobsToGo: afterJobs - finished } : null;
}

export function offerOf({ field, player: { progress } }: Play, job: Job, left: number | null): Offer {
  const { id, brief, area, markerCount, tourM, handset, hazard } = job;
  const limitSeconds = limitOf(field.tuning, job, tourM);
  const lock = lockOn(job, progress.unlocked, jobsFinished(progress));
  return { id, brief, area, markerCount, tourM, handset, hazard, limitSeconds, lock, left };
}

/** The Guides already met who have a job that was locked as things stood `before`, and is not now. */
export function guidesWithNewWork(
  { setting, player: { progress } }: Play,
  before: Unlock[],
  finishedBefore: number,
) {
  const finished = jobsFinished(progress);
  const hasOpened = (job: Job) =>
    lockOn(job, before, finishedBefore) && !lockOn(job, progress.unlocked, finished);
  return progress.guidesMet.filter((guide) => jobsOf(setting, guide).some(hasOpened));
}
