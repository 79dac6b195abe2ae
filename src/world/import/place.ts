import { basename } from 'node:path';
import { InputError } from '../../kit/input-error.ts';
import { Random } from '../../kit/sim/random.ts';
import type { Box } from '../format/features.ts';
import { georeference, landAround, outlineOf, type Transform } from '../format/georeference.ts';
import type { Land, OnProgress } from '../format/land.ts';
import { climateAt } from './climate.ts';
import { checkBox, describeBox, grownByMetres, overlapOf, sizeInMetres } from './degrees.ts';
import { openDems, type Dem, type DemOptions } from './elevation/dem.ts';
import { readElevation } from './elevation/elevation.ts';
import { checkCrowding, checkSize, coveredPart, gridShape, LONGEST_SIDE_M, spreadOf } from './extent.ts';
import { BUILDINGS } from './features/footprints.ts';
import { ROADS } from './features/ways.ts';
import { sourcesOfKind } from './file-kind.ts';
import { furnish, leaveBare } from './furnish.ts';
import type { Extract } from './osm/extract.ts';
import { mappedArea } from './osm/mapped-area.ts';
import { readOsm } from './osm/read-osm.ts';
import { Site } from './osm/site.ts';
import { Tally, type ImportReport } from './report.ts';

export interface PlaceOptions extends DemOptions {
  demFiles: string[];
  osmFile?: string;
  /** In degrees. Without it, the land is where the files overlap. */
  bbox?: Box;
  /** Without it, the land is named after its chief settlement, or else its file. */
  name?: string;
  onProgress?: OnProgress;
}

/** Where a land lies. `degrees` and `projection` are missing together. */
interface Frame {
  widthM: number;
  heightM: number;
  projection: string | null;
  degrees?: Box;
  toSource: (dem: Dem) => Transform;
}

const OSM_CREDIT = 'Map data © OpenStreetMap contributors, ODbL';
const MOST_CREDITED_FILES = 3;

/** Makes a land from real files. Anything wrong with them is an `InputError`. */
export async function importPlace(options: PlaceOptions): Promise<{ land: Land; report: ImportReport }> {
  const { demFiles, osmFile, bbox, onProgress } = options;
  const tally = new Tally();
  if (bbox) {
    checkBox(bbox);
    checkSize('The box', sizeInMetres(bbox), 'Choose a smaller one.');
  }
  const osmSources = osmFile === undefined ? undefined : await sourcesOfKind(osmFile, 'osm');
  if (demFiles.length === 0)
    throw new InputError(
      'A place needs an elevation model. Give one with --dem FILE, or an orienteering map with --map FILE.',
    );
  const dems = await openDems(demFiles, options, tally);
  const adrift = dems.find(({ projection }) => !projection);
  if (adrift && (bbox || osmSources || dems.some(({ projection }) => projection))) {
    const other = osmSources ? 'OpenStreetMap' : bbox ? 'a box of degrees' : 'the other files';
    throw new InputError(
      `${adrift.label} has no coordinate system, so it cannot be matched to ${other}. Name its system with --crs EPSG:N.`,
    );
  }

  let degrees = bbox && coveredPart('The box', bbox, dems, tally);
  let extract: Extract | undefined;
  if (osmSources) {
    // With no box, more than the elevation is read, so that the report can tell what it failed to cover.
    const wanted = degrees
      ? grownByMetres(degrees, 100)
      : grownByMetres(spreadOf(dems.map(({ box }) => box)), LONGEST_SIDE_M);
    extract = await readOsm(osmSources, wanted, (done) => onProgress?.('Reading OpenStreetMap', 0.4 * done));
    degrees ??= coveredPart(`The area mapped in ${extract.label}`, mappedArea(extract), dems, tally);
    checkCrowding(extract, degrees);
  }
  const frame = adrift ? frameInMetres(dems, tally) : frameOnEarth(dems, degrees);
  const { widthM, heightM, projection } = frame;
  const box = { west: 0, south: 0, east: widthM, north: heightM };
  const site = extract && new Site(extract, frame.degrees!, georeference(projection!).toLand, box, tally);
  if (site && site.points.size + site.lines.length + site.areas.length === 0)
    complainOfNothing(extract!, frame.degrees!, tally);

  const shape = gridShape(widthM, heightM, Math.min(...dems.map(({ cellM }) => cellM)), site !== undefined);
  const elevation = await readElevation(dems, shape, frame.toSource, tally, (done) =>
    onProgress?.('Reading heights', 0.45 + 0.3 * done),
  );
  onProgress?.('Laying out the land', 0.75);
  const furnishing = site ? furnish(site, elevation) : leaveBare(elevation);

  const chief = furnishing.places.find(({ kind }) => kind !== 'locality');
  const name =
    options.name?.trim() ||
    (chief?.name ?? basename(osmFile ?? demFiles[0]).replace(/(-latest)?(\.[a-z]\w{1,3})+$/i, ''));
  const middle = projection ? georeference(projection).toDegrees(widthM / 2, heightM / 2) : undefined;
  const sources =
    elevation.credits.slice(0, MOST_CREDITED_FILES).join(', ') +
    (elevation.credits.length > MOST_CREDITED_FILES ? ' and others' : '');
  const land: Land = {
    ...furnishing,
    name,
    widthM,
    heightM,
    projection,
    heights: elevation.grid,
    climate: middle ? climateAt(...middle, elevation.grid) : 'temperate',
    seed: new Random(0, projection ?? '').below(2 ** 30),
    credits: [...(site ? [OSM_CREDIT] : []), `Elevation: ${sources}`],
    counts: { buildings: tally.used[BUILDINGS] ?? 0, roads: tally.used[ROADS] ?? 0 },
  };
  onProgress?.('Laying out the land', 1);
  const edges = frame.degrees;
  const { used, leftOut, notes } = tally;
  return {
    land,
    report: {
      name,
      widthM,
      heightM,
      cellM: shape.cellM,
      bbox: edges ? [edges.west, edges.south, edges.east, edges.north] : null,
      used,
      leftOut,
      notes,
    },
  };
}

function frameOnEarth(dems: Dem[], chosen: Box | undefined): Frame {
  const degrees = chosen ?? spreadOf(dems.map(({ box }) => box));
  checkSize(chosen ? 'The area' : 'The elevation', sizeInMetres(degrees));
  const land = landAround(chosen ? outlineOf(chosen) : dems.flatMap(({ edge }) => edge));
  const { toDegrees } = georeference(land.projection);
  const toSource = (dem: Dem): Transform => {
    const { toLand } = georeference(dem.projection!);
    return (x, y) => toLand(...toDegrees(x, y));
  };
  return { ...land, degrees, toSource };
}

function frameInMetres(dems: Dem[], tally: Tally): Frame {
  const { west, south, east, north } = spreadOf(dems.map(({ box }) => box));
  const [widthM, heightM] = [Math.round(east - west), Math.round(north - south)];
  checkSize(
    'The elevation',
    [widthM, heightM],
    'Name its system with --crs EPSG:N, and choose a part with --bbox=W,S,E,N.',
  );
  tally.note(
    `${dems[0].label} has no coordinate system, so it was read as metres, and the land has no latitude or longitude. --crs EPSG:N can name its system.`,
  );
  return { widthM, heightM, projection: null, toSource: () => (x, y) => [west + x, south + y] };
}

function complainOfNothing({ label, declared, spread }: Extract, degrees: Box, tally: Tally): void {
  if (declared && overlapOf(declared, degrees))
    return tally.note(`${label} has nothing mapped in this area.`);
  throw new InputError(
    `${label} (${describeBox(declared ?? spread)}) and the area (${describeBox(degrees)}) do not overlap: it has nothing mapped there.`,
  );
}
