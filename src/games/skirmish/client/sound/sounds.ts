import { smoothstep } from '../../../../kit/sim/exact-math.ts';
import type { Random } from '../../../../kit/sim/random.ts';
import { BIRD_SOUNDS } from '../../../../stage/audio/outdoors/bird-sounds.ts';
import { NATURE_SOUNDS } from '../../../../stage/audio/outdoors/nature-sounds.ts';
import type { Sound } from '../../../../stage/audio/sound.ts';
import {
  drift,
  glide,
  noise,
  scatter,
  secondsOf,
  struck,
  swell,
  tone,
  type Curve,
} from '../../../../stage/audio/synth.ts';

const blown: Curve = (share) => smoothstep(0, 0.12, share) * (1 - smoothstep(0.7, 1, share));
const HORN_HZ = 146.8;

/** Each note is a harmonic of the horn, and its seconds. Brass grows brighter as it grows louder. */
const call =
  (...notes: [harmonic: number, seconds: number][]): Sound['synthesise'] =>
  (out) => {
    let at = 0;
    for (const [harmonic, seconds] of notes) {
      for (let partial = 1; partial <= 8; partial++) {
        const hz = (share: number) => (partial * harmonic * HORN_HZ * (1 - 0.04 * Math.exp(-25 * share))) / 2;
        const envelope = (share: number) => blown(share) ** (0.6 * partial);
        for (const [echo, level] of [
          [0, 1],
          [0.21, 0.18],
        ])
          tone(out, { at: at + echo, seconds: 1.1 * seconds, hz, level: level / partial ** 0.9, envelope });
      }
      at += seconds;
    }
  };

function drum(out: Float32Array, random: Random, at: number, level = 1, hz = 62): void {
  tone(out, { at, seconds: 0.45, hz: glide(1.8 * hz, 0.8 * hz), level, envelope: struck(0.005) });
  noise(out, random, { at, seconds: 0.09, hz: 7 * hz, level: 0.3 * level, envelope: struck(0.01) });
}

function clang(out: Float32Array, random: Random, at = 0, level = 1): void {
  const hz = random.between(900, 1700);
  for (const ratio of [1, 1.59, 2.31, 3.4])
    tone(out, {
      at,
      seconds: 0.3 / ratio,
      hz: hz * ratio,
      level: (0.4 * level) / ratio,
      envelope: struck(0.004),
    });
  noise(out, random, { at, seconds: 0.04, hz: 3800, level: 0.6 * level, envelope: struck(0.01) });
}

function thud(out: Float32Array, random: Random, at = 0, level = 1): void {
  tone(out, { at, seconds: 0.12, hz: glide(random.between(150, 220), 70), level, envelope: struck(0.01) });
  noise(out, random, {
    at,
    seconds: 0.07,
    hz: random.between(500, 1000),
    level: 0.55 * level,
    envelope: struck(0.01),
  });
}

/** An open vowel: the harmonics of a pitch, loudest near its two formants. */
function shout(
  out: Float32Array,
  random: Random,
  at: number,
  seconds: number,
  pitchHz: number,
  fall: number,
): void {
  const waver = drift(random, 9, 0.97, 1.03);
  for (let partial = 1; partial * pitchHz < 2200; partial++) {
    const near = (formantHz: number) => Math.exp(-(((partial * pitchHz - formantHz) / 240) ** 2));
    const hz = (share: number) =>
      partial * pitchHz * waver(share) * (0.85 + 0.2 * swell(share) - fall * share);
    tone(out, { at, seconds, hz, level: 0.15 / partial + near(720) + 0.6 * near(1200), envelope: blown });
  }
  noise(out, random, { at, seconds, hz: 1000, level: 0.3, envelope: blown });
}

const chime =
  (...notesHz: number[]): Sound['synthesise'] =>
  (out) =>
    notesHz.forEach((hz, i) => tone(out, { at: 0.08 * i, hz, envelope: struck(0.01) }));

function boom(out: Float32Array, random: Random): void {
  drum(out, random, 0, 1.5, 44);
  noise(out, random, { hz: glide(420, 50), level: 0.9, envelope: struck(0.005) });
  scatter(random, secondsOf(out) / 2, 16, (at) => thud(out, random, at, 0.15));
}

const NEAR = { takes: 5, reach: { fullM: 12, rangeM: 55 } };
const FAR = { reach: { fullM: 18, rangeM: 110 } };
const HORN = { seconds: 1.8, level: 0.26, reach: { fullM: 25, rangeM: 160 } };
const IN_HEAD = { isInHead: true, level: 0.14 };
const captioned = (key: string, rank: number) => ({ caption: { key, rank } });

export const SOUNDS = {
  breeze: NATURE_SOUNDS.breeze,
  warbler: BIRD_SOUNDS.warbler,
  dove: BIRD_SOUNDS.dove,
  /** Boots and harness. */
  tramp: {
    seconds: 2.4,
    level: 0.035,
    isLoop: true,
    synthesise(out, random) {
      for (let beat = 0; beat < secondsOf(out) / 0.3; beat++) {
        for (let foot = 0; foot < 4; foot++) {
          const at = 0.3 * beat + random.between(0, 0.09);
          noise(out, random, { at, seconds: 0.08, hz: random.between(140, 420), envelope: struck(0.05) });
          noise(out, random, {
            at: at + 0.05,
            seconds: 0.07,
            hz: random.between(4000, 7000),
            q: 5,
            level: 0.1,
          });
        }
      }
    },
  },
  /** Under a charge. */
  drums: {
    seconds: 2.4,
    level: 0.085,
    isLoop: true,
    synthesise(out, random) {
      for (let beat = 0; beat < secondsOf(out) / 0.1; beat++)
        if (beat % 4 !== 1) drum(out, random, 0.1 * beat, beat % 4 ? 0.45 : 1, beat % 4 ? 88 : 58);
    },
  },
  /** A large fight, of which single blows are too many to play. */
  din: {
    seconds: 4,
    level: 0.035,
    takes: 2,
    isLoop: true,
    isWide: true,
    caption: { key: 'din', rank: 2, isBrief: true },
    synthesise(out, random) {
      scatter(random, secondsOf(out), 9, (at) => clang(out, random, at, random.between(0.5, 2.5)));
      scatter(random, secondsOf(out), 12, (at) => thud(out, random, at, random.between(0.5, 2)));
      scatter(random, secondsOf(out), 4, (at) => shout(out, random, at, 0.6, random.between(150, 330), 0.15));
    },
  },
  charge: { ...HORN, ...captioned('charge', 6), synthesise: call([3, 0.13], [4, 0.13], [5, 0.13], [6, 0.8]) },
  advance: { ...HORN, ...captioned('horn', 4), synthesise: call([3, 0.22], [4, 0.5]) },
  retreat: { ...HORN, ...captioned('horn', 4), synthesise: call([6, 0.14], [5, 0.14], [4, 0.14], [3, 0.4]) },
  hold: { ...HORN, ...captioned('horn', 4), synthesise: call([3, 0.16], [3, 0.55]) },
  reform: { ...HORN, ...captioned('horn', 4), synthesise: call([4, 0.14], [5, 0.14], [4, 0.4]) },
  horde: {
    seconds: 2.8,
    level: 0.24,
    reach: { fullM: 90, rangeM: 500 },
    ...captioned('horde', 7),
    synthesise: call([1.06, 0.7], [1, 1.5]),
  },
  warCry: {
    ...FAR,
    seconds: 1.7,
    level: 0.26,
    takes: 2,
    synthesise(out, random) {
      for (let voice = 0; voice < 9; voice++)
        shout(out, random, random.between(0, 0.2), random.between(1, 1.5), random.between(130, 270), 0.05);
    },
  },
  /** A charge strikes home. */
  crash: {
    ...FAR,
    seconds: 1.2,
    level: 0.55,
    takes: 2,
    ...captioned('crash', 6),
    synthesise(out, random) {
      boom(out, random);
      scatter(random, 0.3, 30, (at) => clang(out, random, at, 0.9));
      scatter(random, 0.4, 25, (at) => thud(out, random, at, 0.7));
    },
  },
  blast: { ...FAR, seconds: 1.1, level: 0.3, takes: 3, ...captioned('blast', 5), synthesise: boom },
  clang: { ...NEAR, seconds: 0.32, level: 0.1, synthesise: (out, random) => clang(out, random) },
  thud: { ...NEAR, seconds: 0.15, level: 0.13, synthesise: (out, random) => thud(out, random) },
  cry: {
    ...NEAR,
    seconds: 0.35,
    level: 0.07,
    synthesise: (out, random) => shout(out, random, 0, 0.33, random.between(200, 320), 0.35),
  },
  twang: {
    ...NEAR,
    seconds: 0.35,
    level: 0.08,
    synthesise(out, random) {
      tone(out, { seconds: 0.12, hz: glide(random.between(260, 330), 190), envelope: struck(0.01) });
      noise(out, random, { hz: glide(3600, 1500), q: 3, level: 0.4, envelope: struck(0.15) });
    },
  },
  spell: {
    ...NEAR,
    seconds: 0.5,
    level: 0.09,
    synthesise: (out, random) => noise(out, random, { hz: glide(350, 2600), q: 4, envelope: swell }),
  },
  heal: { ...NEAR, takes: 1, seconds: 0.6, level: 0.04, synthesise: chime(1175, 1480, 1760) },
  order: {
    ...IN_HEAD,
    seconds: 0.2,
    level: 0.1,
    takes: 3,
    synthesise: (out, random) => drum(out, random, 0, 1, 150),
  },
  refused: { ...IN_HEAD, seconds: 0.25, synthesise: chime(196, 165) },
  ready: { ...IN_HEAD, seconds: 0.5, level: 0.06, synthesise: chime(880, 1175) },
  done: { ...IN_HEAD, seconds: 1.1, ...captioned('done', 5), synthesise: chime(587, 740, 880, 1175) },
  downed: {
    ...IN_HEAD,
    seconds: 2,
    level: 0.25,
    ...captioned('downed', 8),
    synthesise: call([2.4, 0.4], [2, 1.1]),
  },
  won: {
    ...IN_HEAD,
    seconds: 3,
    level: 0.26,
    synthesise: call([4, 0.16], [4, 0.16], [4, 0.16], [6, 0.5], [5, 0.2], [6, 0.2], [8, 1.1]),
  },
  lost: { ...IN_HEAD, seconds: 3.2, level: 0.22, synthesise: call([4, 0.6], [3.56, 0.6], [3, 1.4]) },
} satisfies Record<string, Sound>;

export type SoundName = keyof typeof SOUNDS;
