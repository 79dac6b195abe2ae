import { describe, expect, it } from 'vitest';
import { COVERS, LINE_KINDS, SPOT_KINDS, STRUCTURE_KINDS } from '../format/features.ts';
import { testTiles } from '../format/land.fixture.ts';
import { boxAround } from '../format/plane.ts';
import { COVER_TYPES } from '../ground/covers.ts';
import { usualStructure } from '../ground/structures/footprint.ts';
import { paperDetail } from './detail.ts';
import { hasIcon } from './draw-structures.ts';
import { BLACK, GREEN, tint, WHITE } from './inks.ts';
import { boxRing } from './pen.ts';
import { pictureOf } from './picture.fixture.ts';

const square = (x, y, radius) => boxRing(boxAround(x, y, radius));
const standing = (kind, x, y, id = 1) => usualStructure(kind, { id, x, y, z: 10, angle: 0 });
const small = (features) => testTiles({ widthM: 256, heightM: 256, ...features });
const fingerprint = (features) =>
  Buffer.from(pictureOf(small(features), boxAround(128, 128, 40)).data).toString('base64');
const differing = (a, b) => a.filter((value, i) => Math.abs(value - b[i]) > 48).length;

const busy = {
  height: (x, y) => 8 + 20 * Math.sin(x / 90) * Math.cos(y / 110) + x / 100,
  areas: [
    { cover: 'dark-green', rings: [square(512, 512, 200)] },
    { cover: 'orchard', rings: [square(470, 560, 90)], angle: 0.4 },
    { cover: 'stony', rings: [square(540, 450, 70)] },
  ],
  lines: [
    { id: 1, kind: 'path', width: 1, points: [100, 400, 300, 430, 500, 500, 700, 610] },
    { id: 2, kind: 'cliff', width: 1, points: [200, 200, 400, 420, 520, 530, 560, 800] },
  ],
  structures: [standing('windmill', 508, 600), standing('mast', 520, 610, 2), standing('barn', 512, 420, 3)],
};

describe('symbols', () => {
  it('differ for every cover but the two forests', () => {
    const pictures = COVERS.map((cover) =>
      fingerprint({ areas: [{ cover, rings: [square(128, 128, 100)] }] }),
    );
    expect(new Set(pictures).size).toBe(COVERS.length - 1);
  });

  it('differ for every kind of line, spot and landmark, and from bare land', () => {
    const landmarks = STRUCTURE_KINDS.filter((kind) => hasIcon({ kind }, { step: 0 }));
    const lands = [
      {},
      ...LINE_KINDS.map((kind) => ({
        lines: [{ id: 1, kind, width: 2, points: [0, 128, 128, 128, 256, 128] }],
      })),
      ...SPOT_KINDS.map((kind) => ({ spots: [{ kind, x: 128, y: 128, size: 3 }] })),
      ...landmarks.map((kind) => ({ structures: [{ ...standing(kind, 128, 128), width: 1, depth: 1 }] })),
    ];
    expect(new Set(lands.map(fingerprint)).size).toBe(lands.length);
  });

  it.each([
    ['forest', WHITE, 0.8, 1],
    ['light-green', tint(GREEN, 0.3), 0.6, 0.8],
    ['middle-green', tint(GREEN, 0.6), 0.2, 0.6],
    ['dark-green', GREEN, 0, 0.2],
  ])('show %s in the colour of its running speed', (cover, colour, slowest, fastest) => {
    const tiles = small({ areas: [{ cover, rings: [square(128, 128, 50)] }] });
    expect(pictureOf(tiles, boxAround(128, 128, 10)).colourAt(128, 128)).toBe(colour);
    expect(COVER_TYPES[cover].pace).toBeGreaterThanOrEqual(slowest);
    expect(COVER_TYPES[cover].pace).toBeLessThan(fastest);
  });

  it('hang a cliff’s tags towards its foot', () => {
    const cliff = { id: 1, kind: 'cliff', width: 1, points: [128, 20, 128, 230] };
    const { colourAt } = pictureOf(small({ lines: [cliff] }), boxAround(128, 128, 40), 3);
    const inkAt = (x) => Array.from({ length: 180 }, (_, i) => colourAt(x, 100 + i / 3)).includes(BLACK);
    expect([inkAt(122), inkAt(134)]).toEqual([false, true]);
  });

  it('leave a courtyard open', () => {
    const outline = [square(128, 128, 25), square(128, 128, 10)];
    const structures = [{ ...standing('building', 128, 128), width: 50, depth: 50, outline }];
    const { colourAt } = pictureOf(small({ structures }), boxAround(128, 128, 40));
    expect([colourAt(128, 145), colourAt(128, 128)]).toEqual([BLACK, colourAt(95, 95)]);
  });
});

describe('tiles', () => {
  it('leave no seam, wherever their edges fall among the pixels', () => {
    const tiles = testTiles({ areas: [{ cover: 'dark-green', rings: [square(512, 512, 400)] }] });
    const { data } = pictureOf(tiles, boxAround(512.4, 511.3, 50), 0.74);
    expect(new Set(new Uint32Array(data.buffer)).size).toBe(1);
  });

  it('do not show: the same land cut into other tiles gives the same picture', () => {
    const level = { ...busy, height: () => 12 };
    const [cut, whole] = [8, 16].map((cellM) =>
      pictureOf(testTiles({ ...level, cellM }), boxAround(512, 512, 150)),
    );
    expect(differing(cut.data, whole.data)).toBeLessThan(40);
  });

  it('give the same picture of a place, however much is drawn around it', () => {
    const tiles = testTiles(busy);
    const [part, all] = [boxAround(480, 570, 30), boxAround(512, 512, 250)].map((box) =>
      pictureOf(tiles, box, 2),
    );
    const pixels = ({ rgbAt }) =>
      Array.from({ length: 14_400 }, (_, i) =>
        rgbAt(450.25 + (i % 120) / 2, 540.25 + Math.floor(i / 120) / 2),
      ).flat();
    expect(differing(pixels(part), pixels(all))).toBeLessThan(20);
  });
});

describe('generalising', () => {
  it('widens the contour interval and drops small features, but keeps roads and landmarks', () => {
    const tiles = testTiles({
      lines: ['road', 'fence'].map((kind, id) => ({
        id,
        kind,
        width: 2,
        points: [0, 300 + id * 90, 900, 300],
      })),
      spots: [{ kind: 'boulder', x: 100, y: 100, size: 2 }],
      structures: [standing('lighthouse', 700, 700), standing('cairn', 200, 700, 2)],
    });
    const shown = (scale) => [...pictureOf(tiles, boxAround(512, 512, 512), 0.1, paperDetail(scale)).used];
    const [kept, dropped] = [
      ['line.road', 'structure.lighthouse'],
      ['line.fence', 'spot.boulder', 'structure.cairn'],
    ];
    expect(shown(15_000)).toEqual(expect.arrayContaining([...kept, ...dropped]));
    expect(shown(60_000)).toEqual(expect.arrayContaining(kept));
    expect(shown(60_000).filter((symbol) => dropped.includes(symbol))).toEqual([]);
    expect([4000, 15_000, 25_000, 60_000, 200_000].map((scale) => paperDetail(scale).contourM)).toEqual([
      5, 5, 10, 20, 50,
    ]);
  });

  it('lets the taller of two close landmarks keep its icon, until there is room for both', () => {
    const icons = (scale) =>
      [...pictureOf(testTiles(busy), boxAround(512, 600, 60), 0.5, paperDetail(scale)).used].filter(
        (symbol) => symbol.startsWith('structure.'),
      );
    expect(icons(15_000)).not.toContain('structure.windmill');
    expect(icons(15_000)).toContain('structure.mast');
    expect(icons(2000)).toEqual(expect.arrayContaining(['structure.mast', 'structure.windmill']));
  });
});

it('leaves what lies beyond the land untouched', () => {
  const { data } = pictureOf(small({}), { west: 260, south: 0, east: 300, north: 40 });
  expect(data.every((value) => value === 0)).toBe(true);
});

it('draws only the groups of symbols that are asked for', () => {
  const box = boxAround(512, 512, 200);
  const usedBy = (only) => [...pictureOf(testTiles(busy), box, 0.5, { ...paperDetail(15_000), only }).used];
  const landforms = usedBy(['landforms']);
  expect(landforms).toContain('contour');
  expect(landforms.filter((symbol) => !/contour|sea/.test(symbol))).toEqual([]);
  expect(usedBy(['rock', 'built'])).toEqual(expect.arrayContaining(['cover.stony', 'line.path']));
  expect(usedBy(['rock', 'built'])).not.toContain('contour');
});
