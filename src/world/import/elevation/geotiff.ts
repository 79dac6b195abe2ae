import { fromArrayBuffer, fromFile, type GeoTIFFImage } from 'geotiff';
import { InputError } from '../../../kit/input-error.ts';
import { allBytes, damaged, type Source } from '../source-file.ts';
import { crsOfPrj } from './prj.ts';
import { crsOfKeys, heightUnitOfKeys, type GeoKeys } from './geo-keys.ts';
import { FOOT_M, isUsualNoData, US_FOOT_M, type Affine, type Raster, type Window } from './raster.ts';
import { decodersFor } from './tiff-decoders.ts';

const MOST_UNPACKED_BYTES = 1_500_000_000;
const BAND_CELLS = 4_000_000;
const PIXEL_IS_POINT = 2;

export function openGeoTiff(source: Source): Promise<Raster> {
  return withImage(source, async (image) => {
    const { label, name } = source;
    const tags = image.getFileDirectory();
    if (image.getSamplesPerPixel() >= 3 && image.getBitsPerSample() === 8) {
      throw new InputError(`${label} is a colour picture, not an elevation model.`);
    }
    const keys = image.getGeoKeys() ?? {};
    const affine = affineOfTags(image, keys) ?? (await affineOfWorldFile(source));
    if (!affine)
      throw new InputError(`${label} is a TIFF with no georeference, so its place and scale are unknown.`);
    const band = (await image.getGDALMetadata(0)) ?? {};
    const prj = crsOfPrj(await source.sidecar('prj'));
    const copyright = tags.hasTag('Copyright') ? String(await tags.loadValue('Copyright')) : '';
    const toHeight = heightReader(image, Number(band.SCALE ?? 1), Number(band.OFFSET ?? 0));
    return {
      label,
      credit: copyright.replaceAll('\0', ' ').trim() || name,
      columns: image.getWidth(),
      rows: image.getHeight(),
      affine,
      crs: crsOfKeys(keys) ?? prj.crs,
      unitM: unitNamed(band.UNITTYPE) ?? heightUnitOfKeys(keys) ?? prj.unitM,
      eachRow: (window, visit) => withImage(source, (reopened) => eachRow(reopened, window, toHeight, visit)),
    };
  });
}

/** Opens the file for one job, so that a long list of tiles holds no memory or file handles. */
async function withImage<T>(source: Source, job: (image: GeoTIFFImage) => Promise<T>): Promise<T> {
  const bytes = source.path ? undefined : new Uint8Array(await allBytes(source, MOST_UNPACKED_BYTES));
  try {
    const tiff = await (bytes ? fromArrayBuffer(bytes.buffer) : fromFile(source.path!));
    try {
      // geotiff.js reads tables that it has put off as little-endian, whatever the file is.
      tiff.parser.eager = true;
      const image = await tiff.getImage();
      await checkWhole(image, source.label, bytes?.length ?? source.size!);
      return await job(image);
    } finally {
      await tiff.close();
    }
  } catch (error) {
    if (!/^(Unknown compression|Unsupported data)/.test((error as Error).message))
      throw damaged(source.label, error);
    throw new InputError(
      `${source.label} has a rare compression or sample type. Save it as Float32, as with "gdal_translate -ot Float32".`,
    );
  }
}

/** geotiff.js reads zeros past the end of a file. */
async function checkWhole(image: GeoTIFFImage, label: string, size: number): Promise<void> {
  const tags = image.getFileDirectory();
  const blocks = image.isTiled ? 'Tile' : 'Strip';
  const offsets = await tags.loadValue(`${blocks}Offsets`);
  const lengths = await tags.loadValue(`${blocks}ByteCounts`);
  let needed = 0;
  for (let i = 0; i < (offsets?.length ?? 0); i++)
    needed = Math.max(needed, Number(offsets![i]) + Number(lengths?.[i]));
  if (needed > size) throw new InputError(`${label} is cut off: it has ${size} of its ${needed} bytes.`);
  if (!(needed > 0)) throw new InputError(`${label} is cut off or damaged: it holds no heights.`);
  const keys = tags.getValue('GeoKeyDirectory');
  if (
    keys?.[0] === 0 ||
    tags.getValue('ModelPixelScale')?.[0] === 0 ||
    tags.getValue('GDAL_NODATA')?.[0] === '\0'
  ) {
    throw new InputError(`${label} is cut off or damaged: its tags are blank.`);
  }
}

function affineOfTags(image: GeoTIFFImage, keys: GeoKeys): Affine | undefined {
  const tags = image.getFileDirectory();
  const matrix = tags.getValue('ModelTransformation');
  const tie = tags.getValue('ModelTiepoint');
  const scale = tags.getValue('ModelPixelScale');
  let affine: Affine;
  if (tie && scale)
    affine = [scale[0], 0, tie[3] - tie[0] * scale[0], 0, -scale[1], tie[4] + tie[1] * scale[1]];
  else if (matrix) affine = [matrix[0], matrix[1], matrix[3], matrix[4], matrix[5], matrix[7]];
  else return undefined;
  if (keys.GTRasterTypeGeoKey === PIXEL_IS_POINT) return affine;
  const [a, b, c, d, e, f] = affine;
  return [a, b, c + (a + b) / 2, d, e, f + (d + e) / 2];
}

async function affineOfWorldFile(source: Source): Promise<Affine | undefined> {
  const words = (await source.sidecar('tfw'))?.trim().split(/\s+/);
  if (words?.length !== 6) return undefined;
  const [a, d, b, e, c, f] = words.map((word) => Number(word.replace(',', '.')));
  return [a, b, c, d, e, f];
}

function unitNamed(name: unknown): number | undefined {
  if (typeof name !== 'string') return undefined;
  if (/f(ee|oo)?t/i.test(name)) return /us/i.test(name) ? US_FOOT_M : FOOT_M;
  if (/^(m|met(er|re)s?)$/i.test(name)) return 1;
  return { dm: 0.1, cm: 0.01, mm: 0.001 }[name];
}

function heightReader(image: GeoTIFFImage, scale: number, offset: number): (value: number) => number {
  const noData = Math.fround(Number.parseFloat(image.getFileDirectory().getValue('GDAL_NODATA') ?? ''));
  return (value) => (Math.fround(value) === noData || isUsualNoData(value) ? NaN : value * scale + offset);
}

async function eachRow(
  image: GeoTIFFImage,
  { left, top, right, bottom }: Window,
  toHeight: (value: number) => number,
  visit: (row: number, values: Float32Array) => void,
): Promise<void> {
  const values = new Float32Array(right - left);
  const blockRows = image.getTileHeight();
  const bandRows =
    blockRows * Math.ceil(BAND_CELLS / Math.max(values.length, image.getTileWidth()) / blockRows);
  const pool = decodersFor(image);
  for (let from = top, to; from < bottom; from = to) {
    to = Math.min(bottom, (Math.floor(from / bandRows) + 1) * bandRows);
    const [band] = await image.readRasters({ window: [left, from, right, to], samples: [0], pool });
    for (let row = from, at = 0; row < to; row++) {
      for (let i = 0; i < values.length; i++) values[i] = toHeight(band[at++]);
      visit(row, values);
    }
  }
}
