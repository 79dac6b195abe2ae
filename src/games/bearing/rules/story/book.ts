/** The story as its content files give it. */
import { z } from 'zod';
import { idOf, referenceTo } from '../../../../loader/content-kind.ts';
import { triggerSchemas } from '../../../../loader/trigger-schema.ts';
import { GUIDE_SETTINGS } from '../guides/state.ts';
import { HANDSETS } from '../jobs/layer.ts';
import { PYLON_KINDS } from '../threats/state.ts';
import { UNLOCKS } from '../unlocks.ts';
import { SIGHTS } from './state.ts';

const name = z.string().min(1);
const role = referenceTo('role');
const scene = referenceTo('scene');

const triggers = triggerSchemas({
  conditions: {
    begun: referenceTo('task').describe('A task has begun, or was skipped.'),
    near: z
      .strictObject({ x: z.number(), y: z.number(), radiusM: z.number().min(5).max(5000) })
      .describe(
        'The player is within so many metres of a place. It belongs in a layer, which knows the land.',
      ),
  },
  actions: {
    unlock: z.enum(UNLOCKS).describe('Hands something out.'),
    remark: scene.describe('Shows a scene on a slip, while the player walks on.'),
    stage: scene.describe('Plays a scene over the set piece that reveals the pylons.'),
    end: scene.describe('Ends the story, with this scene for its epilogue.'),
  },
});

export const TRIGGER = triggers.trigger;
export type StoryTrigger = z.infer<typeof TRIGGER>;

const ask = <Kind extends string, Shape extends z.ZodRawShape>(kind: Kind, about: string, shape: Shape) =>
  z.strictObject({ kind: z.literal(kind).describe(about), ...shape }).meta({ title: `${kind} goal` });

const goal = z.discriminatedUnion('kind', [
  ask('talk', 'Find a Guide and talk to them.', {
    role,
    until: name.optional().describe("It is done only once this question of the task's scene is answered."),
  }),
  ask('errand', 'Get from the last Guide to this one within a time limit.', { role }),
  ask('job', "Finish one of a Guide's jobs.", {
    role,
    size: z.enum(['short', 'middle', 'long']).default('middle').describe("Among that Guide's unused jobs."),
    handset: z.enum(HANDSETS).default('map'),
    hazard: z.enum([...PYLON_KINDS, 'guard']).optional(),
  }),
  ask('chair', 'Bring a Guide their chair.', { role }),
  ask('survey', 'Make a survey. Skipped if there are no landmarks in sight of the Guide.', { role }),
  ask('truck', 'Repair a truck.', {
    truck: z.int().min(0).optional().describe('Its id. Without one, it is the handiest on the way.'),
  }),
  ask('ride', 'Ride from one truck to another.', { from: z.int().min(0), truck: z.int().min(0) }),
  ask('power', 'Repair a source of power. The first is a solar plant.', {}),
  ask('tower', 'Climb the tower of the last solar plant.', {}),
  ask('visit', 'Go to a ring on the map.', {
    sight: z.enum(SIGHTS).optional().describe('What lies there.'),
    isDetour: z.boolean().optional().describe('The player comes back from it, so it is kept near.'),
  }),
]);

const task = z
  .strictObject({
    id: idOf('task'),
    goal,
    scene: scene.optional().describe("What the goal's Guide says when it is done."),
    do: z.array(triggers.action).optional().describe('What happens when it is done, or skipped.'),
  })
  .meta({ title: 'task' });

/** What a beat's `if` says of a task that the land has no room for. */
export const SKIPPED = 'skipped';

const replies = z.record(name, name);
const shared = {
  by: name.optional().describe("The character who speaks, if not the scene's Guide."),
  if: replies
    .optional()
    .describe('Only if these remembered questions had these replies, or these tasks were `skipped`.'),
  unless: replies.optional().describe('Only if they did not.'),
};
const speech = z.strictObject({ say: name.describe('Its message is `scene.SCENE.NAME`.'), ...shared });
const question = z.strictObject({
  ask: name.describe('Its messages are `ask`, and `REPLY.reply` and `REPLY.answer`, in `scene.SCENE.NAME`.'),
  replies: z.array(name).min(2).max(4),
  remember: z.boolean().optional().describe('The reply is kept, as a variable named after the question.'),
  ...shared,
});
const beat = z.union([name, speech.meta({ title: 'speech' }), question.meta({ title: 'question' })], {
  error: "Expected a speech's name, { say } or { ask, replies }",
});

export const STORY_SCHEMA = z.strictObject({
  roles: z
    .record(
      idOf('role', { mustBeUsed: true }),
      z
        .strictObject({
          guide: z.int().min(0).optional().describe('Always this Guide, if the land has so many.'),
          settings: z.array(z.enum(GUIDE_SETTINGS)).optional().describe('Where they would best be found.'),
          isExtra: z
            .boolean()
            .optional()
            .describe("Whoever is on the way. Otherwise its id is a character's."),
        })
        .meta({ title: 'role' }),
    )
    .describe('The parts that casting gives to Guides.'),
  extras: z
    .partialRecord(z.enum([...GUIDE_SETTINGS, 'anywhere']), z.array(idOf('character')))
    .describe('Characters for the other Guides, by the setting that their lines fit.'),
  looks: z
    .record(name, z.int().min(0))
    .describe("Seeds of characters' faces and clothes. Others look as chance has it."),
  chapters: z
    .array(
      z
        .strictObject({
          id: idOf('chapter', { messages: ['chapter.*'] }),
          pages: z.int().min(0).default(0).describe('Diary pages on its routes: `diary.CHAPTER.1` onwards.'),
          tasks: z.array(task).min(1).describe('Each begins when the one before is done.'),
        })
        .meta({ title: 'chapter' }),
    )
    .min(1)
    .describe('In order.'),
  oddments: z.int().min(1).describe('What the tins with no diary page hold: `oddment.1` onwards.'),
  scenes: z
    .record(idOf('scene', { mustBeUsed: true }), z.array(beat).min(1))
    .describe('What is said, in order.'),
  triggers: z.array(TRIGGER).default([]).describe('They hear every happening, as an event.'),
});

export type StoryBook = z.infer<typeof STORY_SCHEMA>;
export type TaskEntry = z.infer<typeof task> & { chapter: string };
export type Wanted = z.infer<typeof goal>;
export type BeatEntry = z.infer<typeof speech> | z.infer<typeof question>;

export const tasksOf = ({ chapters }: StoryBook): TaskEntry[] =>
  chapters.flatMap(({ id, tasks }) => tasks.map((each) => ({ ...each, chapter: id })));

export const beatsOf = ({ scenes }: StoryBook, id: string): BeatEntry[] =>
  (scenes[id] ?? []).map((each) => (typeof each === 'string' ? { say: each } : each));

/** Whether a goal is a job with a handset or a hazard of its own, which the story cannot well do without. */
export function isSpecialJob(goal: Wanted): boolean {
  return goal.kind === 'job' && ((goal.handset ?? 'map') !== 'map' || goal.hazard !== undefined);
}
