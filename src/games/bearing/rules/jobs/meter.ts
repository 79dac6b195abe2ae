/** The signal-strength meter hears the nearest marker. Close to, the marker pips its number. */
import type { Tuning } from '../tuning.ts';

/** Numbers that are quick to count in pips: tens from 3 to 6, and units from 1 to 5. */
export const CALL_SIGNS = [30, 40, 50, 60].flatMap((tens) => [1, 2, 3, 4, 5].map((units) => tens + units));

export interface MeterReading {
  /** Which of the attempt's signals is loudest. */
  signal: number;
  /** From 0 to 100. */
  strength: number;
}

export function strengthAt({ jobs: { meter } }: Tuning, rangeM: number): number {
  return Math.round((1000 * meter.halfAtM) / (meter.halfAtM + rangeM)) / 10;
}

export function rangeOf({ jobs: { meter } }: Tuning, strength: number): number {
  return meter.halfAtM * (100 / strength - 1);
}
