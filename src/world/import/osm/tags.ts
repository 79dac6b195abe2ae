export type Tags = Partial<Record<string, string>>;

/** Whether a tag is there and does not deny itself, as `bridge=no` does. */
export function isSet(value: string | undefined): value is string {
  return value !== undefined && value !== 'no';
}

/**
 * Makes a look-up from rules such as `['forest', 'landuse=forest natural=wood|trees']`, in which `*` is any
 * value but "no". The first rule that one of the tags fits gives the answer.
 */
export function tagRules<T>(rules: [answer: T, tags: string][]): (tags: Tags) => T | undefined {
  const ranks = new Map<string, Map<string, number>>();
  for (const [rank, [, patterns]] of rules.entries()) {
    for (const pattern of patterns.split(' ')) {
      const [key, values] = pattern.split('=');
      if (!ranks.has(key)) ranks.set(key, new Map());
      for (const value of values.split('|')) ranks.get(key)!.set(value, rank);
    }
  }
  return (tags) => {
    let first = Infinity;
    for (const key in tags) {
      const byValue = ranks.get(key);
      const value = tags[key];
      if (byValue && isSet(value))
        first = Math.min(first, byValue.get(value.split(';')[0]) ?? byValue.get('*') ?? Infinity);
    }
    return rules[first]?.[0];
  };
}

const UNITS_M: [RegExp, number][] = [
  [/^(m|met(er|re)s?)?\.?$/, 1],
  [/^(ft|feet|foot|['′’])\.?$/, 0.3048],
  [/^cm$/, 0.01],
];

/** A length as mappers write it: `12`, `12 m`, `12,5`, `40'`, `6'6"` or `~12`. Of `8-10` or `8;10`, the first. */
export function metresIn(text: string | undefined): number | undefined {
  const match =
    /^\s*(?:~|ca\.?|approx\.?)?\s*(\d+(?:[.,]\d+)?|\.\d+)\s*(?:-\s*[\d.,]+\s*)?([^\d\s;]*)\s*(?:(\d+)\s*(?:["″”]|in))?\s*(?:;|$)/.exec(
      text?.toLowerCase() ?? '',
    );
  const unitM = match && UNITS_M.find(([name]) => name.test(match[2]))?.[1];
  if (!unitM) return undefined;
  return Number(match[1].replace(',', '.')) * unitM + Number(match[3] ?? 0) * 0.0254 || undefined;
}

/** A tagged length, unless it is outside what such a thing can be. */
export function metresWithin(text: string | undefined, least: number, most: number): number | undefined {
  const metres = metresIn(text);
  return metres !== undefined && metres >= least && metres <= most ? metres : undefined;
}

export function layerOf(tags: Tags): number {
  return Number.parseInt(tags.layer ?? '') || 0;
}

const LONGEST_NAME = 80;

export function nameOf(tags: Tags): string | undefined {
  const name = (tags.name ?? tags['name:en'])?.replace(/[\p{Cc}\s]+/gu, ' ').trim();
  return name ? Array.from(name).slice(0, LONGEST_NAME).join('') : undefined;
}
