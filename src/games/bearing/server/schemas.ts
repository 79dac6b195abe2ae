import { z } from 'zod';
import { COMMAND } from '../../../world/ground/command-schema.ts';
import { COORDINATE, ID } from '../rules/mechanic.ts';
import { MOST_STROKE_POINTS, MOST_STROKES } from '../rules/pencil.ts';
import { MOST_COMMANDS_AT_ONCE } from '../rules/protocol.ts';

const stroke = z.object({
  id: ID,
  kind: z.enum(['pencil', 'bearing']),
  points: z
    .array(COORDINATE)
    .min(4)
    .max(2 * MOST_STROKE_POINTS)
    .refine(({ length }) => length % 2 === 0),
});

/** What the commands that are not actions must look like. */
export const SCHEMAS = {
  walk: z.compile(
    z.object({
      first: ID,
      commands: z.array(COMMAND).max(MOST_COMMANDS_AT_ONCE),
      goesOn: z.boolean().optional(),
    }),
  ),
  pencil: z.union([z.object({ add: stroke }), z.object({ erase: z.array(ID).max(MOST_STROKES) })]),
};
