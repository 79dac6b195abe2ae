import { requireFinite, requirePositive } from './arguments.ts';

/** Forgives rounding, so that thirty thirtieths of a second are thirty steps. */
const SLACK_STEPS = 1e-9;

/** Turns uneven frames into even steps. Time beyond `maxCatchUpSeconds` in one frame is dropped, not owed. */
export class FixedStep {
  private owedSteps = 0;

  constructor(
    readonly stepSeconds: number,
    readonly maxCatchUpSeconds = 0.25,
  ) {
    requirePositive('stepSeconds', stepSeconds);
    requirePositive('maxCatchUpSeconds', maxCatchUpSeconds);
  }

  /** Calls `step` once for each step that is due. Returns how far, from 0 to 1, time is into the next. */
  advance(elapsedSeconds: number, step: () => void): number {
    requireFinite('elapsedSeconds', elapsedSeconds);
    // A browser's first frame can be stamped a little before the clock was last read.
    const seconds = Math.min(Math.max(0, elapsedSeconds), this.maxCatchUpSeconds);
    this.owedSteps += seconds / this.stepSeconds;
    while (this.owedSteps >= 1 - SLACK_STEPS) {
      this.owedSteps--;
      step();
    }
    return Math.max(0, this.owedSteps);
  }
}
