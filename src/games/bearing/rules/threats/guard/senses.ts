import { Meter } from '../../../../../kit/ai/index.ts';
import { clamp } from '../../../../../kit/sim/exact-math.ts';
import { STEP_SECONDS } from '../../../../../world/ground/walker.ts';
import type { GuardTuning } from '../tuning.ts';

/** A Guard's two meters. */
export class Senses {
  readonly track: Meter;
  readonly catch: Meter;
  visibility = 0;
  private stepsUnseen = Infinity;

  constructor(
    private readonly tuning: GuardTuning,
    saved = { track: 0, catch: 0 },
  ) {
    const holdSeconds = tuning.track.lingerSeconds;
    this.track = new Meter({ ...tuning.track, holdSeconds, value: saved.track });
    this.catch = new Meter({ ...tuning.catch, holdSeconds, value: saved.catch });
  }

  /** Whether it sees the player, or did a moment ago. */
  get isInSight(): boolean {
    return this.stepsUnseen <= Math.round(this.tuning.track.lingerSeconds / STEP_SECONDS);
  }

  /** Whether it knows where the player is. */
  get isTracking(): boolean {
    return this.track.isFull && this.isInSight;
  }

  update(visibility: number, awayM: number, isChasing: boolean): void {
    this.visibility = visibility;
    this.stepsUnseen = visibility > 0 ? 0 : this.stepsUnseen + 1;
    const mayCatch = isChasing && this.track.isFull;
    this.track.update(visibility, STEP_SECONDS);
    if (visibility === 0) this.catch.update(0, STEP_SECONDS);
    else this.catch.add(mayCatch ? catchRate(this.tuning, awayM) * visibility * STEP_SECONDS : 0);
  }
}

/** What the catch meter gains in a second, in full view. */
export function catchRate(tuning: GuardTuning, awayM: number): number {
  const { gain, fullWithinM, noneBeyondM } = tuning.catch;
  return gain * clamp((noneBeyondM - awayM) / (noneBeyondM - fullWithinM), 0, 1);
}
