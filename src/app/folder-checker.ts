import { resolve } from 'node:path';
import type { Findings } from '../loader/editing.ts';
import { learn, type Parsed } from '../loader/parsed.ts';
import type { CheckFolder } from '../server/content/workshop.ts';
import { SideProcess } from '../server/side-process.ts';

export interface CheckJob {
  game: string;
  folder: string;
}

export type Checked = Findings & { parsed: Parsed };

/** What it has checked can then be loaded without parsing, which would hold up the rooms. */
export function folderChecker(): CheckFolder {
  const checker = new SideProcess<CheckJob, Checked>({
    program: new URL('./check-process', import.meta.url),
    longestJobMs: 120_000,
    idleMs: 600_000,
  });
  return async (game, folder) => {
    const { parsed, ...findings } = await checker.ask({ game, folder: resolve(folder) });
    learn(parsed);
    return findings;
  };
}
