import { InputError } from '../../../../kit/input-error.ts';
import { jobsOn, type Jobs } from './jobs.ts';
import type { Order, Outcome } from './workshop.ts';

let jobs: Jobs;

async function work({ land, job, given }: Order): Promise<Outcome> {
  try {
    if (land) jobs = jobsOn(land);
    return { made: await jobs[job](given as never) };
  } catch (error) {
    return error instanceof InputError ? { cause: error.message } : { fault: error as Error };
  }
}

process.on('message', (order: Order) => void work(order).then((outcome) => process.send!(outcome, () => {})));
process.on('disconnect', () => process.exit());
