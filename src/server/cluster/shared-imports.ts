import { Refusal } from '../http/refusal.ts';
import { Imports, type ImportJob } from '../worlds/imports.ts';
import type { Call, Calls } from './calls.ts';

const ANSWER_MS = 10_000;

/** One import at a time among all the processes, which an owner can watch or stop through any. */
export class SharedImports extends Imports {
  private readonly jobs: Call<null, ImportJob>;
  private readonly stops: Call<null, void>;

  constructor(calls: Calls, ...given: ConstructorParameters<typeof Imports>) {
    super(...given);
    this.jobs = calls.offer('import', () => this.job);
    this.stops = calls.offer('stop-import', () => this.stop());
  }

  override async begin(...given: Parameters<Imports['begin']>): Promise<void> {
    if ((await this.latest()).state === 'running') throw new Refusal(409, 'import-running');
    await this.stops.askOthers(null, ANSWER_MS);
    return super.begin(...given);
  }

  override async latest(): Promise<ImportJob> {
    const jobs = [...(await this.jobs.askOthers(null, ANSWER_MS)).values(), this.job];
    return (
      jobs.find(({ state }) => state === 'running') ?? jobs.find(({ state }) => state !== 'idle') ?? this.job
    );
  }

  override async cancel(): Promise<void> {
    await Promise.all([this.stop(), this.stops.askOthers(null, ANSWER_MS)]);
  }
}
