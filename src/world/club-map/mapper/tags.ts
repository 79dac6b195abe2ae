/** Mapper leaves out whatever has its usual value, so each of these takes a tag that may be missing. */
import type { Element } from '../../format/xml.ts';

/** Mapper holds lengths in 32 bits. */
const LARGEST = 2 ** 31;

export const child = (tag: Element | undefined, name: string): Element | undefined => tag?.one(name);

export const children = (tag: Element | undefined, name: string): Element[] => tag?.all(name) ?? [];

export const isSet = (tag: Element | undefined, name: string): boolean =>
  ['true', '1'].includes(tag?.attributes[name]?.trim().toLowerCase() ?? '');

export function numberIn(tag: Element | undefined, name: string, otherwise = 0): number {
  const text = tag?.attributes[name];
  if (!text?.trim()) return otherwise;
  if (Math.abs(Number(text)) <= LARGEST) return Number(text);
  throw new Error(
    `the ${name} of a <${tag!.name}> is ${JSON.stringify(text.slice(0, 20))}, not a usable number`,
  );
}

/** Mapper counts in thousandths of a millimetre. */
export const lengthIn = (tag: Element | undefined, name: string): number => numberIn(tag, name) / 1000;
