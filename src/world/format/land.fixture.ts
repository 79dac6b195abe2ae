import { tileLand } from './tiler.ts';
import { openTiles } from './world.ts';
import type { Land } from './land.ts';

/** A small made-up land for tests: level at 10 m unless `height` says otherwise. */
export function testLand({
  height = (_x: number, _y: number): number => 10,
  cellM = 8,
  ...rest
}: Partial<Land> & { height?: (x: number, y: number) => number; cellM?: number } = {}): Land {
  const { widthM = 1024, heightM = 1024 } = rest;
  const columns = Math.ceil(widthM / cellM) + 1;
  const rows = Math.ceil(heightM / cellM) + 1;
  const values = Float32Array.from({ length: columns * rows }, (_, i) =>
    height((i % columns) * cellM, Math.floor(i / columns) * cellM),
  );
  return {
    name: 'Test land',
    widthM,
    heightM,
    seaLevel: 0,
    climate: 'mediterranean',
    seed: 1,
    projection: null,
    credits: [],
    places: [],
    heights: { columns, rows, cellM, values },
    areas: [],
    lines: [],
    spots: [],
    structures: [],
    ...rest,
  };
}

export const testTiles = (options?: Parameters<typeof testLand>[0]) => openTiles(tileLand(testLand(options)));
