import { randomBytes } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import type { Logger } from 'pino';
import { openDatabase, readSetting, writeSetting, type Database } from './database.ts';
import { MIGRATIONS } from './migrations.ts';
import { Outage, RETRY_MS } from './outage.ts';

/** A full disk may still have room for a few bytes. */
const PROBE_BYTES = 64 * 1024;

/** A server's database, and whether it is working. An outage is logged as it begins and as it ends. */
export class Storage {
  database!: Database;
  /** While nothing can be stored, the name of the message that says why. */
  trouble: string | undefined;
  private mended = Promise.resolve();
  private checking: Promise<unknown> | undefined;
  private readonly inHand = new Set<Promise<unknown>>();
  private isClosing = false;

  private constructor(private readonly log: Logger) {}

  static async open(place: string, log: Logger): Promise<Storage> {
    const storage = new Storage(log);
    storage.database = await openDatabase(place, MIGRATIONS, (outage) => storage.notice(outage));
    return storage;
  }

  /** As `trouble`, but asks the database, since an idle server would not have noticed. */
  async check(): Promise<string | undefined> {
    this.checking ??= readSetting(this.database, 'format')
      .catch(() => {})
      .finally(() => (this.checking = undefined));
    if (!this.trouble) await this.checking;
    return this.trouble;
  }

  /**
   * Runs `work` again after each outage that stops it. An outage can hide a commit that was made, so running
   * it twice must do no harm.
   */
  untilStored<Result>(work: () => Promise<Result>): Promise<Result> {
    const attempt = async (): Promise<Result> => {
      for (;;) {
        try {
          return await work();
        } catch (error) {
          if (!(error instanceof Outage) || this.isClosing) throw error;
          await this.mended;
        }
      }
    };
    const done = attempt();
    const settled: Promise<unknown> = done.catch(() => {}).then(() => this.inHand.delete(settled));
    this.inHand.add(settled);
    return done;
  }

  /** What still waits for the database has one more try. */
  async close(): Promise<void> {
    this.isClosing = true;
    await this.mended;
    while (this.inHand.size > 0) await Promise.all(this.inHand);
    await this.database.destroy();
  }

  private notice(outage: Outage): void {
    if (this.trouble || !this.database) return;
    this.trouble = outage.error;
    this.log.error({ cause: outage.message }, 'The database cannot be written. Nothing is being saved.');
    this.mended = this.untilMended();
  }

  private async untilMended(): Promise<void> {
    const since = Date.now();
    do await setTimeout(RETRY_MS);
    while (!this.isClosing && !(await this.canWrite()));
    if (this.isClosing) return;
    this.trouble = undefined;
    this.log.warn({ seconds: Math.round((Date.now() - since) / 1000) }, 'The database is working again.');
  }

  private async canWrite(): Promise<boolean> {
    try {
      await writeSetting(this.database, 'probe', randomBytes(PROBE_BYTES / 2).toString('hex'));
      await this.database.deleteFrom('settings').where('name', '=', 'probe').execute();
      return true;
    } catch (error) {
      if (error instanceof Outage) this.trouble = error.error;
      return false;
    }
  }
}
