/** Bakes the shadows of trees and structures, which stand in for the shadow map beyond its reach. */
import { smoothstep } from '../../kit/sim/exact-math.ts';
import { boxAround, boxesTouch } from '../../world/format/plane.ts';
import { STRUCTURE_TYPES } from '../../world/ground/structures/catalogue.ts';
import { boundingRadius, footprint } from '../../world/ground/structures/footprint.ts';
import { closedLine, eachRunInside, eachSampleNear } from '../../world/ground/lattice.ts';
import { PLANT_FLOATS } from '../models/plants/planting.ts';
import { SPECIES } from '../models/plants/species.ts';
import { blendColour, GROWTH, type GroundPaint } from './ground-paint.ts';
import type { Site } from './site.ts';
import { SUN } from './sun.ts';

const LONGEST_SHADOW_M = 30;
const FOOT_M = 1.6;

export function paintShade({ tile, box }: Site, paint: GroundPaint, plants: Float32Array): void {
  const { colours, marks, stepM, samples } = paint;
  for (let i = 0; i < plants.length; i += PLANT_FLOATS) {
    const height = plants[i + 3];
    const { spread, crown } = SPECIES[plants[i + 4] | 0];
    const away = (crown * height) / SUN.rise;
    const column = (plants[i] - SUN.east * away) / stepM;
    const row = (-plants[i + 2] - SUN.north * away) / stepM;
    const radius = (1.15 * spread * height) / stepM;
    const reach = Math.max(1, radius);
    const strength = 0.85 * (radius / reach) ** 2;
    for (let j = Math.max(0, Math.ceil(row - reach)); j <= Math.min(samples - 1, row + reach); j++) {
      for (let k = Math.max(0, Math.ceil(column - reach)); k <= Math.min(samples - 1, column + reach); k++) {
        const share = ((k - column) ** 2 + (j - row) ** 2) / (reach * reach);
        colours[4 * (j * samples + k) + 3] *= 1 - strength * smoothstep(1, 0.35, share);
      }
    }
  }

  for (const structure of tile.structures) {
    const reach = boundingRadius(structure) + LONGEST_SHADOW_M;
    if (!STRUCTURE_TYPES[structure.kind].building) continue;
    if (!boxesTouch(box, boxAround(structure.x, structure.y, reach))) continue;
    const rings = footprint(structure);
    const shadowM = Math.min(LONGEST_SHADOW_M, (0.8 * structure.height) / SUN.rise);
    for (let away = shadowM; away > 0; away -= Math.max(2.5, 1.5 * stepM)) {
      const moved = rings.map((ring) => ring.map((at, i) => at - away * (i % 2 ? SUN.north : SUN.east)));
      eachRunInside(paint, moved, (from, to) => {
        for (let sample = from; sample < to; sample++) colours[4 * sample + 3] = 20;
      });
    }
    if (stepM > FOOT_M) continue;
    eachSampleNear(paint, closedLine(rings[0]), FOOT_M, (sample, distance) => {
      blendColour(colours, sample, 0x40382c, 0.2 * smoothstep(FOOT_M, 0, distance));
    });
  }

  // Nothing grows through a floor.
  for (const structure of stepM > 2 * FOOT_M ? [] : tile.structures) {
    if (!boxesTouch(box, boxAround(structure.x, structure.y, boundingRadius(structure)))) continue;
    const rings = footprint(structure);
    const clear = (sample: number) => (marks[4 * sample + GROWTH] = 127);
    eachSampleNear(paint, closedLine(rings[0]), 0.8 * stepM, clear);
    eachRunInside(paint, rings, (from, to) => {
      for (let sample = from; sample < to; sample++) clear(sample);
    });
  }
}
