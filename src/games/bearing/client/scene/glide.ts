import { distance, lerp } from '../../../../kit/sim/exact-math.ts';
import type { Position } from '../../rules/layer.ts';
import { FAR_NEWS_MS } from '../../rules/pacing.ts';

/** Further than anyone runs between one piece of news and the next. */
const JUMP_M = 60;
const LONGEST_SECONDS = (2 * FAR_NEWS_MS) / 1000;
/** After standing still, or a gap this long, nothing is known of how often news will come. */
const SETTING_OFF = { seconds: 0.2, speed: 6 };
/** A little slack keeps a figure moving when news is late. */
const SLACK = 1.15;

/** Carries a figure evenly from one piece of news of it to the next, however seldom they come. */
export class Glide {
  private from: Position;
  private sinceSeconds = Infinity;
  private takesSeconds = 1;

  constructor(private to: Position) {
    this.from = to;
  }

  /** Where to show it, `seconds` after the last call. */
  follow(latest: Position, seconds: number): Position {
    const { to, sinceSeconds } = this;
    if (latest.x !== to.x || latest.y !== to.y || latest.z !== to.z) {
      const awayM = distance(latest, to);
      this.from = awayM > JUMP_M ? latest : this.place();
      const setOff = Math.max(SETTING_OFF.seconds, awayM / SETTING_OFF.speed);
      this.takesSeconds = SLACK * (sinceSeconds > LONGEST_SECONDS ? setOff : Math.max(sinceSeconds, seconds));
      [this.to, this.sinceSeconds] = [latest, 0];
    }
    this.sinceSeconds += seconds;
    return this.place();
  }

  private place(): Position {
    const { from, to } = this;
    const share = this.sinceSeconds < this.takesSeconds ? this.sinceSeconds / this.takesSeconds : 1;
    return { x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share), z: lerp(from.z, to.z, share) };
  }
}
