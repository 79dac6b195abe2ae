import { TAU } from '../../kit/sim/exact-math.ts';
import { Random } from '../../kit/sim/random.ts';
import { SUN } from './sun.ts';

const SIZE = 512;
const STRAWS = 15_000;
const GRITS = 7000;
const PEBBLES = 420;

/**
 * The repeating texture of the ground close up: matted grass, grit, then where pebbles lie and how the sun
 * lights them. At larger scales its pebbles serve as stones, and as the shrubs of a distant hillside.
 */
export function paintGroundPicture(): Uint8Array {
  const bytes = new Uint8ClampedArray(4 * SIZE * SIZE);
  const random = new Random(1, 'ground');
  const texel = (x: number, y: number) => 4 * ((y & (SIZE - 1)) * SIZE + (x & (SIZE - 1)));
  for (let at = 0; at < bytes.length; at += 4) {
    bytes[at] = random.between(70, 110);
    bytes[at + 1] = random.between(108, 148);
    bytes[at + 3] = 128;
  }

  for (let straw = 0; straw < STRAWS; straw++) {
    let [x, y, turn] = [random.between(0, SIZE), random.between(0, SIZE), random.between(0, TAU)];
    const tone = random.between(70, 170) + (35 * straw) / STRAWS;
    const curl = random.between(-0.06, 0.06);
    for (let left = random.between(8, 26); left > 0; left--, turn += curl) {
      x += Math.cos(turn);
      y += Math.sin(turn);
      bytes[texel(x, y)] = bytes[texel(x + 0.5, y + 0.5)] = tone;
    }
  }

  /** Visits the texels of an uneven lump and of its shadow, with how bright each is, about 1. */
  const lump = (radius: number, visit: (at: number, light: number, solid: boolean) => void) => {
    const [x, y, turn] = [random.between(0, SIZE), random.between(0, SIZE), random.between(0, TAU)];
    const tone = random.between(0.8, 1.25);
    const holds = (east: number, south: number) => {
      const around = Math.atan2(south, east) + turn;
      const reach = radius * (1 + 0.2 * Math.sin(2 * around) + 0.12 * Math.sin(3 * around + 7 * turn));
      return east * east + south * south < reach * reach;
    };
    for (let row = Math.floor(y - 2 * radius); row < y + 2 * radius; row++) {
      for (let column = Math.floor(x - 2 * radius); column < x + 2 * radius; column++) {
        const [east, south] = [column - x, row - y];
        const sunward = (east * SUN.east - south * SUN.north) / radius;
        if (holds(east, south)) visit(texel(column, row), tone * (1 + 0.3 * sunward), true);
        else if (holds(east + 0.6 * radius * SUN.east, south - 0.6 * radius * SUN.north)) {
          visit(texel(column, row), 0.55, false);
        }
      }
    }
  };
  for (let grit = 0; grit < GRITS; grit++) {
    lump(0.8 + 2 * random.next() ** 3, (at, light) => (bytes[at + 1] = 140 * light));
  }
  for (let pebble = 0; pebble < PEBBLES; pebble++) {
    lump(2 + 7 * random.next() ** 3, (at, light, solid) => {
      if (solid) bytes[at + 2] = 255;
      if (solid || bytes[at + 2] === 0) bytes[at + 3] = 128 * light;
    });
  }
  return new Uint8Array(bytes.buffer);
}
