import { contours } from 'd3-contour';
import type { Area, Box, Structure } from '../../format/features.ts';
import { ringArea, simplify } from '../../format/plane.ts';
import { STRUCTURE_TYPES } from '../../ground/structures/catalogue.ts';
import { boundingRadius } from '../../ground/structures/footprint.ts';

const CELL_M = 16;
const GARDEN_M = 26;
/** More than one building gives alone. */
const CROWDED = 1.05;
const LEAST_M2 = 2500;

/** The ground between buildings that stand close together, for towns whose land use is not mapped. */
export function builtUpAreas(structures: Omit<Structure, 'id'>[], { east, north }: Box): Area[] {
  const houses = structures.filter(({ kind }) => STRUCTURE_TYPES[kind].building);
  if (houses.length === 0) return [];
  const [columns, rows] = [Math.ceil(east / CELL_M), Math.ceil(north / CELL_M)];
  const crowding = new Float32Array(columns * rows);
  for (const house of houses) {
    const radius = Math.min(boundingRadius({ ...house, id: 0 }), 2 * GARDEN_M);
    const reach = Math.ceil((radius + GARDEN_M) / CELL_M);
    const [column, row] = [Math.floor(house.x / CELL_M), Math.floor(house.y / CELL_M)];
    for (let j = Math.max(0, row - reach); j <= Math.min(rows - 1, row + reach); j++) {
      for (let i = Math.max(0, column - reach); i <= Math.min(columns - 1, column + reach); i++) {
        const gap = Math.hypot((i + 0.5) * CELL_M - house.x, (j + 0.5) * CELL_M - house.y) - radius;
        crowding[j * columns + i] += Math.max(0, Math.min(1, 1 - gap / GARDEN_M));
      }
    }
  }
  const { coordinates } = contours()
    .size([columns, rows])
    .contour(crowding as unknown as number[], CROWDED);
  return coordinates.flatMap((polygon) => {
    const rings = polygon
      .map((ring) =>
        simplify(
          ring.flat().map((cells) => cells * CELL_M),
          CELL_M / 8,
        ).slice(0, -2),
      )
      .filter((ring) => Math.abs(ringArea(ring)) >= LEAST_M2);
    return rings.length > 0 ? [{ cover: 'town' as const, rings }] : [];
  });
}
