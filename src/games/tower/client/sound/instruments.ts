/** What Tower's sounds are played on: throats, hinges, struck metal and heavy blows. */
import { lerp, smoothstep, TAU } from '../../../../kit/sim/exact-math.ts';
import type { Random } from '../../../../kit/sim/random.ts';
import { SAMPLE_RATE, type Sound } from '../../../../stage/audio/sound.ts';
import {
  drift,
  glide,
  noise,
  secondsOf,
  struck,
  swell,
  tone,
  type Curve,
} from '../../../../stage/audio/synth.ts';

export const steady: Curve = () => 1;
/** Rises and falls over `edge`, a share of the length. */
export const held =
  (edge = 0.1): Curve =>
  (share) =>
    smoothstep(0, edge, share) * smoothstep(1, 1 - edge, share);

/** A sound with a caption of this key. */
export const named = (key: string, rank: number) => ({ caption: { key, rank } });

/** The first three resonances of each vowel, in Hz. `m` is a hum. */
const VOWELS: Record<string, number[]> = {
  a: [750, 1150, 2500],
  e: [500, 1800, 2550],
  i: [300, 2200, 3000],
  o: [470, 820, 2500],
  u: [310, 700, 2350],
  m: [240, 500, 2200],
};
const BLOCK = 32;

interface Resonance {
  at?: number;
  seconds?: number;
  level?: number;
  envelope?: Curve;
  /** The resonances at each share of the length, and their width in Hz. */
  ringsAt(share: number): number[];
  widthHz: number;
  /** The next sample that drives them. */
  drive(share: number): number;
}

function resonate(out: Float32Array, sound: Resonance): void {
  const { at = 0, seconds = secondsOf(out) - at, level = 1, envelope = held(), widthHz } = sound;
  const [first, count] = [Math.round(at * SAMPLE_RATE), Math.round(seconds * SAMPLE_RATE)];
  const decay = Math.exp((-Math.PI * widthHz) / SAMPLE_RATE);
  const past = new Float64Array(2 * sound.ringsAt(0).length);
  let turns: number[] = [];
  let gain = 0;
  for (let i = 0; i < count && first + i < out.length; i++) {
    if (i % BLOCK === 0) {
      turns = sound.ringsAt(i / count).map((hz) => 2 * decay * Math.cos((TAU * hz) / SAMPLE_RATE));
      gain = level * envelope(i / count);
    }
    const driven = sound.drive(i / count);
    for (let ring = 0; ring < turns.length; ring++) {
      const value = driven + turns[ring] * past[2 * ring] - decay * decay * past[2 * ring + 1];
      // The difference leaves out the steady part of the pulses, which would thump.
      out[first + i] += (gain * (value - past[2 * ring + 1])) / (2 + 2 * ring * ring);
      past[2 * ring + 1] = past[2 * ring];
      past[2 * ring] = value;
    }
  }
}

/** Gives 1 at each turn of a cycle, and 0 between. `roughness` makes the cycles uneven. */
function pulses(random: Random, hz: Curve, roughness: number): Curve {
  let [phase, length] = [1, 1];
  let now = hz(0);
  return (share) => {
    if ((phase += now / SAMPLE_RATE) < length) return 0;
    phase -= length;
    now = hz(share);
    length = 1 + roughness * random.between(-0.5, 0.5);
    return 1 - roughness * random.next();
  };
}

export interface Throat {
  /** From 0 for a clear voice to 1 for a whisper. */
  breath?: number;
  /** From 0 for a steady voice to 1 for a croak. */
  rasp?: number;
  /** 1 is a man's. A longer throat rings lower. */
  size?: number;
}

type Utterance = Throat &
  Pick<Resonance, 'at' | 'seconds' | 'level' | 'envelope'> & { hz: Curve; vowels: string };

/** A voice that slides through its vowels. */
export function utter(out: Float32Array, random: Random, utterance: Utterance): void {
  const { hz, vowels, breath = 0.1, rasp = 0.03, size = 1 } = utterance;
  const cords = pulses(random, hz, rasp);
  resonate(out, {
    ...utterance,
    widthHz: 90 + 110 * breath,
    drive: (share) => (1 - breath) * cords(share) + 0.25 * breath * (random.next() - 0.5),
    ringsAt(share) {
      const place = share * (vowels.length - 1);
      const [from, to] = [VOWELS[vowels[Math.floor(place)]], VOWELS[vowels[Math.ceil(place)]]];
      return from.map((ring, i) => lerp(ring, to[i], place % 1) / size);
    },
  });
}

/** Speech too blurred to make out, for the whole of a take. */
export function babble(
  out: Float32Array,
  random: Random,
  hz: number,
  throat: Throat & { pace?: number },
): void {
  const { pace = 1 } = throat;
  for (let at = 0; at < secondsOf(out) - 0.2; at += random.between(0.1, 0.35) / pace) {
    const syllables = 2 + random.below(6);
    for (let left = syllables; left > 0; left--) {
      const seconds = (random.between(0.1, 0.2) * (left === 1 ? 1.8 : 1)) / pace;
      const pitch = hz * random.between(0.92, 1.1) * (0.85 + (0.25 * left) / syllables);
      const vowels = random.pick(['ma', 'eo', 'ai', 'om', 'ue', 'me', 'ia', 'ou']);
      utter(out, random, {
        ...throat,
        at,
        seconds,
        vowels,
        hz: glide(pitch, 0.93 * pitch),
        envelope: held(0.3),
      });
      if (random.chance(0.4))
        noise(out, random, { at, seconds: 0.06, hz: 4200, q: 2, level: 0.05, envelope: swell });
      at += seconds;
    }
  }
}

/** Something that sticks and slips, at a rate between two, in a body that rings. */
export function creak(
  out: Float32Array,
  random: Random,
  rates: [number, number],
  rings: number[],
  widthHz: number,
): void {
  const strength = drift(random, 9, 0.3, 1);
  const bend = drift(random, 3, 0.93, 1.07);
  resonate(out, {
    widthHz,
    ringsAt: (share) => rings.map((hz) => hz * bend(share)),
    drive: pulses(random, drift(random, 5, ...rates), 0.12),
    envelope: (share) => held(0.15)(share) * strength(share),
  });
}

/** Struck metal or glass, whose overtones are out of tune. */
export function clang(
  out: Float32Array,
  random: Random,
  at: number,
  hz: number,
  seconds: number,
  level = 1,
): void {
  for (const [i, ratio] of [1, 1.59, 2.32, 3.41, 4.87].entries()) {
    const ring = hz * ratio * random.between(0.98, 1.02);
    if (ring < 14_000)
      tone(out, {
        at,
        seconds: seconds / (1 + 0.4 * i),
        hz: ring,
        level: level / (1 + 0.5 * i),
        envelope: struck(0.004),
      });
  }
}

/** A blow on something heavy and dull. */
export function blow(
  out: Float32Array,
  random: Random,
  at: number,
  hz: number,
  seconds: number,
  level = 1,
): void {
  tone(out, { at, seconds, hz: glide(1.3 * hz, 0.7 * hz), level, envelope: struck(0.015) });
  noise(out, random, {
    at,
    seconds,
    hz: glide(4 * hz, 1.5 * hz),
    level: 0.7 * level,
    envelope: struck(0.01),
  });
  noise(out, random, { at, seconds: 0.03, hz: 14 * hz, level: 0.35 * level, envelope: struck(0.03) });
}

export function tick(out: Float32Array, random: Random, at: number, hz: number, level = 1): void {
  noise(out, random, { at, seconds: 0.025, hz, q: 3, level, envelope: struck(0.03) });
}

/** Overdrives what is there, as a small loudspeaker or a torn throat does. */
export function overdrive(out: Float32Array, gain: number): void {
  const peak = out.reduce((most, sample) => Math.max(most, Math.abs(sample)), 1e-9);
  for (let i = 0; i < out.length; i++) out[i] = Math.tanh((gain * out[i]) / peak);
}

/** Semitones from the A above middle C. */
export const pitch = (semitones: number): number => 440 * 2 ** (semitones / 12);

/** The tune of the music box, in semitones, with `undefined` for a rest. The dawn has it too. */
export const LULLABY = [
  7,
  3,
  0,
  3,
  7,
  8,
  7,
  undefined,
  5,
  2,
  -1,
  2,
  5,
  3,
  2,
  undefined,
  3,
  0,
  -4,
  0,
  2,
  -1,
  0,
];

export const once = (
  seconds: number,
  level: number,
  synthesise: Sound['synthesise'],
  more?: Partial<Sound>,
): Sound => ({
  seconds,
  level,
  synthesise,
  ...more,
});

export const loop: typeof once = (seconds, level, synthesise, more) =>
  once(seconds, level, synthesise, { isLoop: true, ...more });
