/** Boulders, and the stones around a spring. */
import { TAU } from '../../../kit/sim/exact-math.ts';
import { hashUnit, Random } from '../../../kit/sim/random.ts';

import { owns } from '../../../world/format/tile.ts';
import type { Point3 } from '../../../world/ground/structures/shapes.ts';
import { PALETTES, shaded } from '../../terrain/palette.ts';
import { smoothNoise } from '../smooth-noise.ts';

import type { Yard } from './yard.ts';

/** Rings from a rock's top to its foot. It has twice as many sides. */
const RINGS = { far: 3, small: 6, large: 11 };
/** A boulder below this share of its chunk's width would fill no pixel. */
const SMALLEST_SHARE = 1 / 1100;
const FACETS = 16;
const SPRING_STONES = 7;
/** The widest chunks that hold a spring's stones. */
const SPRINGS_M = 600;

const randomAt = (x: number, y: number) =>
  new Random(hashUnit(Math.round(4 * x), Math.round(4 * y), 22) * 2 ** 32);

export function writeSpots(yard: Yard): void {
  for (const { kind, x, y, size } of yard.site.tile.spots) {
    if (!owns(yard.site, x, y)) continue;
    if (kind === 'boulder' && size > SMALLEST_SHARE * yard.sizeM) writeRock(yard, x, y, 0.64 * size, size);
    if (kind !== 'spring' || yard.sizeM > SPRINGS_M) continue;
    for (let stone = 0; stone < SPRING_STONES; stone++) {
      const around = (TAU * stone) / (SPRING_STONES + 1);
      const out = size / 2 + 0.3;
      const height = 0.25 + 0.75 * Math.sin((Math.PI * stone) / (SPRING_STONES - 1)) ** 4;
      writeRock(yard, x + out * Math.cos(around), y + out * Math.sin(around), 0.3 + 0.3 * height, height);
    }
  }
}

/** A lump cut by random planes and then weathered. It is sheared along the slope, to bed in on every side. */
function writeRock(yard: Yard, x: number, y: number, radius: number, height: number): void {
  const { writer } = yard;
  const random = randomAt(x, y);
  const { rock } = PALETTES[yard.site.header.climate];
  const cuts = Array.from({ length: FACETS }, (_, i) => ({
    normal: towards(Math.acos(1 - (1.25 * (i + 1)) / FACETS), 2.4 * i + random.next()),
    distance: random.between(0.8, 1.05),
  }));
  const seed = random.below(1000);
  const floor = yard.ground(x, y);
  const pointAt = (down: number, around: number): Point3 => {
    const [east, north, up] = towards(down, around);
    let reach = 1.25;
    for (const { normal, distance } of cuts) {
      const facing = normal[0] * east + normal[1] * north + normal[2] * up;
      if (facing > 0) reach = Math.min(reach, distance / facing);
    }
    reach *= 1 + 0.07 * smoothNoise(2.5 * east + 9, 2.5 * north + 5 * up + 9, seed);
    const [atX, atY] = [x + radius * reach * east, y + radius * reach * north];
    const slope = (yard.ground(atX, atY) - floor) * Math.min(1, 1 - up);
    return [atX, atY, floor + slope + height * (0.25 + 0.75 * reach * up)];
  };

  const rings = RINGS[yard.detail === 'far' ? 'far' : height < 1.5 ? 'small' : 'large'];
  const sides = 2 * rings;
  const step = (0.7 * Math.PI) / rings;
  for (let ring = 0; ring <= rings; ring++) {
    for (let side = 0; side < sides; side++) {
      const [down, around] = [ring * step + 1e-6, (TAU * side) / sides];
      const at = pointAt(down, around);
      const normal = normalAt(at, pointAt(down + 0.3 * step, around), pointAt(down, around + 0.3 * step));
      // Bleached on top, damp at the foot, and blotched with lichen.
      const blotch = smoothNoise(
        5 * Math.sin(down) * Math.cos(around) + 9,
        5 * Math.sin(down) * Math.sin(around) + 7 * down + 9,
        seed,
      );
      const light = 1 - 0.14 * (ring / rings) + 0.11 * blotch;
      writer.use({ colour: shaded(rock, light), pattern: 'plaster' });
      const own = writer.vertex(at, normal, 2 * (at[0] - x + at[2] - floor), 2 * (at[1] - y - at[2] + floor));
      if (ring === 0) continue;
      const next = side + 1 < sides ? own + 1 : own + 1 - sides;
      writer.triangle(own - sides, own, next);
      if (ring > 1) writer.triangle(own - sides, next, next - sides);
    }
  }
}

function towards(down: number, around: number): Point3 {
  return [Math.sin(down) * Math.cos(around), Math.sin(down) * Math.sin(around), Math.cos(down)];
}

function normalAt(at: Point3, below: Point3, beside: Point3): Point3 {
  const [a, b] = [below, beside].map((to) => to.map((value, axis) => value - at[axis]));
  const cross = [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
  return cross.map((value) => value / Math.hypot(...cross)) as Point3;
}
