import type { Plan } from './plan.ts';

export function setJobTerms(plan: Plan): void {
  for (const job of plan.layer.jobs) job.handset = 'map';
}
