/** A GeoTIFF's keys as a coordinate system: an EPSG code, or a projection that is spelled out. */
import type { GeoTIFFImage } from 'geotiff';
import { epsgDefinition, epsgHeightUnitM } from './crs.ts';
import { crsOfPrj } from './prj.ts';
import { FOOT_M, US_FOOT_M, type StatedCrs } from './raster.ts';

export type GeoKeys = NonNullable<ReturnType<GeoTIFFImage['getGeoKeys']>>;

const USER_DEFINED = 32767;
const GEOGRAPHIC_MODEL = 2;
const UNITS_M: Record<number, number> = { 9001: 1, 9002: FOOT_M, 9003: US_FOOT_M, 1033: 0.01, 1025: 0.001 };
const ELLIPSOIDS: Record<number, string> = {
  7001: 'airy',
  7004: 'bessel',
  7008: 'clrk66',
  7019: 'GRS80',
  7022: 'intl',
  7024: 'krass',
  7030: 'WGS84',
};
/** By `ProjCoordTransGeoKey`. */
const METHODS: Record<number, string> = {
  1: 'tmerc',
  3: 'omerc +no_uoff',
  7: 'merc',
  8: 'lcc',
  9: 'lcc',
  10: 'laea',
  11: 'aea',
  12: 'aeqd',
  13: 'eqdc',
  14: 'stere',
  15: 'stere',
  16: 'sterea',
  18: 'cass',
  22: 'poly',
  24: 'sinu',
  26: 'nzmg',
  27: 'tmerc +axis=wsu',
  28: 'cea',
  9815: 'omerc',
};
const POLAR_STEREOGRAPHIC = 15;

const isCode = (value: unknown): value is number =>
  typeof value === 'number' && value > 0 && value !== USER_DEFINED;

export function heightUnitOfKeys(keys: GeoKeys): number | undefined {
  return UNITS_M[keys.VerticalUnitsGeoKey] ?? epsgHeightUnitM(keys.VerticalCSTypeGeoKey);
}

export function crsOfKeys(keys: GeoKeys): StatedCrs | undefined {
  const isGeographic = keys.GTModelTypeGeoKey === GEOGRAPHIC_MODEL;
  const code: unknown = keys.ProjectedCSTypeGeoKey;
  if (isCode(code) && !isGeographic) return inStatedUnits(code, keys);
  const citation = [keys.PCSCitationGeoKey, keys.GTCitationGeoKey, keys.GeogCitationGeoKey].filter(Boolean);
  const esri = /ESRI PE String = ([^|]*)/.exec(citation.join('|'))?.[1];
  if (esri) return crsOfPrj(esri).crs;
  const datum = datumOf(keys);
  const projection = isGeographic ? undefined : projectionOf(keys);
  if (projection) return { definition: `${projection} ${datum ?? '+datum=WGS84'}` };
  if (keys.ProjCoordTransGeoKey || keys.ProjectionGeoKey) {
    return {
      unknown: String(citation[0] ?? `projection ${keys.ProjCoordTransGeoKey ?? keys.ProjectionGeoKey}`),
    };
  }
  if (!isGeographic && (keys.GTModelTypeGeoKey || code)) return undefined;
  if (isCode(keys.GeographicTypeGeoKey)) return { epsg: keys.GeographicTypeGeoKey };
  return datum ? { definition: `+proj=longlat ${datum}` } : undefined;
}

/** Some files give a grid's code in metres, and then say that their own coordinates are in feet. */
function inStatedUnits(epsg: number, keys: GeoKeys): StatedCrs {
  const definition = epsgDefinition(epsg);
  const unitM = UNITS_M[keys.ProjLinearUnitsGeoKey] ?? 1;
  if (unitM === 1 || !definition?.includes('+units=m ')) return { epsg };
  return { definition: definition.replace('+units=m ', `+to_meter=${unitM} `) };
}

function datumOf(keys: GeoKeys): string | undefined {
  // A datum's code is that of its geographic system plus 2000.
  const base =
    epsgDefinition(keys.GeographicTypeGeoKey) ?? epsgDefinition(keys.GeogGeodeticDatumGeoKey - 2000);
  if (base) return base.replace('+proj=longlat ', '');
  const { GeogSemiMajorAxisGeoKey: a, GeogInvFlatteningGeoKey: rf, GeogTOWGS84GeoKey: shift } = keys;
  const named = ELLIPSOIDS[keys.GeogEllipsoidGeoKey];
  if (!a && !named) return undefined;
  const ellipsoid = a
    ? `+a=${a} ${rf ? `+rf=${rf}` : `+b=${keys.GeogSemiMinorAxisGeoKey ?? a}`}`
    : `+ellps=${named}`;
  return shift ? `${ellipsoid} +towgs84=${Array.from(shift).join()}` : ellipsoid;
}

function projectionOf(keys: GeoKeys): string | undefined {
  const unitM: number = UNITS_M[keys.ProjLinearUnitsGeoKey] ?? keys.ProjLinearUnitSizeGeoKey ?? 1;
  const utm = /^16([01])(0[1-9]|[1-5]\d|60)$/.exec(String(keys.ProjectionGeoKey));
  if (utm) return `+proj=utm +zone=${Number(utm[2])}${utm[1] === '1' ? ' +south' : ''} +to_meter=${unitM}`;
  let method = METHODS[keys.ProjCoordTransGeoKey];
  if (!method) return undefined;
  const latitude =
    keys.ProjFalseOriginLatGeoKey ?? keys.ProjNatOriginLatGeoKey ?? keys.ProjCenterLatGeoKey ?? 0;
  const longitude =
    keys.ProjStraightVertPoleLongGeoKey ??
    keys.ProjFalseOriginLongGeoKey ??
    keys.ProjNatOriginLongGeoKey ??
    keys.ProjCenterLongGeoKey;
  const east =
    keys.ProjFalseOriginEastingGeoKey ?? keys.ProjFalseEastingGeoKey ?? keys.ProjCenterEastingGeoKey;
  const north =
    keys.ProjFalseOriginNorthingGeoKey ?? keys.ProjFalseNorthingGeoKey ?? keys.ProjCenterNorthingGeoKey;
  // The Swiss and Hungarian grids are written as an oblique Mercator that runs due east.
  if (method === 'omerc' && keys.ProjAzimuthAngleGeoKey === 90) method = 'somerc';
  const isPolar = keys.ProjCoordTransGeoKey === POLAR_STEREOGRAPHIC;
  const isCylinder = ['merc', 'cea'].includes(method);
  const parameters = {
    lat_0: isPolar ? 90 * Math.sign(latitude) : latitude,
    [method.startsWith('omerc') ? 'lonc' : 'lon_0']: longitude,
    [isCylinder ? 'lat_ts' : 'lat_1']: keys.ProjStdParallel1GeoKey,
    lat_2: keys.ProjStdParallel2GeoKey,
    ...(isPolar && { lat_ts: latitude }),
    alpha: keys.ProjAzimuthAngleGeoKey,
    gamma: keys.ProjRectifiedGridAngleGeoKey,
    k_0: keys.ProjScaleAtNatOriginGeoKey ?? keys.ProjScaleAtCenterGeoKey,
    x_0: (east ?? 0) * unitM,
    y_0: (north ?? 0) * unitM,
    to_meter: unitM,
  };
  const given = Object.entries(parameters).filter(([, value]) => value !== undefined);
  return [`+proj=${method}`, ...given.map(([name, value]) => `+${name}=${value}`)].join(' ');
}
