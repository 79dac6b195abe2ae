import { signal } from '@preact/signals';
import type { GamePage } from '../../../../stage/net/game-page.ts';
import { CHECKPOINT } from '../../rules/checkpoint.ts';
import type { SaveListing } from '../../rules/saves.ts';
import type { Checkpoint } from '../../rules/state.ts';

const RETRY_MS = 4000;

/** The account's checkpoints. One that cannot be stored is sent again until it is, while play goes on. */
export class Saves {
  /** The newest first. */
  readonly listed = signal<SaveListing[]>([]);
  /** Why the last attempt failed, in a sentence. */
  readonly trouble = signal<string | undefined>(undefined);
  /** Counts those that are on the server's disk. */
  readonly stored = signal(0);
  private readonly waiting: Checkpoint[] = [];

  constructor(private readonly page: Pick<GamePage, 'api' | 'sayError' | 'trial'>) {}

  async list(): Promise<void> {
    if (!this.page.trial) this.listed.value = await this.page.api('/checkpoints');
  }

  /** Undefined if it is of a format that this version cannot read. */
  async fetch({ id }: SaveListing): Promise<Checkpoint | undefined> {
    return CHECKPOINT.safeParse(await this.page.api(`/checkpoints/${id}`)).data;
  }

  store(checkpoint: Checkpoint): void {
    if (!this.page.trial && this.waiting.push(checkpoint) === 1) void this.send();
  }

  private async send(): Promise<void> {
    const { page, waiting, trouble } = this;
    while (waiting.length > 0) {
      try {
        await page.api('/checkpoints', waiting[0]);
        await this.list();
        waiting.shift();
        trouble.value = undefined;
        this.stored.value++;
      } catch (error) {
        trouble.value = page.sayError(error);
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      }
    }
  }
}
