import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { SKIRMISH_MOVES } from '../games/skirmish/kinds.ts';
import { checkContent } from '../loader/check/check-content.ts';
import { contentPath } from '../loader/content-folder.ts';
import { clipAssets } from '../server/content/clip-assets.ts';
import { openBridge } from './cli/bridge-server.ts';
import { GAME_CONTENTS } from './game-contents.ts';
import { releasedContent } from './release/content.ts';

const WAVE = readFileSync(contentPath('bearing', 'clips/wave.glb'));

function folderOf(files) {
  const folder = mkdtempSync(join(tmpdir(), 'trigpoint-'));
  for (const [path, bytes] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytes);
  }
  return folder;
}

test('check names each clip that nobody would play, or that cannot be read', () => {
  const folder = folderOf({
    'skirmish/clips/strike.pike.glb': WAVE,
    'skirmish/clips/strike.berserker.glb': WAVE,
    'skirmish/clips/rally.glb': '',
    'talk.cook.glb': WAVE,
    'skirmish/clips/strke.glb': WAVE,
    'skirmish/clips/fall.glb': WAVE.subarray(0, 999),
    'bearing/clips/wave.quartermastr.glb': WAVE,
    'bearing/recorder/mine.yaml': 'id: mine\nclips:\n  - { move: wave, who: nobody, prompt: Wave }\n',
  });
  const games = GAME_CONTENTS.filter(({ binaries }) => binaries);
  const { faults } = checkContent([folder], games, { readsCode: false });
  expect(faults.map(({ file, line, cause }) => `${file.slice(folder.length + 1)}:${line}: ${cause}`)).toEqual(
    [
      'bearing/clips/wave.quartermastr.glb:1: Nobody in this game is called "quartermastr". Did you mean "quartermaster"?',
      'bearing/recorder/mine.yaml:3: Nobody in this game is called "nobody".',
      'skirmish/clips/fall.glb:1: It is cut off.',
      'skirmish/clips/strke.glb:1: This game has no move "strke", so nobody would play it. Did you mean "strike"?',
    ],
  );
  expect(() => clipAssets(join(folder, 'skirmish'), SKIRMISH_MOVES)).toThrow(/fall.glb:1: It is cut off/);
});

test('a release ships a clip as it is', () => {
  const folder = folderOf({ 'skirmish/clips/strike.glb': WAVE });
  const game = { ...GAME_CONTENTS.find(({ id }) => id === 'skirmish'), kinds: [] };
  expect(releasedContent(folder, [game]).get('skirmish/clips/strike.glb')).toEqual(WAVE);
});

test("a bridge streams to this machine's pages and to those it is told of, and to no others", async () => {
  const news = [];
  const bridge = await openBridge({
    port: 0,
    origins: ['https://club.example'],
    tell: (text) => news.push(text),
  });
  onTestFinished(() => bridge.close());
  const ask = async (origin) => {
    const [response] = await once(
      get(`${bridge.url}/points`, { headers: origin ? { origin } : {} }),
      'response',
    );
    return response;
  };
  for (const origin of [undefined, 'null', 'https://other.example', 'http://localhost.other.example'])
    expect((await ask(origin)).resume().statusCode, origin).toBe(403);
  expect(news[0]).toContain('--allow https://other.example');
  const pages = [await ask('http://localhost:8080'), await ask('https://club.example')];
  bridge.send({ time: 1, points: [null] });
  bridge.close();
  for (const page of pages)
    expect((await page.toArray()).join('')).toContain('data: {"time":1,"points":[null]}\n\n');
});
