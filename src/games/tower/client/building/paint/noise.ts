/** Noise that repeats over the unit square, read from tables so that painting is quick. */
import { lerp, smoothstep, TAU } from '../../../../../kit/sim/exact-math.ts';
import { hashUnit } from '../../../../../kit/sim/random.ts';

const SIZE = 256;
const SPREAD = 0.15;

function fractal(octaves: number[], falloff: number): Float32Array {
  const field = new Float32Array(SIZE * SIZE);
  octaves.forEach((cells, octave) => {
    const turns = Array.from({ length: cells * cells }, (_, i) => TAU * hashUnit(i, cells, 7));
    const [xs, ys, strength] = [turns.map(Math.cos), turns.map(Math.sin), falloff ** octave];
    for (let i = 0; i < field.length; i++) {
      const [x, y] = [((i % SIZE) * cells) / SIZE + 0.3, (Math.floor(i / SIZE) * cells) / SIZE + 0.6];
      let value = 0;
      for (let corner = 0; corner < 4; corner++) {
        const [column, row] = [Math.floor(x) + (corner & 1), Math.floor(y) + (corner >> 1)];
        const at = (row % cells) * cells + (column % cells);
        const weight = smoothstep(1, 0, Math.abs(x - column)) * smoothstep(1, 0, Math.abs(y - row));
        value += weight * (xs[at] * (x - column) + ys[at] * (y - row));
      }
      field[i] += strength * value;
    }
  });
  const spread = Math.sqrt(field.reduce((sum, value) => sum + value * value, 0) / field.length);
  return field.map((value) => 0.5 + (SPREAD * value) / spread);
}

function reader(field: Float32Array) {
  return (u: number, v: number): number => {
    const x = (u + 64) * SIZE;
    const y = (v + 64) * SIZE;
    const left = x & (SIZE - 1);
    const right = (left + 1) & (SIZE - 1);
    const below = (y & (SIZE - 1)) * SIZE;
    const above = (below + SIZE) & (SIZE * SIZE - 1);
    const across = x - Math.floor(x);
    const lower = lerp(field[below + left], field[below + right], across);
    return lerp(lower, lerp(field[above + left], field[above + right], across), y - Math.floor(y));
  };
}

/** Both lie round 0.5, and seldom beyond 0.2 and 0.8. */
export const cloud = reader(fractal([3, 7, 13, 29, 59], 0.58));
export const grain = reader(fractal([23, 47, 97], 0.85));

/** What `findCell` found: a number that is the cell's own, and the distance to its border, in cells. */
export const cell = { own: 0.5, border: 0.5 };

export function findCell(u: number, v: number, count: number): typeof cell {
  const [x, y] = [u * count, v * count];
  let [nearest, next] = [9, 9];
  for (let row = Math.floor(y) - 1; row <= y + 1; row++) {
    for (let column = Math.floor(x) - 1; column <= x + 1; column++) {
      const own = hashUnit((column + 2 * count) % count, (row + 2 * count) % count, 3);
      const squared = (column + own - x) ** 2 + (row + ((own * 251) % 1) - y) ** 2;
      next = Math.min(next, Math.max(nearest, squared));
      if (squared >= nearest) continue;
      nearest = squared;
      cell.own = (own * 9973) % 1;
    }
  }
  cell.border = Math.sqrt(next) - Math.sqrt(nearest);
  return cell;
}

/** What wear is drawn from: two sorts of cloud, runs down a wall, and flakes. */
export function paintWear(): Uint8Array {
  const bytes = new Uint8ClampedArray(4 * SIZE * SIZE);
  for (let i = 0; i < SIZE * SIZE; i++) {
    const [u, v] = [(i % SIZE) / SIZE, Math.floor(i / SIZE) / SIZE];
    const runs = 0.55 * cloud(4 * u, 0.31) + 0.25 * grain(u, 0.7) + 0.2 * cloud(7 * u, v);
    const flake = findCell(u + 0.03 * cloud(2 * u, 2 * v), v + 0.03 * cloud(2 * v, 2 * u), 22).own;
    bytes.set(
      [255 * cloud(u, v), 255 * cloud(v + 0.37, 0.61 - u), 255 * (1.5 * runs - 0.25), 255 * flake],
      4 * i,
    );
  }
  return new Uint8Array(bytes.buffer);
}
