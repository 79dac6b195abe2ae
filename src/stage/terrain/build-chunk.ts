/** Turns tiles into plain buffers. It needs neither three.js nor a page, so it runs in workers. */
import { clamp, smoothstep } from '../../kit/sim/exact-math.ts';
import { owns, type TileSource, type Tiling } from '../../world/format/tile.ts';
import { blueprintOf } from '../../world/ground/structures/blueprint.ts';
import { STRUCTURE_TYPES } from '../../world/ground/structures/catalogue.ts';
import { plantChunk, type PlantReach } from '../models/plants/planting.ts';
import { writeProps } from '../models/props/props.ts';
import { MeshWriter, type StructureMesh } from '../models/structures/mesh-writer.ts';
import { writeShape } from '../models/structures/shape-faces.ts';
import {
  boundsOf,
  chunkBox,
  FINEST_LEVEL,
  holdsLand,
  parentKey,
  tileFor,
  topKey,
  type Bounds,
  type ChunkKey,
} from './chunk.ts';
import { keepsOnlyLandmarks, structureDetail } from './detail.ts';
import { paintGround, type GroundPaint } from './ground-paint.ts';
import { paintLines } from './line-paint.ts';
import { bakeRelief, shadingTiles } from './relief.ts';
import { paintShade } from './shade-paint.ts';
import { groundAt, sampleSite, surveySite, type Site } from './site.ts';
import { facetHeight, meshTerrain, type TerrainMesh } from './terrain-mesh.ts';
import { castersFirst, sunkenTriangles } from './triangle-sets.ts';

export interface TerrainFineness extends PlantReach {
  /** Along each side of a chunk's paint. */
  texels: number;
  /** How far the mesh may stray from the heights, as a share of the chunk's width. */
  tolerance: number;
}

export interface BuiltTerrain {
  bounds: Bounds;
  /** See `terrainNeed`. */
  interest: number;
  mesh: TerrainMesh;
  /** One to a vertex: how far above it the parent chunk's surface lies. */
  rises: Float32Array;
  paint: GroundPaint;
  relief: Uint8Array;
  plants: Float32Array;
  field: Pick<Site, 'west' | 'south' | 'stepM' | 'samples' | 'heights' | 'surface'>;
}

/** Structures and props. */
export interface BuiltThings {
  bounds: Bounds;
  mesh: StructureMesh;
  /** Whether smaller chunks would add nothing to it. */
  final: boolean;
  spinning: boolean;
  /** How many of the mesh's indices, from the first, cast shadows. */
  casting: number;
  /** In a near chunk, the mesh's triangles that reach under the sea. */
  sunken: Uint32Array;
}

/** Whatever the quality, the ground at the player's feet is drawn this close to where they stand. */
const UNDERFOOT_TOLERANCE_M = 0.05;
const SEA_TEXELS = 8;
const SURROUND_TEXELS = 96;

/** The tiles that must be to hand to build a chunk of things, and one of terrain. */
export const thingsTiles = (tiling: Tiling, key: ChunkKey) => [tileFor(tiling, key), topKey(tiling)];
export const terrainTiles = (tiling: Tiling, key: ChunkKey) => [
  ...thingsTiles(tiling, key),
  tileFor(tiling, parentKey(key)),
  ...shadingTiles(tiling, key.level, chunkBox(tiling, key)),
];

export function siteOf(tiles: TileSource, key: ChunkKey): Site {
  const [tile, top] = thingsTiles(tiles.header, key).map((it) => tiles.tile(it.level, it.column, it.row)!);
  return surveySite(tiles.header, key, tile, top);
}

export function buildTerrain(tiles: TileSource, key: ChunkKey, fineness: TerrainFineness): BuiltTerrain {
  const site = siteOf(tiles, key);
  const { header, box, west, south, stepM, samples, heights, surface, cells } = site;
  const size = box.east - box.west;
  const mesh = meshTerrain(
    site,
    key.level === FINEST_LEVEL ? UNDERFOOT_TOLERANCE_M : size * fineness.tolerance,
  );
  const rises = risesTo(siteOf(tiles, parentKey(key)), site, mesh);
  const relief = bakeRelief(site, tiles);
  const sunlightAt = (x: number, y: number) => {
    const corner = Math.round((y - box.south) / stepM) * (cells + 1) + Math.round((x - box.west) / stepM);
    return relief[4 * corner + 2] / 255;
  };

  const dry = heights.some((height) => height >= (header.seaLevel ?? -Infinity));
  const mapped = dry && holdsLand(header, box);
  const plants = dry ? plantChunk(site, fineness, sunlightAt) : new Float32Array();
  const texels = mapped ? fineness.texels : dry ? SURROUND_TEXELS : SEA_TEXELS;
  const canopy = size > fineness.treesM ? 1 : 0.7 * smoothstep(fineness.shrubsM, fineness.treesM, size);
  const paint = paintGround(site, texels, canopy);
  if (mapped) paintLines(site, paint);
  if (dry) paintShade(site, paint, plants);
  const bounds = boundsOf(mesh.positions, box);
  // An islet may hide between the samples of a coarse tile.
  const interest = mapped ? ruggedness(site) : holdsLand(header, box) || dry ? 0.5 : 0.15;
  return {
    bounds,
    interest,
    mesh,
    rises,
    paint,
    relief,
    plants,
    field: { west, south, stepM, samples, heights, surface },
  };
}

/** The sea and its shore stay level. */
function risesTo(parent: Site, site: Site, { positions, depths }: TerrainMesh): Float32Array {
  const sea = site.header.seaLevel ?? -Infinity;
  return depths.map((_, i) => {
    const [x, y] = [site.box.west + positions[3 * i], site.box.south - positions[3 * i + 2]];
    if (positions[3 * i + 1] <= sea) return 0;
    return facetHeight(parent, x, y) - sampleSite(site, site.surface, x, y);
  });
}

/** Sharp crests lose most to wide cells, so a chunk that has them gives way to its children sooner. */
function ruggedness({ surface, samples, stepM }: Site): number {
  let sharpest = 0;
  for (let row = 1; row < samples - 1; row++) {
    for (let at = row * samples + 1; at < (row + 1) * samples - 1; at++) {
      const around = surface[at - 1] + surface[at + 1] + surface[at - samples] + surface[at + samples];
      sharpest = Math.max(sharpest, (surface[at] - around / 4) / stepM);
    }
  }
  return clamp(0.7 + 1.2 * sharpest, 0.8, 1.2);
}

export function buildThings(tiles: TileSource, key: ChunkKey, coarseness = 1): BuiltThings {
  const { header } = tiles;
  const box = chunkBox(header, key);
  const detail = structureDetail(coarseness * (box.east - box.west));
  const writer = new MeshWriter();
  const onlyLandmarks = keepsOnlyLandmarks(box.east - box.west, coarseness);
  let structures = 0;
  const site = holdsLand(header, box) ? siteOf(tiles, key) : undefined;
  if (site) {
    for (const structure of site.tile.structures) {
      if (!owns(site, structure.x, structure.y)) continue;
      if (onlyLandmarks && !STRUCTURE_TYPES[structure.kind].landmark) continue;
      structures++;
      writer.offset = [structure.x - box.west, structure.y - box.south, structure.z];
      for (const shape of blueprintOf(structure, header.climate, detail).shapes)
        writeShape(writer, shape, detail);
    }
    writer.offset = [-box.west, -box.south, 0];
    writer.spin = undefined;
    if (!onlyLandmarks) writeProps(writer, site, coarseness);
  }
  const mesh = writer.finish();
  const final = !site || (key.level <= FINEST_LEVEL && detail !== 'far' && structures === 0);
  const sea = (detail === 'far' ? null : header.seaLevel) ?? -Infinity;
  const isSea = (east: number, north: number) => groundAt(site!, box.west + east, box.south + north) < sea;
  return {
    bounds: boundsOf(mesh.positions, box),
    mesh,
    final,
    spinning: mesh.spins.some(Boolean),
    casting: castersFirst(mesh),
    sunken: sunkenTriangles(mesh, sea, isSea),
  };
}
