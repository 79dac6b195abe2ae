import { z } from 'zod';

const metres = z.number().positive();
const atLeastOne = z.number().min(1);
const points = z.int().nonnegative();

export const JOBS_TUNING = z.strictObject({
  running: z.strictObject({ firstCap: atLeastOne, lastCap: atLeastOne, scoreForLastCap: points.positive() }),
  markers: z.strictObject({ faintAtM: metres, plainAtM: metres }),
  score: z.strictObject({ marker: points, wrongNumber: points, route: points, fairDetour: atLeastOne }),
});
