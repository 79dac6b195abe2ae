/** The content that levels are made from. */
import { z } from 'zod';
import { idOf, type ContentKind } from '../../../../loader/content-kind.ts';
import { priceOf } from '../design/figures.ts';
import type { Armoury } from '../parts/armoury.ts';
import { lookSchema } from '../worlds/look-schema.ts';
import { propsSchema, type PropBook } from '../worlds/prop-schema.ts';
import { piecesSchema, planSchema, sitesSchema, squadsSchema, worldsSchema, type Atlas } from './schema.ts';

export const KINDS = {
  plan: {
    name: 'levels',
    about: 'The order of the worlds, and how the generator fills a level.',
    files: 'tuning/levels.yaml',
    schema: planSchema,
  },
  worlds: {
    name: 'worlds',
    about: 'The land and the road of each world.',
    files: 'worlds/*.yaml',
    schema: worldsSchema,
  },
  sites: {
    name: 'sites',
    about: 'The arena and the test ground.',
    files: 'sites.yaml',
    schema: sitesSchema,
  },
  looks: {
    name: 'looks',
    about: 'The light, colours, plants and weather of a place.',
    files: 'looks.yaml',
    schema: z.record(idOf('look', { mustBeUsed: true }), lookSchema),
  },
  pieces: {
    name: 'pieces',
    about: 'The set pieces of each world, and where each may stand.',
    files: 'pieces/*.yaml',
    schema: piecesSchema,
  },
  squads: {
    name: 'squads',
    about: 'Entries that set pieces share.',
    files: 'squads/*.yaml',
    schema: squadsSchema,
  },
} satisfies { [Key in keyof Atlas]?: ContentKind<Atlas[Key]> };

export const PROPS_KIND: ContentKind<PropBook> = {
  name: 'props',
  about: 'Rocks, ruins and wrecks, as plain shapes.',
  files: 'props/*.yaml',
  schema: propsSchema,
};

export const LEVEL_KINDS: ContentKind[] = [...Object.values(KINDS), PROPS_KIND];

/** `load` gives the value of a kind of content. */
export function atlasFrom(
  load: <T>(kind: ContentKind<T>) => T,
  { parts, designs }: Pick<Armoury, 'parts' | 'designs'>,
): Atlas {
  return {
    ...load(PROPS_KIND),
    plan: load(KINDS.plan),
    worlds: load(KINDS.worlds),
    sites: load(KINDS.sites),
    looks: load(KINDS.looks),
    pieces: load(KINDS.pieces),
    squads: load(KINDS.squads),
    values: Object.fromEntries(Object.values(designs).map((design) => [design.id, priceOf(parts, design)])),
  };
}
