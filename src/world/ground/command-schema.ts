import { z } from 'zod';
import { ANGLE_STEPS, MOST_FLAGS, PUSH_STEPS } from './commands.ts';

const within = (most: number) => z.int().min(-most).max(most);
const push = within(PUSH_STEPS);

/** What a `PackedCommand` from outside must look like. */
export const COMMAND = z.tuple([
  within(Math.ceil(Math.PI * ANGLE_STEPS)),
  within(Math.ceil((Math.PI / 2) * ANGLE_STEPS)),
  push,
  push,
  z.int().min(0).max(MOST_FLAGS),
]);
