/** What a control stands on, in the columns of the IOF's control descriptions. */
import { z } from 'zod';
import type { Say } from '../../loader/messages.ts';

/** Clockwise from north. */
export const DIRECTIONS = ['N', 'NE', 'E', 'SE', 'S', 'SW', 'W', 'NW'] as const;
export type Direction = (typeof DIRECTIONS)[number];

/** In groups, each in the order in which the standard of 2004 numbered them. Later additions come last. */
// prettier-ignore
export const FEATURE_GROUPS = [
  ['terrace', 'spur', 're-entrant', 'earth-bank', 'quarry', 'earth-wall', 'gully', 'small-gully', 'hill', 'knoll',
    'saddle', 'depression', 'small-depression', 'pit', 'broken-ground', 'ant-hill'],
  ['cliff', 'rock-pillar', 'cave', 'boulder', 'boulder-field', 'boulder-cluster', 'stony-ground', 'bare-rock',
    'narrow-passage', 'trench'],
  ['lake', 'pond', 'waterhole', 'stream', 'ditch', 'narrow-marsh', 'marsh', 'firm-ground', 'well', 'spring',
    'water-tank'],
  ['open-land', 'semi-open-land', 'forest-corner', 'clearing', 'thicket', 'hedge', 'vegetation-boundary', 'copse',
    'tree', 'root-stock'],
  ['road', 'path', 'ride', 'bridge', 'power-line', 'pylon', 'tunnel', 'wall', 'fence', 'crossing-point', 'building',
    'paved-area', 'ruin', 'pipeline', 'tower', 'shooting-platform', 'cairn', 'fodder-rack', 'platform', 'monument',
    'canopy', 'stairway', 'out-of-bounds', 'railway'],
  ['special-cross', 'special-ring'],
] as const;
export const FEATURES = FEATURE_GROUPS.flat();
export type Feature = (typeof FEATURES)[number];

// prettier-ignore
export const APPEARANCES = ['low', 'shallow', 'deep', 'overgrown', 'open', 'rocky', 'marshy', 'sandy', 'needle-leaved',
  'broad-leaved', 'ruined'] as const;
export const RANKS = ['upper', 'lower', 'middle'] as const;
export const COMBINATIONS = ['crossing', 'junction', 'bend'] as const;
/** These take a direction. */
export const SIDES = [
  'side',
  'edge',
  'part',
  'inside-corner',
  'outside-corner',
  'tip',
  'end',
  'foot',
] as const;
export const LEVELS = ['upper-part', 'lower-part', 'top', 'beneath', 'between'] as const;
export const SERVICES = ['first-aid', 'refreshments', 'radio', 'marshal'] as const;

export const descriptionSchema = z
  .strictObject({
    /** Column C: which of several like features. */
    which: z.enum([...DIRECTIONS, ...RANKS]),
    /** Column D. */
    feature: z.enum(FEATURES),
    /** Column E holds one of these two. */
    appearance: z.enum(APPEARANCES),
    second: z.enum(FEATURES),
    /** Column F holds one of these two. A size is in metres, such as `1.5`, `8x5` or `0.5/2`. */
    size: z.string().max(20),
    combination: z.enum(COMBINATIONS),
    /** Column G: where the flag is. */
    flag: z.enum([...SIDES, ...LEVELS]),
    direction: z.enum(DIRECTIONS),
    /** Column H. */
    service: z.enum(SERVICES),
    /** The planner's own, in place of those that the columns give. */
    words: z.string().max(200),
  })
  .partial();
export type Description = z.infer<typeof descriptionSchema>;

/** The nearest of the eight to a bearing. */
export const directionOf = (bearing: number): Direction =>
  DIRECTIONS[((Math.round((4 * bearing) / Math.PI) % 8) + 8) % 8];

/** Such as "Northern boulder, 1.5 m, east side". Empty if nothing is described. */
export function sayDescription(description: Description, say: Say): string {
  const { which, feature, appearance, second, size, combination, flag, direction, service, words } =
    description;
  if (words) return words;
  const name = (each: Feature, count = 1) => say(`course.feature.${each}`, { count });
  let thing = feature ? name(feature) : '';
  if (feature && second && second !== feature)
    thing = say('course.pair', { first: thing, second: name(second) });
  else if (feature && flag === 'between') thing = name(feature, 2);
  if (appearance) thing = say(`course.appearance.${appearance}`, { thing });
  if (combination) thing = say(`course.combination.${combination}`, { thing });
  if (which) thing = say(`course.which.${which}`, { thing });
  if (flag === 'between') thing = say('course.flag.between', { thing });
  const side = direction ? say(`course.direction.${direction}`) : '';
  const text = [
    thing,
    size &&
      (/^[\d\s.,x×/|]+$/.test(size) ? say('course.size', { size: size.replace(/\s*x\s*/, ' × ') }) : size),
    flag && flag !== 'between' ? say(`course.flag.${flag}`, { direction: side }) : '',
    service && say(`course.service.${service}`),
  ]
    .flatMap((part) => part?.trim() || [])
    .join(', ');
  return text.charAt(0).toUpperCase() + text.slice(1);
}
