import { z } from 'zod';
import { ANGLE_STEPS, MOST_FLAGS, PUSH_STEPS } from '../rules/commands.ts';
import { MOST_STROKE_POINTS, MOST_STROKES } from '../rules/pencil.ts';
import { MOST_COMMANDS_AT_ONCE } from '../rules/protocol.ts';

const within = (most: number) => z.int().min(-most).max(most);
const id = z.int().nonnegative();
const coordinate = z.number().min(-1e6).max(1e6);
const gaze = z.object({ heading: z.number().min(-7).max(7), pitch: z.number().min(-2).max(2) });
const push = within(PUSH_STEPS);
const command = z.tuple([
  within(Math.ceil(Math.PI * ANGLE_STEPS)),
  within(Math.ceil((Math.PI / 2) * ANGLE_STEPS)),
  push,
  push,
  z.int().min(0).max(MOST_FLAGS),
]);
const stroke = z.object({
  id,
  kind: z.enum(['pencil', 'bearing']),
  points: z
    .array(coordinate)
    .min(4)
    .max(2 * MOST_STROKE_POINTS)
    .refine(({ length }) => length % 2 === 0),
});

/** What each command from a client must look like. */
export const SCHEMAS = {
  walk: z.object({ first: id, commands: z.array(command).max(MOST_COMMANDS_AT_ONCE) }),
  pencil: z.union([z.object({ add: stroke }), z.object({ erase: z.array(id).max(MOST_STROKES) })]),
  mark: z.object({
    structure: z.object({ id, x: coordinate, y: coordinate }),
    mark: z.object({ x: coordinate, y: coordinate }),
  }),
  cancelSurvey: z.null(),
  talk: z.object({ guide: id, gaze }),
  takeJob: z.object({ job: id, gaze }),
  abandonJob: z.null(),
  punch: z.object({ number: z.int().min(0).max(999), gaze }),
};
