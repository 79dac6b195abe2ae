import { SaxesParser } from 'saxes';
import { InputError } from '../../../kit/input-error.ts';

export interface Tag {
  name: string;
  attributes: Partial<Record<string, string>>;
  children: Tag[];
  text: string;
}

const DEEPEST = 64;
/** Mapper holds lengths in 32 bits. */
const LARGEST = 2 ** 31;

export const child = (tag: Tag | undefined, name: string): Tag | undefined =>
  tag?.children.find((each) => each.name === name);

export const children = (tag: Tag | undefined, name: string): Tag[] =>
  tag?.children.filter((each) => each.name === name) ?? [];

export const isSet = (tag: Tag | undefined, name: string): boolean =>
  ['true', '1'].includes(tag?.attributes[name]?.trim().toLowerCase() ?? '');

export function numberIn(tag: Tag | undefined, name: string, otherwise = 0): number {
  const text = tag?.attributes[name];
  if (!text?.trim()) return otherwise;
  if (Math.abs(Number(text)) <= LARGEST) return Number(text);
  throw new Error(
    `the ${name} of a <${tag!.name}> is ${JSON.stringify(text.slice(0, 20))}, not a usable number`,
  );
}

/** Mapper counts in thousandths of a millimetre. */
export const lengthIn = (tag: Tag | undefined, name: string): number => numberIn(tag, name) / 1000;

/**
 * The root of a document. `take` sees each tag as it closes, with the tags still open round it, and keeps it
 * out of the tree by returning true, so that a large file is never held whole.
 */
export function parseTree(text: string, label: string, take: (tag: Tag, open: Tag[]) => boolean): Tag {
  const parser = new SaxesParser();
  const open: Tag[] = [{ name: '', attributes: {}, children: [], text: '' }];
  const addText = (more: string) => void (open.at(-1)!.text += more);
  parser.on('opentag', ({ name, attributes }) => {
    if (open.length > DEEPEST) throw new Error('its tags are nested too deeply');
    open.push({ name: name.slice(name.indexOf(':') + 1), attributes, children: [], text: '' });
  });
  parser.on('text', addText);
  parser.on('cdata', addText);
  parser.on('closetag', () => {
    const tag = open.pop()!;
    if (take(tag, open)) return;
    // Mapper wraps what old versions must skip in a barrier, which means nothing else.
    if (tag.name === 'barrier') open.at(-1)!.children.push(...tag.children);
    else open.at(-1)!.children.push(tag);
  });
  parser.write(text.trimStart());
  if (open.length > 1 || open[0].children.length === 0) {
    throw new InputError(`${label} is cut off after ${parser.line} lines.`);
  }
  return open[0].children[0];
}
