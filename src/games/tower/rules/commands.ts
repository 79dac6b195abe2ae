import { z } from 'zod';

const push = z.number().min(-1).max(1);

/** What is done on a screen. */
const ACT = z.union([
  /** Puts down a note, or steps back from a puzzle. */
  z.strictObject({ type: z.literal('close') }),
  /** Puts a fuse in a way of the box, or with '' empties it. What was there goes back in the pocket. */
  z.strictObject({ type: z.literal('fit'), slot: z.int().min(0), item: z.string() }),
  /** Throws the box's main switch. */
  z.strictObject({ type: z.literal('throw') }),
  z.strictObject({ type: z.literal('dial'), code: z.string() }),
  /** After being caught: back to the last checkpoint. */
  z.strictObject({ type: z.literal('retry') }),
]);

/** One step's input. */
export const COMMAND = z.strictObject({
  heading: z.number(),
  pitch: z.number(),
  forward: push,
  right: push,
  /** These are true while their keys are held. */
  hurry: z.boolean(),
  crouch: z.boolean(),
  aim: z.boolean(),
  /** These are true for one step after a press. `tap` is a press of the hurry key, and `use` also answers prompts. */
  tap: z.boolean(),
  use: z.boolean(),
  fire: z.boolean(),
  torch: z.boolean(),
  act: ACT.optional(),
});

export type Act = z.infer<typeof ACT>;
export type Command = z.infer<typeof COMMAND>;

export const IDLE: Command = {
  heading: 0,
  pitch: 0,
  forward: 0,
  right: 0,
  hurry: false,
  crouch: false,
  aim: false,
  tap: false,
  use: false,
  fire: false,
  torch: false,
};
