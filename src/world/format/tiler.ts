import { gunzipSync } from 'node:zlib';
import { clamp } from '../../kit/sim/exact-math.ts';
import { STRUCTURE_TYPES } from '../ground/structures/catalogue.ts';
import { ROAD_KINDS, SETTLEMENT_KINDS, type Features, type LineKind, type PlaceKind } from './features.ts';
import { clipFeatures, generalise } from './generalise.ts';
import type { HeightGrid, Land, LandHeader } from './land.ts';
import { grownBox } from './plane.ts';
import { decodeTile, encodeTile } from './tile-codec.ts';
import { spliced } from './tile-splice.ts';
import {
  FEATURE_MARGIN_CELLS,
  TILE_CELLS,
  TILE_MARGIN,
  TILE_SAMPLES,
  tileBox,
  tileCount,
  tileIndex,
  type Tile,
  type TileKey,
  type TileSource,
  type Tiling,
} from './tile.ts';
import { shortHash, storeTile, type StoredTile, type World } from './world.ts';

/** Cuts a land into its pyramid of tiles. `onProgress` gets the share that is done. */
export function tileLand(land: Land, onProgress?: (done: number) => void): World {
  const { name, widthM, heightM, seaLevel, climate, seed, projection, credits, places } = land;
  const { cellM } = land.heights;
  let levels = 1;
  while (cellM * TILE_CELLS * (1 << (levels - 1)) < Math.max(widthM, heightM)) levels++;
  const tiling = { widthM, heightM, cellM, levels };

  const tiles = Array.from<StoredTile>({ length: tileCount(tiling) });
  let done = 0;
  for (const [key, features] of featuresByTile(tiling, land)) {
    const bytes = encodeTile({
      ...features,
      cellM: cellM * (1 << key.level),
      heights: heightsOf(land.heights, key),
    });
    tiles[tileIndex(tiling, key.level, key.column, key.row)] = storeTile(bytes);
    onProgress?.(++done / tiles.length);
  }

  const facts = { ...tiling, name, seaLevel, climate, seed, projection, credits, places };
  const shape = [widthM, heightM, cellM, seaLevel, seed, ...tiles.map((tile) => tile.hash)];
  const header = { ...facts, hash: shortHash(shape.join()), landKm2: landKm2(land), counts: count(land) };
  return { header, tiles, layers: {} };
}

/** The tiles that players see: the land's own, with every layer's additions. */
export function withAdditions(world: World): Pick<World, 'header' | 'tiles'> {
  const tiles = [...world.tiles];
  for (const [index, added] of additionsByTile(world)) tiles[index] = tileWith(tiles[index], added);
  return { header: world.header, tiles };
}

/** The same tiles, for additions that keep changing: none is packed, and the untouched ones are `land`'s own. */
export function openWithAdditions(world: World, land: TileSource): TileSource {
  const { header } = world;
  const additions = new Map(additionsByTile(world));
  const made = new Map<number, Tile>();
  return {
    header,
    tile(level, column, row) {
      const index = tileIndex(header, level, column, row);
      const added = additions.get(index);
      if (!added) return land.tile(level, column, row);
      if (!made.has(index)) {
        const bytes = spliced(gunzipSync(world.tiles[index].gzip), added);
        made.set(index, decodeTile(bytes, header, { level, column, row }));
      }
      return made.get(index);
    },
  };
}

function* additionsByTile({ header, layers }: World): Generator<[index: number, added: Buffer]> {
  const all = joined(Object.values(layers).map((layer) => layer.additions));
  for (const [{ level, column, row }, added] of featuresByTile(header, all, isEmpty)) {
    const cellM = header.cellM * (1 << level);
    const bytes = encodeTile({ ...added, cellM, heights: NO_HEIGHTS });
    yield [tileIndex(header, level, column, row), Buffer.from(bytes)];
  }
}

const NO_HEIGHTS = new Float32Array();
/** An edit to a layer leaves most tiles as they were. */
const lastMade = new WeakMap<StoredTile, { added: Buffer; tile: StoredTile }>();

function tileWith(own: StoredTile, added: Buffer): StoredTile {
  if (!lastMade.get(own)?.added.equals(added))
    lastMade.set(own, { added, tile: storeTile(spliced(gunzipSync(own.gzip), added)) });
  return lastMade.get(own)!.tile;
}

function joined(parts: Features[]): Features {
  return {
    areas: parts.flatMap((part) => part.areas),
    lines: parts.flatMap((part) => part.lines),
    spots: parts.flatMap((part) => part.spots),
    structures: parts.flatMap((part) => part.structures),
  };
}

function isEmpty({ areas, lines, spots, structures }: Features): boolean {
  return areas.length + lines.length + spots.length + structures.length === 0;
}

/** Walks down the pyramid, so that each tile clips only what its parent kept. */
function* featuresByTile(
  tiling: Tiling,
  features: Features,
  skip?: (features: Features) => boolean,
  key: TileKey = { level: tiling.levels - 1, column: 0, row: 0 },
): Generator<[TileKey, Features]> {
  if (tileIndex(tiling, key.level, key.column, key.row) < 0) return;
  const cellM = tiling.cellM * (1 << key.level);
  const clipped = clipFeatures(features, grownBox(tileBox(tiling, key), FEATURE_MARGIN_CELLS * cellM));
  if (skip?.(clipped)) return;
  yield [key, key.level === 0 ? clipped : generalise(clipped, cellM)];
  for (let quarter = 0; quarter < 4; quarter++) {
    const child = {
      level: key.level - 1,
      column: 2 * key.column + (quarter & 1),
      row: 2 * key.row + (quarter >> 1),
    };
    yield* featuresByTile(tiling, clipped, skip, child);
  }
}

/** Coarse levels take every nth height as it is, so that their vertices lie on the finer terrain. */
function heightsOf(grid: HeightGrid, { level, column, row }: TileKey): Float32Array {
  const heights = new Float32Array(TILE_SAMPLES * TILE_SAMPLES);
  for (let j = 0; j < TILE_SAMPLES; j++) {
    const start = clamp((row * TILE_CELLS + j - TILE_MARGIN) << level, 0, grid.rows - 1) * grid.columns;
    for (let i = 0; i < TILE_SAMPLES; i++) {
      const across = clamp((column * TILE_CELLS + i - TILE_MARGIN) << level, 0, grid.columns - 1);
      heights[j * TILE_SAMPLES + i] = grid.values[start + across];
    }
  }
  return heights;
}

function landKm2({ heights: { values }, seaLevel, widthM, heightM }: Land): number {
  const shore = seaLevel ?? -Infinity;
  let dry = 0;
  for (let i = 0; i < values.length; i++) if (values[i] >= shore) dry++;
  return Math.round(((dry / values.length) * widthM * heightM) / 1000) / 1000;
}

function count({ structures, lines, places, counts }: Land): LandHeader['counts'] {
  return {
    buildings: structures.filter(({ kind }) => STRUCTURE_TYPES[kind].building).length,
    roads: lines.filter(({ kind }) => (ROAD_KINDS as readonly LineKind[]).includes(kind)).length,
    ...counts,
    structureKinds: new Set(structures.map(({ kind }) => kind)).size,
    settlements: places.filter(({ kind }) => (SETTLEMENT_KINDS as readonly PlaceKind[]).includes(kind))
      .length,
  };
}
