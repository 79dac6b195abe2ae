import { InputError } from '../../../kit/input-error.ts';
import type { Box } from '../../format/features.ts';
import { boxesTouch } from '../../format/plane.ts';
import { describeBox } from '../degrees.ts';
import type { KnownSource } from '../file-kind.ts';
import { CUT_IT_SMALLER, Extract } from './extract.ts';
import { readPbf } from './pbf.ts';
import { readXml } from './xml.ts';

const MOST_PBF_BYTES = 300_000_000;
const MOST_XML_BYTES = 3_000_000_000;
const MOST_STRAY_NODES = 1000;
/** Stands in for the unknown size of a gzipped file, so that progress still moves. */
const TYPICAL_BYTES = 20_000_000;

/** Reads one or more files as one extract, keeping what `wanted` needs. */
export async function readOsm(
  sources: KnownSource[],
  wanted: Box,
  onProgress: (done: number) => void,
): Promise<Extract> {
  const extract = new Extract(sources.map(({ label }) => label).join(' and '), wanted);
  for (const [index, source] of sources.entries()) {
    const [read, most] = source.format === 'osm-pbf' ? [readPbf, MOST_PBF_BYTES] : [readXml, MOST_XML_BYTES];
    const checkSize = (bytes: number) => {
      if (bytes > most)
        throw new InputError(
          `${source.label} is larger than the limit of ${most / 1e6} MB. ${CUT_IT_SMALLER}`,
        );
    };
    checkSize(source.size ?? 0);
    async function* counted() {
      let bytes = 0;
      for await (const chunk of source.chunks()) {
        checkSize((bytes += chunk.length));
        yield chunk;
        if (sources.length === 1 && read === readPbf) checkHeader(extract, wanted);
        onProgress((index + bytes / (source.size ?? bytes + TYPICAL_BYTES)) / sources.length);
      }
    }
    await read(counted(), extract);
  }
  if (extract.nodes.count === 0) {
    throw new InputError(`${extract.label} holds no OpenStreetMap nodes, so nothing in it has a position.`);
  }
  if (!extract.hasWays && extract.bareNodes > MOST_STRAY_NODES) {
    throw new InputError(
      `${extract.label} is cut off: it ends after ${extract.nodes.count} nodes, before any way.`,
    );
  }
  return extract;
}

/** Spares reading all of a large file that is plainly of somewhere else. */
function checkHeader({ label, declared }: Extract, wanted: Box): void {
  if (declared && !boxesTouch(declared, wanted)) {
    throw new InputError(`${label} (${describeBox(declared)}) and the area to import do not overlap.`);
  }
}
