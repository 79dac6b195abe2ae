import { mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { usualStructure } from '../ground/structures/footprint.ts';
import { testLand } from './land.fixture.ts';
import { TILE_MARGIN, TILE_SAMPLES } from './tile.ts';
import { openWithAdditions, tileLand, withAdditions } from './tiler.ts';
import { readWorld, writeWorld } from './world-file.ts';
import { openTiles } from './world.ts';

const folder = await mkdtemp(join(tmpdir(), 'trigpoint-'));
afterAll(() => rm(folder, { recursive: true }));

const height = (x, y) => 0.3 * x - 40 * Math.sin(y / 50);
const mill = {
  ...usualStructure('windmill', { id: 1, x: 600.25, y: 100.5, z: 12, angle: -1 }),
  name: 'Mühle <1>',
};
const world = tileLand(testLand({ height, structures: [mill] }));
const file = join(folder, 'good.world');
await writeWorld(file, world);
const bytes = await readFile(file);

test('a world comes back with its heights and features', async () => {
  const read = await readWorld(file);
  expect(read.header).toEqual(world.header);
  const tile = openTiles(read).tile(0, 1, 0);
  const sample = tile.heights[(TILE_MARGIN + 7) * TILE_SAMPLES + TILE_MARGIN + 3];
  expect(sample).toBeCloseTo(height(512 + 3 * 8, 7 * 8), 1);
  expect(tile.structures).toMatchObject([{ ...mill, angle: expect.closeTo(-1) }]);
});

test("a layer's additions change only the tiles that they touch", () => {
  const additions = { areas: [], lines: [], spots: [], structures: [{ ...mill, id: 2, x: 100 }] };
  const seen = withAdditions({ ...world, layers: { game: { additions } } });
  expect(seen.tiles.map(({ hash }, i) => hash !== world.tiles[i].hash)).toEqual([
    true,
    false,
    false,
    false,
    true,
  ]);
  expect(
    openTiles(seen)
      .tile(0, 0, 0)
      .structures.map(({ id }) => id),
  ).toEqual([2]);
});

test('tiles that are opened with their additions are those that would be stored', () => {
  const additions = { areas: [], lines: [], spots: [], structures: [{ ...mill, id: 2, x: 100 }] };
  const built = { ...world, layers: { game: { additions } } };
  const [opened, stored] = [openWithAdditions(built, openTiles(world)), openTiles(withAdditions(built))];
  for (const key of [
    [0, 0, 0],
    [0, 1, 1],
    [1, 0, 0],
    [0, 9, 9],
  ])
    expect(opened.tile(...key)).toEqual(stored.tile(...key));
});

const changed = (at, value) => Buffer.from(bytes).fill(value, at, at + 1);

test.each([
  ['empty', Buffer.alloc(0), 'is empty'],
  ['of another kind', Buffer.from('<osm></osm>'), 'not a Trigpoint world'],
  ['cut off in its signature', bytes.subarray(0, 5), 'cut off'],
  ['cut off by a byte', bytes.subarray(0, -1), 'cut off'],
  ['damaged', changed(200, bytes[200] ^ 1), 'damaged'],
  ['from a newer release', changed(16, 2), 'Update Trigpoint'],
])('a file that is %s is refused with the cause', async (_name, content, cause) => {
  await writeFile(join(folder, 'bad.world'), content);
  await expect(readWorld(join(folder, 'bad.world'))).rejects.toThrow(cause);
});

test('a write that fails leaves nothing behind', async () => {
  const before = await readdir(folder);
  await expect(writeWorld(join(file, 'inner.world'), world)).rejects.toThrow('not a folder');
  expect(await readdir(folder)).toEqual(before);
});
