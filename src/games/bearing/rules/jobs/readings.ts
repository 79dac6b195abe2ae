import { distance } from '../../../../kit/sim/exact-math.ts';
import type { MapPoint } from '../survey.ts';
import type { Tuning } from '../tuning.ts';
import type { Attempt, Marker } from './attempt.ts';
import { degreesTo } from './finder.ts';
import { lanesAt, type Lanes } from './lattice.ts';
import { strengthAt, type MeterReading } from './meter.ts';

/** What the handset in hand shows. Each handset has one of these. */
export interface Readings {
  meter?: MeterReading;
  /** In whole degrees, for each signal that is not cleared. */
  bearings?: (number | null)[];
  lanes?: Lanes;
}

export function readingsAt(
  tuning: Tuning,
  attempt: Attempt,
  hidden: Marker[],
  at: MapPoint,
): Readings | undefined {
  if (hidden.every(({ cleared }) => cleared)) return undefined;
  if (attempt.lattice)
    return { lanes: lanesAt(attempt.lattice, at).map((lane) => Math.round(10 * lane) / 10) };
  if (attempt.handset === 'finder')
    return { bearings: hidden.map((marker) => (marker.cleared ? null : degreesTo(at, marker))) };
  const ranges = hidden.map((marker) => (marker.cleared ? Infinity : distance(at, marker)));
  const rangeM = Math.min(...ranges);
  return { meter: { signal: ranges.indexOf(rangeM), strength: strengthAt(tuning, rangeM) } };
}
