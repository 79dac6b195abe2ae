import { expect, test } from 'vitest';
import { length } from '../../kit/sim/exact-math.ts';
import { Random } from '../../kit/sim/random.ts';
import { tileLand } from '../format/tiler.ts';
import { openTiles } from '../format/world.ts';
import { generateIsland } from '../generate/island.ts';
import { shapeGround } from './fine-detail.ts';
import { Ground } from './ground.ts';
import { eachSurfaceRow, smoothHeight, storedHeight } from './stored-height.ts';

const ground = new Ground(openTiles(tileLand(generateIsland({ seed: 3, sizeKm: 2 }))), 16);

test('a small patch, shaped from the features near it, is what the whole tile would give', () => {
  const random = new Random(1);
  for (let i = 0; i < 600; i++) {
    const patch = ground.patchAt(random.between(400, 1600), random.between(400, 1600));
    const whole = shapeGround(ground.header, ground.tileAt(patch.west, patch.south), patch);
    for (const part of ['heights', 'cover', 'flags'])
      expect(patch[part].every((value, sample) => value === whole[part][sample])).toBe(true);
  }
});

test('rows of the surface are, to the bit, what single points give', () => {
  const tile = ground.tileAt(1000, 1000);
  const lattice = { west: tile.box.west - 3.3, south: tile.box.south + 0.7, stepM: 2.9, samples: 20 };
  const half = tile.cellM / 2;
  eachSurfaceRow(tile, lattice, (row, bases, slopes) => {
    const y = lattice.south + row * lattice.stepM;
    const xs = Array.from({ length: 20 }, (_, column) => lattice.west + column * lattice.stepM);
    const rise = (x, east, north) =>
      storedHeight(tile, x + east, y + north) - storedHeight(tile, x - east, y - north);
    expect(bases).toEqual(xs.map((x) => smoothHeight(tile, x, y)));
    expect(slopes).toEqual(xs.map((x) => length(rise(x, half, 0), rise(x, 0, half)) / tile.cellM));
  });
});
