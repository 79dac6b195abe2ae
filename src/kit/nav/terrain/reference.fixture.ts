import { Random } from '../../sim/random.ts';
import { NodeHeap } from '../node-heap.ts';
import type { TerrainOptions, XY } from './options.ts';

type Field = (x: number, y: number) => number;

export function terrain(side: number, speedAt: Field, heightAt?: Field): TerrainOptions {
  const sampled = (valueAt: Field) =>
    Array.from({ length: side * side }, (_, i) => valueAt(i % side, Math.floor(i / side)));
  return {
    columns: side,
    rows: side,
    cellSize: 1,
    speeds: sampled(speedAt),
    heights: heightAt && sampled(heightAt),
  };
}

/** Hills, and patches of slow ground with sharp edges. */
export function randomTerrain(seed: number, side: number): TerrainOptions {
  const random = new Random(seed);
  const blobs = () =>
    Array.from({ length: 8 }, () => [
      random.between(0, side),
      random.between(0, side),
      random.between(3, 9),
      random.between(0.15, 0.9),
    ]);
  const [patches, hills] = [blobs(), blobs()];
  return terrain(
    side,
    (x, y) => patches.find(([atX, atY, radius]) => Math.hypot(x - atX, y - atY) < radius)?.[3] ?? 1,
    (x, y) =>
      hills.reduce(
        (z, [atX, atY, radius, size]) =>
          z + 2 * size * Math.exp(-((Math.hypot(x - atX, y - atY) / radius) ** 2)),
        0,
      ),
  );
}

/** Dijkstra by Naismith's rule on a lattice four times as fine, in 48 directions. The ends must be samples. */
export function finestTime({ columns, speeds, heights }: TerrainOptions, from: XY, to: XY): number {
  const fine = 4;
  const side = (columns - 1) * fine + 1;
  const resampled = (valueOf: (sample: number) => number) =>
    Float64Array.from({ length: side * side }, (_, i) => {
      const [x, y] = [(i % side) / fine, Math.floor(i / side) / fine];
      const [column, row] = [Math.min(columns - 2, Math.floor(x)), Math.min(columns - 2, Math.floor(y))];
      const [u, v, at] = [x - column, y - row, row * columns + column];
      const along = (first: number) => (1 - u) * valueOf(first) + u * valueOf(first + 1);
      return (1 - v) * along(at) + v * along(at + columns);
    });
  const slowness = resampled((at) => 1 / speeds[at]);
  const z = resampled((at) => heights?.[at] ?? 0);
  const divisor = (a: number, b: number): number => (b ? divisor(b, a % b) : Math.abs(a));
  const reach = [-4, -3, -2, -1, 0, 1, 2, 3, 4];
  const moves = reach.flatMap((east) =>
    reach.flatMap((north) =>
      divisor(east, north) === 1 ? [[east, north, Math.hypot(east, north) / fine]] : [],
    ),
  );
  const [start, goal] = [from, to].map(([x, y]) => fine * (y * side + x));
  const times = new Float64Array(side * side).fill(Infinity);
  const done = new Uint8Array(side * side);
  const heap = new NodeHeap();
  heap.push(start, (times[start] = 0));
  for (let node = heap.pop(); node !== goal; node = heap.pop()) {
    if (done[node]) continue;
    done[node] = 1;
    for (const move of moves) {
      const x = (node % side) + move[0];
      const next = node + move[1] * side + move[0];
      if (x < 0 || x >= side || done[next] !== 0) continue;
      const half = (move[1] >> 1) * side + (move[0] >> 1);
      const slow =
        (slowness[node] + slowness[next] + 2 * slowness[node + half] + 2 * slowness[next - half]) / 6;
      const time = times[node] + slow * (move[2] + 8 * Math.max(0, z[next] - z[node]));
      if (time < times[next]) heap.push(next, (times[next] = time));
    }
  }
  return times[goal];
}
