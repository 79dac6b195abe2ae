import { z } from 'zod';
import type { Services } from '../../../server/game-server.ts';
import { refuseNewer } from '../../../server/storage/newer.ts';
import { checked } from '../../../server/http/plain-data.ts';
import { CHECKPOINT } from '../rules/checkpoint.ts';
import type { SaveListing } from '../rules/saves.ts';
import { SAVE_FORMAT, type Checkpoint } from '../rules/state.ts';

const KIND = 'checkpoint';
const MOST_KEPT = 20;
const MOST_BYTES = 400_000;
const PLAIN_NAME = z.string().max(100);

/** `turn` counts an account's saves, since two can be made within one tick of the clock. */
type Summary = Omit<SaveListing, 'id'> & { turn: number };

/** The rules run in the page, so a checkpoint is only its owner's word. Nothing is ranked by one. */
export function serveCheckpoints(
  { routes, documents }: Services,
  isTrial: (edition?: string) => boolean,
): void {
  const newestFirst = async (accountId: string) =>
    (await documents.list<Summary>({ kind: KIND, accountId })).sort(
      (a, b) => b.summary.turn - a.summary.turn,
    );

  routes.get('/checkpoints', async ({ account }): Promise<SaveListing[]> =>
    (await newestFirst(account.id)).map(({ id, summary: { chapter, seconds } }) => ({
      id,
      chapter,
      seconds,
    })),
  );

  routes.get('/checkpoints/:id', async ({ account, params }) => {
    const kept = await documents.get<Checkpoint>(params.id);
    if (kept?.accountId !== account.id) return undefined;
    refuseNewer(kept.value.format, SAVE_FORMAT);
    return kept.value;
  });

  routes.post(
    '/checkpoints',
    async ({ account, body, edition }) => {
      const value = checked(CHECKPOINT, body);
      const chapter = PLAIN_NAME.parse(value.state.chapter);
      if (isTrial(edition)) return { isKept: false };
      const before = await newestFirst(account.id);
      const summary: Summary = {
        chapter,
        seconds: value.state.seconds,
        turn: (before[0]?.summary.turn ?? 0) + 1,
      };
      // The old one goes only once the new one is on the disk.
      await documents.add({ kind: KIND, accountId: account.id, summary, value });
      for (const [age, old] of before.entries())
        if (old.summary.chapter === chapter || age >= MOST_KEPT - 1) await documents.remove(old.id);
      return { isKept: true };
    },
    { mostBytes: MOST_BYTES },
  );
}
