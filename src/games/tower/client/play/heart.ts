import { lerp, smoothstep } from '../../../../kit/sim/exact-math.ts';
import type { Player } from '../../rules/state.ts';

/** Where in a beat its second sound falls, in seconds. */
const SECOND_SOUND_SECONDS = 0.19;
const THROB_SECONDS = 0.11;

/** The player's heart as it is seen and heard, so that the picture throbs with each beat that sounds. */
export class Heart {
  /** Goes up by one at each beat. */
  beats = 0;
  /** These are from 0 to 1. `throb` leaps at each of a beat's two sounds. */
  panic = 0;
  throb = 0;
  private sinceBeat = 0;

  update(seconds: number, { pulse, panic }: Pick<Player, 'pulse' | 'panic'>): void {
    this.panic = lerp(this.panic, panic, 1 - Math.exp(-4 * seconds));
    this.sinceBeat += seconds;
    if (this.sinceBeat >= 60 / pulse) {
      this.sinceBeat %= 60 / pulse;
      this.beats++;
    }
    const leap = (since: number) =>
      since < 0 ? 0 : smoothstep(0, 0.04, since) * Math.exp(-since / THROB_SECONDS);
    this.throb = Math.min(1, 1.4 * leap(this.sinceBeat) + 0.7 * leap(this.sinceBeat - SECOND_SOUND_SECONDS));
  }

  /** How it spoils sight. With `isSteady` nothing throbs, and the rest is as strong. */
  distortion(isSteady: boolean): { pulse: number; blur: number; tunnel: number } {
    const throb = isSteady ? 0.3 : this.throb;
    return {
      pulse: isSteady ? 0 : throb * smoothstep(0.15, 1, this.panic),
      blur: smoothstep(0.35, 1, this.panic) * (0.6 + 0.4 * throb),
      tunnel: smoothstep(0.1, 1, this.panic) * (0.8 + 0.2 * throb),
    };
  }

  /** How far it drowns the world's sounds. */
  get deafness(): number {
    return smoothstep(0.3, 1, this.panic) * (0.38 + 0.12 * this.throb);
  }
}
