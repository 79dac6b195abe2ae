import { z } from 'zod';

export const POWER_TUNING = z.strictObject({
  count: z.int().positive(),
  repairSeconds: z.number().positive(),
  burnOutChance: z.number().min(0).max(1),
  mostBurnOuts: z.int().nonnegative(),
  districtM: z.number().positive(),
  settlementMapM: z.number().positive(),
});
