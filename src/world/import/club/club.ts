/** Makes a land from a club's orienteering map. */
import { basename } from 'node:path';
import { InputError } from '../../../kit/input-error.ts';
import { Random } from '../../../kit/sim/random.ts';
import type { ClubMap } from '../../club-map/club-map.ts';
import type { Placement } from '../../club-map/placement.ts';
import { readClubMap } from '../../club-map/read.ts';
import type { Land, OnProgress } from '../../format/land.ts';
import { climateAt } from '../climate.ts';
import { openDems, type DemOptions } from '../elevation/dem.ts';
import { spreadOf } from '../extent.ts';
import { kindOfFile, misplaced } from '../file-kind.ts';
import { Tally, type ImportReport } from '../report.ts';
import { BUILDINGS, countObjects, isOfTheLand, WAYS } from './counts.ts';
import { findStructures } from './features/buildings.ts';
import { findCovers, pondsOf } from './features/covers.ts';
import { findLines } from './features/lines.ts';
import { findSpots } from './features/spots.ts';
import { findWaters, levelWaters } from './features/waters.ts';
import { frameOf, shapeOf } from './frame.ts';
import { findFurniture } from './furniture.ts';
import { keepToContours } from './heights/keep-to-contours.ts';
import { modelHeights } from './heights/from-model.ts';
import { INTERVALS_M, statedInterval } from './heights/interval.ts';
import { rebuildHeights, type Relief } from './heights/rebuild.ts';
import { itemsOnPaper, placedItem, placedPaths, type Item } from './items.ts';
import { findRegion, type Region } from './mapped-region.ts';
import { isSprint } from './symbols/meanings.ts';
import { LAYOUT_PART } from './symbols/names.ts';

export interface ClubOptions extends DemOptions {
  demFiles?: string[];
  /** Turns heights that are rebuilt from contours upside down. */
  flipHeights?: boolean;
  /** In metres. Without it, it is read from the map's texts, or else is the usual one for its scale. */
  contourInterval?: number;
  /** Without it, the land is named after its file. */
  name?: string;
  onProgress?: OnProgress;
}

export interface ClubImport {
  land: Land;
  report: ImportReport;
  /** What `attachClubMap` takes. */
  map: ClubMap;
  placement: Placement;
  /** The map's contours at the heights that they were given. Undefined with an elevation model. */
  relief?: Relief;
}

const USUAL_INTERVAL_M = { sprint: 2.5, forest: 5 };

/** Anything wrong with the files is an `InputError`. */
export async function importClubMap(path: string, options: ClubOptions = {}): Promise<ClubImport> {
  const { contourInterval = INTERVALS_M.least } = options;
  if (!(contourInterval >= INTERVALS_M.least && contourInterval <= INTERVALS_M.most)) {
    throw new InputError(
      `The contour interval must be a number of metres from ${INTERVALS_M.least} to ${INTERVALS_M.most}.`,
    );
  }
  options.onProgress?.('Reading the map', 0);
  const kind = await kindOfFile(path);
  if (kind && kind !== 'map') throw misplaced(path, kind, 'map');
  return landOfMap(await readClubMap(path), basename(path), options);
}

/** `label` is what messages call the map. */
export async function landOfMap(map: ClubMap, label: string, options: ClubOptions = {}): Promise<ClubImport> {
  const { demFiles = [], crs, flipHeights = false, onProgress } = options;
  const tally = new Tally();
  for (const note of map.notes) tally.note(note);
  const dems = await openDems(demFiles, options, tally);
  onProgress?.('Reading the symbols', 0.15);
  const all = itemsOnPaper(map);
  const region = regionOf(map, all, label);
  countObjects(map, all, region.items, dems.length > 0, tally);
  const frame = frameOf(map, spreadOf(region.items.map(({ box }) => box)), label, crs, dems, tally);
  const { widthM, heightM, projection, placement, degrees } = frame;
  const { metresPerMm } = placement;
  const shape = shapeOf(frame);
  const items = region.items.map((item) => placedItem(item, placement));
  const waters = findWaters(items, placedPaths(region.waterBeyond, placement));

  onProgress?.(dems.length > 0 ? 'Reading heights' : 'Rebuilding heights', 0.35);
  const model = dems.length > 0 ? await modelHeights(dems, frame, shape, label, tally, () => {}) : undefined;
  if (model && flipHeights) tally.note('The elevation gives the heights, so they were not flipped.');
  const texts = all.filter(({ symbol }) => symbol.kind === 'text').map((item) => placedItem(item, placement));
  const how = {
    shape,
    metresPerMm,
    intervalM: options.contourInterval ?? statedInterval(map),
    usualIntervalM: USUAL_INTERVAL_M[isSprint(map) ? 'sprint' : 'forest'],
    flip: flipHeights,
  };
  const relief = model ? undefined : rebuildHeights([...items, ...texts], waters, how, tally);
  const { grid } = model ?? relief!;
  levelWaters(grid, [...pondsOf(items), ...waters]);
  if (relief) keepToContours(relief);

  onProgress?.('Laying out the land', 0.8);
  const name = options.name?.trim() || label.replace(/(\.(omap|xmap|ocd|zip|gz))+$/i, '') || label;
  const box = { west: 0, south: 0, east: widthM, north: heightM };
  const land: Land = {
    name,
    widthM,
    heightM,
    projection,
    heights: grid,
    seaLevel: null,
    climate: degrees ? climateAt(degrees.west, degrees.south, grid) : 'temperate',
    seed: new Random(0, `${widthM} ${heightM}`).below(2 ** 30),
    credits: [`Map: ${label}`, ...(model ? [`Elevation: ${model.credits.join(', ')}`] : [])],
    places: [],
    areas: findCovers(items, waters, region.outline && placedPaths(region.outline, placement), box),
    lines: findLines(items, waters, grid, metresPerMm).map((line, id) => ({ ...line, id })),
    spots: findSpots(items),
    structures: findStructures(items, grid).map((structure, id) => ({ ...structure, id })),
    counts: { buildings: tally.used[BUILDINGS] ?? 0, roads: tally.used[WAYS] ?? 0 },
  };
  const { used, leftOut, notes } = tally;
  const bbox: ImportReport['bbox'] = degrees
    ? [degrees.west, degrees.south, degrees.east, degrees.north]
    : null;
  const contours = relief?.contours.length
    ? { intervalM: relief.intervalM, isSure: relief.isSure, isFlipped: flipHeights }
    : undefined;
  const report = { name, widthM, heightM, cellM: shape.cellM, bbox, used, leftOut, notes, contours };
  return { land, report, map, placement, relief };
}

function regionOf({ parts }: ClubMap, all: Item[], label: string): Region {
  const texts = all.filter(({ symbol }) => symbol.kind === 'text');
  const meant = all.filter(isOfTheLand);
  const inParts = meant.filter(({ object }) => !LAYOUT_PART.test(parts[object.part] ?? ''));
  // The land itself may have been drawn in a part of such a name.
  const drawn = inParts.length > meant.length / 2 ? inParts : meant;
  if (drawn.length === 0) {
    throw new InputError(
      `${label} has no terrain: nothing on it is drawn with an orienteering symbol for the land.`,
    );
  }
  const furniture = findFurniture(drawn, texts);
  return findRegion(
    furniture.size < drawn.length ? drawn.filter((item) => !furniture.has(item)) : drawn,
    texts,
  );
}
