import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Command } from 'commander';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { atScale, iof3, onPaper } from '../../world/course/course.fixture.ts';
import { testLand } from '../../world/format/land.fixture.ts';
import { tileLand } from '../../world/format/tiler.ts';
import { writeWorld } from '../../world/format/world-file.ts';
import { addCourseExport } from './course-export.ts';
import { addCourseInfo } from './course-info.ts';
import { addWorldMap } from './world-map.ts';

const folder = mkdtempSync(join(tmpdir(), 'trigpoint-course-'));
const [world, course] = ['test.world', 'race.xml'].map((name) => join(folder, name));
const log = vi.spyOn(console, 'log').mockReturnValue();
const PIN = ['--pin', 'start=100,100'];

beforeAll(async () => {
  await writeWorld(world, tileLand(testLand({ widthM: 1536, heightM: 1536 })));
  // One control is 1,200 m east and 900 m north of the other.
  const places = { S1: onPaper(0, 0), 31: onPaper(0, 20), 32: onPaper(80, 80), F1: onPaper(80, 40) };
  writeFileSync(course, iof3(places, atScale(15_000)).replace('Night cup', '&lt;script>'));
  vi.spyOn(console, 'error').mockReturnValue();
  vi.spyOn(process.stderr, 'write').mockReturnValue(true);
});
afterAll(() => rmSync(folder, { recursive: true }));

async function run(...words) {
  const program = new Command().exitOverride();
  for (const add of [addWorldMap, addCourseInfo, addCourseExport]) add(program);
  await program.parseAsync(words, { from: 'user' });
}

async function map(name, ...options) {
  await run('map', world, '--out', join(folder, name), ...options);
  return join(folder, name);
}

test('info gives names, codes and lengths', async () => {
  await run('info', course, '--json');
  expect(JSON.parse(log.mock.lastCall![0])).toEqual({
    courses: [{ name: 'Grön', controls: ['31', '32'], lengthM: 2400 }],
  });
});

test('a course that cannot be placed says how to, and once exported needs no pins', async () => {
  await expect(map('no.svg', '--course', course)).rejects.toThrow('To place it, pin one or two controls');
  expect(existsSync(join(folder, 'no.svg'))).toBe(false);
  const placed = join(folder, 'placed.xml');
  await run('export', course, '--world', world, '--out', placed, ...PIN);
  const sheet = readFileSync(await map('placed.svg', '--course', placed), 'utf8');
  for (const text of ['>Grön<', '>2.4 km<', '>32<', '>600 m<']) expect(sheet).toContain(text);
  expect(sheet).not.toContain('<script');
});

test('refuses paper that is too small, and options with no course', async () => {
  await expect(
    map('small.svg', '--course', course, ...PIN, '--paper', 'A4', '--scale', '4000'),
  ).rejects.toThrow('do not fit on A4');
  await expect(map('none.svg', ...PIN)).rejects.toThrow('--course FILE');
});

const canRender = !spawnSync('pdftoppm', ['-v']).error;
test.skipIf(!canRender)('a PDF at 1:10,000 measures true (skipped without pdftoppm)', async () => {
  const pdf = await map('true.pdf', '--course', course, ...PIN);
  // Ten pixels to the millimetre.
  const { stdout: picture } = spawnSync('pdftoppm', ['-r', '254', pdf], { maxBuffer: 1e8 });
  const [header, width] = /^P6\s(\d+)\s\d+\s255\s/.exec(picture.toString('latin1', 0, 30))!;
  const purple = new Set<number>();
  for (let at = header.length; at < picture.length; at += 3) {
    if (picture[at] > 150 && picture[at + 1] < 70 && picture[at + 2] > 120)
      purple.add((at - header.length) / 3);
  }
  // A circle's middle has purple all round it, 3.75 mm away.
  const rim = Array.from(
    { length: 24 },
    (_, i) =>
      Math.round(37.5 * Math.sin((i * Math.PI) / 12)) * Number(width) +
      Math.round(37.5 * Math.cos((i * Math.PI) / 12)),
  );
  const middles = [...purple]
    .map((pixel) => pixel - rim[0])
    .filter((middle) => rim.every((step) => purple.has(middle + step)));
  const [upper, lower] = [
    middles.filter((each) => each < middles[0] + 1e5),
    middles.filter((each) => each >= middles[0] + 1e5),
  ];
  const mean = (pixels, part) => pixels.reduce((sum, pixel) => sum + part(pixel), 0) / pixels.length / 10;
  const apart = (part) => Math.abs(mean(upper, part) - mean(lower, part));
  expect(apart((pixel) => pixel % Number(width))).toBeCloseTo(120, 1);
  expect(apart((pixel) => Math.floor(pixel / Number(width)))).toBeCloseTo(90, 1);
});
