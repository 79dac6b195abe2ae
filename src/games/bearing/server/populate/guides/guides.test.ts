import { expect, test } from 'vitest';
import { distance } from '../../../../../kit/sim/exact-math.ts';
import { testLand } from '../../../../../world/format/land.fixture.ts';
import { tileLand } from '../../../../../world/format/tiler.ts';
import { usualStructure } from '../../../../../world/ground/structures/footprint.ts';
import { checkGuides } from '../../check/guides.ts';
import { expectWellPosted, posted } from './posted.fixture.ts';

const square = (west, south, side) => [
  west,
  south,
  west + side,
  south,
  west + side,
  south + side,
  west,
  south + side,
];

test.each(
  Object.entries({
    'a bare plain': {},
    'a 200 m scrap': { widthM: 200, heightM: 200 },
    'a mountainside': { height: (x, y) => 50 + 0.55 * x + 20 * Math.sin(y / 90) },
    'an unbroken forest': { areas: [{ cover: 'forest', rings: [square(0, 0, 1024)] }] },
  }),
)('%s has all that the story needs', (_, land) => {
  expectWellPosted(posted(tileLand(testLand(land))), { guides: 8, benches: 2, scenic: 10 });
});

test('nobody is posted on an islet or in a closed yard, however inviting, and the check would say so', () => {
  const [islet, yard] = [
    { x: 930, y: 500 },
    { x: 200, y: 200 },
  ];
  const walls = [square(170, 170, 60), square(190, 190, 20)];
  const setting = posted(
    tileLand(
      testLand({
        height: (x, y) => (x < 700 || distance({ x, y }, islet) < 60 ? 3 : -6),
        structures: [
          usualStructure('lighthouse', { id: 1, ...islet, z: 3, angle: 0 }),
          usualStructure('fountain', { id: 2, ...yard, z: 3, angle: 0 }),
          {
            ...usualStructure('ruin', { id: 3, ...yard, z: 3, angle: 0 }),
            kind: 'building',
            width: 60,
            depth: 60,
            outline: walls,
          },
        ],
      }),
    ),
  );
  const { guides } = setting.layer;
  expect(guides.filter((it) => it.x > 700 || distance(it, yard) < 15)).toEqual([]);
  Object.assign(guides[7], { x: 207, y: 207, z: 3 });
  expect(checkGuides(setting)).toContain('Guide 7 cannot be walked to from the camp.');
});
