/** A made-up place for tests, drawn in metres from the south-west corner of its box. */
import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { georeference, landAround, outlineOf } from '../format/georeference.ts';
import type { Land } from '../format/land.ts';
import { asciiGrid } from './elevation/dem.fixture.ts';
import { Sketch } from './osm/osm.fixture.ts';
import { importPlace } from './place.ts';
import { heightAt } from './terrain/grid.ts';

const folder = mkdtempSync(join(tmpdir(), 'trigpoint-import-'));

export function saved(name: string, contents: Uint8Array | string): string {
  writeFileSync(join(folder, name), contents);
  return join(folder, name);
}

/** About 640 m by 670 m. */
export const BOX = { west: 10, south: 50, east: 10.009, north: 50.006 };
export const { toLand, toDegrees } = georeference(landAround(outlineOf(BOX)).projection);

export function demOf(height: (x: number, y: number) => number): string {
  const header = { ncols: 51, nrows: 41, xllcenter: 9.997, yllcenter: 49.997, cellsize: 0.0003 };
  const cell = (column: number, row: number) =>
    height(...toLand(9.997 + 0.0003 * column, 50.009 - 0.0003 * row));
  return saved(
    'ground.asc',
    asciiGrid(header, (column, row) => cell(column, row).toFixed(3)),
  );
}

export function sketched(draw: (sketch: Sketch) => void, firstId?: number): Sketch {
  const sketch = new Sketch(toDegrees, firstId);
  draw(sketch);
  return sketch;
}

export function importSketch(draw: (sketch: Sketch) => void, height = (_x: number, _y: number) => 100) {
  return importPlace({
    demFiles: [demOf(height)],
    osmFile: saved('place.osm', sketched(draw).xml()),
    bbox: BOX,
  });
}

export function heightOn(land: Land, lon: number, lat: number): number {
  return heightAt(land.heights, ...georeference(land.projection!).toLand(lon, lat));
}
