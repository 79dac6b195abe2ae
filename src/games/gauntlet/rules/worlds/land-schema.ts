/** The shape of a place: a road, the land to each side of it, and what stands there whatever the level. */
import { z } from 'zod';
import { referenceTo } from '../../../../loader/content-kind.ts';

const metres = z.number().min(0).max(5000);
const size = z.number().positive().max(20_000);
const place = z.tuple([z.number(), z.number()]);

const side = z
  .tuple([z.number().min(8).max(400), z.number().min(0).max(300), metres])
  .describe(
    'Metres of open floor from the middle of the road, of wall beyond it, and of water between the two.',
  );

const relief = z
  .strictObject({
    bankM: size.describe('The level distance over which a wall rises.'),
    raggedM: metres.describe('How far the foot of a wall wanders in and out.'),
    ledgesM: metres.describe('The height of the steps in a wall, or 0 for none.'),
    bumpsM: metres.describe('The height of swells on the open floor.'),
    hillsM: metres.describe('The height of hills beyond the walls.'),
    towersM: metres.describe('The height of lone towers, buttes or bergs beyond the floor.'),
    peaksM: metres.describe('The height of the mountains on the skyline.'),
  })
  .meta({ title: 'Gauntlet relief' });

const stroke = z
  .strictObject({
    brush: z
      .enum(['hill', 'volcano', 'paint'])
      .describe('A `hill` of negative height is a hollow. `paint` lays the look’s `painted` colour.'),
    at: place.describe('Metres east and north.'),
    radiusM: size.describe('How far it reaches.'),
    heightM: z.number().default(0).describe('What it adds at its middle.'),
  })
  .meta({ title: 'Gauntlet brush stroke' });

const scatter = z
  .strictObject({
    props: z.array(referenceTo('prop')).min(1).describe('One of these stands at each place.'),
    perKm: z.number().min(0).max(1000).describe('Places tried on each kilometre of road.'),
    offM: place.describe('The least and most metres from the middle of the road.'),
    size: place.default([1, 1]).describe('The least and most scale.'),
    inLine: z.boolean().default(false).describe('They stand evenly, in line with the road, as poles do.'),
    wades: z.boolean().default(false).describe('They may stand in water or lava.'),
  })
  .meta({ title: 'Gauntlet scatter' });

const landmark = z
  .strictObject({
    prop: referenceTo('prop').describe('What stands there.'),
    at: place.describe('Metres along the road, and to its right.'),
    turn: z.number().default(0).describe('Degrees clockwise from the way of the road.'),
    size: size.default(1).describe('Its scale.'),
  })
  .meta({ title: 'Gauntlet landmark' });

export const landSchema = z.strictObject({
  look: referenceTo('look').describe('Its colours, sky, plants and weather.'),
  seed: z.int().describe('Shapes the rocks and hills.'),
  grip: z.number().min(0.1).max(1).default(1).describe('How well tyres hold. 1 is a dry road.'),
  liquid: z
    .strictObject({
      kind: z
        .enum(['water', 'lava', 'ice'])
        .describe('Water and lava are shallow, and ice bears any weight.'),
      z: z.number().describe('The height of its surface.'),
    })
    .optional()
    .describe('What fills the low ground.'),
  roadWidthM: z.number().min(6).max(20).describe('From edge to edge.'),
  road: z
    .array(z.tuple([z.number(), z.number(), z.number(), side, side]))
    .min(2)
    .max(500)
    .describe(
      'Points that the road curves through: east, north, up, then the land to its left and its right.',
    ),
  relief: relief.describe('The character of the land.'),
  strokes: z.array(stroke).default([]).describe('Changes to the land, in order. The road stays as it is.'),
  scatter: z.array(scatter).default([]).describe('Rocks, ruins and wrecks that lie along all of the road.'),
  landmarks: z.array(landmark).default([]).describe('Props that each have a place of their own.'),
});

export type Land = z.infer<typeof landSchema>;
