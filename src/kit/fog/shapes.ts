import type { DebugShape, Point } from '../debug-shapes.ts';
import type { FogMesh } from './quads.ts';

export function fogShapes(width: number, height: number, mesh: FogMesh, outline: number[][]): DebugShape[] {
  const { positions, indices } = mesh;
  const pointAt = (pairs: ArrayLike<number>, index: number): Point => [
    pairs[2 * index],
    pairs[2 * index + 1],
  ];
  const closed = (ring: Point[]) => [...ring, ring[0]];
  const whole: Point[] = [
    [0, 0],
    [width, 0],
    [width, height],
    [0, height],
  ];
  const rings = outline.map((ring) => Array.from({ length: ring.length / 2 }, (_, i) => pointAt(ring, i)));
  const triangles = Array.from({ length: indices.length / 3 }, (_, i) =>
    Array.from(indices.subarray(3 * i, 3 * i + 3), (corner) => pointAt(positions, corner)),
  );
  return [
    { kind: 'polygon', role: 'ground', rings: [whole] },
    { kind: 'polygon', role: 'obstacle', rings: [whole, ...rings] },
    { kind: 'lines', role: 'detail', lines: triangles.map(closed) },
    { kind: 'lines', role: 'edge', lines: rings.map(closed) },
  ];
}
