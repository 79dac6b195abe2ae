import { Random } from '../../../kit/sim/random.ts';
import { boxAround, boxesTouch, insideRings } from '../../../world/format/plane.ts';
import { owns } from '../../../world/format/tile.ts';
import { ON_WAY, type CoverRaster } from '../../../world/ground/cover-raster.ts';
import { COVER_CODES } from '../../../world/ground/covers.ts';
import { nearestSample } from '../../../world/ground/lattice.ts';
import { STRUCTURE_TYPES } from '../../../world/ground/structures/catalogue.ts';
import { boundingRadius, footprint, pointBy } from '../../../world/ground/structures/footprint.ts';
import type { Site } from '../../terrain/site.ts';
import type { Plant } from './planting.ts';
import { SPECIES, SPECIES_NUMBERS, type SpeciesName } from './species.ts';

/** What grows in a bed, and how tall it is at most. */
const BEDS: [SpeciesName, heightM: number][] = [
  ['oleander', 1.7],
  ['oleander', 1.3],
  ['sage', 0.75],
  ['bush', 1.1],
];
const SPACING_M = 1.3;
const BED_M = 5;
const PLANTED_SHARE = 0.7;
const WIDEST_M = 3;

/** Beds of flowering shrubs against the side walls of a town's buildings, which leaves their doors clear. */
export function plantGardens(site: Site, raster: CoverRaster, plant: Plant): void {
  const near = site.tile.structures.filter((it) =>
    boxesTouch(site.box, boxAround(it.x, it.y, boundingRadius(it) + WIDEST_M)),
  );
  const floors = near.map(footprint);
  const isBuiltOn = ([x, y]: number[]) => floors.some((rings) => insideRings(rings, x, y));
  for (const structure of near) {
    const { id, kind, outline, width, depth } = structure;
    if (outline || !STRUCTURE_TYPES[kind].building) continue;
    const random = new Random(id, 'garden');
    for (const side of [-1, 1]) {
      if (!random.chance(PLANTED_SHARE)) continue;
      const [name, tallestM] = BEDS[random.below(BEDS.length)];
      const species = SPECIES_NUMBERS[name];
      const end = random.chance(0.7) ? 1 : -1;
      for (let along = 0; along < Math.min(BED_M, depth); along += SPACING_M) {
        const variety = random.next();
        const height = tallestM * (0.6 + 0.4 * variety);
        const radius = (SPECIES[species].spread + SPECIES[species].spray / 2) * height;
        const outBy = (metres: number) =>
          pointBy(structure, side * (width / 2 + metres), end * (depth / 2 - along));
        const [x, y] = outBy(radius);
        if (!owns(site, x, y)) continue;
        const sample = nearestSample(raster, x, y);
        if (raster.cover[sample] !== COVER_CODES.town || raster.flags[sample] & ON_WAY) continue;
        if (!isBuiltOn([x, y]) && !isBuiltOn(outBy(2 * radius))) plant(x, y, height, species, variety);
      }
    }
  }
}
