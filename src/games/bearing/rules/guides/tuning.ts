import { z } from 'zod';

export const GUIDES_TUNING = z.strictObject({});
