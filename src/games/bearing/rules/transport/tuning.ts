import { z } from 'zod';
import { ROAD_KINDS } from '../../../../world/format/features.ts';

const positive = z.number().positive();

export const TRANSPORT_TUNING = z.strictObject({
  trucks: z.strictObject({
    count: z.int().min(2),
    fromGuidesM: positive,
    seenWithinM: positive,
    hintRadiusM: positive,
    repairSeconds: positive,
  }),
  horn: z.strictObject({
    rangeM: positive,
    soundSpeed: positive,
    rechargeSeconds: positive,
    blurDegrees: z.number().min(0).max(90),
  }),
  ride: z.strictObject({
    speed: positive,
    boardWithinM: positive,
    pickUpWithinM: positive,
    weighsByClass: z.boolean(),
    classWeights: z.record(z.enum(ROAD_KINDS), positive),
  }),
  camera: z.strictObject({
    aheadM: z.array(positive).min(1),
    ease: z.number().positive().max(1),
    heightM: positive,
  }),
});
