import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { describe, expect, it } from 'vitest';
import { loadMessages } from '../../loader/message-files.ts';
import { catalogue } from '../../loader/messages.ts';
import { AssetStore } from '../../server/assets/asset-store.ts';
import { WorldLibrary } from '../../server/worlds/world-library.ts';
import { testLand } from '../format/land.fixture.ts';
import { boxOf } from '../format/plane.ts';
import { tileLand } from '../format/tiler.ts';
import { readWorld, writeWorld } from '../format/world-file.ts';
import { openTiles } from '../format/world.ts';
import { landToSheet, planSheet } from '../map/sheet/plan.ts';
import { printSheet } from '../map/sheet/print-sheet.ts';
import { attachClubMap, openClubMap } from './attach.ts';
import { pictureOf } from './draw/picture.fixture.ts';
import { drawn, mapperMap, square } from './mapper/mapper.fixture.ts';
import { fromPaper, upright } from './placement.ts';
import { decodeClubMap } from './stored.ts';

const say = catalogue(loadMessages());
const land = tileLand(testLand({ cellM: 32 }));
const map = mapperMap([
  drawn('Thicket', square(10, 10, 60)),
  drawn('Marsh', square(75, 10, 8), '', '<pattern rotation="0.5"><coord x="300" y="700"/></pattern>'),
  drawn('Fence', [
    [72.123, 20, 1],
    [80, 40],
    [90, 0],
    [85, 30, 32],
    [90, 35],
  ]),
  drawn('Title', [[10, 75]], '', '<text>&lt;Ås &amp; Co&gt;</text>'),
  drawn('Secret', [[50, 50]]),
]);
const placement = { ...upright(map), x: 40, y: 200, north: 0.3 };
const world = attachClubMap(land, map, placement);

describe("a world with a club's map", () => {
  it('draws the same after it is saved, and keeps nothing hidden', async () => {
    const folder = mkdtempSync(join(tmpdir(), 'club-map-'));
    await writeWorld(join(folder, 'a.world'), world);
    const { drawing, ...held } = openClubMap(await readWorld(join(folder, 'a.world')));
    rmSync(folder, { recursive: true });
    expect(held).toMatchObject({ scale: 10_000, placement });
    expect(drawing.map.symbols.map(({ name }) => name)).toEqual(['Marsh', 'Thicket', 'Fence', 'Title']);
    expect(pictureOf(drawing.map, held.paper, 5).data.equals(pictureOf(map, held.paper, 5).data)).toBe(true);
  });

  it('is another place than the bare land, or the same land with another map', () => {
    const other = attachClubMap(land, mapperMap([drawn('Boulder', [[5, 5]])]), placement);
    expect(new Set([land, world, other].map(({ header }) => header.hash)).size).toBe(3);
  });

  it('has the map published by its hash', async () => {
    const assets = new AssetStore();
    const { manifest } = await new WorldLibrary('', assets, world).open(world.header.hash);
    const fetched = (hash) => gunzipSync(assets.get(hash).bytes);
    const { clubMap } = JSON.parse(fetched(manifest).toString());
    expect(Object.keys(clubMap)).toEqual(['hash', 'scale', 'placement', 'paper']);
    expect(decodeClubMap(fetched(clubMap.hash)).objects).toHaveLength(4);
  });

  it('does not stretch the paper to a stray object, and refuses a map that misses the land', () => {
    const stray = mapperMap([drawn('Boulder', [[5, 5]]), drawn('Boulder', [[9000, 5]])]);
    expect(attachClubMap(land, stray, upright(stray)).clubMap.paper.east).toBeLessThan(250);
    expect(() => attachClubMap(land, map, upright(map, 500, 0))).toThrow('wholly outside the land');
  });
});

describe('its sheet', () => {
  const [tiles, club] = [openTiles(world), openClubMap(world)];

  it.each([
    ['png', undefined, 60],
    ['svg', undefined, 60],
    ['png', 7500, 80],
  ])('is true to scale as %s at %s, with magnetic north up', async (format, scale, sideMm) => {
    const plan = planSheet(tiles, { scale }, club);
    const image = await loadImage(
      Buffer.from(printSheet(tiles, plan, { format, say, club, dpi: 100 }).bytes),
    );
    const context = createCanvas(image.width, image.height).getContext('2d');
    context.drawImage(image, 0, 0);
    const { data } = context.getImageData(0, 0, image.width, image.height);
    const green = [];
    for (let pixel = 0; pixel < data.length / 4; pixel++) {
      if (data[4 * pixel + 1] - data[4 * pixel + 2] > 128)
        green.push((pixel % image.width) + 0.5, Math.floor(pixel / image.width) + 0.5);
    }
    const { west, south, east, north } = boxOf(green.map((pixels) => (pixels * plan.width) / image.width));
    const [a, b, c, d, e, f] = landToSheet(plan);
    const [x, y] = fromPaper(placement)(10, 70);
    const wanted = [a * x + c * y + e, b * x + d * y + f, sideMm, sideMm];
    const errors = [west, south, east - west, north - south].map((mm, i) => Math.abs(mm - wanted[i]));
    expect(Math.max(...errors)).toBeLessThan(0.5);
  });

  it('keeps text as text', () => {
    const { bytes } = printSheet(tiles, planSheet(tiles, {}, club), { format: 'svg', say, club });
    expect(Buffer.from(bytes).toString()).toContain('>&lt;Ås &amp; Co&gt;</text>');
  });
});
