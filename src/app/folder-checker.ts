import { resolve } from 'node:path';
import type { Findings } from '../loader/editing.ts';
import type { CheckFolder } from '../server/content/workshop.ts';
import { SideProcess } from '../server/side-process.ts';

export interface CheckJob {
  game: string;
  folder: string;
}

export function folderChecker(): CheckFolder {
  const checker = new SideProcess<CheckJob, Findings>({
    program: new URL('./check-process', import.meta.url),
    longestJobMs: 120_000,
    idleMs: 600_000,
  });
  return (game, folder) => checker.ask({ game, folder: resolve(folder) });
}
