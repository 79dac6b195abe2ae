/** The part of a club's map that players fetch: what is printed, as MessagePack. */
import { decode, encode } from '@msgpack/msgpack';
import { InputError } from '../../kit/input-error.ts';
import { shownObjects, type ClubObject } from './club-map.ts';
import type { Drawable } from './draw/club-drawing.ts';

const FORMAT = 1;
/** Neither program holds a position more finely. */
const STEPS_PER_MM = 1000;

type Extras = Partial<Pick<ClubObject, 'rotation' | 'origin' | 'text'>>;
/** Each coordinate is a whole step from that of the point before. */
type StoredPath = [steps: number[], flags: Uint8Array];

interface Stored extends Pick<Drawable, 'colours' | 'symbols'> {
  format: number;
  objects: [symbol: number, paths: StoredPath[], extras: Extras][];
}

/** Hidden objects, unused symbols and the file's notes stay behind. */
export function encodeClubMap(map: Drawable): Uint8Array {
  const shown = shownObjects(map);
  const used = [...new Set(shown.map(({ symbol }) => symbol))].sort((a, b) => a - b);
  const indices = new Map(used.map((symbol, index) => [symbol, index]));
  const objects: Stored['objects'] = shown.map(({ symbol, paths, rotation, origin, text }) => [
    indices.get(symbol)!,
    paths.map(({ points, flags }) => {
      const whole = points.map((value) => Math.round(value * STEPS_PER_MM));
      return [whole.map((value, i) => value - (i < 2 ? 0 : whole[i - 2])), Uint8Array.from(flags)];
    }),
    { rotation: rotation || undefined, origin, text },
  ]);
  const symbols = used.map((symbol) => map.symbols[symbol]);
  return encode({ format: FORMAT, colours: map.colours, symbols, objects } satisfies Stored, {
    ignoreUndefined: true,
  });
}

export function decodeClubMap(bytes: Uint8Array): Drawable {
  const { format, colours, symbols, objects } = decode(bytes) as Stored;
  if (format > FORMAT) {
    throw new InputError(
      `This world's map has format ${format}, and this Trigpoint reads up to ${FORMAT}. Update Trigpoint to open it.`,
    );
  }
  const pathOf = ([steps, flags]: StoredPath) => {
    for (let i = 2; i < steps.length; i++) steps[i] += steps[i - 2];
    return { points: steps.map((value) => value / STEPS_PER_MM), flags: Array.from(flags) };
  };
  return {
    colours,
    symbols,
    objects: objects.map(([symbol, paths, extras]) => ({
      symbol,
      part: 0,
      paths: paths.map(pathOf),
      rotation: 0,
      ...extras,
    })),
  };
}
