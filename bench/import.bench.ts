import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { PACKAGE_FOLDER } from '../src/loader/content-folder.ts';
import { georeference, transformBox } from '../src/world/format/georeference.ts';
import { parseBox } from '../src/world/import/degrees.ts';
import { hgtTile } from '../src/world/import/elevation/dem.fixture.ts';
import { rectangle, Sketch } from '../src/world/import/osm/osm.fixture.ts';
import { importPlace, type PlaceOptions } from '../src/world/import/place.ts';
import type { Row } from './row.ts';

const DATA = process.env.TRIGPOINT_DATA ?? '../shared/data';
const BLOCK_M = 125;
const { toDegrees } = georeference('+proj=tmerc +lat_0=50.2 +lon_0=10.05 +datum=WGS84');

interface RealPlace {
  demFiles: string[];
  osm: Record<string, unknown>;
  suggestedBbox: number[];
}

/** Streets in a grid, with four houses, a lawn and a fence in each block. */
function town(sideM: number): Sketch {
  const sketch = new Sketch(toDegrees);
  for (let x = 0; x < sideM; x += BLOCK_M) {
    for (let y = 0; y < sideM; y += BLOCK_M) {
      sketch.way([x, y + BLOCK_M, x, y, x + BLOCK_M, y], { highway: 'residential' });
      sketch.way(rectangle(x + 10, y + 40, x + 110, y + 110), { landuse: 'grass', barrier: 'fence' });
      for (let house = x + 10; house < x + 100; house += 25)
        sketch.way(rectangle(house, y + 9, house + 12, y + 19), { building: 'yes' });
    }
  }
  return sketch;
}

async function readingRow(name: string, options: PlaceOptions, budget?: number): Promise<Row> {
  const before = process.cpuUsage();
  await importPlace(options);
  const { user, system } = process.cpuUsage(before);
  return { name: `${name}, files to land`, value: (user + system) / 1e6, unit: 's of CPU', budget };
}

async function commandRow(
  name: string,
  { demFiles, osmFile, bbox }: Required<Pick<PlaceOptions, 'demFiles' | 'osmFile' | 'bbox'>>,
  folder: string,
): Promise<Row> {
  const started = performance.now();
  await promisify(execFile)(process.execPath, [
    join(process.env.TRIGPOINT_DIST ?? join(PACKAGE_FOLDER, 'dist'), 'app/cli/main.js'),
    'world',
    'import',
    ...demFiles.map((file) => `--dem=${file}`),
    `--osm=${osmFile}`,
    `--bbox=${bbox.west},${bbox.south},${bbox.east},${bbox.north}`,
    `--out=${join(folder, 'place.world')}`,
  ]);
  return {
    name: `${name}, the whole command`,
    value: (performance.now() - started) / 1000,
    unit: 's',
    budget: 10,
  };
}

async function realRows(folder: string): Promise<Row[]> {
  const listing = join(DATA, 'expected.json');
  if (!existsSync(listing)) {
    console.error(`Skipped the real places, as there is no ${listing}. TRIGPOINT_DATA names their folder.`);
    return [];
  }
  const { places } = JSON.parse(await readFile(listing, 'utf8')) as { places: Record<string, RealPlace> };
  const rows: Row[] = [];
  for (const [name, place] of Object.entries(places)) {
    const options = {
      demFiles: place.demFiles.map((file) => join(DATA, file)),
      osmFile: join(DATA, Object.keys(place.osm)[0]),
      bbox: parseBox(place.suggestedBbox.join()),
    };
    rows.push(await readingRow(name, options, 3), await commandRow(name, options, folder));
  }
  return rows;
}

export default async function (): Promise<Row[]> {
  const folder = await mkdtemp(join(tmpdir(), 'trigpoint-bench-'));
  try {
    const rows = await realRows(folder);
    const demFiles = [join(folder, 'N50E010.hgt')];
    await writeFile(
      demFiles[0],
      hgtTile(3601, (column, row) => 400 + 90 * Math.sin(column / 37) * Math.cos(row / 23)),
    );
    const boxOfSide = (sideM: number) =>
      transformBox({ west: 0, south: 0, east: sideM, north: sideM }, toDegrees);
    for (const sideM of [3000, 9500]) {
      const sketch = town(sideM);
      const name = `A made-up town of ${sideM / 1000} km`;
      const [pbf, xml] = [join(folder, 'town.osm.pbf'), join(folder, 'town.osm')];
      await writeFile(pbf, sketch.pbf());
      await writeFile(xml, sketch.xml());
      const options = { demFiles, osmFile: pbf, bbox: boxOfSide(sideM) };
      rows.push(
        await readingRow(`${name} as PBF`, options),
        await readingRow(`${name} as XML`, { ...options, osmFile: xml }),
      );
      if (sideM === 3000) rows.push(await commandRow(name, options, folder));
    }
    rows.push(await readingRow('63 km of bare one-second SRTM', { demFiles, bbox: boxOfSide(63_000) }));
    return [
      ...rows,
      {
        name: 'Most memory held, over all of these',
        value: process.resourceUsage().maxRSS / 1024,
        unit: 'MB',
      },
    ];
  } finally {
    await rm(folder, { recursive: true });
  }
}
