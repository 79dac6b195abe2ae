import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../../kit/input-error.ts';
import { isFileOf } from '../../loader/content-kind.ts';
import { ContentError, readBytes } from '../../loader/yaml-file.ts';
import { clipsKind } from '../../mocap/play/clips-kind.ts';
import { nameInPath, type ClipAssets, type Moves } from '../../mocap/play/moves.ts';
import { shortHash } from '../../world/format/world.ts';

/** The clips in a game's folder, by the hashes under which its edition serves them. */
export function clipAssets(folder: string, moves: Moves): ClipAssets {
  const kind = clipsKind(moves);
  const within = join(folder, 'clips');
  const names = existsSync(within) ? readdirSync(within).sort() : [];
  const assets: ClipAssets = {};
  for (const name of names.filter((each) => isFileOf(kind, `clips/${each}`))) {
    const file = join(within, name);
    const bytes = readBytes(file);
    try {
      kind.check(name, bytes, () => undefined);
    } catch (error) {
      throw error instanceof InputError ? new ContentError([{ file, line: 1, cause: error.message }]) : error;
    }
    assets[nameInPath(name)] = shortHash(bytes);
  }
  return assets;
}
