import type { GeoTIFF, GeoTIFFImage } from 'geotiff';
import { InputError } from '../../../kit/input-error.ts';
import type { Source } from '../source-file.ts';
import { crsOfPrj } from './prj.ts';
import { crsOfKeys, heightUnitOfKeys, type GeoKeys } from './geo-keys.ts';
import {
  COARSEST_DEGREES,
  FOOT_M,
  isUsualNoData,
  US_FOOT_M,
  type Affine,
  type Raster,
  type Window,
} from './raster.ts';
import { decodersFor } from './tiff-decoders.ts';
import { withTiff } from './tiff-file.ts';

const FINE_ENOUGH_M = 2.05;
const REDUCED_COPY = 1;
const BAND_CELLS = 4_000_000;
const PIXEL_IS_POINT = 2;

export function openGeoTiff(source: Source): Promise<Raster> {
  return withTiff(source, async (tiff) => {
    const image = await tiff.getImage();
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
    const index = await fineEnough(tiff, affine);
    const chosen = await tiff.getImage(index);
    const [columns, rows] = [chosen.getWidth(), chosen.getHeight()];
    return {
      label,
      credit: copyright.replaceAll('\0', ' ').trim() || name,
      columns,
      rows,
      affine: stretched(affine, image.getWidth() / columns, image.getHeight() / rows),
      crs: crsOfKeys(keys) ?? prj.crs,
      unitM: unitNamed(band.UNITTYPE) ?? heightUnitOfKeys(keys) ?? prj.unitM,
      eachRow: (window, visit) =>
        withTiff(source, async (reopened) =>
          eachRow(await reopened.getImage(index), window, toHeight, visit),
        ),
    };
  });
}

/** The number of the coarsest of a file's reduced copies that still has all the detail that a land can use. */
async function fineEnough(tiff: GeoTIFF, [a, , , d]: Affine): Promise<number> {
  const cell = Math.hypot(a, d);
  if (cell < COARSEST_DEGREES || cell > FINE_ENOUGH_M / 2) return 0;
  const width = (await tiff.getImage()).getWidth();
  let chosen = 0;
  for (let index = 1, count = await tiff.getImageCount(); index < count; index++) {
    const copy = await tiff.getImage(index);
    const isReduced = copy.getFileDirectory().getValue('NewSubfileType') === REDUCED_COPY;
    if (isReduced && (cell * width) / copy.getWidth() <= FINE_ENOUGH_M) chosen = index;
  }
  return chosen;
}

function stretched([a, b, c, d, e, f]: Affine, across: number, down: number): Affine {
  const [column, row] = [(across - 1) / 2, (down - 1) / 2];
  return [a * across, b * down, c + a * column + b * row, d * across, e * down, f + d * column + e * row];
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
  // geotiff.js fills the blocks that a sparse file leaves out with 0 if its "no data" is NaN.
  if (Number.isNaN(image.getGDALNoData())) image.getGDALNoData = () => -Infinity;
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
