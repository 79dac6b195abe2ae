import { lerp, smoothstep, TAU } from '../../kit/sim/exact-math.ts';
import { hashUnit } from '../../kit/sim/random.ts';

const SIZE = 256;
const STONES_ACROSS = 12;
/** Each octave's cells across the picture, and its strength. */
const OCTAVES = [
  [7, 0.42],
  [13, 0.27],
  [27, 0.16],
  [53, 0.095],
  [101, 0.055],
];

/** The one repeating texture behind clouds, waves, soil and rock: billows, their two slopes, and stones. */
export function paintNoise(): Uint8Array {
  const billows = new Float32Array(SIZE * SIZE);
  for (const [cells, strength] of OCTAVES) addOctave(billows, cells, strength);
  const at = (x: number, y: number) => billows[(y & (SIZE - 1)) * SIZE + (x & (SIZE - 1))];
  const bytes = new Uint8ClampedArray(4 * SIZE * SIZE);
  for (let y = 0, i = 0; y < SIZE; y++) {
    for (let x = 0; x < SIZE; x++) {
      const across = (x * STONES_ACROSS) / SIZE + 0.9 * at(x + 50, y + 90);
      const up = (y * STONES_ACROSS) / SIZE + 0.9 * at(x + 140, y + 20);
      bytes[i++] = 255 * (0.5 + at(x, y));
      bytes[i++] = 255 * (0.5 + 3 * (at(x + 1, y) - at(x - 1, y)));
      bytes[i++] = 255 * (0.5 + 3 * (at(x, y + 1) - at(x, y - 1)));
      bytes[i++] = 255 * stone(across, up, at(x + 30, y + 170));
    }
  }
  return new Uint8Array(bytes.buffer);
}

/** Gradient noise, which shows its grid far less than noise made of values. */
function addOctave(billows: Float32Array, cells: number, strength: number): void {
  const turns = Array.from({ length: cells * cells }, (_, i) => TAU * hashUnit(i, cells, 0));
  const [easts, norths] = [turns.map(Math.cos), turns.map(Math.sin)];
  const slope = (column: number, row: number, x: number, y: number) => {
    const corner = (row % cells) * cells + (column % cells);
    return easts[corner] * (x - column) + norths[corner] * (y - row);
  };
  for (let i = 0; i < billows.length; i++) {
    const x = ((i % SIZE) * cells) / SIZE + strength;
    const y = (Math.floor(i / SIZE) * cells) / SIZE + 2 * strength;
    const [column, row] = [Math.floor(x), Math.floor(y)];
    const u = smoothstep(0, 1, x - column);
    const south = lerp(slope(column, row, x, y), slope(column + 1, row, x, y), u);
    const north = lerp(slope(column, row + 1, x, y), slope(column + 1, row + 1, x, y), u);
    billows[i] += strength * lerp(south, north, smoothstep(0, 1, y - row));
  }
}

/** Tilted blocks that each have their own tone, with cracks between them that open and close. */
function stone(x: number, y: number, opening: number): number {
  let [nearest, next, tone] = [9, 9, 0];
  for (let row = Math.floor(y) - 1; row <= y + 1; row++) {
    for (let column = Math.floor(x) - 1; column <= x + 1; column++) {
      const [a, b] = [(column + STONES_ACROSS) % STONES_ACROSS, (row + STONES_ACROSS) % STONES_ACROSS];
      const [east, north] = [column + hashUnit(a, b, 1) - x, row + hashUnit(a, b, 2) - y];
      const distance = Math.sqrt(east * east + north * north);
      next = Math.min(next, Math.max(nearest, distance));
      if (distance >= nearest) continue;
      nearest = distance;
      tone = 0.38 + 0.4 * hashUnit(a, b, 3) - 0.3 * north;
    }
  }
  return tone * (1 - 0.8 * smoothstep(-0.08, 0.1, opening) * smoothstep(0.12, 0, next - nearest));
}
