/** Picks out the triangles of a chunk of things that a pass other than the main one needs. */
import type { StructureMesh } from '../models/structures/mesh-writer.ts';
import { SUN } from './sun.ts';

/**
 * Moves the triangles that cast shadows to the front, and returns how many indices they fill. A shadow map
 * holds only the faces that are turned from the sun, and the sun never moves, so only parts that spin can change.
 */
export function castersFirst({ positions, indices, spins }: StructureMesh): number {
  let corners = 0;
  for (let i = 0; i < indices.length; i += 3) {
    const [a, b, c] = [3 * indices[i], 3 * indices[i + 1], 3 * indices[i + 2]];
    // As the sun sees it, each corner has slid down its ray to the height of the first.
    const [upB, upC] = [b, c].map((at) => (positions[at + 1] - positions[a + 1]) / SUN.rise);
    const eastB = positions[b] - positions[a] - upB * SUN.east;
    const northB = positions[a + 2] - positions[b + 2] - upB * SUN.north;
    const eastC = positions[c] - positions[a] - upC * SUN.east;
    const northC = positions[a + 2] - positions[c + 2] - upC * SUN.north;
    if (eastB * northC >= eastC * northB && spins[4 * indices[i] + 3] === 0) continue;
    for (let corner = i; corner < i + 3; corner++, corners++)
      [indices[corners], indices[corner]] = [indices[corner], indices[corners]];
  }
  return corners;
}

/** The triangles with a corner under the sea. Foundations reach below it too, but `isSea` tells those apart. */
export function sunkenTriangles(
  { positions, indices }: StructureMesh,
  seaLevel: number,
  isSea: (east: number, north: number) => boolean,
): Uint32Array {
  const isSunken = (corner: number) => {
    const at = 3 * indices[corner];
    return positions[at + 1] < seaLevel && isSea(positions[at], -positions[at + 2]);
  };
  const found: number[] = [];
  for (let i = 0; i < indices.length; i += 3) {
    if (isSunken(i) || isSunken(i + 1) || isSunken(i + 2))
      found.push(indices[i], indices[i + 1], indices[i + 2]);
  }
  return new Uint32Array(found);
}
