import type { Checker, ContentKind } from '../../../../loader/content-kind.ts';
import { aircraftTableSchema, type AircraftTable, type AircraftType } from './aircraft-type.ts';
import { airframeOf } from './airframe.ts';
import { measurePerformance } from './performance.ts';

/** Pilots fly no slower than this multiple of the stalling speed, so an aircraft must be able to. */
const LEAST_CRUISING_PACE = 1.6;

function checkType(type: AircraftType, index: number, checker: Checker): void {
  const at = (...keys: PropertyKey[]) => ['aircraft', index, ...keys];
  if (type.takeOffKg <= type.emptyKg)
    checker.fault(at('takeOffKg'), 'It must be more than the empty weight.');
  if (type.role === 'fighter' && type.mounts.length === 0)
    checker.fault(at('role'), 'A fighter needs a gun mount.');
  if (type.bombs > 0 && type.mounts.length > 0)
    checker.warn(at('bombs'), 'They are never dropped, because the trigger fires the mounts.');
  for (const key of ['mounts', 'gunners'] as const)
    type[key].forEach(({ at: [x, y, z] }, gun) => {
      if (Math.abs(x) > type.spanM / 2 || Math.abs(y) > 0.6 * type.lengthM || Math.abs(z) > type.heightM)
        checker.fault(at(key, gun, 'at'), 'The muzzle is off the aircraft.');
    });

  const { cruiseSpeed, stallSpeed } = airframeOf(type);
  if (cruiseSpeed < LEAST_CRUISING_PACE * stallSpeed)
    return checker.fault(
      at('powerKw'),
      'It is too little for this weight and wing: the aircraft can barely fly.',
    );
  const flown = measurePerformance(type);
  for (const [key, tolerance] of [['topSpeedKmh', 0.1] as const, ['climbMs', 0.4] as const])
    if (Math.abs(flown[key] / type.published[key] - 1) > tolerance)
      checker.warn(
        at('published', key),
        `In flight it is ${Math.round(flown[key])}. Check the power, weight and drag.`,
      );
}

export const AIRCRAFT_KIND: ContentKind<AircraftTable> = {
  name: 'aircraft',
  about: 'The real figures of each aircraft, from which its handling, hit boxes and model derive.',
  files: 'aircraft.yaml',
  schema: aircraftTableSchema,
  check: ({ aircraft }, checker) => aircraft.forEach((type, index) => checkType(type, index, checker)),
};
