/** Speech that is never quite words, as heard over a bad radio. */
import { smoothstep, TAU } from '../../../../kit/sim/exact-math.ts';
import type { Random } from '../../../../kit/sim/random.ts';
import { SAMPLE_RATE } from '../../../../stage/audio/sound.ts';
import { noise, scatter, secondsOf, swell, tone } from '../../../../stage/audio/synth.ts';

/** The first two formants of five vowels, in Hz. */
const VOWELS = [
  [730, 1090],
  [530, 1840],
  [300, 2290],
  [570, 840],
  [330, 870],
];
const VOICES_HZ = [96, 205, 128, 172, 110, 240];
const FORMANT_WIDTH_HZ = 130;
const OVERDRIVE = 2.5;

interface Phrase {
  at: number;
  seconds: number;
  hz: number;
  /** The pitch at its end, as a multiple of that at its start. */
  lilt: number;
}

export function speak(out: Float32Array, random: Random, { at, seconds, hz, lilt }: Phrase): void {
  let vowel = random.pick(VOWELS);
  for (let start = at; start < at + seconds;) {
    const length = random.between(0.08, 0.22);
    const pitch = hz * lilt ** ((start - at) / seconds) * random.between(0.92, 1.12);
    if (random.chance(0.45))
      noise(out, random, { at: start, seconds: 0.04, hz: random.between(1800, 3200), q: 2, level: 0.3 });
    addSyllable(out, start + 0.02, length, pitch, vowel, (vowel = random.pick(VOWELS)));
    start += length + (random.chance(0.25) ? 0.09 : 0.01);
  }
}

/** Each pulse of the voice rings the formants, and the sum is clipped as by a cheap loudspeaker. */
function addSyllable(
  out: Float32Array,
  at: number,
  seconds: number,
  hz: number,
  from: number[],
  to: number[],
): void {
  const first = Math.round(at * SAMPLE_RATE);
  const count = Math.round(seconds * SAMPLE_RATE);
  let sincePulse = 0;
  for (let i = 0; i < count && first + i < out.length; i++) {
    const share = i / count;
    const period = (1 + 0.08 * share) / hz;
    sincePulse = (sincePulse + 1 / SAMPLE_RATE) % period;
    const glide = smoothstep(0, 0.4, share);
    const ring = (formant: number) =>
      Math.sin(TAU * sincePulse * (from[formant] + glide * (to[formant] - from[formant])));
    const voice = (ring(0) + 0.8 * ring(1)) * Math.exp(-Math.PI * FORMANT_WIDTH_HZ * sincePulse);
    out[first + i] += Math.tanh(OVERDRIVE * voice) * smoothstep(0, 0.12, share) * smoothstep(1, 0.7, share);
  }
}

export function squelch(out: Float32Array, random: Random, at: number, level = 0.5): void {
  noise(out, random, {
    at,
    seconds: 0.14,
    hz: 2200,
    q: 0.9,
    level,
    envelope: (share) => smoothstep(0, 0.05, share) * smoothstep(1, 0.9, share),
  });
}

/** One station's share of the chatter: a call or two, each opened by a click and closed by a pip and a hiss. */
export function addStation(out: Float32Array, random: Random, station: number): void {
  const length = secondsOf(out);
  for (let at = 0.6 + 0.8 * station; at < length - 2.9; at += random.between(4.5, 6)) {
    const seconds = random.between(0.9, 1.7);
    noise(out, random, { at: at - 0.08, seconds: 0.03, hz: 1800, level: 0.9 });
    noise(out, random, { at: at - 0.08, seconds: seconds + 0.5, hz: 1700, level: 0.1, envelope: swell });
    speak(out, random, { at, seconds, hz: VOICES_HZ[station], lilt: random.chance(0.5) ? 1.3 : 0.8 });
    tone(out, {
      at: at + seconds + 0.2,
      seconds: 0.09,
      hz: 1100 + 170 * station,
      level: 0.35,
      envelope: swell,
    });
    squelch(out, random, at + seconds + 0.3, 0.3);
  }
  scatter(random, length, 2, (at) => noise(out, random, { at, seconds: 0.012, hz: 2600, level: 0.35 }));
}
