import { z, type ZodType } from 'zod';
import { courseSchema } from '../../../world/course/course.ts';
import { COMMAND } from '../../../world/ground/command-schema.ts';
import { DRILLS } from '../rules/event.ts';
import { MOST_MOVES_AT_ONCE, MOST_STEPS_IN_A_MOVE, type Order } from '../rules/run/protocol.ts';
import type { RaceCommand } from '../rules/run/race.ts';

const metres = z.number().min(-1e6).max(1e6);
const place = z.object({ x: metres, y: metres, z: metres });
const station = place.extend({ heading: z.number() });

const MOVE = z.union([
  z.tuple([z.literal('go'), z.int().min(1).max(MOST_STEPS_IN_A_MOVE), COMMAND]),
  z.tuple([z.literal('punch'), z.int().min(0)]),
  z.tuple([z.literal('mark'), metres, metres]),
  z.tuple([z.enum(['aid', 'peek', 'next', 'retire'])]),
]);

/** What a player may send. */
export const ORDER: ZodType<Order> = z.union([
  z.literal('ready'),
  z.object({ first: z.int().min(0), moves: z.array(MOVE).max(MOST_MOVES_AT_ONCE) }),
]);

const LAYOUT = z.object({
  course: courseSchema,
  drill: z.enum(DRILLS),
  start: station,
  flags: z.array(place.extend({ kind: z.enum(['control', 'finish']), code: z.string() })),
  corridor: z.object({ legs: z.array(z.array(metres)), halfWidthM: metres }).optional(),
  drops: z.array(station.extend({ circle: z.object({ x: metres, y: metres, radiusM: metres }) })),
});

/** What a recording may hold. */
export const RACE_COMMAND: ZodType<RaceCommand> = z.union([
  ORDER,
  z.object({ layout: LAYOUT }),
  z.literal('rejoined'),
]);
