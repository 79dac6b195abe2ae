/** Lists what grows in a chunk: the trees that players collide with, and the shrubs that they brush through. */
import { hashUnit } from '../../../kit/sim/random.ts';
import { COVERS, type Cover } from '../../../world/format/features.ts';
import { owns } from '../../../world/format/tile.ts';
import { KEPT_CLEAR, paintCover, type CoverRaster } from '../../../world/ground/cover-raster.ts';
import { COVER_TYPES } from '../../../world/ground/covers.ts';
import { FINE_DIVISIONS } from '../../../world/ground/fine-detail.ts';
import { nearestSample } from '../../../world/ground/lattice.ts';
import { BARRIER_SIZES } from '../../../world/ground/obstacles.ts';
import { treesIn, type Tree } from '../../../world/ground/trees.ts';
import { holdsLand } from '../../terrain/chunk.ts';
import { VINE_ROW_M } from '../../terrain/ground-paint.ts';
import { groundAt, type Site } from '../../terrain/site.ts';
import { coverSurround } from '../../terrain/surround.ts';
import { eachStride } from '../props/strides.ts';
import { smoothNoise } from '../smooth-noise.ts';
import { plantGardens } from './gardens.ts';
import { SPECIES_NUMBERS, speciesOf, type SpeciesName } from './species.ts';

/**
 * A plant is its foot (three.js axes, from the chunk's south-west corner), its height, its species' number
 * with its variety as the fraction, the sunlight on it, and its height in the parent chunk, or 0 if that
 * leaves it out.
 */
export const PLANT_FLOATS = 7;

/** The widest chunks, in metres, that hold each kind of growth. */
export interface PlantReach {
  shrubsM: number;
  /** Wider chunks hold a share of their trees, each a little larger. */
  everyTreeM: number;
  treesM: number;
}

const RASTER_CELLS = 256;
/** Only woods that one sees less far into than this are thinned. */
const CROWDED_SIGHT_M = 300;
const SHRUB_SPACING_M = 3;
/** The share of the shrub grid's cells that hold one, and how tall it is at most. */
const SHRUBS: Partial<Record<Cover, [share: number, heightM: number, ...species: SpeciesName[]]>> = {
  rough: [0.06, 0.8, 'sage', 'sage', 'bush'],
  orchard: [0.025, 0.6, 'sage'],
  town: [0.14, 1.6, 'oleander', 'oleander', 'sage', 'bush'],
  stony: [0.05, 0.6, 'sage'],
  parkland: [0.02, 0.8, 'sage'],
  scrub: [0.45, 1.15, 'sage', 'bush'],
  forest: [0.12, 0.9, 'bush'],
  pines: [0.34, 0.9, 'bush', 'sage', 'sage'],
  'light-green': [0.2, 1.5, 'bush'],
  'middle-green': [0.4, 2, 'bush'],
  'dark-green': [0.6, 2.6, 'bush'],
};
const VINE_SPACING_M = 1.25;
const HEDGE_M = 1.15 * BARRIER_SIZES.hedge!.heightM;

export type Plant = (
  x: number,
  y: number,
  height: number,
  species: number,
  variety: number,
  inParent?: number,
) => void;

export function plantChunk(site: Site, reach: PlantReach, sunlightAt: (x: number, y: number) => number) {
  const { box, header, tile } = site;
  const size = box.east - box.west;
  if (size > reach.treesM) return new Float32Array();
  const plants: number[] = [];
  const plant: Plant = (x, y, height, species, variety, inParent = 0) => {
    if (groundAt(site, x, y) < (header.seaLevel ?? -Infinity)) return;
    const kind = species + 0.999 * variety;
    plants.push(x - box.west, groundAt(site, x, y), box.south - y, height, kind, sunlightAt(x, y), inParent);
  };
  // Up to a tile's width this is the fine ground's own lattice, so the trees are the ones collided with.
  const stepM = Math.max(header.cellM / FINE_DIVISIONS, size / RASTER_CELLS);
  const lattice = { west: box.west, south: box.south, stepM, samples: size / stepM + 1 };
  const raster = coverSurround(header, paintCover(tile, lattice));

  // Past the land's edge the tile cannot tell where the shore is.
  for (const tree of treesIn(
    holdsLand(header, box) ? header : { ...header, seaLevel: null },
    tile,
    raster,
    box,
  )) {
    const { x, y, cover, variety } = tree;
    const height = drawnHeight(tree, size, reach);
    if (height === 0) continue;
    plant(
      x,
      y,
      height,
      speciesOf(header.climate, cover, variety),
      variety,
      drawnHeight(tree, 2 * size, reach),
    );
  }
  for (const { kind, x, y, size: height } of tile.spots) {
    if (kind === 'bush' && owns(site, x, y))
      plant(x, y, height, SPECIES_NUMBERS.bush, varietyAt(x, y), height);
  }
  for (const line of tile.lines) {
    if (line.kind !== 'hedge') continue;
    eachStride(site, line, Math.max(0.7, size / 400), (x, y) => {
      const height = (line.height ?? HEDGE_M) * (0.9 + 0.25 * varietyAt(x, y));
      plant(x, y, height, SPECIES_NUMBERS.bush, varietyAt(y, x), height);
    });
  }
  if (size <= reach.shrubsM) {
    const share = 2 * size <= reach.shrubsM ? 1 : 0;
    const plantLow: Plant = (x, y, height, species, variety) =>
      plant(x, y, height, species, variety, share * height);
    plantShrubs(site, raster, plantLow);
    plantVines(site, raster, plantLow);
    plantGardens(site, raster, plantLow);
  }
  return new Float32Array(plants);
}

/** A tree's height in a chunk of some width, or 0 if it is left out. */
function drawnHeight({ height, cover, variety }: Tree, chunkM: number, reach: PlantReach): number {
  if (chunkM > reach.treesM) return 0;
  // Gaps show in an orchard's rows, so it is thinned later than a wood.
  const crowded =
    cover === 'orchard'
      ? chunkM > 2 * reach.everyTreeM
      : cover && COVER_TYPES[cover].sightM < CROWDED_SIGHT_M;
  const kept = crowded ? Math.min(1, (reach.everyTreeM / chunkM) ** 1.5) : 1;
  return (variety * 977) % 1 > kept ? 0 : height / kept ** 0.14;
}

const varietyAt = (x: number, y: number) => hashUnit(Math.round(x), Math.round(y), 11);

function plantShrubs(site: Site, raster: CoverRaster, plant: Plant): void {
  const { box, header } = site;
  const shore = (header.seaLevel ?? -Infinity) + 1.5;
  for (let row = Math.floor(box.south / SHRUB_SPACING_M); row * SHRUB_SPACING_M < box.north; row++) {
    for (let column = Math.floor(box.west / SHRUB_SPACING_M); column * SHRUB_SPACING_M < box.east; column++) {
      const x = (column + hashUnit(column, row, 12)) * SHRUB_SPACING_M;
      const y = (row + hashUnit(column, row, 13)) * SHRUB_SPACING_M;
      if (!owns(site, x, y)) continue;
      const sample = nearestSample(raster, x, y);
      const shrubs = SHRUBS[COVERS[raster.cover[sample]]];
      if (!shrubs || raster.flags[sample] & KEPT_CLEAR) continue;
      const [share, heightM, ...species] = shrubs;
      const thickness = 1 + 1.4 * smoothNoise(x / 23, y / 23, 14);
      if (hashUnit(column, row, 15) > share * thickness || groundAt(site, x, y) < shore) continue;
      const variety = hashUnit(column, row, 16);
      const name = species[Math.floor(variety * 4099) % species.length];
      plant(x, y, heightM * (0.5 + 0.5 * variety), SPECIES_NUMBERS[name], variety);
    }
  }
}

function plantVines(site: Site, raster: CoverRaster, plant: Plant): void {
  const { box } = site;
  const radius = (box.east - box.west) / Math.SQRT2;
  const [middleX, middleY] = [(box.west + box.east) / 2, (box.south + box.north) / 2];
  for (const [index, { cover, angle = 0 }] of site.tile.areas.entries()) {
    if (cover !== 'vineyard' || !raster.area.includes(index)) continue;
    const [sin, cos] = [Math.sin(angle), Math.cos(angle)];
    const across = middleX * cos - middleY * sin;
    const along = middleX * sin + middleY * cos;
    for (let row = Math.ceil((across - radius) / VINE_ROW_M); row * VINE_ROW_M < across + radius; row++) {
      for (
        let at = Math.ceil((along - radius) / VINE_SPACING_M);
        at * VINE_SPACING_M < along + radius;
        at++
      ) {
        const x = at * VINE_SPACING_M * sin + row * VINE_ROW_M * cos;
        const y = at * VINE_SPACING_M * cos - row * VINE_ROW_M * sin;
        if (!owns(site, x, y)) continue;
        const sample = nearestSample(raster, x, y);
        if (raster.area[sample] !== index || raster.flags[sample] & KEPT_CLEAR) continue;
        const variety = hashUnit(row, at, 17);
        plant(x, y, 1.1 + 0.3 * variety, SPECIES_NUMBERS.vine, variety);
      }
    }
  }
}
