import type { Call, Calls } from './calls.ts';
import type { Mirror } from './mirror.ts';
import type { RedisLine } from './redis.ts';
import type { SharedFiles } from './shared-files.ts';

const LOCK = 'data folder';
/** One that takes longer catches up by itself. */
const OTHERS_WITHIN_MS = 20_000;

/** Has the processes take turns to change worlds and content, and tells the rest when one has. */
export class SharedFolder {
  /** Takes up whatever is new in the folder. It is not there until the process has started. */
  reload?: () => Promise<void>;
  private readonly changed: Call<null, void>;
  private seen?: string;
  private catchingUp?: Promise<void>;
  private reloading = Promise.resolve();

  constructor(
    private readonly redis: RedisLine,
    private readonly files: SharedFiles,
    private readonly mirror: Mirror,
    calls: Calls,
  ) {
    this.changed = calls.offer('changed', () => this.reload && this.catchUp().then(() => this.catchUp()));
  }

  /** Runs `work` on the latest files. It resolves once the database, and the other processes, have its changes. */
  async change<Result>(work: () => Promise<Result>, signal?: AbortSignal): Promise<Result> {
    const inTurn = async () => {
      this.seen = undefined;
      await this.mirror.level();
      await this.reloadInTurn();
      const result = await work();
      await this.mirror.level(true);
      return result;
    };
    const result = await this.redis.alone(LOCK, inTurn, signal);
    await this.changed.askOthers(null, OTHERS_WITHIN_MS);
    return result;
  }

  /** It costs one query if nothing is new. Those who ask while it runs share that run. */
  catchUp(): Promise<void> {
    return (this.catchingUp ??= this.takeUpNews().finally(() => (this.catchingUp = undefined)));
  }

  /** One at a time, or a slow one could put older content over newer. */
  private reloadInTurn(): Promise<void> {
    return (this.reloading = this.reloading.catch(() => {}).then(this.reload));
  }

  private async takeUpNews(): Promise<void> {
    const latest = JSON.stringify([...(await this.files.versions())]);
    if (latest === this.seen) return;
    await this.redis.alone(LOCK, () => this.mirror.level());
    await this.reloadInTurn();
    this.seen = latest;
  }
}
