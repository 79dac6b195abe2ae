import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Command } from 'commander';
import { afterAll, beforeAll, expect, it, vi } from 'vitest';
import { attachClubMap } from '../../world/club-map/attach.ts';
import { upright } from '../../world/club-map/placement.ts';
import { FIRST_ADDED_ID } from '../../world/format/features.ts';
import { testLand } from '../../world/format/land.fixture.ts';
import { tileLand } from '../../world/format/tiler.ts';
import { readWorld, writeWorld } from '../../world/format/world-file.ts';
import { usualStructure } from '../../world/ground/structures/footprint.ts';
import { lineSymbol, mapOf } from '../../world/import/club/club.fixture.ts';
import { addWorldMap } from './world-map.ts';

const folder = mkdtempSync(join(tmpdir(), 'trigpoint-map-'));
const worldFile = join(folder, 'test.world');

beforeAll(async () => {
  const standing = (kind, x) => usualStructure(kind, { id: FIRST_ADDED_ID + x, x, y: 500, z: 10, angle: 0 });
  const additions = { areas: [], lines: [], spots: [], structures: [standing('trig-pillar', 400)] };
  const game = { version: 1, additions, counts: {}, secret: { structures: [standing('tent', 600)] } };
  await writeWorld(worldFile, { ...tileLand(testLand()), layers: { game } });
  vi.spyOn(console, 'log').mockReturnValue();
  vi.spyOn(process.stderr, 'write').mockReturnValue(true);
});
afterAll(() => rmSync(folder, { recursive: true }));

async function map(out, ...options) {
  const world = new Command().exitOverride();
  addWorldMap(world);
  await world.parseAsync(['map', worldFile, '--out', join(folder, out), ...options], { from: 'user' });
  return readFileSync(join(folder, out), 'latin1');
}

it('shows what layers add, and none of their secrets', async () => {
  const sheet = await map('whole.SVG');
  expect(sheet).toContain('>Trig pillar<');
  expect(sheet).not.toContain('>Tent<');
});

it("redraws a club's land at its map's scale and interval, without what games add", async () => {
  const [file, out] = ['club.world', 'redrawn.svg'].map((name) => join(folder, name));
  const club = mapOf([[lineSymbol('101', 'brown'), [0, 0, 300, 300]]]);
  const world = await readWorld(worldFile);
  await writeWorld(file, attachClubMap(world, club, upright(club), 2));
  const command = new Command().exitOverride();
  addWorldMap(command);
  await command.parseAsync(['map', file, '--redraw', '--out', out], { from: 'user' });
  const sheet = readFileSync(out, 'utf8');
  for (const fact of ['Scale 1:10,000', 'Contours every 2 m']) expect(sheet).toContain(fact);
  expect(sheet).not.toContain('>Trig pillar<');
});

it.each(['7500', '1:7500', '1:7,500', '1 : 7 500', '7.500'])('reads the scale %s', async (scale) => {
  const sheet = await map(
    'part.svg',
    '--scale',
    scale,
    '--centre',
    '500, 500',
    '--paper',
    'a5',
    '--portrait',
  );
  expect(sheet).toContain('>Scale 1:7,500<');
  expect(sheet).toContain('width="148mm" height="210mm"');
});

it.each([
  ['bad.jpg', [], /end its name in .png, .svg or .pdf/],
  ['bad.png', ['--scale', 'big'], /--scale takes a whole number/],
  ['bad.png', ['--centre', '5,'], /--centre takes X,Y/],
  ['bad.png', ['--box', '1,2,3'], /--box takes WEST/],
  ['bad.png', ['--paper', 'A9'], /--paper takes one of A5/],
  ['bad.png', ['--dpi', '0'], /from 30 to/],
])('refuses %s %j, and writes nothing', async (out, options, message) => {
  await expect(map(out, ...options)).rejects.toThrow(message);
  expect(existsSync(join(folder, out))).toBe(false);
});
