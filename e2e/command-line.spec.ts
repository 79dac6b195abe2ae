import { readFile, writeFile } from 'node:fs/promises';
import { expect, smallIsland, test, trigpoint } from './harness.ts';

const failure = (...args) => trigpoint(...args).catch((error) => error);

test('world info counts the land and what Bearing put on it', async () => {
  const info = JSON.parse(await trigpoint('world', 'info', await smallIsland(), '--json'));
  expect(info).toMatchObject({
    widthM: 4000,
    heightM: 4000,
    counts: { guides: 1, jobs: 1, markers: 5, trucks: 0, pylons: 0 },
  });
  expect(info.counts.buildings).toBeGreaterThan(10);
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
