import { z } from 'zod';

const positive = z.number().positive();
const share = z.number().min(0).max(1);
const span = z
  .tuple([positive, positive])
  .refine(([least, most]) => least <= most, 'The first figure must not be above the second.');
const watching = { rangeM: positive, arcDegrees: positive.max(360), gain: positive, drain: positive };

export const THREATS_TUNING = z.strictObject({
  graceSeconds: positive,
  pylons: z.strictObject({
    earshotM: positive,
    heightM: positive,
    hoverM: positive,
    bob: z.strictObject({ m: positive, seconds: positive }),
    rays: z.strictObject({ hiddenAt: z.int().min(0).max(8), plainAt: z.int().min(1).max(9) }),
    stance: z.strictObject({ lowEyeM: positive, lowShare: share, highEyeM: positive }),
    spike: z.strictObject(watching),
    thorn: z.strictObject({ ...watching, turnSeconds: positive }),
    maypole: z.strictObject({
      rangeM: positive,
      lines: z.int().min(1).max(12),
      turnSeconds: positive,
      lineHeightM: positive,
      lineRadiusM: positive,
    }),
    watchdog: z.strictObject({
      ...watching,
      patrolSpeed: positive,
      chaseSpeed: positive,
      chaseAt: share,
      chaseSeconds: positive,
    }),
  }),
  guard: z.strictObject({
    arrivesAfterSeconds: positive,
    floatM: positive,
    radiusM: positive,
    sightM: positive,
    hornM: positive,
    sanctuaryM: positive,
    speed: z.strictObject({ wander: positive, chase: positive, search: positive }),
    rush: z.strictObject({ speed: positive, betweenM: span }),
    track: z.strictObject({ gain: positive, drain: positive, lingerSeconds: positive }),
    catch: z.strictObject({ gain: positive, drain: positive, fullWithinM: positive, noneBeyondM: positive }),
    wander: z.strictObject({ moveM: span, idleSeconds: span, warpShare: share, warpSeconds: positive }),
    search: z.strictObject({
      afterSeconds: positive,
      aroundM: span,
      places: z.int().min(1),
      idleSeconds: span,
      lookSeconds: span,
      slideSeconds: positive,
      blindLooks: z.int().min(1),
    }),
  }),
});

export type ThreatsTuning = z.infer<typeof THREATS_TUNING>;
export type PylonTuning = ThreatsTuning['pylons'];
export type GuardTuning = ThreatsTuning['guard'];
