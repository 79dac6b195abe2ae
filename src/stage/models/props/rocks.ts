/** Boulders, the crags along a cliff, and the stones around a spring. */
import { TAU } from '../../../kit/sim/exact-math.ts';
import { hashUnit, Random } from '../../../kit/sim/random.ts';
import type { Line } from '../../../world/format/features.ts';
import { owns } from '../../../world/format/tile.ts';
import type { Point3 } from '../../../world/ground/structures/shapes.ts';
import { PALETTES } from '../../terrain/palette.ts';
import { writeFace } from '../structures/flat-face.ts';
import { eachStride } from './strides.ts';
import type { Yard } from './yard.ts';

/** From the top down: a ring's radius and height, as shares of the rock's, and how light it is. */
const RINGS = [
  [0.48, 0.93, 1.04],
  [0.92, 0.62, 0.96],
  [1.04, 0.2, 0.84],
  [0.85, -0.7, 0.66],
];
const SPRING_STONES = 7;
const CRAG_M = 3.2;
const CRAGS_M = 1100;

const randomAt = (x: number, y: number) =>
  new Random(hashUnit(Math.round(4 * x), Math.round(4 * y), 22) * 2 ** 32);

export function writeSpots(yard: Yard): void {
  for (const { kind, x, y, size } of yard.site.tile.spots) {
    if (!owns(yard.site, x, y)) continue;
    if (kind === 'boulder') writeRock(yard, x, y, 0.64 * size, size);
    if (kind !== 'spring' || yard.sizeM > CRAGS_M / 2) continue;
    for (let stone = 0; stone < SPRING_STONES; stone++) {
      const around = (TAU * stone) / (SPRING_STONES + 1);
      const out = size / 2 + 0.3;
      const height = 0.25 + 0.75 * Math.sin((Math.PI * stone) / (SPRING_STONES - 1)) ** 4;
      writeRock(yard, x + out * Math.cos(around), y + out * Math.sin(around), 0.3 + 0.3 * height, height);
    }
  }
}

/** Nothing collides with crags, so they stand only a little proud of the face. */
export function writeCrags(yard: Yard, line: Line): void {
  if (yard.sizeM > CRAGS_M) return;
  const spacingM = Math.max(CRAG_M, yard.sizeM / 90);
  eachStride(yard.site, line, spacingM, (x, y, { rights: [[east, north]] }) => {
    const random = randomAt(x, y);
    const out = random.between(0.4, 1.8);
    writeRock(
      yard,
      x + out * east,
      y + out * north,
      spacingM * random.between(0.5, 0.8),
      random.between(0.7, 1.5),
    );
  });
}

/** A faceted lump. It is sheared along the slope, so that it is bedded in on every side. */
function writeRock(yard: Yard, x: number, y: number, radius: number, height: number): void {
  const random = randomAt(x, y);
  const { rock } = PALETTES[yard.site.header.climate];
  const far = yard.detail === 'far';
  const sides = far ? 5 : 8;
  const shapes = far ? [RINGS[0], RINGS[2], RINGS[3]] : RINGS;
  const [turn, squash, tone] = [random.between(0, TAU), random.between(0.8, 1), random.between(0.88, 1.04)];
  const floor = yard.ground(x, y);
  const rings = shapes.map(([out, up], ring) =>
    Array.from({ length: sides }, (_, side): Point3 => {
      const around = (TAU * (side + ring / 2 + random.between(-0.2, 0.2))) / sides;
      const reach = radius * out * random.between(0.86, 1.12) * (1 - (1 - squash) * Math.cos(2 * around));
      const [atX, atY] = [x + reach * Math.cos(around + turn), y + reach * Math.sin(around + turn)];
      const slope = (yard.ground(atX, atY) - floor) * Math.min(1, 1.1 - up);
      return [atX, atY, floor + slope + height * (up + random.between(-0.08, 0.08))];
    }),
  );
  const face = (corners: Point3[], light: number) => {
    const shade = tone * light * random.between(0.96, 1.04);
    const colour = [16, 8, 0].reduce((sum, shift) => sum | ((((rock >> shift) & 255) * shade) << shift), 0);
    writeFace(yard.writer, corners, { colour, pattern: 'plaster' });
  };
  for (let side = 0; side < sides; side++) {
    const next = (side + 1) % sides;
    face([rings[0][side], rings[0][next], [x, y, floor + height]], shapes[0][2]);
    for (let ring = 1; ring < rings.length; ring++) {
      const [above, below] = [rings[ring - 1], rings[ring]];
      face([above[side], below[side], above[next]], shapes[ring][2] + 0.03);
      face([above[next], below[side], below[next]], shapes[ring][2]);
    }
  }
}
