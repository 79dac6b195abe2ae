/** Finds a map's contour interval, which neither file format stores. */
import type { ClubMap } from '../../../club-map/club-map.ts';
import type { Figure } from './slope-signs.ts';

const WORD =
  /[eéä](?:kv|qu)idist|\bekv\b|contours?\b|interval|käyräväli|curvas|warstwic|szintköz|hoogtelijn|сечение|\b[EeHh]\s*[=:]/;
const NUMBER = /(\d{1,2}(?:[.,]\d{1,2})?)\s*(m|м|ft|feet)/;
const STATED = [
  new RegExp(`(?:${WORD.source})[^\\d]{0,24}${NUMBER.source}`, 'i'),
  new RegExp(`${NUMBER.source}\\w*\\s+(?:${WORD.source})`, 'i'),
  // As in "1:10 000, 5 m".
  new RegExp(`1\\s*:\\s*\\d[\\d ,.']{2,4}00[\\s,/|-]+${NUMBER.source}\\b`, 'i'),
];
export const INTERVALS_M = { least: 0.25, most: 50 };
const FOOT_M = 0.3048;

const isUsual = (metres: number) => metres >= INTERVALS_M.least && metres <= INTERVALS_M.most;

/** From the words on the map, or in its notes. */
export function statedInterval({ objects, remarks }: ClubMap): number | undefined {
  const texts = [...objects.flatMap(({ text }) => text?.words ?? []), remarks];
  for (const pattern of STATED) {
    for (const text of texts) {
      const [, number, unit] = pattern.exec(text) ?? [];
      const metres = Number(number?.replace(',', '.')) * (/^f/i.test(unit) ? FOOT_M : 1);
      if (isUsual(metres)) return metres;
    }
  }
  return undefined;
}

export const median = (values: number[]): number => Float64Array.from(values).sort()[values.length >> 1];

/** The metres in a level, by the figures on contours. It is negative if they say that the levels are upside down. */
export function figuredInterval(figures: Figure[]): number | undefined {
  const some = figures.slice(0, 200);
  const rates = some.flatMap((a) =>
    some
      .filter((b) => b.curve.level > a.curve.level && b.heightM !== a.heightM)
      .map((b) => (b.heightM - a.heightM) / (b.curve.level - a.curve.level)),
  );
  return rates.length > 0 && isUsual(Math.abs(median(rates))) ? median(rates) : undefined;
}
