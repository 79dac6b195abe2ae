import {
  BufferGeometry,
  DynamicDrawUsage,
  Float32BufferAttribute,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBuffer,
  InterleavedBufferAttribute,
  Uint32BufferAttribute,
} from 'three';
import { TAU } from '../../../kit/sim/exact-math.ts';
import type { PlantModel } from './plant-model.ts';
import { PLANT_FLOATS } from './planting.ts';

const CORNERS = [0, 0, 1, 0, 1, 1, 0, 1];
const QUAD = [0, 1, 2, 0, 2, 3];
const TRUNK_LIMBS = 3;

/** Draws a geometry once for each plant in a list. */
export function setPlants(
  geometry: InstancedBufferGeometry,
  plants: Float32Array,
): InstancedInterleavedBuffer {
  const buffer = new InstancedInterleavedBuffer(plants, PLANT_FLOATS).setUsage(DynamicDrawUsage);
  readPlants(geometry, buffer);
  geometry.instanceCount = plants.length / PLANT_FLOATS;
  return buffer;
}

function readPlants(geometry: BufferGeometry, buffer: InterleavedBuffer): void {
  geometry.setAttribute('foot', new InterleavedBufferAttribute(buffer, 4, 0));
  geometry.setAttribute('kind', new InterleavedBufferAttribute(buffer, 3, 4));
}

/** Software rendering spends as long on each instance as on a whole draw call, so it gets plain triangles. */
export function impostorGeometry(plants: Float32Array, instanced: boolean): BufferGeometry {
  if (instanced) {
    const geometry = new InstancedBufferGeometry();
    setPlants(geometry, plants);
    return geometry.setAttribute('uv', new Float32BufferAttribute(CORNERS, 2)).setIndex(QUAD);
  }
  const count = plants.length / PLANT_FLOATS;
  const repeated = new Float32Array(4 * plants.length).map(
    (_, i) => plants[Math.floor(i / (4 * PLANT_FLOATS)) * PLANT_FLOATS + (i % PLANT_FLOATS)],
  );
  const corners = new Float32Array(8 * count).map((_, i) => CORNERS[i % 8]);
  const indices = new Uint32Array(6 * count).map((_, i) => 4 * Math.floor(i / 6) + QUAD[i % 6]);
  const geometry = new BufferGeometry().setIndex(new Uint32BufferAttribute(indices, 1));
  readPlants(geometry, new InterleavedBuffer(repeated, PLANT_FLOATS));
  return geometry.setAttribute('uv', new Float32BufferAttribute(corners, 2));
}

export function modelGeometry({ limbs, sprays }: PlantModel): InstancedBufferGeometry {
  const [positions, normals, corners, uvs, indices]: number[][] = [[], [], [], [], []];
  for (const [number, { from, to, fromRadius, toRadius }] of limbs.entries()) {
    const sides = number < TRUNK_LIMBS ? 6 : 3;
    const first = uvs.length / 2;
    for (let side = 0; side <= sides; side++) {
      const [x, z] = [Math.cos((TAU * side) / sides), -Math.sin((TAU * side) / sides)];
      positions.push(from[0] + x * fromRadius, from[1], from[2] + z * fromRadius);
      positions.push(to[0] + x * toRadius, to[1], to[2] + z * toRadius);
      normals.push(x, 0, z, x, 0, z);
      corners.push(0, 0, 0, 0, 0, 0);
      uvs.push(side / sides, 4 * from[1], side / sides, 4 * to[1]);
      if (side < sides) indices.push(...[0, 2, 3, 0, 3, 1].map((i) => first + 2 * side + i));
    }
  }
  for (const { at, normal, radius, turn, shade } of sprays) {
    indices.push(...QUAD.map((i) => uvs.length / 2 + i));
    const [cos, sin] = [radius * Math.cos(turn), radius * Math.sin(turn)];
    for (let i = 0; i < CORNERS.length; i += 2) {
      const [right, up] = [2 * CORNERS[i] - 1, 2 * CORNERS[i + 1] - 1];
      positions.push(...at);
      normals.push(...normal);
      corners.push(right * cos - up * sin, right * sin + up * cos, shade);
    }
    uvs.push(...CORNERS);
  }
  const geometry = new InstancedBufferGeometry();
  geometry.setAttribute('position', new Float32BufferAttribute(positions, 3));
  geometry.setAttribute('normal', new Float32BufferAttribute(normals, 3));
  geometry.setAttribute('spray', new Float32BufferAttribute(corners, 3));
  geometry.setAttribute('uv', new Float32BufferAttribute(uvs, 2));
  return geometry.setIndex(indices);
}
