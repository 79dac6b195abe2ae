/** Builds XML in which users' text stays text. */
import { escaped } from '../../format/xml-text.ts';

type Value = string | number | undefined;

/** Lines of markup. A missing tag has none. */
export type Markup = string[];

const opening = (name: string, attributes: Record<string, Value>) =>
  Object.entries(attributes).reduce(
    (text, [key, value]) => (value === undefined ? text : `${text} ${key}="${escaped(value)}"`),
    `<${name}`,
  );

/** Nothing, if there is no value. */
export function leaf(name: string, value: Value | null, attributes: Record<string, Value> = {}): Markup {
  return value === undefined || value === null
    ? []
    : [`${opening(name, attributes)}>${escaped(value)}</${name}>`];
}

export function tag(name: string, attributes: Record<string, Value>, children: Markup[] = []): Markup {
  const lines = children.flat().map((line) => `  ${line}`);
  return lines.length > 0
    ? [`${opening(name, attributes)}>`, ...lines, `</${name}>`]
    : [`${opening(name, attributes)}/>`];
}

export const fileOf = (root: Markup): string =>
  `<?xml version="1.0" encoding="UTF-8"?>\n${root.join('\n')}\n`;

export const isoTime = (milliseconds: number): string =>
  new Date(milliseconds).toISOString().replace('.000Z', 'Z');

export const rounded = (value: number, places: number): number => Number(value.toFixed(places));

export interface EventFacts {
  name: string;
  /** Milliseconds since 1970. */
  createdAt: number;
}

export function iofFile(root: string, { name, createdAt }: EventFacts, children: Markup[]): string {
  const attributes = {
    xmlns: 'http://www.orienteering.org/datastandard/3.0',
    iofVersion: '3.0',
    createTime: isoTime(createdAt),
    creator: 'Trigpoint',
  };
  return fileOf(tag(root, attributes, [tag('Event', {}, [leaf('Name', name)]), ...children]));
}
