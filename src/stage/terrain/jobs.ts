import { paintPlants } from '../models/plants/plant-pictures.ts';
import { paintNoise } from '../view/noise-picture.ts';
import { buildTerrain, buildThings, terrainTiles, thingsTiles, type TerrainFineness } from './build-chunk.ts';
import type { ChunkKey } from './chunk.ts';
import { paintGroundPicture } from './ground-picture.ts';
import type { TileStore } from './tile-store.ts';

/** The work that is kept off the page's thread. */
const JOBS = {
  pictures: async (_tiles: TileStore, { plantTexels }: { plantTexels: number }) => ({
    noise: paintNoise(),
    ground: paintGroundPicture(),
    plants: paintPlants(plantTexels),
  }),
  async terrain(tiles: TileStore, { key, fineness }: { key: ChunkKey; fineness: TerrainFineness }) {
    await Promise.all(terrainTiles(tiles.header, key).map((it) => tiles.load(it)));
    return buildTerrain(tiles, key, fineness);
  },
  async things(tiles: TileStore, { key, coarseness }: { key: ChunkKey; coarseness: number }) {
    await Promise.all(thingsTiles(tiles.header, key).map((it) => tiles.load(it)));
    return buildThings(tiles, key, coarseness);
  },
};

export type JobKind = keyof typeof JOBS;
export type Job<Kind extends JobKind = JobKind> = { kind: Kind } & Parameters<(typeof JOBS)[Kind]>[1];
export type JobResult<Kind extends JobKind> = Awaited<ReturnType<(typeof JOBS)[Kind]>>;

export function doJob(tiles: TileStore, job: Job): Promise<JobResult<JobKind>> {
  return JOBS[job.kind](tiles, job as never);
}
