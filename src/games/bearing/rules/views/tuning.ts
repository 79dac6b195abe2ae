import { z } from 'zod';

const positive = z.number().positive();

export const VIEWS_TUNING = z.strictObject({
  holdSeconds: positive,
  bench: z.strictObject({ showM: positive, restSeconds: positive }),
  boost: z.strictObject({ minutes: positive, gain: z.number().min(0).max(1) }),
});
