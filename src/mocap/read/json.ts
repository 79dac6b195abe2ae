import type { Take } from '../take.ts';
import { fieldOf, isFrameName, isPointName, isTimeName, stateIn, timeIn, type Field } from './columns.ts';
import { faultAt, lineAt, quoted } from './faults.ts';
import { Frames } from './frames.ts';
import { FEWEST_POINTS, framesIn, gathered, isBag, isScalar, unwrapped, type Bag } from './json-shapes.ts';

export const TAKE_FORMAT = 1;

const numberOf = (value: unknown) =>
  typeof value === 'number' ? value : typeof value === 'string' && value !== '' ? Number(value) : NaN;
const stateOf = (value: unknown) =>
  typeof value === 'number' ? value : (stateIn(String(value)) ?? numberOf(value));

/** JSON, or one frame of it on each line. */
function parse(text: string, file: string): unknown {
  // Python writes NaN and Infinity, which JSON lacks.
  const read = (part: string): unknown =>
    JSON.parse(part.replace(/([[,:]\s*)-?(NaN|Infinity)(?=\s*[,\]}])/g, '$1null'));
  const isLines = /^\s*[[{].*[\]}][ \t]*\n\s*[[{]/.test(text.slice(0, 100_000));
  const values = (isLines ? text.split('\n') : [text]).flatMap((part, index, parts) => {
    try {
      return part.trim() ? [read(part)] : [];
    } catch (error) {
      const [at, end] = [faultIndex(part, (error as Error).message), part.trimEnd().length];
      const isCut =
        at >= end &&
        !parts
          .slice(index + 1)
          .join('')
          .trim();
      const cause = isCut ? 'the file is cut off' : `this is not JSON, at ${quoted(part.slice(at, at + 20))}`;
      throw faultAt(file, index + lineAt(part, Math.min(at, end)), cause);
    }
  });
  return isLines ? values : values[0];
}

/** Engines give the place of some faults only. The others are at the first word that JSON lacks, or a stray comma. */
function faultIndex(text: string, message: string): number {
  const stated = /position (\d+)/.exec(message);
  if (stated) return Number(stated[1]);
  const bare = text.replace(/"[^"\n]*"|true|false|null|NaN|Infinity/g, (word) => '0'.repeat(word.length));
  const at = bare.search(/[^\s\d.eE+\-,:[\]{}]|[,:]\s*[,\]}]/);
  return at < 0 || /end of/i.test(message) ? text.length : at;
}

/** Reads frames of any of the usual shapes, remembering what each key means. */
class Reader {
  private readonly fields = new Map<string, ReturnType<typeof fieldOf>>();
  private readonly timeKeys = new Map<string, number>();

  constructor(
    private readonly frames: Frames,
    private readonly names: string[],
  ) {}

  private fieldOf(key: string) {
    if (!this.fields.has(key)) this.fields.set(key, fieldOf(key.slice(0, 200)));
    return this.fields.get(key);
  }

  timeOf(frame: unknown): number {
    if (Array.isArray(frame)) return typeof frame[0] === 'number' && frame.length % 3 ? frame[0] : NaN;
    let [time, best] = [NaN, 0];
    for (const [key, value] of Object.entries(frame ?? {})) {
      if (!this.timeKeys.has(key)) this.timeKeys.set(key, isTimeName(key) ? 2 : Number(isFrameName(key)));
      if (this.timeKeys.get(key)! <= best || !isScalar(value)) continue;
      [time, best] = [typeof value === 'number' ? value : timeIn(String(value)), this.timeKeys.get(key)!];
    }
    return time;
  }

  /** x, y, z and a state, if this is a point. */
  private pointIn(value: unknown, isInner = false): number[] | undefined {
    if (Array.isArray(value)) {
      if (value.length < 2 || value.length > 4 || !value.every(isScalar)) return undefined;
      if (value.length === 2) return [];
      return [numberOf(value[0]), numberOf(value[1]), numberOf(value[2]), stateOf(value[3] ?? NaN)];
    }
    if (!isBag(value)) return undefined;
    const found: Partial<Record<Field, number>> = {};
    let inner: number[] | undefined;
    for (const key in value) {
      const field = this.fieldOf(key);
      if (!isScalar(value[key])) {
        if (!isInner && /^(pos|loc|xyz|p$|point|coord|camera|translation)/i.test(key))
          inner ??= this.pointIn(value[key], true);
      } else if (field?.field === 'state') found.state = stateOf(value[key]);
      else if (field?.point === '') found[field.field] = numberOf(value[key]);
    }
    if (inner?.length) return [inner[0], inner[1], inner[2], found.state ?? inner[3]];
    if (found.x === undefined && found.y === undefined) return inner;
    const point = [found.x!, found.y!, found.z!, found.state ?? NaN];
    return point.includes(undefined!) ? [] : point;
  }

  private set(name: string, [x, y, z, state]: number[]): boolean {
    if (x === undefined) throw this.frames.fault(`the point ${quoted(name)} needs an x, a y and a z`);
    return this.frames.set(this.frames.indexOf(name), x, y, z, state);
  }

  /** Finds the points in a frame, or in its first body that was seen, and says whether there were any. */
  read(value: unknown, depth = 0): boolean {
    if (isScalar(value) || depth > 4) return false;
    const entries = Object.entries(value as Bag);
    if (Array.isArray(value) && value.length >= 3 * FEWEST_POINTS && value.every(isScalar)) {
      const lead = Number(depth === 0 && value.length % 3 > 0);
      const isState = (each: unknown, i: number) =>
        i < lead || (i - lead) % 4 < 3 || [0, 1, 2].includes(each as number);
      const stride = (value.length - lead) % 4 === 0 && value.every(isState) ? 4 : 3;
      for (let at = lead, i = 0; at + 3 <= value.length; at += stride, i++)
        this.set(
          this.names[i] ?? String(i),
          [0, 1, 2, 3].map((k) => (k < stride ? numberOf(value[at + k]) : NaN)),
        );
      return value.some((each) => each !== null);
    }
    const points = entries.map(([, each]) => this.pointIn(each));
    const count = points.filter(Boolean).length;
    if (
      count >= FEWEST_POINTS ||
      (count > 0 && depth > 0 && points.every((point, i) => point || entries[i][1] === null))
    ) {
      let isSeen = false;
      for (const [i, [key, each]] of entries.entries()) {
        const own = Array.isArray(value) && isBag(each) ? Object.keys(each).find(isPointName) : undefined;
        const name = own ? String((each as Bag)[own]) : key;
        if (points[i] || each === null)
          isSeen = this.set(this.names[Number(name)] ?? name, points[i] ?? [NaN]) || isSeen;
      }
      return isSeen;
    }
    return (
      this.readFlat(entries) ||
      entries.some(([key, each]) => !/orient|rot|quat|2d/i.test(key) && this.read(each, depth + 1))
    );
  }

  /** A table's row, with keys such as `head_x`. */
  private readFlat(entries: [string, unknown][]): boolean {
    if (entries.length < 3 * FEWEST_POINTS) return false;
    const points = new Map<string, number[]>();
    for (const [key, value] of entries) {
      const { point, field } = this.fieldOf(key) ?? {};
      if (!point) continue;
      if (!points.has(point)) points.set(point, [NaN, NaN, NaN, NaN]);
      points.get(point)![field === 'state' ? 3 : 'xyz'.indexOf(field!)] = stateOf(value);
    }
    for (const [name, point] of points) this.set(name, point);
    return points.size > 0;
  }
}

/** The line of a frame: where a list first gets to that many items at the frames' depth. */
function lineOfFrame(text: string, key: string | undefined, frame: number): number {
  const marks = /"(?:[^"\\\n]|\\.)*"|[[\]{}]/g;
  marks.lastIndex = key ? text.indexOf(JSON.stringify(key)) : 0;
  const depthOfFrames = key || /^\s*\[\s*[[{]/.test(text) ? 2 : 1;
  for (let depth = 0, match; (match = marks.exec(text));) {
    if (match[0] === ']' || match[0] === '}') depth--;
    else if (match[0].length === 1 && ++depth === depthOfFrames && frame-- === 0)
      return lineAt(text, match.index);
  }
  return 1;
}

export function readJson(text: string, file: string): Take {
  const root = unwrapped(parse(text, file));
  const top = Object.entries(isBag(root) ? root : {});
  const find = <T>(pattern: RegExp, test: (value: unknown) => boolean) =>
    top.find(([key, value]) => pattern.test(key) && test(value)) as [string, T] | undefined;
  const listOf = (type: string) => (value: unknown) =>
    Array.isArray(value) && value.length > 0 && value.every((each) => typeof each === type);
  if (find(/^format$/, (value) => typeof value === 'number' && value > TAKE_FORMAT))
    throw faultAt(file, 1, 'this take was made by a newer Trigpoint. Upgrade to open it');

  const lists = top.filter(
    ([key, value]) => listOf('object')(value) && !/^(cues|bones?|bone_list|edges|links)$/i.test(key),
  );
  const longest = (lists as [string, unknown[]][]).sort((a, b) => b[1].length - a[1].length)[0];
  const relaid = [root, ...top.map(([, value]) => value)].map(framesIn).find(Boolean);
  const [key, list] = Array.isArray(root)
    ? [undefined, root]
    : (find<unknown[]>(/^frames$/i, Array.isArray) ?? (relaid ? [undefined, relaid] : (longest ?? [])));
  if (!list) throw faultAt(file, 1, 'there is no list of frames');
  const frames = new Frames(file);
  const names = find<string[]>(/name|joint|point|marker/i, listOf('string'))?.[1] ?? [];
  const times = find<number[]>(/^t$|time/i, listOf('number'))?.[1];
  const rate = find<number>(/fps|rate|hz/i, (value) => typeof value === 'number' && value > 0.1)?.[1];
  const reader = new Reader(frames, names);
  for (const name of names) frames.indexOf(name);
  for (const [index, frame] of gathered(list as unknown[]).entries()) {
    frames.begin(times?.[index] ?? reader.timeOf(frame), () => lineOfFrame(text, key, index));
    reader.read(frame);
  }
  const take = frames.finish(lineOfFrame(text, key, 0), rate && 1 / rate);
  const parents = find<number[]>(/parent/i, listOf('number'))?.[1];
  const isTree =
    parents?.length === take.names.length &&
    parents.every((up, i) => Number.isInteger(up) && up >= -1 && up < i);
  return isTree ? { ...take, parents } : take;
}
