import { z } from 'zod';

export const VIEWS_TUNING = z.strictObject({});
