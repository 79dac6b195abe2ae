import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ContentFiles } from '../../../editor/documents/content-files.ts';
import { checkContent } from '../../../loader/check/check-content.ts';
import { contentPath } from '../../../loader/content-folder.ts';
import { scratchFolder } from '../../../server/server.fixture.ts';
import { GAUNTLET_CONTENT } from '../kinds.ts';
import { planTrial } from '../rules/levels/trial.ts';
import { loadAtlas } from '../server/atlas.ts';
import { makeWorld } from './new-world.ts';

test('a new world has no fault, and its set pieces fill a first level', async () => {
  const folder = join(await scratchFolder(), 'gauntlet');
  cpSync(contentPath('gauntlet'), folder, { recursive: true });
  const texts = readdirSync(folder, { recursive: true })
    .filter((path) => path.endsWith('.yaml'))
    .map((path) => ({ path: path.replaceAll('\\', '/'), text: readFileSync(join(folder, path), 'utf8') }));
  const files = new ContentFiles(GAUNTLET_CONTENT.kinds, texts);
  files.step('new', () => makeWorld({ files, say: () => 'Flat and white.' }, { id: 'salt', title: 'Salt' }));
  for (const path of files.paths()) writeFileSync(join(folder, path), files.version(path).text);

  expect(checkContent([folder], [GAUNTLET_CONTENT], { readsCode: false }).faults).toEqual([]);
  expect(planTrial(loadAtlas(folder), { world: 'salt', number: 1, seed: 1 }).isMet).toBe(true);
}, 60_000);
