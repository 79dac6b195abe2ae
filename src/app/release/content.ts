import { readFileSync } from 'node:fs';
import { join, parse } from 'node:path';
import { stringify } from 'yaml';
import { filesUnder } from '../../loader/check/shelf.ts';
import { isFileOf, type ContentKind, type GameContent } from '../../loader/content-kind.ts';
import { readShipped } from '../../loader/kind-files.ts';
import { LAYERS } from '../../loader/layers.ts';
import { csvOf } from '../../loader/table/table.ts';
import type { Files } from '../../server/content/content-stack.ts';
import { shortHash } from '../../world/format/world.ts';

/** A kind's files as they ship: merged, with no comments, and with nothing from a layer that is not for export. */
function merged(kind: ContentKind, folder: string): [path: string, bytes: Buffer][] {
  return readShipped(kind, folder).map(({ source }) => {
    const { value } = source;
    const text = kind.format === 'table' ? csvOf(value as Record<string, unknown>[], kind) : stringify(value);
    const bytes = Buffer.from(text);
    // Files that stand apart are read in order of name.
    const stem = kind.areFilesApart ? `${parse(source.fault([], '').file).name}.` : '';
    return [kind.files.replace('*', stem + shortHash(bytes)), bytes];
  });
}

/** All of a folder of content, as a release holds it. */
export function releasedContent(folder: string, games: GameContent[]): Files {
  const files: Files = new Map(filesUnder(folder).map((path) => [path, readFileSync(join(folder, path))]));
  for (const { id, kinds } of games) {
    files.delete(`${id}/${LAYERS.files}`);
    for (const kind of kinds.filter(({ format }) => format !== 'script')) {
      for (const path of files.keys())
        if (path.startsWith(`${id}/`) && isFileOf(kind, path.slice(id.length + 1))) files.delete(path);
      for (const [path, bytes] of merged(kind, join(folder, id))) files.set(`${id}/${path}`, bytes);
    }
  }
  return files;
}
