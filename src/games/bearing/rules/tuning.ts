import { z } from 'zod';

const metres = z.number().positive();
const atLeastOne = z.number().min(1);
const points = z.int().nonnegative();

/** The schema of `content/bearing/tuning.yaml`, where each figure is explained. */
export const TUNING = z.strictObject({
  survey: z.strictObject({
    baseRadiusM: metres,
    rangeM: metres,
    falloffM: metres,
    leastSeparationM: metres,
    ringM: metres,
    heightBonus: z.strictObject({ most: atLeastOne, atM: metres }),
    angleBonus: z.strictObject({ most: atLeastOne }),
  }),
  running: z.strictObject({ firstCap: atLeastOne, lastCap: atLeastOne, scoreForLastCap: points.positive() }),
  breath: z.strictObject({
    warnAt: z.number().max(1),
    warnEvery: z.number().positive(),
    wakeAt: z.number().positive(),
  }),
  reachM: metres,
  markers: z.strictObject({ faintAtM: metres, plainAtM: metres }),
  score: z.strictObject({ marker: points, wrongNumber: points, route: points, fairDetour: atLeastOne }),
});

export type Tuning = z.infer<typeof TUNING>;
