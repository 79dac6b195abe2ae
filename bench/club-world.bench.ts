/** Imports club maps as `world import --map` does, and measures the heights against what is known of them. */
import { existsSync } from 'node:fs';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { finishWorld } from '../src/app/make-world.ts';
import { attachClubMap } from '../src/world/club-map/attach.ts';
import { writeWorld } from '../src/world/format/world-file.ts';
import { generateIsland } from '../src/world/generate/island.ts';
import { mapOf, omapOf } from '../src/world/import/club/club.fixture.ts';
import { importClubMap, landOfMap } from '../src/world/import/club/club.ts';
import { contourMisses, forestOf, heightErrors, surveyed } from '../src/world/import/club/survey.fixture.ts';
import type { Row } from './row.ts';

const DATA = process.env.TRIGPOINT_DATA ?? '../shared/data';
const SAMPLES = ['forest sample.omap', 'alstad-demo-map.ocd', 'basic-1.ocd'];
const USUAL = { objects: 5000, budgetS: 10 };

const cpuS = () => (process.cpuUsage().user + process.cpuUsage().system) / 1e6;

async function importRows(what: string, file: string, out: string, budget?: number): Promise<Row[]> {
  const start = cpuS();
  const { land, map, placement, relief } = await importClubMap(file);
  const made = cpuS();
  let tiled = made;
  const world = finishWorld(land, undefined, (bare) => {
    const attached = attachClubMap(bare, map, placement);
    tiled = cpuS();
    return attached;
  });
  await writeWorld(out, world);
  return [
    { name: `${what}: the whole import, CPU`, value: cpuS() - start, unit: 's', budget },
    { name: `${what}: of which reading it and making the land`, value: made - start, unit: 's' },
    { name: `${what}: of which the games' populating`, value: cpuS() - tiled, unit: 's' },
    {
      name: `${what}: the ground's worst miss of a contour`,
      value: contourMisses(land.heights, relief!).worst,
      unit: 'intervals',
      budget: 0.5,
    },
  ];
}

/** Sixteen squares of a generated island, each drawn as contours with gaps, and rebuilt. */
async function islandRows(): Promise<Row[]> {
  const island = generateIsland({ seed: 1, sizeKm: 4 });
  const rows: Row[] = [];
  for (const gaps of [0.05, 0.25]) {
    const means: number[] = [];
    for (let i = 0; i < 16; i++) {
      const survey = { west: 900 + 450 * (i % 4), south: 900 + 450 * (i >> 2), sideM: 800, gaps };
      const imported = await landOfMap(mapOf(surveyed(island, survey)), 'island');
      means.push(heightErrors(island, imported, survey).meanM);
    }
    const what = `An island's 5 m contours, ${100 * gaps}% in gaps`;
    means.sort((a, b) => a - b);
    rows.push(
      {
        name: `${what}: mean height error of the median square`,
        value: means[means.length >> 1],
        unit: 'm',
        budget: 1,
      },
      { name: `${what}: of the worst of 16`, value: means.at(-1)!, unit: 'm' },
    );
  }
  return rows;
}

export default async function bench(): Promise<Row[]> {
  const folder = await mkdtemp(join(tmpdir(), 'trigpoint-bench-'));
  const [file, out] = ['forest.omap', 'out.world'].map((name) => join(folder, name));
  const rows: Row[] = [];
  try {
    for (const times of [1, 10]) {
      const objects = times * USUAL.objects;
      await writeFile(file, omapOf(mapOf(forestOf(objects))));
      rows.push(
        ...(await importRows(`${objects.toLocaleString('en')} objects`, file, out, times * USUAL.budgetS)),
      );
    }
    const samples = SAMPLES.filter((name) => existsSync(join(DATA, 'maps', name)));
    if (samples.length === 0) console.error('Skipped the real maps, as TRIGPOINT_DATA does not hold them.');
    for (const name of samples) rows.push(...(await importRows(name, join(DATA, 'maps', name), out)));
    return [...rows, ...(await islandRows())];
  } finally {
    await rm(folder, { recursive: true });
  }
}
