import { z } from 'zod';

export const THREATS_TUNING = z.strictObject({});
