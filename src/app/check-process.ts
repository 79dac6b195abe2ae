/** The side process in which a server checks what its editors send. */
import { checkContent } from '../loader/check/check-content.ts';
import { noting } from '../loader/parsed.ts';
import type { CheckJob, Checked } from './folder-checker.ts';
import { GAME_CONTENTS } from './game-contents.ts';

process.on('message', ({ game, folder }: CheckJob) => {
  const own = GAME_CONTENTS.filter(({ id }) => id === game);
  const { result, parsed } = noting(() => checkContent([folder], own, { readsCode: false }));
  process.send!({ faults: result.faults, warnings: result.warnings, parsed } satisfies Checked);
});
