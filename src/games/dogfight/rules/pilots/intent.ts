import { Vector } from '../flight/vector.ts';

/** What a pilot wants in this step. Each priority may overwrite what the ones below it wanted. */
export class Intent {
  /** Where the nose should point. */
  readonly direction = new Vector(0, 1, 0);
  /** As in the instructor's `Manner`. */
  readonly drift = new Vector();
  effort = 0.5;
  /** Metres a second. `FLAT_OUT` is full throttle. */
  speed = 0.5;
  mayBrake = false;
  /** The stick has been set by hand, as in a loop, so the instructor keeps off it. */
  isByHand = false;
  /** On a strafing run the ground may come closer. */
  isLow = false;
}

export const FLAT_OUT = 999;
