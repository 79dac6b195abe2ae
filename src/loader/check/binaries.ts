import { basename } from 'node:path';
import { InputError } from '../../kit/input-error.ts';
import { isFileOf, type BinaryKind, type Checker } from '../content-kind.ts';
import { collecting, readBytes } from '../yaml-file.ts';
import type { Shelf } from './shelf.ts';

/** Such a file has no lines, so each finding is on the first. */
export function checkBinaries(
  game: string,
  kind: BinaryKind,
  { files, faults, warnings }: Shelf,
  valueOf: Checker['valueOf'],
): void {
  for (const [slot, file] of files) {
    if (!slot.startsWith(`${game}/`) || !isFileOf(kind, slot.slice(game.length + 1))) continue;
    const bytes = collecting(faults, () => readBytes(file));
    // An empty file takes a shipped one away.
    if (!bytes?.length) continue;
    try {
      for (const cause of kind.check(basename(slot), bytes, valueOf)) warnings.push({ file, line: 1, cause });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      faults.push({ file, line: 1, cause: error.message });
    }
  }
}
