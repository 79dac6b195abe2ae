/** The two things that every sound is made of: bands of noise, and tones. */
import { smoothstep, TAU } from '../../kit/sim/exact-math.ts';
import type { Random } from '../../kit/sim/random.ts';
import { SAMPLE_RATE } from './sound.ts';

/** A value at each share of a grain's length, from 0 to 1. */
export type Curve = (share: number) => number;

export interface Grain {
  /** Seconds into the take. */
  at?: number;
  /** To the end of the take, if left out. */
  seconds?: number;
  hz: number | Curve;
  level?: number;
  envelope?: Curve;
}

/** Curves are read once in this many samples. */
const BLOCK = 16;

/** Rises over `attack`, a share of the length, and dies away. */
export const struck =
  (attack = 0.02): Curve =>
  (share) =>
    smoothstep(0, attack, share) * Math.exp(-4 * share) * (1 - share);

export const swell: Curve = (share) => Math.sin(Math.PI * share) ** 2;

export const glide =
  (fromHz: number, toHz: number): Curve =>
  (share) =>
    fromHz * (toHz / fromHz) ** share;

/** Eases through `turns` random values. */
export function drift(random: Random, turns: number, low: number, high: number): Curve {
  const values = Array.from({ length: turns + 2 }, () => random.between(low, high));
  return (share) => {
    const turn = Math.floor(share * turns);
    return values[turn] + (values[turn + 1] - values[turn]) * smoothstep(0, 1, share * turns - turn);
  };
}

function eachBlock(
  out: Float32Array,
  { at = 0, seconds = out.length / SAMPLE_RATE - at, hz, level = 1, envelope = struck() }: Grain,
  write: (from: number, to: number, hz: number, gain: number, gainStep: number) => void,
): void {
  const first = Math.round(at * SAMPLE_RATE);
  const count = Math.round(seconds * SAMPLE_RATE);
  const end = Math.min(out.length, first + count);
  let gain = level * envelope(0);
  for (let from = first; from < end; from += BLOCK) {
    const to = Math.min(end, from + BLOCK);
    const share = (to - first) / count;
    const next = level * envelope(share);
    write(from, to, typeof hz === 'number' ? hz : hz(share), gain, (next - gain) / (to - from));
    gain = next;
  }
}

/** Adds a sine, about as loud as noise of the same level. */
export function tone(out: Float32Array, grain: Grain): void {
  let phase = 0;
  eachBlock(out, grain, (from, to, hz, gain, gainStep) => {
    const turn = (TAU * hz) / SAMPLE_RATE;
    for (let i = from; i < to; i++) out[i] += (gain + gainStep * (i - from)) * Math.sin((phase += turn));
  });
}

/** Adds noise about `hz`; a higher `q` is narrower. Two filters in a row leave no hiss above the band. */
export function noise(out: Float32Array, random: Random, grain: Grain & { q?: number }): void {
  const damping = 1 / (grain.q ?? 0.7);
  const state = new Float64Array(4);
  eachBlock(out, grain, (from, to, hz, gain, gainStep) => {
    const g = Math.tan((Math.PI * hz) / SAMPLE_RATE);
    const a = 1 / (1 + g * (g + damping));
    const evenLoudness = Math.sqrt(SAMPLE_RATE / (hz * damping));
    for (let i = from; i < to; i++) {
      let value = 2 * random.next() - 1;
      for (let s = 0; s < 4; s += 2) {
        const band = a * (state[s] + g * (value - state[s + 1]));
        state[s] = 2 * band - state[s];
        state[s + 1] += 2 * g * band;
        value = band * damping;
      }
      out[i] += (gain + gainStep * (i - from)) * evenLoudness * value;
    }
  });
}

/** Calls `add` at random moments, `perSecond` of them on average. */
export function scatter(random: Random, seconds: number, perSecond: number, add: (at: number) => void): void {
  for (let left = Math.round(seconds * perSecond); left > 0; left--) add(random.between(0, seconds));
}

export const secondsOf = (out: Float32Array): number => out.length / SAMPLE_RATE;
