import { readFile, writeFile } from 'node:fs/promises';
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
