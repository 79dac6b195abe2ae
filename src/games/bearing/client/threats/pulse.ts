import { TAU } from '../../../../kit/sim/exact-math.ts';

export const PULSE_SECONDS = 3;
const LEAST = 0.75;

/** The beat that pylons' light, their rumble and the screen effect all keep: 1 at the start of each, and 0 midway. */
export const beatAt = (seconds: number): number => 0.5 + 0.5 * Math.cos((TAU * seconds) / PULSE_SECONDS);

export const pulseAt = (seconds: number): number => LEAST + (1 - LEAST) * beatAt(seconds);
