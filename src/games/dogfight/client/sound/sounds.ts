import { TAU } from '../../../../kit/sim/exact-math.ts';
import type { Random } from '../../../../kit/sim/random.ts';
import { SAMPLE_RATE, type Sound } from '../../../../stage/audio/sound.ts';
import {
  drift,
  glide,
  noise,
  scatter,
  secondsOf,
  struck,
  swell,
  tone,
} from '../../../../stage/audio/synth.ts';

const steady = () => 1;

/** Cylinders firing in turn, no two alike, through pipes that ring at `pipesHz`. */
function engine(firingsPerSecond: number, cylinders: number, pipesHz: number[]): Sound['synthesise'] {
  return (out, random) => {
    const strengths = Array.from({ length: cylinders }, () => random.between(0.6, 1));
    for (let firing = 0; firing < secondsOf(out) * firingsPerSecond; firing++) {
      const at = (firing + random.between(0, 0.06)) / firingsPerSecond;
      const level = strengths[firing % cylinders];
      pipesHz.forEach((hz, i) =>
        tone(out, { at, seconds: 0.04 / (1 + i), hz, level: level / (1 + 0.8 * i), envelope: struck(0.05) }),
      );
      noise(out, random, { at, seconds: 0.012, hz: 1100, level: 0.22 * level });
    }
    noise(out, random, { hz: 260, level: 0.12, envelope: steady });
  };
}

function report(out: Float32Array, random: Random, hz: number): void {
  noise(out, random, { seconds: 0.03, hz: 16 * hz, level: 0.8, envelope: struck(0.01) });
  noise(out, random, { hz: glide(6 * hz, 2 * hz), level: 0.7, envelope: struck(0.005) });
  tone(out, { seconds: 0.09, hz: glide(1.6 * hz, 0.5 * hz), level: 1.3, envelope: struck(0.01) });
}

function blast(out: Float32Array, random: Random): void {
  noise(out, random, { seconds: 0.25, hz: glide(2400, 300), level: 0.7, envelope: struck(0.01) });
  noise(out, random, { hz: glide(190, 45), envelope: struck(0.004) });
  tone(out, { seconds: 0.7, hz: glide(85, 30), level: 1.4, envelope: struck(0.01) });
  scatter(random, secondsOf(out) / 2, 18, (at) =>
    noise(out, random, { at, seconds: 0.05, hz: random.between(500, 2200), level: 0.12 }),
  );
}

/** Struck bells, a moment apart. */
const chime =
  (...notesHz: number[]): Sound['synthesise'] =>
  (out) =>
    notesHz.forEach((hz, i) => {
      tone(out, { at: 0.11 * i, hz, envelope: struck(0.005) });
      tone(out, { at: 0.11 * i, seconds: 0.2, hz: 2.76 * hz, level: 0.2 });
    });

const ENGINE = { seconds: 2, level: 0.085, isLoop: true, reach: { fullM: 16, rangeM: 900 } };
const GUN = { takes: 4, reach: { fullM: 18, rangeM: 1300 } };
const IN_HEAD = { isInHead: true, level: 0.2 };

export const SOUNDS = {
  radial: { ...ENGINE, synthesise: engine(72, 9, [105, 235, 520]) },
  inline: { ...ENGINE, synthesise: engine(108, 6, [150, 390, 860]) },
  /** Another's engine, as it tears past. */
  flyBy: {
    seconds: 0.9,
    level: 0.22,
    reach: { fullM: 25, rangeM: 90 },
    caption: { key: 'fly-by', rank: 2 },
    synthesise: (out, random) => noise(out, random, { hz: glide(1500, 240), q: 1.2, envelope: swell }),
  },
  wind: {
    seconds: 3,
    level: 0.05,
    takes: 2,
    isLoop: true,
    isWide: true,
    synthesise(out, random) {
      noise(out, random, { hz: drift(random, 7, 380, 620), envelope: drift(random, 9, 0.7, 1) });
      // The wires sing.
      noise(out, random, {
        hz: drift(random, 4, 1250, 1400),
        q: 30,
        level: 0.16,
        envelope: drift(random, 5, 0.3, 1),
      });
    },
  },
  gun: {
    ...GUN,
    seconds: 0.16,
    level: 0.3,
    synthesise: (out, random) => report(out, random, random.between(135, 150)),
  },
  cannon: {
    ...GUN,
    seconds: 0.28,
    level: 0.4,
    synthesise: (out, random) => report(out, random, random.between(80, 90)),
  },
  farGun: {
    ...GUN,
    seconds: 0.16,
    level: 0.3,
    isDelayed: true,
    caption: { key: 'guns', rank: 4 },
    synthesise: (out, random) => report(out, random, random.between(110, 130)),
  },
  jam: {
    ...IN_HEAD,
    seconds: 0.7,
    caption: { key: 'jam', rank: 6 },
    synthesise(out, random) {
      for (const at of [0, 0.09]) noise(out, random, { at, seconds: 0.04, hz: 2300, q: 5 });
      noise(out, random, { at: 0.1, hz: 5200, level: 0.25, envelope: struck(0.1) });
    },
  },
  /** The player's shot has gone home. */
  scored: {
    ...IN_HEAD,
    seconds: 0.07,
    takes: 3,
    synthesise(out, random) {
      tone(out, { hz: random.between(1500, 1700) });
      noise(out, random, { seconds: 0.02, hz: 3800, level: 0.6 });
    },
  },
  struck: {
    ...IN_HEAD,
    seconds: 0.25,
    level: 0.45,
    takes: 4,
    caption: { key: 'struck', rank: 8 },
    synthesise(out, random) {
      tone(out, { seconds: 0.1, hz: glide(240, 110) });
      noise(out, random, { seconds: 0.05, hz: 1900, level: 0.9 });
      tone(out, { hz: glide(random.between(2200, 3400), 1500), level: 0.2 });
    },
  },
  tear: {
    seconds: 0.9,
    level: 0.5,
    reach: { fullM: 40, rangeM: 700 },
    caption: { key: 'tear', rank: 5 },
    synthesise(out, random) {
      scatter(random, 0.45, 60, (at) =>
        noise(out, random, { at, seconds: 0.05, hz: random.between(500, 3000), q: 3, level: 1 - at }),
      );
      noise(out, random, { hz: glide(900, 200), level: 0.5 });
    },
  },
  explosion: {
    seconds: 2.4,
    level: 0.8,
    takes: 2,
    reach: { fullM: 110, rangeM: 4000 },
    isDelayed: true,
    caption: { key: 'explosion', rank: 6 },
    synthesise: blast,
  },
  flak: {
    seconds: 0.8,
    level: 0.45,
    takes: 2,
    reach: { fullM: 60, rangeM: 1800 },
    isDelayed: true,
    caption: { key: 'flak', rank: 3 },
    synthesise: blast,
  },
  splash: {
    seconds: 2,
    level: 0.6,
    reach: { fullM: 90, rangeM: 2000 },
    isDelayed: true,
    caption: { key: 'splash', rank: 5 },
    synthesise(out, random) {
      tone(out, { seconds: 0.4, hz: glide(120, 45) });
      noise(out, random, { hz: glide(700, 2600), level: 0.7, envelope: struck(0.05) });
    },
  },
  /** A reed that the air blows, as the wing nears its stall. */
  stall: {
    seconds: 1,
    level: 0.06,
    isLoop: true,
    isInHead: true,
    caption: { key: 'stall', rank: 9 },
    synthesise(out) {
      for (let i = 0; i < out.length; i++) {
        const turns = (TAU * i) / SAMPLE_RATE;
        out[i] +=
          (Math.sin(520 * turns) + 0.45 * Math.sin(1040 * turns) + 0.3 * Math.sin(1560 * turns)) *
          (1 + 0.5 * Math.sin(12 * turns));
      }
    },
  },
  warning: { ...IN_HEAD, seconds: 0.4, caption: { key: 'warning', rank: 9 }, synthesise: chime(988, 740) },
  kill: { ...IN_HEAD, seconds: 1.1, level: 0.26, synthesise: chime(784, 988, 1319) },
  objective: { ...IN_HEAD, seconds: 1.2, synthesise: chime(523, 784) },
  click: {
    ...IN_HEAD,
    seconds: 0.05,
    level: 0.12,
    synthesise: (out, random) => noise(out, random, { hz: 2600, q: 4 }),
  },
  radio: {
    ...IN_HEAD,
    seconds: 0.42,
    level: 0.1,
    caption: { key: 'radio', rank: 1 },
    synthesise(out, random) {
      noise(out, random, { hz: 1900, q: 2, level: 0.3, envelope: drift(random, 14, 0, 1) });
      for (const [at, seconds] of [
        [0.04, 0.05],
        [0.13, 0.12],
        [0.29, 0.05],
      ])
        tone(out, { at, seconds, hz: 830, envelope: swell });
    },
  },
} satisfies Record<string, Sound>;

export type SoundName = keyof typeof SOUNDS;
