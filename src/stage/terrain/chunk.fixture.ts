import type { Tiling } from '../../world/format/tile.ts';
import { QUALITIES, type Quality } from '../view/quality.ts';
import { chunkSize, type ChunkKey } from './chunk.ts';
import type { Eye, Outlook } from './detail.ts';

export function keyAt(tiling: Tiling, level: number, x: number, y: number): ChunkKey {
  const size = chunkSize(tiling, level);
  return { level, column: Math.floor(x / size), row: Math.floor(y / size) };
}

export function outlookFrom(eye: Partial<Eye>, { reach, coarseness }: Quality = QUALITIES.default): Outlook {
  return {
    x: 0,
    y: 0,
    z: 12,
    heading: 0,
    pitch: 0,
    fovDegrees: 65,
    aspect: 16 / 9,
    reach,
    coarseness,
    ...eye,
  };
}

/** A mesh's triangles, as three corners each in land coordinates. */
export function trianglesOf(
  { positions, indices }: { positions: Float32Array; indices: Uint16Array | Uint32Array },
  { west, south }: { west: number; south: number },
): number[][][] {
  const corner = (i: number) => [west + positions[3 * i], south - positions[3 * i + 2], positions[3 * i + 1]];
  return Array.from({ length: indices.length / 3 }, (_, i) =>
    [0, 1, 2].map((at) => corner(indices[3 * i + at])),
  );
}

/** Twice the area seen from above: positive facing up, and 0 for an upright face. */
export function planArea([a, b, c]: number[][]): number {
  return (b[0] - a[0]) * (c[1] - a[1]) - (c[0] - a[0]) * (b[1] - a[1]);
}

/** The highest upward face over a point, or -Infinity. */
export function heightOn(triangles: number[][][], x: number, y: number): number {
  let height = -Infinity;
  const point = [x, y];
  for (const triangle of triangles) {
    const [a, b, c] = triangle;
    if (x < Math.min(a[0], b[0], c[0]) || x > Math.max(a[0], b[0], c[0])) continue;
    const area = planArea(triangle);
    const [u, v] = [planArea([point, b, c]) / area, planArea([a, point, c]) / area];
    if (area > 1e-9 && Math.min(u, v, 1 - u - v) > -1e-6) {
      height = Math.max(height, u * a[2] + v * b[2] + (1 - u - v) * c[2]);
    }
  }
  return height;
}
