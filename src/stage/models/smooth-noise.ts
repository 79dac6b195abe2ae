import { lerp, smoothstep } from '../../kit/sim/exact-math.ts';
import { hashUnit } from '../../kit/sim/random.ts';

/** Noise between -1 and 1 that varies over about one unit. It repeats every `period`, a power of two. */
export function smoothNoise(x: number, y: number, seed: number, period = 1 << 24): number {
  const column = Math.floor(x);
  const row = Math.floor(y);
  const wrap = period - 1;
  const u = smoothstep(0, 1, x - column);
  const along = (at: number) =>
    lerp(hashUnit(column & wrap, at & wrap, seed), hashUnit((column + 1) & wrap, at & wrap, seed), u);
  return 2 * lerp(along(row), along(row + 1), smoothstep(0, 1, y - row)) - 1;
}
