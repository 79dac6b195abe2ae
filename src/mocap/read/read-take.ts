import { InputError } from '../../kit/input-error.ts';
import { MOST_TAKE_BYTES, type Take } from '../take.ts';
import { readBvh } from './bvh.ts';
import { readCsv } from './csv.ts';
import { faultAt } from './faults.ts';
import { readJson } from './json.ts';

export const decoded = (bytes: Uint8Array): string =>
  new TextDecoder(bytes[0] === 0xff ? 'utf-16le' : bytes[0] === 0xfe ? 'utf-16be' : 'utf-8').decode(bytes);

/** Reads a BVH, CSV or JSON file, told apart by what is in it. `file` is for messages. */
export function readTake(bytes: Uint8Array, file: string): Take {
  if (bytes.length > MOST_TAKE_BYTES)
    throw new InputError(`${file} is over the limit of ${MOST_TAKE_BYTES / 1e6} MB.`);
  const text = decoded(bytes).replace(/\r\n?/g, '\n');
  const start = text.slice(0, 4000);
  if (start.includes('\0')) throw faultAt(file, 1, 'this is not text. A take is a BVH, CSV or JSON file');
  if (/^\s*(HIERARCHY|ROOT)\s/i.test(start) || /\.bvh$/i.test(file)) return readBvh(text, file);
  return /^\s*[[{]/.test(start) ? readJson(text, file) : readCsv(text, file);
}
