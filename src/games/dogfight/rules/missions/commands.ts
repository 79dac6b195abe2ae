import { z } from 'zod';

/** `engage` keeps formation until an enemy is near. `form` starts no fight. `attack` needs a target. */
export const ORDERS = ['engage', 'attack', 'cover', 'form'] as const;
export type Order = (typeof ORDERS)[number];

/** A number is packed controls. A person's first shows that their page is ready, and gives them an aircraft. */
export const COMMAND = z.union([
  z.uint32(),
  z.strictObject({ order: z.enum(ORDERS), target: z.uint32().optional() }),
  z.strictObject({ isPaused: z.boolean() }),
]);
export type Command = z.infer<typeof COMMAND>;
