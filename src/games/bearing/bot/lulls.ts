import { STEP_SECONDS } from '../../../world/ground/walk.ts';
import type { Body } from '../rules/player.ts';

const LONG_SECONDS = 90;

/** Times the stretches in which a player has nothing to find or decide. */
export class Lulls {
  private readonly seconds: number[] = [];
  private began = 0;

  constructor(private readonly body: Body) {}

  /** The player did something other than walk, or something happened. */
  end(): void {
    this.seconds.push((this.body.clock - this.began) * STEP_SECONDS);
    this.began = this.body.clock;
  }

  figures() {
    return {
      longestLullSeconds: Math.round(this.seconds.reduce((a, b) => Math.max(a, b), 0)),
      lullsOver90Seconds: this.seconds.filter((seconds) => seconds > LONG_SECONDS).length,
    };
  }
}
