import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { InputError } from '../kit/input-error.ts';
import { contentPath } from '../loader/content-folder.ts';
import { readFolder, stacked, writeFolder } from '../server/content/content-stack.ts';

/** A copy of the shipped content, with a maker's own laid over it. It goes when the process ends. */
export async function contentWith(own: string | undefined): Promise<string> {
  if (own !== undefined && !existsSync(own)) throw new InputError(`There is no folder ${own}.`);
  const folder = mkdtempSync(join(tmpdir(), 'trigpoint-'));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  await writeFolder(
    folder,
    stacked(await readFolder(contentPath()), own ? await readFolder(own) : new Map()),
  );
  return folder;
}
