import { readdirSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { InputError } from '../../kit/input-error.ts';
import { checkContent } from '../../loader/check/check-content.ts';
import { ContentError } from '../../loader/yaml-file.ts';
import { hashOf, readFolder, writeFolder, type Files } from '../../server/content/content-stack.ts';
import { faultsWithin } from '../../server/content/editions.ts';
import type { OnProgress } from '../../world/format/land.ts';
import { checkWritable, writeWholeFile } from '../../world/format/whole-file.ts';
import { GAME_CONTENTS } from '../game-contents.ts';
import { contentWith } from '../own-content.ts';
import { releasedContent } from './content.ts';
import { builtClient, RELEASE_FILE, VERSION, type Release } from './folders.ts';

export interface ReleaseOptions {
  out: string;
  /** Laid over the shipped content. */
  content?: string;
  obfuscate?: boolean;
}

async function checkedContent(own?: string): Promise<Files> {
  const folder = await contentWith(own);
  const { faults } = checkContent([folder], GAME_CONTENTS, { readsCode: false });
  if (faults.length > 0) throw new ContentError(faultsWithin(folder, faults));
  return releasedContent(folder, GAME_CONTENTS);
}

/** An earlier release in the same place stays whole until this one is. Any other folder is refused. */
export async function makeRelease(options: ReleaseOptions, onProgress: OnProgress): Promise<Release> {
  const out = resolve(options.out);
  await checkWritable(join(out, RELEASE_FILE));
  const strangers = readdirSync(out).filter(
    (name) => !/^((web|content)-[0-9a-f]+|release\.json)$/.test(name),
  );
  if (strangers.length > 0)
    throw new InputError(
      `${options.out} holds ${strangers[0]}, which is no part of a release. Choose another folder with --out.`,
    );

  onProgress('Checking the content', 0);
  const content = await checkedContent(options.content);
  let web = await readFolder(builtClient());
  if (options.obfuscate) web = (await import('./obfuscate.ts')).obfuscated(web, onProgress);

  const release: Release = {
    version: VERSION,
    web: `web-${hashOf(web)}`,
    content: `content-${hashOf(content)}`,
  };
  await writeFolder(join(out, release.web), web);
  await writeFolder(join(out, release.content), content);
  await writeWholeFile(join(out, RELEASE_FILE), `${JSON.stringify(release, null, 2)}\n`);
  for (const name of readdirSync(out))
    if (![RELEASE_FILE, release.web, release.content].includes(name))
      await rm(join(out, name), { recursive: true });
  onProgress('Built', 1);
  return release;
}
