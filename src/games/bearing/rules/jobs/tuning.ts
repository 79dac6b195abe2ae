import { z } from 'zod';

const metres = z.number().positive();
const atLeastOne = z.number().min(1);
const points = z.int().nonnegative();
const share = z.number().min(0).max(1);
const degrees = z.number().min(1).max(89);

export const JOBS_TUNING = z.strictObject({
  running: z.strictObject({
    firstCap: atLeastOne,
    lastCap: atLeastOne,
    scoreForLastCap: points.positive(),
    boots: z.number().nonnegative(),
  }),
  markers: z.strictObject({ faintAtM: metres, plainAtM: metres, longerSight: atLeastOne }),
  score: z.strictObject({
    marker: points,
    wrongNumber: points,
    falseFix: points,
    route: points,
    fairDetour: atLeastOne,
    hazard: points,
    inTime: points,
    lateShare: share,
  }),
  searching: z.strictObject({ map: atLeastOne, meter: atLeastOne, finder: atLeastOne, lattice: atLeastOne }),
  limit: z.strictObject({
    metresPerSecond: z.number().positive(),
    secondsPerMarker: z.number().nonnegative(),
  }),
  meter: z.strictObject({ halfAtM: metres }),
  finder: z.strictObject({ beamDegrees: degrees, leastCrossingDegrees: degrees, fixWithinM: metres }),
  lattice: z.strictObject({ laneM: metres }),
  mix: z.strictObject({
    eachOtherHandset: share.max(1 / 3),
    timed: share,
    pylons: share,
    guards: share,
    later: share,
  }),
});
