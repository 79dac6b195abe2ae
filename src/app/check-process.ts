/** The side process in which a server checks what its editors send. */
import { checkContent } from '../loader/check/check-content.ts';
import type { Findings } from '../loader/editing.ts';
import type { CheckJob } from './folder-checker.ts';
import { GAME_CONTENTS } from './game-contents.ts';

process.on('message', ({ game, folder }: CheckJob) => {
  const own = GAME_CONTENTS.filter(({ id }) => id === game);
  const { faults, warnings } = checkContent([folder], own, { readsCode: false });
  process.send!({ faults, warnings } satisfies Findings);
});
