import { z } from 'zod';
import { COMMANDER } from './commander.ts';
import { FORMATIONS, SLOTS } from './formations.ts';
import { CATEGORIES } from './tables.ts';

const METRES = z.number().min(-1e5).max(1e5);
const POINT = z.strictObject({ x: METRES, y: METRES });
const FACING = z.number().min(-7).max(7).optional();
const UNIT = z.int().min(0).max(1e6);
const FORMATION = z.int().min(0).lt(FORMATIONS);

/** What a player can send. One that makes no sense just now is answered with a `refused` piece of news. */
export const COMMAND = z.discriminatedUnion('type', [
  /** Free. The squad goes there in `defend` mode, and holds its ground. */
  z.strictObject({ type: z.literal('move'), to: POINT, facing: FACING }),
  /** Free. The squad follows this enemy in `advance` mode, and counts it the highest threat. */
  z.strictObject({ type: z.literal('attack'), unit: UNIT }),
  /** `hold` and `reform` turn towards `to`, and stay where they are. */
  z.strictObject({ type: z.literal('manoeuvre'), category: z.enum(CATEGORIES), to: POINT }),
  /** One of the action bar's. It is aimed at the best target near `at`. */
  z.strictObject({ type: z.literal('ability'), ability: z.string().max(100), at: POINT }),
  /** The squad walks to one of the board's `things`, and the commander uses it. */
  z.strictObject({ type: z.literal('interact'), unit: UNIT }),
  /** All that a downed commander can do. */
  z.strictObject({ type: z.literal('revive') }),
  z.strictObject({ type: z.literal('formation'), index: FORMATION }),
  z.strictObject({ type: z.literal('edit'), index: FORMATION, slots: SLOTS }),
  /** It stops the battle only for someone who plays alone. */
  z.strictObject({ type: z.literal('pause'), isPaused: z.boolean() }),
]);

/** What the rules take. Only the room may feed `muster`, which brings a person's saved squad onto the field. */
export const INPUT = z.union([COMMAND, z.strictObject({ type: z.literal('muster'), commander: COMMANDER })]);

export type Command = z.infer<typeof COMMAND>;
export type Input = z.infer<typeof INPUT>;
