/** Metres throughout, with x east, y north and z up. Headings are degrees clockwise from north. */
import { z } from 'zod';
import { idOf, messageKey, referenceTo } from '../../../../loader/content-kind.ts';
import { SCHEDULES, SECTOR_KINDS, SIDES, SOUNDS } from './names.ts';

export const SITE_M = 500;
const across = z
  .number()
  .min(1)
  .max(SITE_M - 1);
const size = z.number().positive().max(100);

export const PLAN = { x: across.describe('Metres east.'), y: across.describe('Metres north.') };
export const POINT = { ...PLAN, z: z.number().min(1).max(SITE_M).describe('Metres up.') };
export const HEADING = z.number().default(0).describe('Degrees clockwise from north.');
const aboveFloor = z.number().min(0).describe("Metres above the sector's floor.");
export const RECTANGLE = {
  x: across.describe('Its west edge.'),
  y: across.describe('Its south edge.'),
  width: size.describe('From west to east.'),
  depth: size.describe('From south to north.'),
};

const DECK = z
  .strictObject({
    ...RECTANGLE,
    z: aboveFloor.describe("Its lower end, above the sector's floor."),
    rise: z
      .number()
      .min(0)
      .default(0)
      .describe('With a rise it is a flight of stairs, and without, a landing.'),
    towards: z.enum(SIDES).default('north').describe('The way up.'),
  })
  .meta({ title: 'deck' });

const BLOCK = z
  .strictObject({ ...RECTANGLE, height: size.optional().describe('Up to the ceiling unless given.') })
  .meta({ title: 'block' });

/** How many of a sector's lamps can glow. */
export const MOST_LAMPS = 16;

const LAMP = z
  .strictObject({
    id: idOf('lamp'),
    ...PLAN,
    z: aboveFloor.optional().describe('Above the floor. On the ceiling unless given.'),
    heading: HEADING,
    prop: referenceTo('prop').default('tube').describe('What it looks like.'),
    colour: z
      .string()
      .regex(/^#[0-9a-f]{6}$/i, 'Expected a colour such as "#d8f0c8"')
      .default('#d8f0c8')
      .describe('Of its light.'),
    power: z.number().positive().max(10).default(1).describe('1 lights a small room.'),
    schedule: z.enum(SCHEDULES).default('steady').describe('How it burns at the start.'),
    circuit: z.string().optional().describe('Lamps of one circuit can be changed together.'),
  })
  .meta({ title: 'lamp' });

const DECAL = z
  .strictObject({
    decal: referenceTo('decal').optional().describe('What it shows.'),
    on: z.enum([...SIDES, 'floor', 'ceiling']).describe("Which of the sector's surfaces it is on."),
    ...PLAN,
    z: aboveFloor.default(1.4).describe('Its middle, above the floor.'),
    size: size.default(1).describe('Its width.'),
    text: messageKey().optional().describe('Or what it says.'),
    style: z.enum(['scrawl', 'stencil']).default('scrawl').describe('How that is written.'),
  })
  .meta({ title: 'decal' });

const SPRITE = z
  .strictObject({
    sprite: referenceTo('sprite').describe('Which.'),
    ...PLAN,
    z: aboveFloor.default(0),
    size: size.default(1).describe('Its height.'),
  })
  .meta({ title: 'placed sprite' });

const PLACED = {
  prop: referenceTo('prop').describe('What it looks like.'),
  ...PLAN,
  z: aboveFloor.default(0),
  heading: HEADING.describe('The way that its front faces.'),
};

const THING = z
  .strictObject({
    id: idOf('thing'),
    ...PLACED,
    label: messageKey('tower.uses.*').optional().describe('What using it is called. Using it raises `used`.'),
    item: referenceTo('item').optional().describe('Using it takes it, as this item.'),
    count: z.int().min(1).default(1).describe('How many of the item it is.'),
    note: referenceTo('note').optional().describe('Using it reads this.'),
    puzzle: referenceTo('puzzle').optional().describe('Using it opens this.'),
    hidden: z.boolean().default(false).describe('It waits to be shown or spawned.'),
    roams: z.number().min(0).max(5).default(0).describe('It wanders from room to room, at this many m/s.'),
    onSwap: z
      .enum(['vault', 'move'])
      .default('vault')
      .describe(
        'When its sector is swapped out, it waits for the sector to come back, or moves to the nearest free place.',
      ),
  })
  .meta({ title: 'thing' });

export const SECTOR = z
  .strictObject({
    id: idOf('sector'),
    variantOf: referenceTo('sector')
      .optional()
      .describe('It shares the place of that sector, and waits to be swapped in.'),
    kind: z.enum(SECTOR_KINDS).describe('What sort of room it is, which decides how it sounds.'),
    ...RECTANGLE,
    z: POINT.z.describe('Its floor.'),
    height: size.default(2.7).describe('From floor to ceiling.'),
    parapet: size.optional().describe('It is open to the sky, and its walls are this high.'),
    look: referenceTo('look').describe('Its surfaces and dressing.'),
    wear: z.number().min(0).max(1).default(0.6).describe('From as new to rotten.'),
    decks: z.array(DECK).default([]).describe('Stairs and landings.'),
    blocks: z.array(BLOCK).default([]).describe('Pillars and partitions.'),
    lamps: z.array(LAMP).default([]).describe('Its lights.'),
    decals: z.array(DECAL).default([]).describe('Marks on its surfaces, beyond those that wear brings.'),
    props: z
      .array(z.strictObject(PLACED).meta({ title: 'placed prop' }))
      .default([])
      .describe('Furniture, which stops feet and sight.'),
    sprites: z.array(SPRITE).default([]).describe('Animated pictures.'),
    things: z.array(THING).default([]).describe('What can be used, hidden or moved. Things stop nothing.'),
  })
  .meta({ title: 'sector' });

export const PORTAL = z
  .strictObject({
    id: idOf('portal'),
    kind: z
      .enum(['doorway', 'gap', 'window'])
      .default('doorway')
      .describe('A gap has no frame, and a window has glass.'),
    ...POINT,
    z: POINT.z.describe(
      'Its threshold or sill. Its middle, x and y, lies on the edge of the sectors that it joins.',
    ),
    width: size.default(1).describe('Along the wall.'),
    height: size.default(2.1).describe('From its threshold or sill.'),
    notIn: z.array(referenceTo('sector')).default([]).describe('Variants that have plain wall here.'),
  })
  .meta({ title: 'portal' });

const POSE = z
  .strictObject({
    angle: z.number().default(0).describe('Degrees turned about the hinge.'),
    along: z.number().default(0).describe('Widths slid towards the hinge.'),
    out: z.number().default(0).describe('Metres moved the way that it opens.'),
    up: z.number().default(0).describe('Metres lifted.'),
  })
  .meta({ title: 'door pose' });

export const DOOR_TYPE = z
  .strictObject({
    id: idOf('door type'),
    prop: referenceTo('prop').describe('A leaf, which is made to fit the portal, or any other prop.'),
    poses: z.array(POSE).min(2).describe('From closed to open. More than two make an animation.'),
    kickPoses: z.array(POSE).min(2).optional().describe('The same for a kick.'),
    seconds: z.number().positive().describe('To open gently.'),
    kickSeconds: z.number().positive().default(0.3).describe('To open when kicked, or to slam.'),
    openSound: z.enum(SOUNDS).default('creak').describe('As it opens.'),
    bangSound: z.enum(SOUNDS).default('bang').describe('As it bangs shut.'),
  })
  .meta({ title: 'door type' });

export const DOOR = z
  .strictObject({
    id: idOf('door'),
    type: referenceTo('door type').describe('How it looks and moves.'),
    ...POINT,
    z: POINT.z.describe('Its foot. It takes the portal that is within a metre.'),
    heading: HEADING.describe('Roughly the way that it opens.'),
    needs: referenceTo('item').optional().describe('The key or tool that unlocks it.'),
    starts: z
      .enum(['shut', 'open', 'locked', 'jammed'])
      .default('shut')
      .describe('Only a trigger or its key frees a locked door, and only a kick a jammed one.'),
    plate: z.string().max(16).optional().describe('A number on it.'),
  })
  .meta({ title: 'door' });

export type SectorPlan = z.infer<typeof SECTOR>;
export type PortalPlan = z.infer<typeof PORTAL>;
export type DoorType = z.infer<typeof DOOR_TYPE>;
export type DoorPlan = z.infer<typeof DOOR>;
