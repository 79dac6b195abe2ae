import { z, type ZodType } from 'zod';
import type { Happening } from './happenings.ts';
import type { Play } from './play.ts';

/**
 * One part of one player's game, on the server. It changes progress only in an action, or along with a call
 * of `play.happen` or `play.touch`: those are the moments at which progress is saved and sent.
 */
export interface Mechanic {
  /** Once, when the player has joined and every mechanic exists. */
  enter?(): void;
  /** After each step of the player's clock. It runs 30 times a second for every player. */
  step?(): void;
  hear?(happening: Happening): void;
  /** What the player may know of things near them. It is asked after each action or happening, and every few metres. */
  nearby?(): unknown;
  /** What changes from step to step, such as a meter. It is asked after each batch of steps. */
  live?(): unknown;
  /** Whether the player's clock must run while they stand still. */
  isTimed?(): boolean;
  /** Plain data that is saved and never sent. The constructor gets it back. */
  secrets?(): unknown;
}

export interface Action<Payload = never, Outcome = unknown> {
  schema: ZodType<Payload>;
  run: (play: Play, payload: Payload) => Outcome;
}

/** Something that a player may ask for. The payload is checked against the schema before it is run. */
export function action<Payload, Outcome>(
  schema: ZodType<Payload>,
  run: (play: Play, payload: Payload) => Outcome,
): Action<Payload, Outcome> {
  return { schema, run };
}

export const ID = z.int().nonnegative();
export const COORDINATE = z.number().min(-1e6).max(1e6);
export const MAP_POINT = z.object({ x: COORDINATE, y: COORDINATE });
export const GAZE = z.object({ heading: z.number().min(-7).max(7), pitch: z.number().min(-2).max(2) });
