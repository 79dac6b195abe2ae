import { clamp, smoothstep, wrapAngle } from '../../kit/sim/exact-math.ts';
import type { Emitter, Point, Sound } from './sound.ts';

export const SPEED_OF_SOUND = 340.29;
export const OPEN_HZ = 15_000;
/** Even what is square to one side reaches the other ear. */
const WIDEST_PAN = 0.8;
/** Nearer than this, a sound's direction blurs, so that passing through it is smooth. */
const BLURRED_M = 2;
const BEHIND = { gain: 0.8, treble: 0.25 };
const TREBLE_HALVED_M = 250;
const MUFFLED_TREBLE = 0.03;

export interface Listener extends Point {
  heading: number;
}

/** How an emitter reaches the listener. */
export class Hearing {
  /** The sound's level here, whichever way the listener faces. */
  level = 0;
  gain = 0;
  pan = 0;
  cutoffHz = OPEN_HZ;
  distanceM = 0;
  /** Clockwise from straight ahead, if it has a clear direction. */
  angle: number | undefined;

  measure({ reach, level }: Sound, { at, gain, muffle = 0 }: Emitter, listener: Listener): this {
    const east = at ? at.x - listener.x : 0;
    const north = at ? at.y - listener.y : 0;
    const acrossM = Math.hypot(east, north);
    this.distanceM = at ? Math.hypot(acrossM, at.z - listener.z) : 0;
    const angle = wrapAngle(Math.atan2(east, north) - listener.heading);
    const clarity = acrossM / Math.max(BLURRED_M, this.distanceM);
    const behind = clarity * Math.max(0, -Math.cos(angle));
    const strength = gain * (at && reach ? carry(reach, this.distanceM) : 1);
    this.level = level * strength;
    this.gain = strength * BEHIND.gain ** behind;
    this.pan = WIDEST_PAN * clarity * Math.sin(angle);
    this.cutoffHz = (OPEN_HZ * BEHIND.treble ** behind) / (1 + this.distanceM / TREBLE_HALVED_M);
    this.cutoffHz *= MUFFLED_TREBLE ** muffle;
    this.angle = clarity > 0.4 ? angle : undefined;
    return this;
  }
}

/** Sound falls off more gently than in nature, so that it stays of use over most of its range. */
function carry(reach: NonNullable<Sound['reach']>, distanceM: number): number {
  if ('band' in reach) {
    const [from, fullFrom, fullTo, to] = reach.band;
    return ramp(from, fullFrom, distanceM) * ramp(-to, -fullTo, -distanceM);
  }
  const { fullM, rangeM } = reach;
  if (distanceM <= fullM) return 1;
  return (fullM / distanceM) ** 0.6 * smoothstep(rangeM, Math.max(fullM, 0.7 * rangeM), distanceM);
}

function ramp(from: number, to: number, value: number): number {
  return value >= to ? 1 : clamp((value - from) / (to - from), 0, 1);
}
