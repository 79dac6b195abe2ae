import type { WorldManifest } from '../../world/format/tile.ts';
import { doJob, type Job } from './jobs.ts';
import { TileStore } from './tile-store.ts';

let tiles: TileStore;

function buffersIn(value: unknown): ArrayBuffer[] {
  if (ArrayBuffer.isView(value)) return [value.buffer as ArrayBuffer];
  return typeof value === 'object' && value ? Object.values(value).flatMap(buffersIn) : [];
}

addEventListener('message', ({ data }: MessageEvent<WorldManifest | { id: number; job: Job }>) => {
  if ('header' in data) tiles = new TileStore(data);
  else {
    doJob(tiles, data.job).then(
      (result) => postMessage({ id: data.id, result }, { transfer: buffersIn(result) }),
      (error: unknown) => postMessage({ id: data.id, error }),
    );
  }
});
