import { smoothstep } from '../../kit/sim/exact-math.ts';
import { hashUnit } from '../../kit/sim/random.ts';
import { smoothNoise } from '../models/smooth-noise.ts';

export const NOISE_TEXELS = 256;
const STONES_ACROSS = 12;

/** The one repeating texture behind clouds, waves, soil and rock: billows, their two slopes, and stones. */
export function paintNoise(): Uint8Array {
  const size = NOISE_TEXELS;
  const billows = new Float32Array(size * size);
  for (let period = 8, strength = 0.3; period <= size / 2; period *= 2, strength *= 0.56) {
    for (let i = 0; i < billows.length; i++) {
      const [x, y] = [(i % size) / size, Math.floor(i / size) / size];
      // Each octave is sheared a different way, which hides the grid and still repeats.
      const [u, v] = Math.log2(period) % 2 ? [x + y, y] : [x, y - x];
      billows[i] += strength * smoothNoise(u * period + 0.3, v * period + 0.6, period, period);
    }
  }
  const at = (x: number, y: number) => billows[(y & (size - 1)) * size + (x & (size - 1))];
  const bytes = new Uint8ClampedArray(4 * size * size);
  for (let y = 0, i = 0; y < size; y++) {
    for (let x = 0; x < size; x++) {
      const across = (x * STONES_ACROSS) / size + 0.7 * at(x + 50, y + 90);
      const up = (y * STONES_ACROSS) / size + 0.7 * at(x + 140, y + 20);
      bytes[i++] = 255 * (0.5 + at(x, y));
      bytes[i++] = 255 * (0.5 + 3 * (at(x + 1, y) - at(x - 1, y)));
      bytes[i++] = 255 * (0.5 + 3 * (at(x, y + 1) - at(x, y - 1)));
      bytes[i++] = 255 * stone(across, up);
    }
  }
  return new Uint8Array(bytes.buffer);
}

/** Cells that each have their own tone, with dark cracks between them. */
function stone(x: number, y: number): number {
  let [nearest, next, tone] = [9, 9, 0];
  for (let row = Math.floor(y) - 1; row <= y + 1; row++) {
    for (let column = Math.floor(x) - 1; column <= x + 1; column++) {
      const [a, b] = [(column + STONES_ACROSS) % STONES_ACROSS, (row + STONES_ACROSS) % STONES_ACROSS];
      const [east, north] = [column + hashUnit(a, b, 1) - x, row + hashUnit(a, b, 2) - y];
      const distance = Math.sqrt(east * east + north * north);
      next = Math.min(next, Math.max(nearest, distance));
      if (distance >= nearest) continue;
      nearest = distance;
      tone = 0.35 + 0.5 * hashUnit(a, b, 3) + 0.22 * north;
    }
  }
  return tone * (0.3 + 0.7 * smoothstep(0, 0.13, next - nearest));
}
