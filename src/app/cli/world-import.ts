import { resolve } from 'node:path';
import { Option, type Command } from 'commander';
import { InputError } from '../../kit/input-error.ts';
import { partOf, showProgress } from './progress.ts';

interface ImportOptions {
  dem?: string[];
  osm?: string;
  bbox?: string;
  crs?: string;
  heightUnit?: 'm' | 'ft';
  name?: string;
  json?: boolean;
  out: string;
}

const IMPORT_SHARE = 0.45;

function onlyOnce(file: string, earlier: string | undefined): string {
  if (earlier === undefined) return file;
  throw new InputError(
    'A place takes one --osm file. Join several with "osmium merge", or put them in one zip.',
  );
}

export function addWorldImport(world: Command): void {
  world
    .command('import')
    .description('make a world from a real place')
    .option('--dem <FILE...>', 'elevation: GeoTIFF, SRTM .hgt or ESRI ASCII grid, zipped or not')
    .option('--osm <FILE>', 'an OpenStreetMap extract: PBF or XML', onlyOnce)
    .option('--bbox <W,S,E,N>', 'the area, in degrees (default: where the files overlap)')
    .option('--crs <EPSG:N>', 'the coordinate system of elevation files that name none')
    .addOption(new Option('--height-unit <UNIT>', "the unit of the elevation's heights").choices(['m', 'ft']))
    .option('--name <NAME>', 'what to call the world (default: its chief settlement)')
    .option('--json', 'print the report as JSON')
    .requiredOption('--out <FILE>', 'the world file to write')
    .action(runImport);
}

async function runImport({
  dem = [],
  osm,
  bbox,
  crs,
  heightUnit,
  name,
  json,
  out,
}: ImportOptions): Promise<void> {
  if ([...dem, osm].some((file) => file !== undefined && resolve(file) === resolve(out))) {
    throw new InputError(`${out} is one of the files to import. Name another with --out.`);
  }
  const { checkWritable } = await import('../../world/format/whole-file.ts');
  const { parseBox } = await import('../../world/import/degrees.ts');
  const { importPlace } = await import('../../world/import/place.ts');
  const { describeReport } = await import('../../world/import/report.ts');
  const box = bbox === undefined ? undefined : parseBox(bbox);
  await checkWritable(out);
  const progress = showProgress();
  const onProgress = partOf(progress, 0, IMPORT_SHARE);
  const { land, report } = await importPlace({
    demFiles: dem,
    osmFile: osm,
    bbox: box,
    crs,
    heightUnit,
    name,
    onProgress,
  });

  const { finishWorld } = await import('../make-world.ts');
  const { writeWorld } = await import('../../world/format/world-file.ts');
  await writeWorld(out, finishWorld(land, partOf(progress, IMPORT_SHARE, 1)));
  console.log(json ? JSON.stringify(report) : `${describeReport(report)}\nWrote ${out}.`);
}
