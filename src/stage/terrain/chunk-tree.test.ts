import { describe, expect, it } from 'vitest';
import { Random } from '../../kit/sim/random.ts';
import { testTiles } from '../../world/format/land.fixture.ts';
import { owns } from '../../world/format/tile.ts';
import { usualStructure } from '../../world/ground/structures/footprint.ts';
import { QUALITIES } from '../view/quality.ts';
import { buildThings } from './build-chunk.ts';
import { ChunkTree } from './chunk-tree.ts';
import { outlookFrom } from './chunk.fixture.ts';
import { FINEST_LEVEL, surroundingKeys, topKey } from './chunk.ts';
import { structureDetail, terrainNeed, thingsNeed } from './detail.ts';

const ISLAND = { widthM: 30_720, heightM: 30_720, cellM: 8, levels: 7 };
const width = ({ box }) => box.east - box.west;
const shownAt = (tree, x, y) => tree.shown.filter((chunk) => owns(chunk, x, y));
const needFrom = (outlook) => (chunk) => terrainNeed(outlook, chunk, { ...chunk.box, bottom: 0, top: 20 }, 1);

function grow(tree, need, build = (_chunk) => ({})) {
  for (tree.select(need); tree.missing.length > 0; tree.select(need)) {
    for (const chunk of tree.missing) Object.assign(chunk, { state: 'built', content: build(chunk) });
  }
  return tree;
}
const terrainFor = (eye) =>
  grow(new ChunkTree(ISLAND, surroundingKeys(ISLAND), () => {}), needFrom(outlookFrom(eye)));

describe('choosing terrain', () => {
  it('covers every point once while chunks arrive in any order, and releases all that it built', () => {
    const random = new Random(3);
    const live = new Set();
    const tree = new ChunkTree(ISLAND, surroundingKeys(ISLAND), (content) =>
      expect(live.delete(content)).toBe(true),
    );
    const build = (chunk) => (live.add(chunk.key), chunk.key);
    const eye = { x: 9000, y: 9000 };
    grow(tree, needFrom(outlookFrom(eye)), build);
    const atRest = live.size;
    for (let step = 0; step < 300; step++) {
      eye.x += random.between(-20, 90);
      eye.y += random.between(-20, 60);
      for (const chunk of tree.missing) {
        if (random.chance(0.4)) Object.assign(chunk, { state: 'built', content: build(chunk) });
      }
      tree.select(needFrom(outlookFrom(eye)));
      const [x, y] = [eye.x + random.between(-900, 900), eye.y + random.between(-900, 900)];
      expect(shownAt(tree, x, y).map((chunk) => chunk.content)).toEqual([tree.at(x, y)]);
      expect(tree.shown.reduce((area, chunk) => area + width(chunk) ** 2, 0)).toBe(9 * 32_768 ** 2);
    }
    expect(live.size).toBeLessThan(1.6 * atRest);
    tree.dispose();
    expect(live.size).toBe(0);
  });

  it('builds for an eye to come without showing it, and lets go when it is not wanted', () => {
    const [here, there] = [9000, 20_000].map((x) => needFrom(outlookFrom({ x, y: x })));
    let released = 0;
    const tree = grow(new ChunkTree(ISLAND, surroundingKeys(ISLAND), () => released++), here);
    const shown = [...tree.shown];
    let built = 0;
    for (tree.select(here, there); tree.awaited.length > 0; tree.select(here, there)) {
      for (const chunk of tree.awaited) Object.assign(chunk, { state: 'built', content: ++built });
    }
    expect(tree.shown.map(({ key }) => key)).toEqual(shown.map(({ key }) => key));
    for (const [now, later] of [
      [there, here],
      [here, there],
    ]) {
      tree.select(now, later);
      expect([tree.missing.length, tree.awaited.length, released]).toEqual([0, 0, 0]);
    }
    tree.select(here);
    expect(released).toBeGreaterThan(0.9 * built);
  });

  it('is finest around the eye, and coarser with distance', () => {
    const tree = terrainFor({ x: 20_000, y: 20_000 });
    expect(shownAt(tree, 20_060, 19_940)[0].key.level).toBe(FINEST_LEVEL);
    expect(width(shownAt(tree, 20_000, 26_000)[0])).toBeGreaterThanOrEqual(4096);
    expect(tree.shown.length).toBeLessThan(260);
  });

  it('follows binoculars, only where they point', () => {
    const [naked, zoomed] = [65, 8].map((fovDegrees) => terrainFor({ x: 15_000, y: 15_000, fovDegrees }));
    const widths = (y) => [naked, zoomed].map((tree) => width(shownAt(tree, 15_000, y)[0]));
    for (const y of [16_000, 18_000, 20_000, 25_000]) expect(widths(y)[1]).toBeLessThan(widths(y)[0]);
    expect(widths(12_000)[1]).toBe(widths(12_000)[0]);
  });

  it('does not flicker as the eye paces across a threshold', () => {
    const tree = terrainFor({ x: 15_000, y: 15_000 });
    const counts = [15_004, 15_000, 15_004, 15_000].map(
      (x) => grow(tree, needFrom(outlookFrom({ x, y: 15_000 }))).shown.length,
    );
    expect(new Set(counts).size).toBe(1);
  });
});

describe('choosing things', () => {
  const thingsFor = (tiles, eye, quality = QUALITIES.lowest) => {
    const outlook = outlookFrom(eye, quality);
    return grow(
      new ChunkTree(tiles.header, [topKey(tiles.header)], () => {}),
      (chunk, { bounds, final }) => (final ? 0 : thingsNeed(outlook, chunk, bounds)),
      (chunk) => buildThings(tiles, chunk.key, quality.coarseness),
    );
  };

  it.each([10, 16])(
    'draws the smallest structure at 2 km, at the lowest quality, with %d m cells',
    (cellM) => {
      const well = usualStructure('well', { id: 1, x: 4100, y: 1000, z: 10, angle: 0 });
      const tiles = testTiles({ widthM: 5000, heightM: 1500, cellM, structures: [well] });
      const [chunk] = shownAt(thingsFor(tiles, { x: 2105, y: 1000 }), well.x, well.y);
      expect(chunk.content.bounds.top).toBeGreaterThan(12);
    },
  );

  it.each([
    ['default', [630, 680, 1000]],
    ['lowest', [623, 628, 700]],
  ])('at %s quality, opens up a large building when the eye is at its far end', (name, places) => {
    const quality = QUALITIES[name];
    const hall = { ...usualStructure('warehouse', { id: 1, x: 500, y: 500, z: 10, angle: 0 }), width: 30 };
    hall.outline = [[380, 490, 620, 490, 620, 510, 380, 510]];
    const tiles = testTiles({ structures: [hall] });
    const detailFrom = (x) =>
      structureDetail(
        quality.coarseness * width(shownAt(thingsFor(tiles, { x, y: 500 }, quality), 500, 500)[0]),
      );
    expect(places.map(detailFrom)).toEqual(['inside', 'near', 'far']);
  });
});
