import { resolve } from 'node:path';
import { Option, type Command } from 'commander';
import { InputError } from '../../kit/input-error.ts';
import type { Land, OnProgress } from '../../world/format/land.ts';
import type { World } from '../../world/format/world.ts';
import type { ImportReport } from '../../world/import/report.ts';
import { partOf, showProgress } from './progress.ts';

interface ImportOptions {
  dem?: string[];
  osm?: string;
  map?: string;
  flipHeights?: boolean;
  contourInterval?: number;
  bbox?: string;
  crs?: string;
  heightUnit?: 'm' | 'ft';
  name?: string;
  json?: boolean;
  out: string;
}

interface Imported {
  land: Land;
  report: ImportReport;
  prepare?: (world: World) => World;
}

const IMPORT_SHARE = 0.45;

const onlyOnce = (complaint: string) => (file: string, earlier: string | undefined) => {
  if (earlier === undefined) return file;
  throw new InputError(complaint);
};

const metres = (text: string) => Number(text.replace(',', '.').replace(/\s*m$/, ''));

export function addWorldImport(world: Command): void {
  world
    .command('import')
    .description('make a world from a real place or an orienteering map')
    .option('--dem <FILE...>', 'elevation: GeoTIFF, SRTM .hgt or ESRI ASCII grid, zipped or not')
    .option(
      '--osm <FILE>',
      'an OpenStreetMap extract: PBF or XML',
      onlyOnce('A place takes one --osm file. Join several with "osmium merge", or put them in one zip.'),
    )
    .option(
      '--map <FILE>',
      'an orienteering map: .omap, .xmap or .ocd',
      onlyOnce('A world takes one --map file.'),
    )
    .option('--flip-heights', "turn the heights rebuilt from a map's contours upside down")
    .option('--contour-interval <METRES>', 'for a map that does not state it', metres)
    .option('--bbox <W,S,E,N>', 'the area, in degrees (default: where the files overlap)')
    .option('--crs <EPSG:N>', 'the coordinate system of elevation files or a map that name none')
    .addOption(new Option('--height-unit <UNIT>', "the unit of the elevation's heights").choices(['m', 'ft']))
    .option('--name <NAME>', 'what to call the world (default: its chief settlement or its file)')
    .option('--json', 'print the report as JSON')
    .requiredOption('--out <FILE>', 'the world file to write')
    .action(runImport);
}

async function runImport(options: ImportOptions): Promise<void> {
  const { dem = [], osm, map, json, out } = options;
  if ([...dem, osm, map].some((file) => file !== undefined && resolve(file) === resolve(out))) {
    throw new InputError(`${out} is one of the files to import. Name another with --out.`);
  }
  const { checkWritable } = await import('../../world/format/whole-file.ts');
  const { describeReport } = await import('../../world/import/report.ts');
  await checkWritable(out);
  const progress = showProgress();
  const onProgress = partOf(progress, 0, IMPORT_SHARE);
  const { land, report, prepare } = await (map === undefined
    ? fromPlace(options, onProgress)
    : fromMap(map, options, onProgress));

  const { finishWorld } = await import('../make-world.ts');
  const { writeWorld } = await import('../../world/format/world-file.ts');
  await writeWorld(out, finishWorld(land, partOf(progress, IMPORT_SHARE, 1), prepare));
  console.log(json ? JSON.stringify(report) : `${describeReport(report)}\nWrote ${out}.`);
}

async function fromPlace(options: ImportOptions, onProgress?: OnProgress): Promise<Imported> {
  const { dem = [], osm, bbox, crs, heightUnit, name, flipHeights, contourInterval } = options;
  if (flipHeights || contourInterval !== undefined) {
    throw new InputError(
      `${flipHeights ? '--flip-heights' : '--contour-interval'} is for an orienteering map. Give one with --map FILE.`,
    );
  }
  const { parseBox } = await import('../../world/import/degrees.ts');
  const { importPlace } = await import('../../world/import/place.ts');
  const box = bbox === undefined ? undefined : parseBox(bbox);
  return importPlace({ demFiles: dem, osmFile: osm, bbox: box, crs, heightUnit, name, onProgress });
}

async function fromMap(file: string, options: ImportOptions, onProgress?: OnProgress): Promise<Imported> {
  if (options.osm !== undefined) {
    throw new InputError(
      'An orienteering map has its own roads and buildings, so it takes no OpenStreetMap extract. Leave one of them out.',
    );
  }
  if (options.bbox !== undefined)
    throw new InputError('An orienteering map sets its own area, so it takes no --bbox.');
  const { attachClubMap } = await import('../../world/club-map/attach.ts');
  const { importClubMap } = await import('../../world/import/club/club.ts');
  const { land, report, map, placement } = await importClubMap(file, {
    ...options,
    demFiles: options.dem,
    onProgress,
  });
  return {
    land,
    report,
    prepare: (world) => attachClubMap(world, map, placement, report.contours?.intervalM),
  };
}
