import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { expect, smallIsland, test, trigpoint } from './harness.ts';

const failure = (...args) => trigpoint(...args).catch((error) => error);

test('world info counts the land and what Bearing put on it', async () => {
  const info = JSON.parse(await trigpoint('world', 'info', await smallIsland(), '--json'));
  expect(info).toMatchObject({
    widthM: 4000,
    heightM: 4000,
    counts: { guides: 8, trucks: 3 },
  });
  for (const key of ['buildings', 'jobs', 'markers', 'pylons']) expect(info.counts[key]).toBeGreaterThan(10);
});

test('bad input gets one sentence, and an existing file is kept', async () => {
  const cutOff = test.info().outputPath('cut-off.world');
  const content = (await readFile(await smallIsland())).subarray(0, 5000);
  await writeFile(cutOff, content);
  for (const [cause, ...args] of [
    ['cut off', 'info', cutOff],
    ['no such file', 'info', `${cutOff}.missing`],
    ['must be a number', 'generate', '--seed', 'x', '--out', cutOff],
    ['40 km', 'generate', '--size-km', '500', '--out', cutOff],
    ['is a folder', 'generate', '--out', test.info().outputDir],
  ]) {
    const { code, stdout, stderr } = await failure('world', ...args);
    expect({ code, stdout, lines: stderr.trim().split('\n') }).toEqual({
      code: 1,
      stdout: '',
      lines: [expect.stringContaining(cause)],
    });
  }
  expect(await readFile(cutOff)).toEqual(content);
});

test('a bot plays the story to its ending, and its recording replays to the same state', async () => {
  const [world, file] = [await smallIsland(), test.info().outputPath('story.run')];
  const { runs } = JSON.parse(
    await trigpoint('sim', 'bearing', '--world', world, '--record', file, '--json'),
  );
  const [{ outcome, gameSeconds, stateHash, tasks }] = runs;
  expect(outcome).toBe('won');
  expect(tasks).toBeGreaterThanOrEqual(30);
  expect(JSON.parse(await trigpoint('replay', file, '--json'))).toEqual({ outcome, gameSeconds, stateHash });

  const bytes = await readFile(file);
  const run = JSON.parse(gunzipSync(bytes));
  const altered = async (changes) => {
    await writeFile(
      file,
      changes instanceof Buffer ? changes : gzipSync(JSON.stringify({ ...run, ...changes })),
    );
    return failure('replay', file, '--json');
  };
  for (const [cause, changes] of [
    ['played differently: lost', { inputs: run.inputs.slice(0, 500) }],
    ['cut off', bytes.subarray(0, 900)],
    ['recording format 2', { trigpointRecording: 2 }],
    ['other content', { contentHash: '0', inputs: [] }],
    ['another world', { world: { ...run.world, hash: '0' }, inputs: [] }],
    ['input 0 is not one', { inputs: [[1, ['teleport', null]]] }],
  ])
    expect((await altered(changes)).stderr).toContain(cause);
});

test('a generated world passes the check', async () => {
  expect(await failure('check', await smallIsland())).not.toBeInstanceOf(Error);
});

test('a bot plays a scenario from a folder of one’s own, and its recording replays only with that', async () => {
  const folder = test.info().outputPath('mine');
  const recording = test.info().outputPath('duel.recording');
  await mkdir(join(folder, 'skirmish/scenarios'), { recursive: true });
  await writeFile(
    join(folder, 'skirmish/scenarios/duel.yaml'),
    (await readFile('content/skirmish/scenarios/watchtower.yaml', 'utf8'))
      .replace(/^id: .*/m, 'id: duel\nlimitMinutes: 0.2')
      .replace(/^limitMinutes: (?!0\.2).*\n/m, ''),
  );
  const own = ['--content', folder, '--json'];
  const { runs } = JSON.parse(
    await trigpoint('sim', 'skirmish', '--scenario', 'duel', '--record', recording, ...own),
  );
  expect(runs[0].outcome).toBe('timeout');
  expect(JSON.parse(await trigpoint('replay', recording, ...own)).stateHash).toBe(runs[0].stateHash);
  await expect(trigpoint('replay', recording)).rejects.toThrow('no scenario "duel"');
});
