/** What a level is made from: set pieces, the squads that they share, and the figures of the generator. */
import { z } from 'zod';
import { idOf, referenceTo } from '../../../../loader/content-kind.ts';
import { landSchema, type Land } from '../worlds/land-schema.ts';
import type { Look } from '../worlds/look-schema.ts';
import type { PropBook } from '../worlds/prop-schema.ts';
import { PIECE_TRIGGER } from './staging.ts';

const place = z.tuple([z.number(), z.number()]);
const level = z.int().min(1);
const metres = z.number().min(0);
const share = z.number().min(0).max(1);

export const FORMS = ['enemy', 'crate', 'prop', 'squad', 'all', 'either', 'of'] as const;

export const entrySchema = z
  .strictObject({
    enemy: referenceTo('design').optional().describe('A design that shoots back.'),
    crate: referenceTo('design').optional().describe('A design that is harmless scrap.'),
    prop: referenceTo('prop').optional().describe('Something that only stands there.'),
    squad: referenceTo('squad').optional().describe('An entry that is written once and used in many places.'),
    get all() {
      return z.array(entrySchema).min(1).optional().describe('Every one of these.');
    },
    get either() {
      return z.array(entrySchema).min(1).optional().describe('One of these.');
    },
    get of() {
      return z.array(entrySchema).min(1).optional().describe('Some of these, as `between` says.');
    },
    between: z
      .tuple([z.int().min(0), z.int().min(1)])
      .optional()
      .describe('The least and most of `of`.'),
    weight: z
      .number()
      .positive()
      .optional()
      .describe('How likely it is beside the other choices. 1 if left out.'),
    fromLevel: level.optional().describe('It is held back until this level.'),
    toLevel: level.optional().describe('It is left out after this level.'),
    at: place
      .optional()
      .describe('Metres to the right and ahead of what holds it. Ahead is the way of the driver.'),
    spots: z
      .array(place)
      .min(1)
      .optional()
      .describe('It is there once for each of these, which are added to `at`.'),
    some: z
      .tuple([z.int().min(0), z.int().min(1)])
      .optional()
      .describe('The least and most of `spots` that are filled.'),
    turn: z.number().optional().describe('Degrees clockwise. At 0 an enemy faces the driver who is coming.'),
    up: z.number().min(0).max(30).optional().describe('It is on a ledge of this height.'),
    size: z.number().positive().optional().describe('The scale of its props.'),
    patrol: z
      .array(place)
      .min(1)
      .optional()
      .describe('Its enemies drive from their places through these, and round again.'),
    hasToken: z.boolean().optional().describe('Its enemies drop tokens.'),
    reserve: z
      .string()
      .min(1)
      .optional()
      .describe('Its machines are not there until a trigger releases this name.'),
  })
  .refine(
    (entry) => FORMS.filter((form) => form in entry).length === 1,
    `It must have one of ${FORMS.join(', ')}.`,
  )
  .refine((entry) => 'between' in entry === 'of' in entry, '`between` and `of` go together.')
  .meta({ title: 'Gauntlet entry' });
export type Entry = z.infer<typeof entrySchema>;

export const pieceSchema = z
  .strictObject({
    id: idOf('piece').describe('Its name.'),
    places: z
      .array(z.number())
      .min(1)
      .describe('Metres along the road. Where that is negative, its left and right are swapped.'),
    weight: z.number().positive().default(1).describe('How likely it is to be considered.'),
    roomM: metres.default(25).describe('How far it reaches, for keeping pieces apart.'),
    offM: z
      .number()
      .default(0)
      .describe('It stands this far to the right, at the end of a track of its own.'),
    direction: z.enum(['both', 'forward', 'reverse']).default('both').describe('Which way it can be met.'),
    mirrors: z
      .boolean()
      .default(true)
      .describe('In reverse it is mirrored, so that it still faces the driver.'),
    fromLevel: level.default(1).describe('It is held back until this level.'),
    all: z.array(entrySchema).min(1).describe('What it is made of.'),
    triggers: z
      .array(PIECE_TRIGGER)
      .optional()
      .describe('They hear the events `hit`, `enemy-destroyed` and `crate-destroyed` of its own machines.'),
  })
  .meta({ title: 'Gauntlet set piece' });
export type Piece = z.infer<typeof pieceSchema>;

export const piecesSchema = z.record(referenceTo('world'), z.array(pieceSchema));
export const squadsSchema = z.record(idOf('squad', { mustBeUsed: true }), entrySchema);

export const worldsSchema = z.record(
  idOf('world', { messages: ['gauntlet.world.*.name', 'gauntlet.world.*.about'] }),
  landSchema
    .extend({
      cover: z
        .array(referenceTo('prop'))
        .min(1)
        .describe(
          'Props to hide behind in early levels. Each must be 7 m from back to front, and 4.5 m tall.',
        ),
    })
    .meta({ title: 'Gauntlet world' }),
);

const siteSchema = landSchema
  .extend({
    spawns: z
      .array(z.tuple([z.number(), z.number(), z.number()]))
      .min(1)
      .describe('East, north, and degrees from north.'),
    pads: z.array(place).max(4).describe('Evac pads, east and north.'),
    all: z.array(entrySchema).describe('What stands there. Right is east, and ahead is north.'),
  })
  .meta({ title: 'Gauntlet site' });
export const sitesSchema = z.strictObject({ arena: siteSchema, test: siteSchema });

export const planSchema = z.strictObject({
  worlds: z.array(referenceTo('world')).min(1).describe('In the order of a run. After the last, it loops.'),
  levelsAWorld: level.describe('How many levels each world has.'),
  lengthM: z
    .tuple([z.number().min(500), z.number().min(500)])
    .describe('The least and most road in a level.'),
  quietM: z.tuple([metres, metres]).describe('No piece is this near to the spawn, and to the pad.'),
  budgets: z.array(z.number().positive()).min(1).describe('The scrap value of each level in turn.'),
  laterGrowth: metres.describe('What each further level adds to the last of those.'),
  mostBudget: metres.describe('It never grows past this.'),
  hostileShare: share.describe('The share of the budget that shoots back.'),
  tolerance: share.describe('How far a level may miss its budget, and that share.'),
  largestPiece: z
    .tuple([share, share])
    .describe('Each level draws between these the most of its budget that one piece may take.'),
  spacingM: metres.describe('The least gap between two set pieces.'),
  cover: z.array(share).describe('How much tall cover each level has, in turn. Later ones have none.'),
  padRadiusM: z.number().positive().describe('The size of an evac pad.'),
});

/** All of the content that levels are made from. It is plain data. */
export interface Atlas extends PropBook {
  plan: z.infer<typeof planSchema>;
  worlds: Record<string, Land & { cover: string[] }>;
  sites: z.infer<typeof sitesSchema>;
  looks: Record<string, Look>;
  pieces: Record<string, Piece[]>;
  squads: Record<string, Entry>;
  /** The price of each design. */
  values: Record<string, number>;
}
