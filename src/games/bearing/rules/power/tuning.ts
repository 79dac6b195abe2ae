import { z } from 'zod';

export const POWER_TUNING = z.strictObject({});
