/** Opens elevation files, and settles where each lies and what its heights are measured in. */
import { InputError } from '../../../kit/input-error.ts';
import type { Box, Points } from '../../format/features.ts';
import { georeference, transformPoints } from '../../format/georeference.ts';
import { boxesTouch, boxOf, grownBox } from '../../format/plane.ts';
import { describeBox, isOnEarth, sizeInMetres } from '../degrees.ts';
import { sourcesOfKind, type KnownSource } from '../file-kind.ts';
import type { Tally } from '../report.ts';
import { openAsciiGrid } from './ascii-grid.ts';
import { parseCrs, resolveCrs, type Crs } from './crs.ts';
import { openGeoTiff } from './geotiff.ts';
import { openHgt } from './hgt.ts';
import { COARSEST_DEGREES, edgeOf, FOOT_M, type Raster } from './raster.ts';

export interface Dem extends Omit<Raster, 'crs'> {
  /** Null for a file that is in metres, but does not say from where. */
  projection: string | null;
  unitM: number;
  /** The larger side of a cell. */
  cellM: number;
  /** Points round its edge: in degrees if it has a projection, and otherwise in its own metres. */
  edge: Points;
  box: Box;
}

export interface DemOptions {
  /** For files that do not give an EPSG code of their own, such as `EPSG:25832`. */
  crs?: string;
  /** Overrides what the files say or imply. */
  heightUnit?: 'm' | 'ft';
}

const AREA_SLACK_DEGREES = 2;

export async function openDems(paths: string[], options: DemOptions, tally: Tally): Promise<Dem[]> {
  const given = options.crs === undefined ? undefined : parseCrs(options.crs);
  const dems: Dem[] = [];
  for (const path of new Set(paths)) {
    for (const source of await sourcesOfKind(path, 'elevation')) {
      const raster = await openRaster(source);
      const crs = crsFor(raster, given, tally);
      const unitM = options.heightUnit
        ? { m: 1, ft: FOOT_M }[options.heightUnit]
        : heightUnit(raster, crs, tally);
      dems.push({ ...raster, unitM, ...placing(raster, crs, tally) });
    }
  }
  return dems;
}

async function openRaster(source: KnownSource): Promise<Raster> {
  const open = source.format === 'hgt' ? openHgt : source.format === 'geotiff' ? openGeoTiff : openAsciiGrid;
  const raster = await open(source);
  const [a, b, , d, e] = raster.affine;
  if (!raster.affine.every(Number.isFinite) || a * e === b * d) {
    throw new InputError(`${raster.label} is damaged: its cells have no size.`);
  }
  return raster;
}

function crsFor(raster: Raster, given: Crs | undefined, tally: Tally): Crs | undefined {
  const { label, crs: stated, affine } = raster;
  const own = stated && resolveCrs(stated);
  if (own && 'epsg' in stated) {
    if (given && given.definition !== own.definition) {
      tally.note(`${label} says that it is in EPSG:${stated.epsg}, so --crs was not applied to it.`);
    }
    return own;
  }
  if (given ?? own) return given ?? own;
  if (stated) {
    const what =
      'epsg' in stated ? `EPSG:${stated.epsg}` : 'unknown' in stated ? stated.unknown : stated.definition;
    const name = JSON.stringify((/"([^"]+)"/.exec(what)?.[1] ?? what).slice(0, 60));
    throw new InputError(`${label} is in an unknown coordinate system, ${name}. Name one with --crs EPSG:N.`);
  }
  const { west, south, east, north } = boxOf(edgeOf(raster));
  const isDegrees =
    Math.hypot(affine[0], affine[3]) < COARSEST_DEGREES &&
    west > -181 &&
    east < 361 &&
    south > -91 &&
    north < 91;
  if (!isDegrees) return undefined;
  tally.note(`${label} names no coordinate system, and was read as WGS 84 longitude and latitude.`);
  return resolveCrs({ epsg: 4326 });
}

function heightUnit({ label, unitM }: Raster, crs: Crs | undefined, tally: Tally): number {
  const stated = unitM ?? crs?.heightUnitM;
  if (stated) return stated;
  if (!crs?.unitM || Math.abs(crs.unitM - FOOT_M) > 0.001) return 1;
  tally.note(
    `The grid of ${label} is in feet, so its heights were read as feet. If they are metres, add --height-unit m.`,
  );
  return crs.unitM;
}

function placing(raster: Raster, crs: Crs | undefined, tally: Tally) {
  const { label, columns, rows } = raster;
  const [a, b, c, d, e, f] = raster.affine;
  const cell = Math.max(Math.hypot(a, d), Math.hypot(b, e));
  if (!crs) return { projection: null, cellM: cell, edge: edgeOf(raster), box: boxOf(edgeOf(raster)) };

  // Some models count longitude from 0 to 360.
  const wraps = !crs.unitM && c >= 180 && c < 360;
  const affine: Raster['affine'] = crs.isTurned
    ? [-a, -b, -c, -d, -e, -f]
    : [a, b, wraps ? c - 360 : c, d, e, f];
  const own = edgeOf({ ...raster, affine });
  const edge = transformPoints(own, georeference(crs.definition).toDegrees);
  const box = boxOf(edge);
  if (!isOnEarth(box) || (!crs.unitM && !isOnEarth(boxOf(own)))) {
    throw new InputError(
      `${label} spans ${describeBox(boxOf(own))}, which is not on Earth in that coordinate system. Name the right one with --crs EPSG:N.`,
    );
  }
  if (crs.area && !boxesTouch(box, grownBox(crs.area, AREA_SLACK_DEGREES))) {
    tally.note(
      `${label} lies at ${describeBox(box)}, outside the area of its coordinate system. Check the system.`,
    );
  }
  if (crs.isAdrift) {
    tally.note(
      `The datum of ${label} is not known, so it may lie 100 m or more out of place. --crs EPSG:N can name it.`,
    );
  }
  const [widthM, heightM] = sizeInMetres(box);
  const cellM = crs.unitM ? cell * crs.unitM : Math.max(widthM / columns, heightM / rows);
  return { projection: crs.definition, affine, cellM, edge, box };
}
