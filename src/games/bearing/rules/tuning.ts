import { z } from 'zod';
import { GUIDES_TUNING } from './guides/tuning.ts';
import { JOBS_TUNING } from './jobs/tuning.ts';
import { POWER_TUNING } from './power/tuning.ts';
import { THREATS_TUNING } from './threats/tuning.ts';
import { TRANSPORT_TUNING } from './transport/tuning.ts';
import { VIEWS_TUNING } from './views/tuning.ts';

const metres = z.number().positive();
const atLeastOne = z.number().min(1);

/** The schema of each file in `content/bearing/tuning`, by the file's name. */
export const TUNINGS = {
  body: z.strictObject({
    breath: z.strictObject({
      warnAt: z.number().max(1),
      warnEvery: z.number().positive(),
      wakeAt: z.number().positive(),
    }),
    reachM: metres,
  }),
  survey: z.strictObject({
    baseRadiusM: metres,
    rangeM: metres,
    falloffM: metres,
    leastSeparationM: metres,
    ringM: metres,
    heightBonus: z.strictObject({ most: atLeastOne, atM: metres }),
    angleBonus: z.strictObject({ most: atLeastOne }),
  }),
  guides: GUIDES_TUNING,
  jobs: JOBS_TUNING,
  power: POWER_TUNING,
  threats: THREATS_TUNING,
  transport: TRANSPORT_TUNING,
  views: VIEWS_TUNING,
};

export type Tuning = { [Name in keyof typeof TUNINGS]: z.infer<(typeof TUNINGS)[Name]> };
