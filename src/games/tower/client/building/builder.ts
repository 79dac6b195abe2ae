import type { Jobs } from './jobs.ts';

/** A worker, which does its jobs in the order given. */
export class Builder {
  private readonly worker = new Worker(new URL('./building.worker.ts', import.meta.url), { type: 'module' });
  private readonly waiting: { resolve(result: unknown): void; reject(error: unknown): void }[] = [];

  constructor() {
    this.worker.onmessage = ({ data: { result, error } }) => {
      const job = this.waiting.shift()!;
      if (error) job.reject(error);
      else job.resolve(result);
    };
    this.worker.onerror = ({ message }) => {
      for (const job of this.waiting.splice(0))
        job.reject(new Error(message || "The building's worker did not start."));
    };
  }

  run<Name extends keyof Jobs>(
    name: Name,
    ...given: Parameters<Jobs[Name]>
  ): Promise<ReturnType<Jobs[Name]>> {
    this.worker.postMessage({ name, given });
    return new Promise((resolve, reject) => this.waiting.push({ resolve, reject }));
  }

  dispose(): void {
    this.worker.terminate();
  }
}
