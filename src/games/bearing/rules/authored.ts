/** An author's layer: changes to what populating puts on one land. */
import { z } from 'zod';
import { messageKey, type ContentKind } from '../../../loader/content-kind.ts';
import { FIRST_AUTHORED_ID } from './ids.ts';
import { HANDSETS } from './jobs/layer.ts';
import { TRIGGER } from './story/book.ts';
import { STORY_KIND } from './story/kind.ts';
import { analyseAdded } from './story/plot.ts';
import { PYLON_KINDS } from './threats/state.ts';

export const LAST_AUTHORED_ID = 9999;
const MOST_CORNERS = 500;
/** Finding the shortest round takes twice as long with each marker. */
export const MOST_MARKERS = 10;

/** The sets of marker places that a building can have. */
export const PRESET_NAMES = ['home', 'large', 'hall', 'tower', 'walled', 'object', 'none'] as const;

const PLACE = z
  .strictObject({
    x: z.number().optional().describe("Metres east of the land's west edge."),
    y: z.number().optional().describe('Metres north of its south edge.'),
    lat: z.number().min(-90).max(90).optional().describe('Degrees north, on a real place.'),
    lon: z.number().min(-180).max(180).optional().describe('Degrees east.'),
  })
  .refine(
    (place) => ['x y', 'lat lon'].includes(Object.keys(place).sort().join(' ')),
    'A place needs x and y, or else lat and lon.',
  )
  .meta({ title: 'place' });

const OUTLINE = z.array(PLACE).min(3).max(MOST_CORNERS).optional();

const SITE = z
  .strictObject({
    x: z.number().describe('Metres east.'),
    y: z.number().describe('Metres north.'),
    weight: z.number().optional().describe('In square metres. More of it makes the cell larger.'),
  })
  .meta({ title: 'Voronoi site' });

const FACING = z.number().min(0).max(360).describe('Degrees clockwise from north.');

const CAMERA = {
  heightM: z.number().min(0.5).max(1000).optional().describe('Above the ground or the water.'),
  pitch: z.number().min(-80).max(80).optional().describe('Degrees above level.'),
  fov: z.number().min(10).max(100).optional().describe('Degrees from the top of the picture to its bottom.'),
};

/** Changes by id. Each says only what is to differ. */
function changes<Shape extends z.ZodRawShape>(title: string, shape: Shape) {
  const id = z.string().regex(/^(0|[1-9]\d{0,7})$/, 'An id is a whole number.');
  const remove = z.literal(true).optional().describe('Takes it away. Its id is not used again.');
  const change = z
    .strictObject({ ...shape, remove })
    .refine((it) => !('remove' in it) || Object.keys(it).length === 1, 'What is removed takes no other keys.')
    .meta({ title });
  return z
    .record(id, change)
    .nullish()
    .describe(`By id. A new id, from ${FIRST_AUTHORED_ID} to ${LAST_AUTHORED_ID}, adds one.`);
}

const at = PLACE.optional();
const facing = FACING.optional();

const LAYER = z.strictObject({
  land: z
    .string({ error: ({ input }) => (typeof input === 'number' ? 'Put the hash in quotes.' : undefined) })
    .regex(/^[\da-f]{16}$/i, 'A hash is 16 of the characters 0-9 and a-f.')
    .describe('The hash of the land that it is for, as `trigpoint world info` shows it.'),
  camp: z.strictObject({ at, facing }).optional().describe('The middle of the base camp, and its view.'),
  guides: changes('Guide', {
    at,
    facing,
    character: messageKey('guide.*').optional().describe('One of the extras of the story.'),
    chair: at.describe('Where their chair is hidden, in their sight.'),
    photo: z
      .strictObject({ at: PLACE, facing: FACING, ...CAMERA })
      .optional()
      .describe("Their hint's photo: from near them, of something on the map."),
  }),
  jobs: changes('job', {
    guide: z.int().min(0).optional().describe('The id of the Guide who offers it.'),
    area: OUTLINE.describe('Its corners, in order.'),
    markers: z.array(PLACE).min(1).max(MOST_MARKERS).optional().describe('The same on every attempt.'),
    sites: z
      .array(SITE)
      .min(2)
      .max(MOST_MARKERS)
      .optional()
      .describe("An attempt draws one marker from each site's cell."),
    guardArea: OUTLINE.describe('Where its Guard may go, if not all over its area.'),
    handset: z.enum(HANDSETS).optional(),
    isTimed: z.boolean().optional(),
    hazard: z.enum(['none', 'guard', ...PYLON_KINDS]).optional(),
    afterJobs: z.int().min(0).optional().describe('It is offered once the player has finished so many jobs.'),
    brief: messageKey('job.*.name').optional().describe('What the Guide says of it.'),
  }),
  trucks: changes('truck', {
    at: at.describe('It is parked at the nearest roadside with room.'),
    name: z.string().trim().min(1).max(40).optional(),
    catchment: OUTLINE.describe('It serves the roads in this outline, even if another truck is nearer.'),
  }),
  links: changes('road link', {
    path: z
      .array(PLACE)
      .min(2)
      .max(MOST_CORNERS)
      .optional()
      .describe('A new track, from one road to another.'),
    isCut: z
      .boolean()
      .optional()
      .describe('No track is laid. Trucks keep off the roads where it crosses them.'),
  }),
  stamps: changes('marker stamp', {
    at: at.describe("On a structure in a job's area."),
    preset: z.enum(PRESET_NAMES).optional().describe('The marker places that it has, in place of its own.'),
  }),
  benches: changes('bench', { at, facing }),
  views: changes('scenic view', { at, facing, ...CAMERA }),
  pylons: changes('pylon', { at, kind: z.enum(PYLON_KINDS).optional() }),
  triggers: z.array(TRIGGER).optional().describe("They run beside the story's, on this land alone."),
});

export type AuthoredLayer = z.infer<typeof LAYER>;
export type AuthoredPlace = z.infer<typeof PLACE>;

export const LAYER_KIND: ContentKind<AuthoredLayer> = {
  name: 'layer',
  about: "An author's changes to what populating puts on one land. See [Layers](bearing/layers.md).",
  files: 'layers/*.yaml',
  areFilesApart: true,
  schema: LAYER,
  check({ triggers }, checker) {
    const story = checker.valueOf(STORY_KIND);
    if (story && triggers) checker.report(analyseAdded(story, triggers));
  },
};
