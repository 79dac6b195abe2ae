/** What triggers can ask and do, and the cinematics, puzzles, items and notes that they work with. */
import { z } from 'zod';
import { idOf, messageKey, referenceTo } from '../../../../loader/content-kind.ts';
import { triggerSchemas } from '../../../../loader/trigger-schema.ts';
import { HEADING, POINT, RECTANGLE } from './building.ts';
import { CAMERAS, MOODS, SCHEDULES, SOUNDS, SPEAKERS, WEATHERS } from './names.ts';

const nameOf = (sort: string) => z.string().min(1).meta({ suggests: sort });
const who = nameOf('who').describe('`player`, `creature`, a thing, or the group `roamers` or `anyone`.');
const somewhere = nameOf('somewhere').describe('`player`, `creature`, a thing, a door or a mark.');
const seconds = z.number().min(0);
const value = z.union([z.number(), z.string(), z.boolean()]);
const range = { atLeast: z.number().optional(), atMost: z.number().optional() };
const call = z.strictObject({ name: referenceTo('script'), with: z.json().optional() });

const CONDITIONS = {
  inside: z
    .strictObject({
      area: nameOf('area').describe('A sector or a region.'),
      who: who.default('player'),
      fasterThan: z.number().optional().describe('In m/s.'),
      slowerThan: z.number().optional().describe('In m/s.'),
    })
    .describe('Somebody is in a sector or a region.'),
  sees: z
    .strictObject({
      who: who.default('player'),
      what: z
        .string()
        .min(1)
        .describe('`player`, `creature`, a thing, a door, a mark, or any way into a sector.'),
      degrees: z.number().positive().max(360).default(100).describe('The whole width of the view.'),
    })
    .describe('One has another, or a mark, in view. Within `held`, for some time.'),
  property: z
    .strictObject({
      of: nameOf('anything').describe('`player`, `creature`, a door, a lamp, a thing, a puzzle or a sector.'),
      name: z.string().min(1),
      is: value.optional(),
      ...range,
    })
    .describe("A property of something's state compares so."),
  hour: z.strictObject(range).describe('The time of day, from 0 to 24, is within a range.'),
  weather: z.enum(WEATHERS).describe('The weather is this.'),
  holds: referenceTo('item').describe('The player has an item.'),
  hasRead: referenceTo('note').describe('The player has read a note, and put it down.'),
  used: referenceTo('thing').describe('The instant at which the player uses a thing.'),
  solved: referenceTo('puzzle').describe('A puzzle is solved.'),
  quiet: z.literal(true).describe('Nobody is speaking, and no cinematic is running.'),
  script: call.describe('A function of a script returns true.'),
};

const ACTIONS = {
  sound: z
    .strictObject({
      name: z.enum(SOUNDS),
      at: somewhere.default('player'),
      db: z.number().max(140).default(70).describe('At one metre.'),
      lures: z.boolean().default(false).describe('The creature takes it for the player.'),
    })
    .describe('Plays a sound.'),
  say: z
    .strictObject({ who: z.enum(SPEAKERS), line: messageKey('tower.lines.*'), seconds: seconds.default(4) })
    .describe('Speaks a line, after those that are waiting.'),
  objective: messageKey('tower.objectives.*').describe('Says what to do next.'),
  chapter: messageKey('tower.chapters.*').describe("Shows a chapter's title."),
  mood: z.enum(MOODS).describe('Changes the music.'),
  show: referenceTo('thing').describe('Shows a thing.'),
  hide: nameOf('who').describe('Hides a thing, or takes `creature` away.'),
  give: referenceTo('item').describe('Gives the player an item.'),
  take: referenceTo('item').describe('Takes an item from the player.'),
  spawn: z
    .strictObject({ who, at: referenceTo('mark') })
    .describe('Puts the player, the creature or a thing at a mark.'),
  creature: z
    .strictObject({
      orders: z.enum(['stand', 'walk', 'prowl', 'chase', 'rest']),
      marks: z.array(referenceTo('mark')).default([]).describe('Where it walks to, or its round.'),
    })
    .describe('Directs the creature. It heeds the player only on the prowl and in a chase.'),
  cinematic: referenceTo('cinematic').describe('Starts a cinematic.'),
  setProperty: z
    .strictObject({ of: nameOf('anything'), name: z.string().min(1), to: value })
    .describe("Sets a property of something's state."),
  light: z
    .strictObject({
      of: nameOf('lights').describe('A lamp, a circuit or a sector.'),
      schedule: z.enum(SCHEDULES),
    })
    .describe('Changes how lamps burn.'),
  setHour: z.number().min(0).max(24).describe('Sets the time of day.'),
  setWeather: z.enum(WEATHERS).describe('Sets the weather.'),
  door: z
    .strictObject({
      id: referenceTo('door'),
      to: z.enum(['open', 'burst', 'shut', 'slam', 'lock', 'unlock']),
    })
    .describe('Works a door.'),
  swap: referenceTo('sector').describe('Makes a sector the active one of its place.'),
  carry: z
    .strictObject({ from: referenceTo('sector'), to: referenceTo('sector') })
    .describe('Takes the player to the same spot of another sector, as a lift does.'),
  fright: z.number().min(0).max(1).describe('Frightens the player.'),
  shake: seconds.describe('Shakes the building for some seconds.'),
  checkpoint: z.string().min(1).describe('Saves, under a name.'),
  caught: z.literal(true).describe('The player is caught.'),
  end: messageKey('tower.endings.*').describe('Ends the episode.'),
  script: call.describe('Runs a function of a script.'),
};

const schemas = triggerSchemas({ conditions: CONDITIONS, actions: ACTIONS });
export const TRIGGER = schemas.trigger;
export const ACTION = schemas.action;
export type Conditions = { [Verb in keyof typeof CONDITIONS]: z.output<(typeof CONDITIONS)[Verb]> };
export type Actions = { [Verb in keyof typeof ACTIONS]: z.output<(typeof ACTIONS)[Verb]> };

export const MARK = z.strictObject({ id: idOf('mark'), ...POINT, heading: HEADING }).meta({ title: 'mark' });

export const REGION = z
  .strictObject({ id: idOf('region'), ...RECTANGLE, z: POINT.z.describe('Its floor. It is 2.5 m high.') })
  .meta({ title: 'region' });

export const RAIL = z
  .strictObject({
    id: idOf('rail', { mustBeUsed: true }),
    points: z
      .array(z.strictObject(POINT))
      .min(1)
      .describe("Where the player's feet go, from wherever they are."),
    speed: z.number().positive().describe('In m/s.'),
    boost: z.number().min(0).default(0).describe('What each rapid press adds to the speed, for a moment.'),
  })
  .meta({ title: 'rail' });

const PROMPT = z
  .strictObject({
    type: z.enum(['timed', 'rapid']).describe('One press in time, or many.'),
    label: messageKey('tower.prompts.*').describe('What it asks for.'),
    presses: z
      .int()
      .min(1)
      .optional()
      .describe('Rapid presses that pass it. Without, they only speed the rail.'),
    ifMissed: z
      .array(ACTION)
      .default([])
      .describe('If there are any, the cinematic stops with these when the shot ends unanswered.'),
  })
  .meta({ title: 'prompt' });

const SHOT = z
  .strictObject({
    camera: z
      .enum(CAMERAS)
      .default('eyes')
      .describe(
        '`corner` peers from `from` as the player comes round, `fixed` stays there, and `follow` turns from there after its target.',
      ),
    from: z.strictObject(POINT).optional().describe('Where the camera stands.'),
    target: somewhere.optional().describe('What it looks at. With `eyes`, the player turns to it.'),
    seconds: z
      .number()
      .positive()
      .optional()
      .describe("The longest that it lasts. A rail's end or a passed prompt also ends it."),
    rail: referenceTo('rail').optional().describe('The player moves along this.'),
    prompt: PROMPT.optional(),
    do: z.array(ACTION).default([]).describe('What happens as it begins.'),
  })
  .refine(
    (shot) => shot.seconds ?? shot.rail ?? shot.prompt?.presses,
    'A shot needs seconds, a rail or presses to end it',
  )
  .meta({ title: 'shot' });

export const CINEMATIC = z
  .strictObject({
    id: idOf('cinematic'),
    shots: z.array(SHOT).min(1).describe('In order. The player has no control until the last ends.'),
    after: z.array(ACTION).default([]).describe('What happens once the last has ended.'),
  })
  .meta({ title: 'cinematic' });

export const ITEM = z
  .strictObject({
    id: idOf('item', { messages: ['tower.items.*.name', 'tower.items.*.about'] }),
    icon: z
      .enum(['key', 'fuse', 'pistol', 'round', 'torch', 'radio', 'book', 'letter', 'tool'])
      .describe('Its picture.'),
    amps: z.int().positive().optional().describe("A fuse's rating."),
  })
  .meta({ title: 'item' });

export const NOTE = z
  .strictObject({
    id: idOf('note', { mustBeUsed: true, messages: ['tower.notes.*.title', 'tower.notes.*.text'] }),
    hand: z.enum(['typed', 'pen', 'scrawl', 'crayon', 'print']).describe('How it is written.'),
  })
  .meta({ title: 'note' });

const puzzleId = idOf('puzzle', { messages: ['tower.puzzles.*.title', 'tower.puzzles.*.hint'] });
export const PUZZLE = z.discriminatedUnion('type', [
  z
    .strictObject({
      id: puzzleId,
      type: z.literal('fuses'),
      slots: z
        .array(
          z.strictObject({ label: messageKey('tower.circuits.*'), fuse: referenceTo('item').optional() }),
        )
        .min(1)
        .describe('Each way of the box, and the fuse that belongs in it, if any.'),
    })
    .meta({ title: 'fuse box' }),
  z
    .strictObject({
      id: puzzleId,
      type: z.literal('dials'),
      code: z
        .string()
        .regex(/^\d{1,6}$/)
        .describe('Its digits.'),
    })
    .meta({ title: 'combination lock' }),
]);

export type Rail = z.infer<typeof RAIL>;
export type Shot = z.infer<typeof SHOT>;
export type Cinematic = z.infer<typeof CINEMATIC>;
export type Puzzle = z.infer<typeof PUZZLE>;
