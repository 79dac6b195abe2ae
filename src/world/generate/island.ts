import { lerp } from '../../kit/sim/exact-math.ts';
import type { Land, OnProgress } from '../format/land.ts';
import { crops, enclose } from './cover/fields.ts';
import { buildPastureWalls, cutGullies, traceCliffs } from './cover/hill-lines.ts';
import { planLandUse } from './cover/land-use.ts';
import { outlinesOf } from './cover/outlines.ts';
import { divideFarmland } from './cover/parcels.ts';
import { stringPowerLines } from './cover/power-lines.ts';
import { digPonds, scatterSpots } from './cover/spots.ts';
import { wildCover } from './cover/wild-cover.ts';
import { checkIslandOptions } from './defaults.ts';
import { Draft } from './draft.ts';
import { nameGeography } from './places/geography.ts';
import { settle, type People } from './places/settle.ts';
import { buildWaysides } from './places/waysides.ts';
import { keepDownhill } from './terrain/streams.ts';
import { raiseTerrain } from './terrain/terrain.ts';

export interface IslandOptions {
  seed: number;
  /** The side of the square that holds the island. */
  sizeKm: number;
  onProgress?: OnProgress;
}

/** Makes an island. The same options give the same land on every machine. */
export function generateIsland({ seed, sizeKm, onProgress }: IslandOptions): Land {
  checkIslandOptions({ seed, sizeKm });
  const sizeM = Math.round(sizeKm * 1000);
  const between =
    (from: number, to: number): OnProgress =>
    (stage, done) =>
      onProgress?.(stage, lerp(from, to, done));

  const terrain = raiseTerrain(seed, sizeM, between(0, 0.5));
  const draft = new Draft(terrain);
  const name = draft.names.next();
  for (const { points, width } of terrain.streams) draft.addLine({ kind: 'stream', points, width }, 'water');
  const people = settle(draft, between(0.52, 0.76));
  furnishCountryside(draft, people, between(0.76, 0.98));
  onProgress?.('Naming places', 0.98);
  nameGeography(draft);
  onProgress?.('Naming places', 1);

  const { side, cellM, values } = terrain.ground;
  const { areas, lines, spots, structures, places } = draft;
  return {
    name,
    widthM: sizeM,
    heightM: sizeM,
    seaLevel: 0,
    climate: 'mediterranean',
    seed,
    projection: null,
    credits: [],
    places,
    heights: { columns: side, rows: side, cellM, values },
    areas,
    lines,
    spots,
    structures,
  };
}

function furnishCountryside(draft: Draft, people: People, onProgress: OnProgress): void {
  onProgress('Building shrines and towers', 0);
  digPonds(draft);
  keepDownhill(draft.terrain.ground, draft.terrain.streams);
  const use = planLandUse(draft, people.settlements);
  buildWaysides(draft, people.network, use);

  const wild = wildCover(draft, use, (done) => onProgress('Planting woods', lerp(0.2, 0.55, done)));
  onProgress('Dividing fields', 0.55);
  const parcels = divideFarmland(draft, people.network, use.farmland);
  // Squares, aprons and ponds are already there, and must stay on top.
  draft.areas.unshift(...wild, ...crops(draft, parcels), { cover: 'town', rings: outlinesOf(use.town, 900) });

  onProgress('Building walls', 0.75);
  traceCliffs(draft);
  stringPowerLines(draft, people);
  enclose(draft, parcels);
  cutGullies(draft, use.farmland);
  buildPastureWalls(draft, use.farmland);
  onProgress('Scattering boulders', 0.92);
  scatterSpots(draft);
}
