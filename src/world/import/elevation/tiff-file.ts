/** Opens a TIFF with geotiff.js, and guards against what that lets pass. */
import { fromArrayBuffer, fromFile, type GeoTIFF, type GeoTIFFImage } from 'geotiff';
import { InputError } from '../../../kit/input-error.ts';
import { allBytes, damaged, type Source } from '../source-file.ts';
import './tiff-unpacking.ts';

const MOST_UNPACKED_BYTES = 1_500_000_000;
/** geotiff.js reads up to this much on the chance that it is needed. */
const READ_AHEAD_BYTES = 4096;

/** Opens the file for one job, so that a long list of tiles holds no memory or file handles. */
export async function withTiff<T>(source: Source, job: (tiff: GeoTIFF) => Promise<T>): Promise<T> {
  const { label, path } = source;
  const bytes = path ? undefined : new Uint8Array(await allBytes(source, MOST_UNPACKED_BYTES));
  const size = bytes?.length ?? source.size!;
  try {
    const tiff = await (bytes ? fromArrayBuffer(bytes.buffer) : fromFile(path!));
    try {
      // It reads tables that it has put off as little-endian, whatever the file is.
      tiff.parser.eager = true;
      const fetch = tiff.source.fetch.bind(tiff.source);
      tiff.source.fetch = async (slices) => {
        if (
          slices.every(({ offset, length }) => offset <= size && offset + length <= size + READ_AHEAD_BYTES)
        )
          return fetch(slices);
        throw new InputError(`${label} is cut off or damaged: it refers to more than its ${size} bytes.`);
      };
      await checkWhole(await tiff.getImage(), label, size);
      return await job(tiff);
    } finally {
      await tiff.close();
    }
  } catch (error) {
    if (!/^(Unknown compression|Unsupported data)/.test((error as Error).message))
      throw damaged(label, error);
    throw new InputError(
      `${label} has a rare compression or sample type. Save it as Float32, as with "gdal_translate -ot Float32".`,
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
