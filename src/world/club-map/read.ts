import { InputError } from '../../kit/input-error.ts';
import { allBytes, openSources } from '../import/source-file.ts';
import { GAP, shownObjects, type ClubMap } from './club-map.ts';
import { readMapper } from './mapper/read-mapper.ts';
import { readOcad } from './ocad/read-ocad.ts';
import { close, isClosed, paperBox } from './paths.ts';

const MOST_BYTES = 200e6;
const MOST_OBJECTS = 500_000;
const SCALES = { least: 100, most: 1_000_000 };
/** OCAD's own limit is 80 m of paper each way. */
const FARTHEST_MM = 100_000;
const WANTED = 'an OpenOrienteering Mapper map (.omap, .xmap) or an OCAD map (.ocd)';

/** Tells by a file's first few thousand bytes. */
export function isClubMap(head: Uint8Array): boolean {
  return programOf(head) !== undefined;
}

function programOf(bytes: Uint8Array): 'ocad' | 'mapper' | 'binary-mapper' | undefined {
  if (bytes[0] === 0xad && bytes[1] === 0x0c) return 'ocad';
  const head = new TextDecoder().decode(bytes.subarray(0, 4096));
  if (head.startsWith('OMAP')) return 'binary-mapper';
  return /^\s*(<[?!][^]*?>\s*)?<(\w+:)?map[\s>]/.test(head) ? 'mapper' : undefined;
}

/** Reads a map that a person named, which may be gzipped or the one map in a zip. */
export async function readClubMap(path: string): Promise<ClubMap> {
  const maps = (await openSources(path)).filter(({ head }) => isClubMap(head));
  if (maps.length === 0) throw new InputError(`${path} is not ${WANTED}.`);
  if (maps.length > 1) {
    throw new InputError(
      `${path} holds ${maps.length} maps, such as ${maps[0].name}. Unpack the one that you want.`,
    );
  }
  const [{ label, size = 0 }] = maps;
  if (size > MOST_BYTES) {
    throw new InputError(
      `${label} is ${Math.round(size / 1e6)} MB, and the limit for a map is ${MOST_BYTES / 1e6} MB.`,
    );
  }
  return parseClubMap(await allBytes(maps[0], MOST_BYTES), label);
}

/** `label` is what messages call the file. Whatever is wrong with it is thrown as an `InputError`. */
export function parseClubMap(bytes: Uint8Array, label: string): ClubMap {
  const program = programOf(bytes);
  if (!program) throw new InputError(`${label} is not ${WANTED}.`);
  if (program === 'binary-mapper') {
    throw new InputError(
      `${label} is in the format of Mapper 0.4 or older. Open it in Mapper 0.8 and save it again.`,
    );
  }
  try {
    const map = program === 'ocad' ? readOcad(bytes, label) : readMapper(bytes, label, MOST_BYTES);
    return checked(map, label);
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(`${label} is damaged: ${(error as Error).message.replace(/\.$/, '')}.`);
  }
}

function checked(map: ClubMap, label: string): ClubMap {
  const { scale, symbols } = map;
  const figure = (value: number) => value.toLocaleString('en');
  if (!(scale >= SCALES.least && scale <= SCALES.most)) {
    const stated = scale ? `has the scale 1:${figure(scale)}` : 'states no scale';
    throw new InputError(`${label} ${stated}. Set one from 1:${SCALES.least} to 1:${figure(SCALES.most)}.`);
  }
  if (map.objects.length > MOST_OBJECTS) {
    throw new InputError(
      `${label} has ${figure(map.objects.length)} objects, and the limit is ${figure(MOST_OBJECTS)}.`,
    );
  }
  const objects = map.objects.filter((object) => {
    const { west, south, east, north } = paperBox([object]);
    const isOnPaper = Math.max(...[west, south, east, north].map(Math.abs)) <= FARTHEST_MM;
    return object.symbol >= 0 && object.paths.length > 0 && isOnPaper;
  });
  for (const { symbol, paths } of objects) {
    for (const path of symbols[symbol].kind === 'area' ? paths : []) {
      // Mapper fills an open path, but draws no border across its mouth.
      if (map.program === 'mapper' && !isClosed(path)) path.flags[path.flags.length - 1] |= GAP;
      close(path);
    }
  }
  const lost = map.objects.length - objects.length;
  const notes =
    lost > 0
      ? [...map.notes, `Objects with no symbol or no position are left out: ${figure(lost)}.`]
      : map.notes;
  if (shownObjects({ objects, symbols }).length === 0) {
    throw new InputError(
      `${label} has symbols but nothing ${objects.length > 0 ? 'that is not hidden' : 'drawn with them'}.`,
    );
  }
  return { ...map, objects, notes };
}
