import { expect, test } from 'vitest';
import { Random } from '../../../kit/sim/random.ts';
import { STRUCTURE_KINDS } from '../../../world/format/features.ts';
import { usualStructure } from '../../../world/ground/structures/footprint.ts';
import { anyStructure, onOutline } from '../../../world/ground/structures/structures.fixture.ts';
import { buildStructures } from './structure-mesh.ts';

const triangles = (structure, detail) =>
  buildStructures([structure], 'mediterranean', structure, detail).indices.length / 3;

test.each(['far', 'near', 'inside'] as const)('every %s triangle faces the way its normals do', (detail) => {
  const random = new Random(1);
  const structures = STRUCTURE_KINDS.flatMap((kind) => [
    anyStructure(kind, random),
    onOutline(kind, random, 16, 10),
  ]);
  const backwards = structures.filter((structure) => {
    const { positions, normals, indices, uvs } = buildStructures([structure], 'temperate', structure, detail);
    expect(positions.every(Number.isFinite) && uvs.every(Number.isFinite)).toBe(true);
    for (let i = 0; i < indices.length; i += 3) {
      const [a, b, c] = [3 * indices[i], 3 * indices[i + 1], 3 * indices[i + 2]];
      let facing = 0;
      for (let axis = 0; axis < 3; axis++) {
        const [u, v] = [(axis + 1) % 3, (axis + 2) % 3];
        const cross =
          (positions[b + u] - positions[a + u]) * (positions[c + v] - positions[a + v]) -
          (positions[b + v] - positions[a + v]) * (positions[c + u] - positions[a + u]);
        facing += (cross * normals[a + axis]) / 127;
      }
      if (!(facing > -1e-3)) return true;
    }
    return false;
  });
  expect(backwards.map(({ kind, outline }) => `${kind}${outline ? ' on an outline' : ''}`)).toEqual([]);
});

test('positions are measured from the origin, in three.js axes', () => {
  const pole = usualStructure('flagpole', { id: 1, x: 20_010, y: 20_030, z: 105, angle: 0 });
  const { positions } = buildStructures([pole], 'temperate', { x: 20_000, y: 20_000, z: 100 }, 'near');
  const top = Math.max(...positions.filter((_, i) => i % 3 === 1));
  const at = positions.findIndex((value, i) => i % 3 === 1 && value === top);
  expect([...positions.subarray(at - 1, at + 2)]).toEqual([10, 5 + pole.height, -30]);
});

test('a merged mesh holds the triangles of its parts, and can be transferred', () => {
  const random = new Random(2);
  const structures = STRUCTURE_KINDS.map((kind) => anyStructure(kind, random));
  const mesh = buildStructures(structures, 'mediterranean', structures[0], 'near');
  const moved = structuredClone(mesh, { transfer: Object.values(mesh).map(({ buffer }) => buffer) });
  expect(moved.indices.length / 3).toBe(
    structures.reduce((sum, structure) => sum + triangles(structure, 'near'), 0),
  );
  expect(moved.indices.reduce((most, index) => Math.max(most, index))).toBe(moved.positions.length / 3 - 1);
});

test('a turning vertex knows where its axle is', () => {
  const mill = usualStructure('windmill', { id: 1, x: 0, y: 0, z: 0, angle: 2 });
  const { positions, spins } = buildStructures([mill], 'temperate', mill, 'far');
  const axles = [];
  for (let i = 0; i < spins.length / 4; i++) {
    if (spins[4 * i + 3] === 0) continue;
    const right = positions[3 * i] * Math.cos(2) + positions[3 * i + 2] * Math.sin(2);
    expect([right - spins[4 * i] / 100, spins[4 * i + 2]]).toEqual([expect.closeTo(0, 1), 2000]);
    axles.push(positions[3 * i + 1] - spins[4 * i + 1] / 100);
  }
  expect(axles.length).toBeGreaterThan(20);
  expect(Math.max(...axles) - Math.min(...axles)).toBeLessThan(0.02);
});

test('a house is a handful of triangles from afar, and a few hundred from near', () => {
  const random = new Random(3);
  for (let run = 0; run < 20; run++) {
    const house = anyStructure('house', random, 1);
    expect(triangles(house, 'far')).toBeLessThanOrEqual(20);
    expect(triangles(house, 'near')).toBeLessThanOrEqual(500);
  }
});
