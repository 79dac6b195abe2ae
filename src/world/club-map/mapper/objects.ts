import type { Element } from '../../format/xml.ts';
import { CORNER, DASH, HANDLE, type ClubObject, type Path, type Writing } from '../club-map.ts';
import { close, mendHandles } from '../paths.ts';
import { child, children, lengthIn, numberIn } from './tags.ts';

const [STARTS_CURVE, CLOSES, ENDS_PATH, DASH_POINT] = [1, 2, 16, 32];
const TEXT_OBJECT = 4;
const ALIGNS = ['left', 'center', 'right'] as const;
const STANDS = ['baseline', 'top', 'middle', 'bottom'] as const;

/** Each is x, y and perhaps flags. An .omap has them as text, and an .xmap or an old file as tags. */
function coordinatesOf(object: Element): number[][] {
  const coords = child(object, 'coords');
  const tags = children(coords, 'coord');
  if (tags.length > 0) return tags.map((tag) => ['x', 'y', 'flags'].map((name) => numberIn(tag, name)));
  return (coords?.raw.split(';') ?? []).flatMap((part) => {
    const text = part.trim();
    if (!text) return [];
    const numbers = text.split(/\s+/).map(Number);
    if (Number.isFinite(numbers[0] + numbers[1])) return [numbers];
    throw new Error(`${JSON.stringify(text.slice(0, 30))} is not a position`);
  });
}

export function pathsOf(object: Element): Path[] {
  const paths: Path[] = [];
  let path: Path | undefined;
  let handles = 0;
  for (const [x, y, flags = 0] of coordinatesOf(object)) {
    if (!path) paths.push((path = { points: [], flags: [] }));
    // Mapper's y runs down.
    path.points.push(x / 1000, 0 - y / 1000);
    if (handles > 0) {
      path.flags.push(HANDLE);
      handles--;
      continue;
    }
    path.flags.push(flags & DASH_POINT ? CORNER | DASH : 0);
    if (flags & CLOSES) close(path);
    if (flags & (CLOSES | ENDS_PATH)) path = undefined;
    else if (flags & STARTS_CURVE) handles = 2;
  }
  return paths.map(mendHandles);
}

/** Its `symbol` is still the file's own id. */
export function readObject(tag: Element, part: number): ClubObject {
  const pattern = child(tag, 'pattern');
  const origin = child(pattern, 'coord');
  const object: ClubObject = {
    symbol: numberIn(tag, 'symbol', -1),
    part,
    paths: pathsOf(tag),
    rotation: 0 - numberIn(tag, 'rotation', numberIn(pattern, 'rotation')),
  };
  const [x, y] = [lengthIn(origin, 'x'), 0 - lengthIn(origin, 'y')];
  if (x !== 0 || y !== 0) object.origin = [x, y];
  if (numberIn(tag, 'type') !== TEXT_OBJECT || object.paths.length === 0) return object;
  const { points } = object.paths[0];
  return { ...object, paths: [{ points: points.slice(0, 2), flags: [0] }], text: writingOf(tag, points) };
}

function writingOf(tag: Element, points: number[]): Writing {
  const writing: Writing = {
    words: child(tag, 'text')?.raw ?? '',
    align: ALIGNS[numberIn(tag, 'h_align')] ?? 'left',
    stand: STANDS[numberIn(tag, 'v_align')] ?? 'baseline',
  };
  const size = child(tag, 'size');
  // Before there was a tag for it, a box's size was given as a second position.
  if (size) writing.box = [lengthIn(size, 'width'), lengthIn(size, 'height')];
  else if (points.length > 2) writing.box = [Math.abs(points[2]), Math.abs(points[3])];
  return writing;
}
