/** Coordinate systems, and the EPSG table. */
import { createRequire } from 'node:module';
import proj4 from 'proj4';
import { InputError } from '../../../kit/input-error.ts';
import type { Box } from '../../format/features.ts';
import { FOOT_M, US_FOOT_M, type StatedCrs } from './raster.ts';

export interface Crs {
  /** A PROJ string or well-known text. */
  definition: string;
  /** Metres in one of its units. Undefined for degrees. */
  unitM?: number;
  /** Metres in a unit of height, if it has a vertical part. */
  heightUnitM?: number;
  /** Where on Earth it is meant for. */
  area?: Box;
  /** Its ellipsoid is not that of WGS 84, and nothing says how far its datum is from that one. */
  isAdrift: boolean;
  /** It counts west and south, as South Africa's grids do, though `definition` counts east and north. */
  isTurned: boolean;
}

interface EpsgEntry {
  kind: string;
  proj4: string | null;
  wkt: string | null;
  bbox: [north: number, west: number, south: number, east: number] | null;
}

/** The fields of a parsed system that proj4's types leave out. */
interface Parsed {
  projName: string;
  a: number;
  to_meter?: number;
  datum_params?: unknown[] | null;
}

const WGS84_RADIUS_M = 6378137;
const HEIGHT_UNITS_M: Record<string, number> = { m: 1, ft: FOOT_M, 'us-ft': US_FOOT_M };
/** The datum of the old French grids, for which the table names none. */
const NTF = 4275;

const parsed = (definition: string) => new proj4.Proj(definition) as unknown as Parsed;

function epsgEntry(code: number): EpsgEntry | undefined {
  try {
    return createRequire(import.meta.url)(`epsg-index/s/${code}.json`) as EpsgEntry;
  } catch {
    return undefined;
  }
}

export function epsgHeightUnitM(code: number): number | undefined {
  return HEIGHT_UNITS_M[/\+vunits=(\S+)/.exec(epsgEntry(code)?.proj4 ?? '')?.[1] ?? ''];
}

export function datumShift(code: number): string | undefined {
  return parsed(`+proj=longlat +datum=EPSG_${code}`).datum_params?.join();
}

/**
 * The EPSG table asks for shift grids for some datums, has no shift for compound systems, and has rotations
 * in the wrong sense or unit for others (170 m off in the Netherlands), so proj4's own shifts come first.
 */
export function epsgDefinition(code: number): string | undefined {
  const entry = epsgEntry(code);
  if (!entry?.proj4?.includes('+proj=') || entry.proj4.includes('+proj=geocent')) return undefined;
  if (entry.proj4.includes('+nadgrids=@null')) return entry.proj4;
  const base = /AUTHORITY\["EPSG","(\d+)"\]\],(PROJECTION|VERT_CS)/.exec(entry.wkt ?? '')?.[1];
  const shift = datumShift(entry.proj4.includes('clrk80ign +pm=paris') ? NTF : Number(base ?? code));
  const plain = entry.proj4.replace(/ \+nadgrids=("[^"]*"|\S+)/, '').replace('+datum=NAD27', '+ellps=clrk66');
  return shift ? `${plain.replace(/ \+towgs84=\S+/, '')} +towgs84=${shift}` : plain;
}

/** Undefined if proj4 cannot work with it. */
export function resolveCrs(stated: StatedCrs): Crs | undefined {
  if ('unknown' in stated) return undefined;
  const given = 'epsg' in stated ? epsgDefinition(stated.epsg) : stated.definition;
  if (!given) return undefined;
  const definition = given.replace(/ \+axis=wsu|(?<=Transverse_Mercator)_South_Orientated/, '');
  try {
    const { projName, a, to_meter, datum_params } = parsed(definition);
    const crs = {
      definition,
      unitM: projName === 'longlat' ? undefined : (to_meter ?? 1),
      isTurned: definition !== given,
      isAdrift: !datum_params && Math.abs(a - WGS84_RADIUS_M) > 3,
    };
    if (!('epsg' in stated)) return crs;
    const [north, west, south, east] = epsgEntry(stated.epsg)?.bbox ?? [90, -180, -90, 180];
    const area = west < east ? { west, south, east, north } : undefined;
    return { ...crs, area, heightUnitM: epsgHeightUnitM(stated.epsg) };
  } catch {
    return undefined;
  }
}

/** The system that a person named. */
export function parseCrs(text: string): Crs {
  const code = /^\s*(?:epsg\W*)?(\d+)\s*$/i.exec(text)?.[1];
  if (!code && !text.includes('+proj=')) {
    throw new InputError(
      `"${text}" does not name a coordinate system. Give its EPSG code, as in --crs EPSG:25832.`,
    );
  }
  const crs = resolveCrs(code ? { epsg: Number(code) } : { definition: text.trim() });
  if (!crs) throw new InputError(`${code ? `EPSG:${code}` : `"${text}"`} is an unknown coordinate system.`);
  return crs;
}
