import { z } from 'zod';

export const WORLD_ID = z.string().max(64).optional();

export const EDITION_ID = z.string().max(64).optional();

export const JOIN = z.object({
  world: WORLD_ID,
  edition: EDITION_ID,
  link: z.string().max(64).default(''),
  rejoin: z.boolean().default(false),
});
