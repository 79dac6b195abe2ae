import { STEP_S } from '../flight/flight.ts';

/** A pilot decides on every other step, and holds the controls in between. */
export const STEPS_PER_BEAT = 2;
export const BEAT_S = STEPS_PER_BEAT * STEP_S;
