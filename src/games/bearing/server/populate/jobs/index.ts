import { firstJob } from './first-job.ts';
import type { Plan } from '../plan.ts';

export function placeJobs(plan: Plan): void {
  const job = firstJob(plan.solids, plan.layer.guides[0], plan.layer.camp);
  plan.layer.jobs = job.places.length > 0 ? [job] : [];
  Object.assign(plan.counts, { jobs: plan.layer.jobs.length, markers: job.places.length });
}
