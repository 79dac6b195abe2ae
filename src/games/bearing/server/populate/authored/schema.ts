import { z } from 'zod';
import { messageKey, type ContentKind } from '../../../../../loader/content-kind.ts';
import { FIRST_AUTHORED_ID } from '../../../rules/ids.ts';
import { HANDSETS } from '../../../rules/jobs/layer.ts';
import { PYLON_KINDS } from '../../../rules/threats/state.ts';

export const LAST_AUTHORED_ID = 9999;
const MOST_CORNERS = 500;
/** Finding the shortest round takes twice as long with each marker. */
const MOST_MARKERS = 10;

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
    area: z.array(PLACE).min(3).max(MOST_CORNERS).optional().describe('Its corners, in order.'),
    markers: z.array(PLACE).min(1).max(MOST_MARKERS).optional().describe('The same on every attempt.'),
    handset: z.enum(HANDSETS).optional(),
    isTimed: z.boolean().optional(),
    hazard: z.enum(['none', 'guard', ...PYLON_KINDS]).optional(),
    afterJobs: z.int().min(0).optional().describe('It is offered once the player has finished so many jobs.'),
    brief: messageKey('job.*.name').optional().describe('What the Guide says of it.'),
  }),
  trucks: changes('truck', {
    at: at.describe('It is parked at the nearest roadside with room.'),
    name: z.string().trim().min(1).max(40).optional(),
  }),
  benches: changes('bench', { at, facing }),
  views: changes('scenic view', { at, facing, ...CAMERA }),
  pylons: changes('pylon', { at, kind: z.enum(PYLON_KINDS).optional() }),
});

export type AuthoredLayer = z.infer<typeof LAYER>;
export type AuthoredPlace = z.infer<typeof PLACE>;

export const LAYER_KIND: ContentKind<AuthoredLayer> = {
  name: 'layer',
  about: "An author's changes to what populating puts on one land. See [Layers](bearing/layers.md).",
  files: 'layers/*.yaml',
  areFilesApart: true,
  schema: LAYER,
};
