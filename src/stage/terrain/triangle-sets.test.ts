import { Triangle, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { usualStructure } from '../../world/ground/structures/footprint.ts';
import { buildStructures } from '../models/structures/structure-mesh.ts';
import { SUN } from './sun.ts';
import { castersFirst, sunkenTriangles } from './triangle-sets.ts';

const PLACING = { id: 1, x: 0, y: 0, z: 0, angle: 0.4 };
const meshOf = (kind) => buildStructures([usualStructure(kind, PLACING)], 'mediterranean', PLACING, 'inside');
const triples = (indices) =>
  Array.from({ length: indices.length / 3 }, (_, i) => Array.from(indices.subarray(3 * i, 3 * i + 3)));

describe('the triangles of a chunk', () => {
  it.each(['townhouse', 'windmill'])(
    'of a %s cast shadows if they spin or are turned from the sun',
    (kind) => {
      const mesh = meshOf(kind);
      const before = triples(mesh.indices).map(String).sort();
      const casting = castersFirst(mesh) / 3;
      const after = triples(mesh.indices);
      const toSun = new Vector3(SUN.east, SUN.rise, -SUN.north);
      const misplaced = after.filter((corners, i) => {
        if (mesh.spins[4 * corners[0] + 3] !== 0) return i >= casting;
        const triangle = new Triangle(
          ...corners.map((at) => new Vector3().fromArray(mesh.positions, 3 * at)),
        );
        const facing = triangle.getNormal(new Vector3()).dot(toSun);
        return i < casting ? facing > 1e-3 : facing < -1e-3;
      });
      expect(misplaced).toEqual([]);
      expect(after.map(String).sort()).toEqual(before);
      expect(casting).toBeLessThan(0.7 * after.length);
    },
  );

  it('are sunken in the sea, and not in dry ground below its level', () => {
    const mesh = meshOf('house');
    expect(sunkenTriangles(mesh, 0, () => true).length).toBeGreaterThan(0);
    expect(sunkenTriangles(mesh, 0, () => false)).toHaveLength(0);
  });
});
