import { signal } from '@preact/signals';
import { smoothstep } from '../../../../kit/sim/exact-math.ts';
import type { State } from '../../rules/state.ts';

const RISE_SECONDS = 1.2;
/** When the picture begins to go, and when it has gone. */
const FALLS = { caught: [1.1, 1.35], ended: [0.5, 4] };

/** Fades the picture in once it is ready, and out when play is over. */
export class Curtain {
  /** From 0, clear, to 1, black. */
  shade = 1;
  /** The picture is not yet whole. */
  isWaiting = true;
  /** Play is over, and the picture has gone. */
  readonly isDown = signal(false);
  private overSeconds = 0;

  drop(): void {
    this.shade = 1;
    this.isWaiting = true;
  }

  update(seconds: number, phase: State['phase'], isLoaded: boolean): void {
    this.isWaiting &&= !isLoaded;
    this.overSeconds = phase === 'playing' ? 0 : this.overSeconds + seconds;
    if (phase !== 'playing') this.shade = smoothstep(FALLS[phase][0], FALLS[phase][1], this.overSeconds);
    else if (!this.isWaiting) this.shade = Math.max(0, this.shade - seconds / RISE_SECONDS);
    this.isDown.value = phase !== 'playing' && this.shade === 1;
  }
}
