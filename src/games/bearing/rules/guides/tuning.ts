import { z } from 'zod';

const metres = z.number().positive();

export const GUIDES_TUNING = z.strictObject({
  existM: metres,
  showM: metres,
  hintRadiusM: metres,
  firstHintRadiusM: metres,
  chair: z.strictObject({ nearestM: metres, farthestM: metres, showM: metres, carryM: metres }),
});
