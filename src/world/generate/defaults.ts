import { InputError } from '../../kit/input-error.ts';

export const DEFAULT_SEED = 1;
export const DEFAULT_SIZE_KM = 30.72;
export const LEAST_SIZE_KM = 1;
export const MOST_SIZE_KM = 40;
const MOST_SEED = 0xffff_ffff;

export function checkIslandOptions({ seed, sizeKm }: { seed: number; sizeKm: number }): void {
  if (!Number.isInteger(seed) || seed < 0 || seed > MOST_SEED) {
    throw new InputError(`The seed must be a whole number from 0 to ${MOST_SEED}, not ${seed}.`);
  }
  if (!(sizeKm >= LEAST_SIZE_KM && sizeKm <= MOST_SIZE_KM)) {
    throw new InputError(
      `An island's size must be from ${LEAST_SIZE_KM} to ${MOST_SIZE_KM} km, not ${sizeKm}.`,
    );
  }
}
