import { InputError } from '../../kit/input-error.ts';
import { isClubMap } from '../club-map/read.ts';
import { openSources, type Source } from './source-file.ts';

const KINDS = {
  geotiff: 'elevation',
  hgt: 'elevation',
  'ascii-grid': 'elevation',
  'osm-pbf': 'osm',
  'osm-xml': 'osm',
  'club-map': 'map',
} as const;
export type Format = keyof typeof KINDS;
export type FileKind = (typeof KINDS)[Format];
export type KnownSource = Source & { format: Format };

const WANTED: Record<FileKind, string> = {
  elevation: 'an elevation model (GeoTIFF, SRTM .hgt or ESRI ASCII grid)',
  osm: 'an OpenStreetMap extract (PBF or XML)',
  map: 'an orienteering map (.omap, .xmap or .ocd)',
};
const OPTIONS: Record<FileKind, string> = { elevation: '--dem', osm: '--osm', map: '--map' };
const SRTM_SIZES = [2 * 1201 * 1201, 2 * 3601 * 3601];

/**
 * Tells elevation, OpenStreetMap and club maps apart by a file's first bytes, looking inside a zip or gzip. It is undefined
 * for anything else, and throws an `InputError` for a file that is missing, empty or cannot be unpacked.
 */
export async function kindOfFile(path: string): Promise<FileKind | undefined> {
  const [first] = await knownSources(path);
  return first && KINDS[first.format];
}

/** What a file holds of one kind, or a message that says what it is instead. */
export async function sourcesOfKind(path: string, kind: FileKind): Promise<KnownSource[]> {
  const known = await knownSources(path);
  const wanted = known.filter(({ format }) => KINDS[format] === kind);
  if (wanted.length > 0) return wanted;
  if (known.length > 0) throw misplaced(path, KINDS[known[0].format], kind);
  throw new InputError(`${path} is not ${WANTED[kind]}.`);
}

export function misplaced(path: string, kind: FileKind, wanted: FileKind): InputError {
  const [is, isNot] = [kind, wanted].map((it) => WANTED[it].replace(/ \(.*/, ''));
  return new InputError(`${path} is ${is}, not ${isNot}. Give it with ${OPTIONS[kind]}.`);
}

async function knownSources(path: string): Promise<KnownSource[]> {
  return (await openSources(path)).flatMap((source) => {
    const format = formatOf(source);
    return format ? [{ ...source, format }] : [];
  });
}

function formatOf({ head, name, size }: Source): Format | undefined {
  const text = new TextDecoder().decode(head);
  // Pyramids and masks are TIFF files too, and travel in zips beside the heights.
  if (/\.(ovr|msk|num)$/i.test(name)) return undefined;
  if (['49492a00', '4d4d002a', '49492b00', '4d4d002b'].includes(head.toString('hex', 0, 4))) return 'geotiff';
  if (head.subarray(0, 32).includes('OSMHeader')) return 'osm-pbf';
  if (/\.hgt$/i.test(name) && SRTM_SIZES.includes(size ?? 0)) return 'hgt';
  if (isClubMap(head)) return 'club-map';
  if (/^\s*</.test(text)) return /<osm(Change)?[\s>]/.test(text) ? 'osm-xml' : undefined;
  if (/^\s*(ncols|nrows|[xy]llc\w+|cellsize)\s+\S/i.test(text)) return 'ascii-grid';
  // An SRTM tile is bare numbers, with no signature.
  return /\.hgt$/i.test(name) || SRTM_SIZES.includes(size ?? 0) ? 'hgt' : undefined;
}
