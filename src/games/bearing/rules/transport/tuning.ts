import { z } from 'zod';

export const TRANSPORT_TUNING = z.strictObject({});
