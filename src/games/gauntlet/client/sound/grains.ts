/** What the sounds of machines are made of. */
import type { Random } from '../../../../kit/sim/random.ts';
import { glide, noise, scatter, struck, tone, type Curve } from '../../../../stage/audio/synth.ts';

export const steady: Curve = () => 1;

/** A steel plate rings at these multiples of its lowest note. */
const PLATE_MODES = [1, 1.59, 2.14, 2.65, 3.6, 4.9];

export function clang(
  out: Float32Array,
  random: Random,
  hz: number,
  seconds: number,
  at = 0,
  level = 1,
): void {
  PLATE_MODES.forEach((mode, i) =>
    tone(out, {
      at,
      seconds: seconds / (1 + 0.35 * i),
      hz: hz * mode * random.between(0.96, 1.04),
      level: (level * random.between(0.5, 1)) / (1 + 0.5 * i),
      envelope: struck(0.003),
    }),
  );
  noise(out, random, { at, seconds: 0.025, hz: Math.min(6000, 5 * hz), level, envelope: struck(0.05) });
}

/** A crack, a thump that falls from `hz`, and the roll of its echo. */
export function bang(out: Float32Array, random: Random, hz: number, seconds: number): void {
  noise(out, random, { seconds: 0.04, hz: 3200, q: 0.4, level: 1.2, envelope: struck(0.01) });
  noise(out, random, {
    seconds: seconds / 3,
    hz: glide(9 * hz, 3 * hz),
    level: 1.3,
    envelope: struck(0.005),
  });
  tone(out, { seconds: seconds / 2, hz: glide(hz, hz / 3), level: 1.8, envelope: struck(0.005) });
  noise(out, random, { seconds, hz: glide(4 * hz, hz), level: 0.55, envelope: struck(0.06) });
  overdrive(out, 1.6);
}

/** Bits of metal that fall, thinner as time goes on. */
export function clatter(
  out: Float32Array,
  random: Random,
  seconds: number,
  pieces: number,
  level = 0.3,
): void {
  scatter(random, seconds, pieces / seconds, (at) =>
    clang(out, random, random.between(400, 1500), 0.14, at, level * (1 - at / seconds)),
  );
}

/** Flattens the peaks, which makes a sound fuller at the same height. */
export function overdrive(out: Float32Array, gain: number): void {
  for (let i = 0; i < out.length; i++) out[i] = Math.tanh(gain * out[i]);
}

export function chime(out: Float32Array, notes: number[], gap: number, seconds: number): void {
  notes.forEach((hz, i) => {
    tone(out, { at: i * gap, seconds, hz, envelope: struck(0.01) });
    tone(out, { at: i * gap, seconds: seconds / 2, hz: 2.76 * hz, level: 0.2, envelope: struck(0.01) });
  });
}
