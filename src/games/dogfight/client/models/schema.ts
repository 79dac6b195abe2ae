/** Models and paint schemes as content. This file needs no renderer, so the server can check them. */
import { z } from 'zod';

/** The surfaces that a paint scheme colours. */
export const COATS = ['body', 'cowl', 'wing', 'lower', 'under', 'tailplane', 'fin', 'trim'] as const;
export type Coat = (typeof COATS)[number];

const colour = z.string().regex(/^#[\da-f]{6}$/i, 'It must be a colour, such as "#ffb347".');
const coat = z.union([z.enum(COATS), colour]).describe('A surface of the paint scheme, or a colour.');
const metres = z.number().positive();
const point = z.tuple([z.number(), z.number(), z.number()]);
const station = z.tuple([z.number(), z.number(), z.number(), z.number().nonnegative()]);
const at = point.describe('Metres right, ahead and up from the middle.');
const pair = z.boolean().default(false).describe('There is a mirror image on the other side.');

const shape = <Name extends string, Keys extends z.ZodRawShape>(is: Name, title: string, keys: Keys) =>
  z.strictObject({ is: z.literal(is).describe('The kind of shape.'), ...keys }).meta({ title });

const aerofoil = {
  coat,
  thickness: z.number().min(0.02).max(0.3).default(0.11).describe('As a share of the chord.'),
  round: z.number().nonnegative().default(0.6).describe('Metres over which the tip is rounded.'),
  moves: z.enum(['aileron', 'elevator', 'rudder']).optional().describe('What its trailing edge is.'),
  movesFrom: z.number().default(0).describe('Metres along it at which that starts.'),
  hinge: z.number().min(0.2).max(0.9).default(0.74).describe('The share of the chord before the hinge.'),
};

const SHAPE = z.discriminatedUnion('is', [
  shape('hull', 'Hull', {
    coat,
    pair,
    stations: z.array(station).min(2).describe('From the front: ahead, up, half width and half height.'),
    right: z.number().default(0).describe('Metres to the right of the middle.'),
    square: z.number().min(0).max(0.9).default(0).describe('From 0, oval in section, towards a box.'),
  }),
  shape('wing', 'Wing', {
    ...aerofoil,
    stations: z.array(station).min(2).describe('From the root: right, leading edge ahead, up, and chord.'),
  }),
  shape('fin', 'Fin', {
    ...aerofoil,
    pair,
    stations: z.array(station).min(2).describe('From the root: up, leading edge ahead, right, and chord.'),
  }),
  shape('rod', 'Strut, wire or pipe', {
    coat,
    pair,
    through: z.array(point).min(2).describe('Its corners.'),
    radius: metres.default(0.03).describe('In metres.'),
    faired: z.number().min(1).default(1).describe('How many times longer than wide its section is.'),
  }),
  shape('box', 'Box', { coat, pair, at, size: point.describe('Its width, length and height.') }),
  shape('wheel', 'Wheel', { coat, pair, at, radius: metres.describe('In metres.') }),
  shape('radial', 'Radial engine', { at, radius: metres.describe('To the tops of its nine cylinders.') }),
  shape('propeller', 'Propeller', {
    coat,
    at,
    radius: metres.describe('In metres.'),
    blades: z.int().min(2).max(4).default(2).describe('How many it has.'),
  }),
  shape('pilot', 'Pilot', {
    at: point.describe("The middle of the cockpit's rim."),
    scarf: colour.default('#f4efe2').describe('Its colour.'),
    isEnclosed: z.boolean().default(false).describe('There is a canopy, and so no windscreen or scarf.'),
  }),
]);

const MARK = z
  .strictObject({
    is: z
      .enum([
        'band',
        'stripe',
        'flash',
        'roundel',
        'star',
        'chevron',
        'checks',
        'rays',
        'scallops',
        'camouflage',
        'text',
      ])
      .describe('A band crosses a surface, and a stripe or a tapering flash runs along it.'),
    on: z.array(z.enum(COATS)).min(1).describe('The surfaces that bear it.'),
    colours: z.array(colour).min(1).describe('From the outside in, or in turn.'),
    at: z
      .number()
      .min(-1)
      .max(1)
      .default(0)
      .describe(
        'From -1 at the tail to 1 at the nose, or from 0 at the middle to 1 at the tips. For a stripe or a flash, across.',
      ),
    size: metres.default(0.3).describe('Its width, or that of each colour, in metres.'),
    text: z.string().max(8).default('').describe('A number or a registration.'),
  })
  .meta({ title: 'Mark' });

const PAINT = z
  .strictObject({
    body: colour.describe('The fuselage, and whatever has no colour of its own.'),
    wing: colour.optional().describe('The top of the main wing.'),
    lower: colour
      .optional()
      .describe("The top of a biplane's lower wing. By default it is as the main wing."),
    under: colour.optional().describe('Under the wings. By default it is as the lower wing.'),
    tailplane: colour.optional().describe('By default it is as the fin.'),
    fin: colour.optional().describe('With the rudder.'),
    cowl: colour.optional().describe('Round the engine.'),
    trim: colour.optional().describe('Struts, spats and hubs.'),
    marks: z.array(MARK).default([]).describe('Painted in order.'),
  })
  .meta({ title: 'Paint scheme' });

export const MODEL = z
  .strictObject({
    tears: z
      .strictObject({
        engine: z.number().describe('Metres ahead, past which is the engine.'),
        nacelles: z
          .number()
          .default(-1)
          .describe('For engines on the wings: metres to the side, past which they are.'),
        tail: z.number().describe('Metres ahead, behind which is the tail.'),
        wing: metres.describe('Metres to the side, past which is a wing.'),
      })
      .meta({ title: 'Tear lines' })
      .optional()
      .describe('Where the sections of an aircraft part from its body.'),
    isFabric: z.boolean().default(true).describe('Ribs show through its wings, rather than panel lines.'),
    shapes: z.array(SHAPE).min(1).describe('What it is built from.'),
    paints: z
      .record(z.string(), PAINT)
      .default({})
      .describe('By the ids that a player chooses from. Allies wear the first, and enemies the second.'),
  })
  .meta({ title: 'Model' });

export type Model = z.infer<typeof MODEL>;
export type Shape<Is = unknown> = Extract<z.infer<typeof SHAPE>, { is: Is }>;
export type Paint = z.infer<typeof PAINT>;
export type Mark = z.infer<typeof MARK>;
export type Models = Record<string, Model>;
