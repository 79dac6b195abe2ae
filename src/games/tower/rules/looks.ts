/** How the building's surfaces look. Nothing here bears on play. */
import { z } from 'zod';
import { idOf, referenceTo, type ContentKind } from '../../../loader/content-kind.ts';

export const TEXTURES = [
  'plain',
  'concrete',
  'plaster',
  'brick',
  'blocks',
  'tiles',
  'chequer',
  'terrazzo',
  'parquet',
  'boards',
  'wood',
  'chipped',
  'rust',
  'cloth',
  'stripes',
  'wallpaper',
  'sprigs',
  'print',
  'blotches',
  'grit',
  'bark',
] as const;
export type TextureName = (typeof TEXTURES)[number];

export const DECAL_PICTURES = [
  'peel',
  'bricks',
  'crack',
  'blister',
  'stain',
  'mould',
  'run',
  'scorch',
  'claws',
  'hands',
  'smear',
  'puddle',
  'footprints',
  'tally',
  'drawing',
  'poster',
  'figure',
] as const;
export type DecalPicture = (typeof DECAL_PICTURES)[number];

export const SPRITE_PICTURES = ['flame', 'steam', 'drip', 'static', 'moths', 'sparks', 'glint'] as const;
export type SpritePicture = (typeof SPRITE_PICTURES)[number];

const colour = z.string().regex(/^#[0-9a-f]{6}$/i, 'Expected a colour such as "#6f8f7a"');
const share = z.number().min(0).max(1);
const finish = referenceTo('finish');
const count = z.int().min(0).max(8);

const FINISH = z
  .strictObject({
    texture: z.enum(TEXTURES).default('plain').describe('Its pattern and relief.'),
    colours: z.array(colour).min(1).describe('Each use of it takes one.'),
    accent: colour.optional().describe("Of the texture's second part: mortar, chips, a pattern."),
    sizeM: z.number().min(0.01).default(1).describe('After this the texture repeats.'),
    gloss: share.default(0.1).describe('From matt to wet.'),
    glow: share.default(0).describe('It shines by itself, or in a lamp, with that lamp.'),
    peels: share.default(0).describe('How readily wear strips it from a wall, floor or ceiling.'),
  })
  .meta({ title: 'finish' });

const LOOK = z
  .strictObject({
    wall: finish.describe('Of the walls.'),
    dado: finish.optional().describe('Of their lower part.'),
    dadoM: z.number().min(0).default(1.3).describe('The height of that part.'),
    stripe: finish.optional().describe('Of a line along its top.'),
    skirting: finish.optional().describe('Of a board along the floor.'),
    floor: finish.describe('Of the floor and the stairs.'),
    ceiling: finish.default('whitewash').describe('Of the ceiling and its beams.'),
    frames: finish.default('dark-wood').describe('Round doors and windows.'),
    under: finish.default('concrete').describe('What shows where the rest has peeled away.'),
    stain: colour.default('#5a4c2e').describe('The colour of damp and dirt.'),
    grime: share.default(0.5).describe('How much of that there is when wear is 1.'),
    wet: share.default(0.3).describe('The share of the floor that is wet when wear is 1.'),
    dust: share.default(0.5).describe('How thick the air is.'),
    beams: share.default(0).describe('The chance that beams cross the ceiling.'),
    pipes: z.tuple([count, count]).default([0, 0]).describe('The fewest and most pipes along the room.'),
    cables: z.tuple([count, count]).default([0, 0]).describe('The fewest and most cables.'),
    duct: share.default(0).describe('The chance of an air duct.'),
    props: z
      .record(referenceTo('prop'), z.number().min(0).max(20))
      .default({})
      .describe('How many of each prop there are for each 10 m of wall. They stop nothing.'),
    decals: z
      .record(referenceTo('decal'), z.number().min(0).max(20))
      .default({})
      .describe('How many of each decal there are for each 10 m of wall when wear is 1.'),
  })
  .meta({ title: 'look' });

const DECAL = z
  .strictObject({
    picture: z.enum(DECAL_PICTURES).describe('Its colours and relief, each with a mask of its own.'),
    depthM: z.number().min(0).max(0.1).default(0).describe('How deep its relief goes, for parallax.'),
    gloss: share.default(0).describe('From matt to wet.'),
    sizeM: z.number().positive().default(1).describe('Its usual width.'),
    on: z
      .enum(['wall', 'top', 'foot', 'floor'])
      .default('wall')
      .describe('Where wear puts it: anywhere on a wall, at its top or foot, or on the floor.'),
  })
  .meta({ title: 'kind of decal' });

const SPRITE = z
  .strictObject({
    picture: z.enum(SPRITE_PICTURES).describe('Its frames.'),
    seconds: z.number().positive().describe('For one loop of them.'),
    colour: colour.default('#ffffff').describe('Tints it.'),
    glow: z
      .number()
      .min(0)
      .max(20)
      .default(0)
      .describe("Its own brightness. At 0 it takes the room's light."),
    isFlat: z
      .boolean()
      .default(false)
      .describe('It faces as the nearest prop does, and not towards the eye.'),
  })
  .meta({ title: 'kind of sprite' });

const LOOKS = z.strictObject({
  groundZ: z.number().describe('The height of the streets that are seen from windows and the roof.'),
  finishes: z.record(idOf('finish'), FINISH).describe('What surfaces and props are made of.'),
  looks: z.record(idOf('look'), LOOK).describe("A sector's surfaces, and how it is dressed."),
  decals: z.record(idOf('decal'), DECAL).describe('Marks on walls and floors.'),
  sprites: z.record(idOf('sprite'), SPRITE).describe('Animated pictures.'),
});

export type Looks = z.infer<typeof LOOKS>;
export type Look = z.infer<typeof LOOK>;

/** What the building itself is made of, whatever a sector's look. */
export const NEEDED_FINISHES = [
  'plaster',
  'concrete',
  'brick',
  'iron',
  'steel',
  'rubber',
  'pipes',
  'handrail',
] as const;

export const LOOKS_KIND: ContentKind<Looks> = {
  name: 'looks',
  about: 'Finishes, the looks of rooms, decals and sprites.',
  files: 'looks/*.yaml',
  schema: LOOKS,
  check({ finishes, sprites }, checker) {
    for (const id of NEEDED_FINISHES)
      if (!finishes[id]) checker.fault(['finishes'], `There must be a finish called "${id}".`);
    for (const id of ['sparks', 'glint'])
      if (!sprites[id]) checker.fault(['sprites'], `There must be a sprite called "${id}".`);
  },
};
