import type { WorldManifest } from '../../world/format/tile.ts';
import type { Job, JobKind, JobResult } from './jobs.ts';

interface Builder {
  worker: Worker;
  jobs: Map<number, { resolve(result: unknown): void; reject(error: unknown): void }>;
}

const MOST_WORKERS = 3;
/** A worker holds several jobs, so that it builds one while the tiles of the others are on their way. */
const JOBS_EACH = 6;

/** The workers that build the scenery. Each fetches tiles for itself, through the browser's cache. */
export class Builders {
  private readonly builders: Builder[];
  private lastId = 0;

  constructor(manifest: WorldManifest) {
    const length = Math.min(MOST_WORKERS, Math.max(1, navigator.hardwareConcurrency >> 1));
    this.builders = Array.from({ length }, () => {
      const worker = new Worker(new URL('./chunk.worker.ts', import.meta.url), { type: 'module' });
      const jobs: Builder['jobs'] = new Map();
      worker.onmessage = ({ data: { id, result, error } }) => {
        const job = jobs.get(id)!;
        jobs.delete(id);
        if (result) job.resolve(result);
        else job.reject(error);
      };
      worker.onerror = ({ message }) => {
        for (const job of jobs.values()) job.reject(new Error(message || 'A scenery worker did not start.'));
      };
      worker.postMessage(manifest);
      return { worker, jobs };
    });
  }

  get hasRoom(): boolean {
    return this.builders.some(({ jobs }) => jobs.size < JOBS_EACH);
  }

  run<Kind extends JobKind>(job: Job<Kind>): Promise<JobResult<Kind>> {
    const { worker, jobs } = this.builders.reduce((a, b) => (b.jobs.size < a.jobs.size ? b : a));
    const id = ++this.lastId;
    worker.postMessage({ id, job });
    return new Promise((resolve, reject) => jobs.set(id, { resolve, reject }));
  }

  dispose(): void {
    for (const { worker } of this.builders) worker.terminate();
  }
}
