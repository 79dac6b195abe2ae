/** A prop is plain shapes, from which both its model and its colliders derive. */
import { z } from 'zod';
import { PATTERNS } from '../../../../world/ground/structures/shapes.ts';
import { idOf, referenceTo } from '../../../../loader/content-kind.ts';
import { colour } from './look-schema.ts';

const triple = z.tuple([z.number(), z.number(), z.number()]);
const length = z.number().positive().max(500);

const shape = z
  .strictObject({
    form: z
      .enum(['box', 'wedge', 'drum', 'column', 'rock'])
      .default('box')
      .describe('A `wedge` slopes down ahead, and a `column` has six sides.'),
    size: z.tuple([length, length, length]).describe('Metres across, from back to front, and up.'),
    at: triple.default([0, 0, 0]).describe('The middle of its foot: right, ahead and up.'),
    turn: triple
      .default([0, 0, 0])
      .describe('Degrees about its foot: clockwise from above, leaning ahead, and leaning right.'),
    taper: z.number().min(0).max(4).default(1).describe('The size of its top, as a share of its foot.'),
    finish: referenceTo('finish').optional().describe('With none, it is of the land’s own rock.'),
    repeat: z
      .tuple([z.int().min(2).max(40), z.number(), z.number(), z.number()])
      .optional()
      .describe('How many there are, and the step from each to the next.'),
    paired: z.boolean().default(false).describe('It has a mirror image on the other side.'),
    trim: z.boolean().default(false).describe('It is only drawn, and stops nothing.'),
  })
  .meta({ title: 'Gauntlet prop shape' });

export const propsSchema = z.strictObject({
  finishes: z
    .record(idOf('finish', { mustBeUsed: true }), z.tuple([colour, z.enum(PATTERNS)]))
    .describe('A colour and a pattern, by name.'),
  props: z
    .record(idOf('prop', { mustBeUsed: true }), z.array(shape).min(1).max(100))
    .describe('The shapes of each prop.'),
});

export type PropBook = z.infer<typeof propsSchema>;
export type PropShape = z.infer<typeof shape>;
