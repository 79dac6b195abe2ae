import { clamp } from '../../../../kit/sim/exact-math.ts';

/** A turn that is held back by a limit is owed for no longer than this, so that it does not go on after the hand stops. */
const MOST_OWED_SECONDS = 0.12;

/** Damps looking about. The whole of each turn arrives, along the same curve at any frame rate. */
export class Gaze {
  private right = 0;
  private up = 0;

  constructor(private readonly camera: { turn(right: number, up: number): void }) {}

  /** In radians. */
  turn(right: number, up: number): void {
    this.right += right;
    this.up += up;
  }

  forget(): void {
    this.right = this.up = 0;
  }

  settle(seconds: number, dampingSeconds: number, mostPerSecond = Infinity): void {
    if (seconds <= 0) return;
    const share = 1 - Math.exp(-seconds / dampingSeconds);
    const right = clamp(this.right * share, -mostPerSecond * seconds, mostPerSecond * seconds);
    const up = this.up * share;
    const mostOwed = mostPerSecond * MOST_OWED_SECONDS;
    this.right = clamp(this.right - right, -mostOwed, mostOwed);
    this.up -= up;
    this.camera.turn(right, up);
  }
}
