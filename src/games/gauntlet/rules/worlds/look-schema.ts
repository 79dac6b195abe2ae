/** How a place is lit and coloured. No rule reads this. */
import { z } from 'zod';

export const colour = z
  .string()
  .regex(/^#[0-9a-f]{6}$/i, 'It must be a colour such as "#c8663a", in quotes.');
const light = z.tuple([colour, z.number().min(0).max(10)]);
const share = z.number().min(0).max(1);

const plant = z
  .strictObject({
    species: z
      .enum([
        'olive',
        'stonePine',
        'aleppoPine',
        'cypress',
        'beech',
        'birch',
        'spruce',
        'thicket',
        'bush',
        'sage',
      ])
      .describe('Its shape.'),
    leaf: colour.describe('The colour of its leaves.'),
    heightM: z.tuple([z.number().positive(), z.number().positive()]).describe('The least and most height.'),
    perHectare: z.number().min(0).max(200).describe('How thickly it grows where it grows best.'),
    nearWater: z.boolean().default(false).describe('It keeps to low ground by the water.'),
  })
  .meta({ title: 'Gauntlet plant' });

export const lookSchema = z
  .strictObject({
    sun: z.tuple([z.number(), z.number().min(4).max(85)]).describe('Its bearing and elevation, in degrees.'),
    sunlight: light.describe('The colour and strength of the sun.'),
    skylight: light.describe('The same of the light from above.'),
    bounce: light.describe('The same of the light from below.'),
    sky: z.tuple([colour, colour, colour]).describe('At the horizon, towards the sun, and overhead.'),
    clouds: z.tuple([colour, colour, share]).describe('In shade, in light, and how much sky they cover.'),
    hazeM: z.number().min(100).describe('The distance at which haze hides most of a thing.'),
    aurora: colour.optional().describe('Curtains of light, among stars.'),
    plume: colour.optional().describe('The smoke of a volcano.'),
    soil: z.tuple([colour, colour]).describe('Level ground, in two tones.'),
    growth: z.tuple([colour, share]).describe('What grows or drifts on level ground, and how much.'),
    rock: z.tuple([colour, colour, colour]).describe('Steep ground and boulders, in three tones.'),
    strata: share.describe('How plainly the rock lies in bands.'),
    ripples: share.default(0).describe('How much the wind has ribbed the ground.'),
    painted: colour.describe('What the `paint` brush lays, and the ground of tracks and camps.'),
    snowlineM: z.number().optional().describe('Snow lies above this height.'),
    dust: z.tuple([colour, share]).describe('What has settled on top of props, and how much.'),
    road: z.tuple([colour, colour, share]).describe('Its surface, its lines, and how much is drifted over.'),
    liquid: z.tuple([colour, colour]).describe('In the shallows and in the deeps.'),
    tufts: z
      .tuple([colour, colour, z.number().positive()])
      .optional()
      .describe('Grass at its root and its tip, and its height in metres.'),
    plants: z.array(plant).default([]).describe('Trees and shrubs. Nothing collides with them.'),
    weather: z
      .strictObject({
        colour: light.describe('Its colour and brightness.'),
        sizeM: z.number().positive().describe('Of one mote, drop or flake.'),
        drift: z.tuple([z.number(), z.number(), z.number()]).describe('Metres a second east, north and up.'),
        streakS: z.number().min(0).describe('It is drawn out over this many seconds of its way.'),
        density: share.describe('How thick it is.'),
      })
      .describe('What drifts in the air.'),
  })
  .meta({ title: 'Gauntlet look' });

export type Look = z.infer<typeof lookSchema>;
