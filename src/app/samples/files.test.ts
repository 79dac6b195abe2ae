/** The files in `first` were written by the first version of each format. Never make them again: add a migration. */
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { decode, encode } from '@msgpack/msgpack';
import { pino } from 'pino';
import { expect, test } from 'vitest';
import { Drafts } from '../../editor/documents/drafts.ts';
import { loadRulebook as bearingRulebook } from '../../games/bearing/server/content.ts';
import { settingOf } from '../../games/bearing/server/setting.ts';
import { readDesign } from '../../games/gauntlet/rules/design/file.ts';
import { loadRulebook as gauntletRulebook } from '../../games/gauntlet/server/content.ts';
import { orienteeringSim } from '../../games/orienteering/bot/sim.ts';
import { checkContent } from '../../loader/check/check-content.ts';
import { AssetStore } from '../../server/assets/asset-store.ts';
import { readFolder } from '../../server/content/content-stack.ts';
import { LiveContent } from '../../server/content/live-content.ts';
import { scratchFolder } from '../../server/server.fixture.ts';
import { openClubMap } from '../../world/club-map/attach.ts';
import { readWorld } from '../../world/format/world-file.ts';
import { openTiles, storeTile } from '../../world/format/world.ts';
import { Ground } from '../../world/ground/ground.ts';
import { GAME_CONTENTS } from '../game-contents.ts';
import { readRecording } from '../recording-file.ts';

const sample = (name: string) => join(import.meta.dirname, 'first', name);
const NEWER = /format 2, and this Trigpoint reads up to 1\. Update Trigpoint/;

async function scratchFile(bytes: Uint8Array) {
  const file = join(await scratchFolder(), 'newer');
  writeFileSync(file, bytes);
  return file;
}

test('a world has the same ground, to the last bit, and the same Bearing layer', async () => {
  const world = await readWorld(sample('island.world'));
  expect(world.header).toMatchObject({ name: 'Olanza', hash: '745f998b1c54c9cd' });
  expect(new Ground(openTiles(world)).heightAt(700.3, 801.7)).toBe(35.898617191314685);
  const rulebook = bearingRulebook();
  expect(settingOf(world, rulebook).layer).toMatchObject({ guides: { length: 8 }, jobs: { length: 17 } });

  world.layers.bearing.version = 2;
  expect(() => settingOf(world, rulebook)).toThrow('needs a newer Trigpoint');
  const newer = readFileSync(sample('island.world')).with('TRIGPOINT WORLD\n'.length, 2);
  await expect(readWorld(await scratchFile(newer))).rejects.toThrow(NEWER);
});

test('a world keeps its club map', async () => {
  const { clubMap } = await readWorld(sample('lawn.world'));
  expect(JSON.stringify(openClubMap({ clubMap }))).toContain('Bärenhöhle');
  const newer = storeTile(encode({ ...decode(gunzipSync(clubMap.gzip)), format: 2 }));
  expect(() => openClubMap({ clubMap: { ...clubMap, ...newer } })).toThrow(NEWER);
});

test('a recording has inputs that its game takes', async () => {
  const { game, seed, inputs } = await readRecording(sample('run.recording'));
  expect([game, seed, inputs.length]).toEqual(['orienteering', 2797251146, 6]);
  for (const [, input] of inputs) expect(orienteeringSim.input.parse(input)).toEqual(input);
  const newer = gzipSync(JSON.stringify({ trigpointRecording: 2 }));
  await expect(readRecording(await scratchFile(newer))).rejects.toThrow(NEWER);
});

test('a shared design opens', () => {
  const { parts } = gauntletRulebook().armoury;
  const text = readFileSync(sample('scout.gauntlet.json'), 'utf8');
  expect(readDesign(parts, text).design).toMatchObject({ name: 'Åsa’s scout', parts: { length: 20 } });
  expect(JSON.stringify(readDesign(parts, text.replace('"version": 1', '"version": 2')).fault)).toContain(
    'newer',
  );
});

test('a maker’s content has no faults', async () => {
  const check = (folder) =>
    checkContent(
      [folder],
      GAME_CONTENTS.filter(({ id }) => id === 'bearing'),
      { readsCode: false },
    );
  expect(check(sample('content'))).toMatchObject({ faults: [], checked: { length: 2 } });
  const newer = await scratchFolder();
  cpSync(sample('content'), newer, { recursive: true });
  writeFileSync(join(newer, 'FORMAT'), '\ufeff2\r\n');
  expect(check(newer).faults).toMatchObject([{ cause: expect.stringMatching(NEWER) }]);
  await expect(readFolder(newer)).rejects.toThrow(NEWER);
});

test('published content is served', async () => {
  const empty = await scratchFolder();
  const folders = {
    shipped: join(empty, 'shipped'),
    own: join(empty, 'own'),
    scratch: join(empty, 'scratch'),
  };
  const open = (published) => LiveContent.open({ ...folders, published }, new AssetStore(), pino());
  const build = (folder) => ({ held: readFileSync(join(folder, 'tuning/body.yaml'), 'utf8') });
  const editions = await (await open(sample('published.content'))).add('bearing', build);
  expect(editions.current.held).toContain('reachM: 5');
  await expect(open(await scratchFile(encode({ format: 2 })))).rejects.toThrow('from a newer Trigpoint');
});

test('the editor recovers a draft, and leaves a newer one as it is', async () => {
  const newer = JSON.stringify({ format: 2 });
  const storage = Object.assign(
    Object.create({
      getItem: (key) => storage[key],
      setItem: (key, text) => (storage[key] = text),
      removeItem: (key) => delete storage[key],
    }),
    { 'sample.first': readFileSync(sample('draft.json'), 'utf8'), 'sample.newer': newer },
  );
  const drafts = new Drafts('sample', storage);
  const files = await drafts.recover().finally(() => drafts.close());
  expect(files).toMatchObject([{ path: 'tuning/body.yaml', text: expect.stringContaining('reachM: 6') }]);
  expect([drafts.hasNewer, storage['sample.newer']]).toEqual([true, newer]);
});
