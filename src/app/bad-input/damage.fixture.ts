/** Seeded ways in which a file goes wrong. Each gives the bytes, and says what it did. */
import { isUtf8 } from 'node:buffer';
import type { Random } from '../../kit/sim/random.ts';

const NUMBERS = [
  '0',
  '-1',
  '1',
  '2',
  '0.000001',
  '1e-300',
  '-4000',
  '70000',
  '99999999',
  '4294967296',
  '1e300',
  'NaN',
  '',
  '1,5',
];
const WORDS = [
  '',
  '__proto__',
  'constructor',
  'null',
  '[]',
  '{}',
  '*a',
  '&',
  '"',
  '\u001b[2J',
  '../../x',
  '<b>',
];
const INTEGERS = [0, 1, 0xffff, 0x100_0000, 0x7fff_ffff, 0x8000_0000, 0xffff_ffff];
/** Long enough that work which grows with its square meets the cap on time. */
const LONG = 300_000;

type Damage<Kind> = (whole: Kind, random: Random) => Kind;

/** Runs of zeros are mostly padding, and a file's first bytes say how to read the rest. */
function placeIn(bytes: Buffer, random: Random): number {
  const span = random.next() < 0.3 ? Math.min(300, bytes.length) : bytes.length;
  return Array.from({ length: 20 }, () => random.below(span)).find((at) => bytes[at] !== 0) ?? 0;
}

const over = (bytes: Buffer, at: number, part: Buffer) =>
  Buffer.concat([bytes.subarray(0, at), part, bytes.subarray(at + part.length)]);

const OF_BYTES: Record<string, Damage<Buffer>> = {
  'cut off': (bytes, random) => bytes.subarray(0, random.below(bytes.length)),
  'a byte changed': (bytes, random) => over(bytes, placeIn(bytes, random), Buffer.of(random.below(256))),
  'a run of zeros': (bytes, random) =>
    over(bytes, placeIn(bytes, random), Buffer.alloc(random.pick([4, 64, 512]))),
  'a piece lost': (bytes, random) => {
    const at = placeIn(bytes, random);
    return Buffer.concat([bytes.subarray(0, at), bytes.subarray(at + 1 + random.below(100))]);
  },
  'an integer changed': (bytes, random) => {
    const part = Buffer.alloc(4);
    part[random.pick(['writeUInt32LE', 'writeUInt32BE'])](random.pick(INTEGERS));
    return over(bytes, placeIn(bytes, random), part);
  },
  'written twice': (bytes) => Buffer.concat([bytes, bytes]),
};

function swap(text: string, pattern: RegExp, random: Random, change: (old: string) => string): string {
  const all = [...text.slice(0, random.next() < 0.3 ? 600 : undefined).matchAll(pattern)];
  if (all.length === 0) return text;
  const { 0: old, index } = random.pick(all);
  return text.slice(0, index) + change(old) + text.slice(index + old.length);
}

const NUMBER = /-?\d+(\.\d+)?/g;
const WORD = /[a-z][\w-]*/gi;
/** A line, or in XML a small element. */
const PART = /<(\w+)[^<>]*(\/>|>[^<>]*<\/\1>)|^[^<\n]+\n/gm;

const OF_TEXT: Record<string, Damage<string>> = {
  'a number changed': (text, random) => swap(text, NUMBER, random, () => random.pick(NUMBERS)),
  'a number made huge': (text, random) =>
    swap(text, NUMBER, random, () => random.pick(['99999999', '1e9', '1e300'])),
  'a word changed': (text, random) => swap(text, WORD, random, () => random.pick(WORDS)),
  'a word for another': (text, random) => swap(text, WORD, random, () => random.pick(text.match(WORD)!)),
  'a part lost': (text, random) => swap(text, PART, random, () => ''),
  'a part repeated': (text, random) =>
    swap(text, PART, random, (part) => part.repeat(random.pick([2, Math.ceil(LONG / part.length)]))),
  'a long run': (text, random) =>
    swap(text, /\w+/g, random, (old) => old + random.pick('a1 \n,.-&"<'.split('')).repeat(LONG) + old),
  'deep nesting': (text, random) =>
    swap(text, /\w+/g, random, () => random.pick(['[', '{', '(', '<a>', '{"a":', '- ']).repeat(20_000)),
};

export function damaged(whole: Buffer, random: Random): { bytes: Buffer; how: string } {
  const isText = isUtf8(whole) && !whole.includes(0) && random.next() < 0.8;
  const how = random.pick(Object.keys(isText ? OF_TEXT : OF_BYTES));
  return {
    how,
    bytes: isText ? Buffer.from(OF_TEXT[how](whole.toString(), random)) : OF_BYTES[how](whole, random),
  };
}
