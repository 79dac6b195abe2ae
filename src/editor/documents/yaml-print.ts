/** Writes new YAML in the manner of the shipped files: on one line where it fits, and as a block where not. */
import { stringify } from 'yaml';
import { isKeyed } from './values.ts';

const WIDTH = 110;

const isPlain = (value: unknown) => typeof value !== 'object' || value === null;
const isParagraphs = (value: unknown): value is string =>
  typeof value === 'string' && /^\S.*(\n(\S.*)?)*\n\S.*$/.test(value) && !/(?!\n)\p{C}/u.test(value);

/** Fit for anywhere, or only for a block, where commas and brackets need no quotes. */
export function inline(value: unknown, isInBlock = false): string {
  if (Array.isArray(value)) return `[${value.map((item) => inline(item)).join(', ')}]`;
  if (isKeyed(value)) {
    const pairs = Object.entries(value).map(([key, part]) => `${inline(key)}: ${inline(part)}`);
    return pairs.length > 0 ? `{ ${pairs.join(', ')} }` : '{}';
  }
  if (typeof value === 'string' && /[\p{C}\u2028\u2029]/u.test(value)) return JSON.stringify(value);
  const options = { lineWidth: 0, singleQuote: true, blockQuote: false, flowCollectionPadding: false };
  return isInBlock
    ? stringify([value], options).slice(2, -1)
    : stringify([value], { ...options, collectionStyle: 'flow' }).slice(1, -2);
}

/** Keys that are whole numbers, as ids often are, need no quotes. */
export const keyText = (key: string): string => (/^(0|[1-9]\d{0,8})$/.test(key) ? key : inline(key));

function fits(value: unknown, column: number): boolean {
  if (isPlain(value)) return !isParagraphs(value);
  const parts = Object.values(value as object);
  if (parts.length === 0) return true;
  // What is listed at the top of a file is added to later, and so gets a line for each item.
  if (column < 2 && !parts.every(isPlain)) return false;
  return !parts.some(isParagraphs) && column + inline(value).length < WIDTH - 12;
}

/** A key or a dash with its value. Lines after the first are indented for one that stands at `column`. */
export function entry(key: string | undefined, value: unknown, column: number): string {
  const head = key === undefined ? '-' : `${keyText(key)}:`;
  const below = `\n${' '.repeat(column + 2)}`;
  if (fits(value, column)) return `${head} ${inline(value, true)}`;
  if (isParagraphs(value)) return `${head} |-${`\n${value}`.replace(/\n(?=.)/g, below)}`;
  return head + (key === undefined ? ' ' : below) + block(value, column + 2);
}

export function block(value: unknown, column = 0): string {
  if (isPlain(value) || Object.keys(value as object).length === 0) return inline(value);
  const entries = Object.entries(value as object).map(([key, part]) =>
    entry(Array.isArray(value) ? undefined : key, part, column),
  );
  return entries.join(`\n${' '.repeat(column)}`);
}
