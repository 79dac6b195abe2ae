import { InputError } from '../../kit/input-error.ts';
import { openSources, type Source } from './source-file.ts';

const KINDS = {
  geotiff: 'elevation',
  hgt: 'elevation',
  'ascii-grid': 'elevation',
  'osm-pbf': 'osm',
  'osm-xml': 'osm',
} as const;
export type Format = keyof typeof KINDS;
export type FileKind = (typeof KINDS)[Format];
export type KnownSource = Source & { format: Format };

const WANTED: Record<FileKind, string> = {
  elevation: 'an elevation model (GeoTIFF, SRTM .hgt or ESRI ASCII grid)',
  osm: 'an OpenStreetMap extract (PBF or XML)',
};
const SWAPPED: Record<FileKind, string> = {
  elevation: 'is an OpenStreetMap extract, not an elevation model. Give it with --osm.',
  osm: 'is an elevation model, not an OpenStreetMap extract. Give it with --dem.',
};
const SRTM_SIZES = [2 * 1201 * 1201, 2 * 3601 * 3601];

/**
 * Tells elevation from OpenStreetMap by a file's first bytes, looking inside a zip or gzip. It is undefined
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
  throw new InputError(known.length > 0 ? `${path} ${SWAPPED[kind]}` : `${path} is not ${WANTED[kind]}.`);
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
  if (/^\s*</.test(text)) return /<osm(Change)?[\s>]/.test(text) ? 'osm-xml' : undefined;
  if (/^\s*(ncols|nrows|[xy]llc\w+|cellsize)\s+\S/i.test(text)) return 'ascii-grid';
  // An SRTM tile is bare numbers, with no signature.
  return /\.hgt$/i.test(name) || SRTM_SIZES.includes(size ?? 0) ? 'hgt' : undefined;
}
