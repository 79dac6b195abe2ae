import { Refusal } from '../http/refusal.ts';

/** Refuses what a later Trigpoint stored, before anything is read from it or written over it. */
export function refuseNewer(format: number | undefined, newestKnown: number): void {
  if (format !== undefined && format > newestKnown) throw new Refusal(409, 'newer-format');
}
