/** What has no place: the air of a room, the weather, voices, and the music of each mood. */
import { TAU } from '../../../../kit/sim/exact-math.ts';
import type { Random } from '../../../../kit/sim/random.ts';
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
import type { Mood, Speaker } from '../../rules/schema/names.ts';
import { CARETAKER } from './body-sounds.ts';
import {
  babble,
  blow,
  clang,
  held,
  loop,
  LULLABY,
  once,
  overdrive,
  pitch,
  steady,
  tick,
} from './instruments.ts';

const WIDE = { takes: 2, isWide: true };
const MUSIC = { isInHead: true };

/** A string, bowed unsteadily. */
function bow(
  out: Float32Array,
  random: Random,
  note: number,
  level: number,
  envelope: Curve,
  overtones = 4,
): void {
  const waver = drift(random, Math.ceil(2 * secondsOf(out)), 0.994, 1.006);
  for (let overtone = 1; overtone <= overtones; overtone++)
    tone(out, { hz: (share) => overtone * pitch(note) * waver(share), level: level / overtone, envelope });
}

function piano(out: Float32Array, at: number, note: number, level: number): void {
  for (const overtone of [1, 2, 3])
    tone(out, {
      at,
      seconds: 3.4 / overtone,
      hz: overtone * pitch(note),
      level: level / overtone ** 2,
      envelope: struck(0.004),
    });
}

const cluster =
  (notes: number[]): Sound['synthesise'] =>
  (out, random) =>
    notes.forEach((note) => bow(out, random, note, note > 0 ? 0.1 : 1, drift(random, 4, 0.05, 1)));

/** The lullaby's sixths and thirds, raised to make it major. */
const brightened = (note: number) => ([3, 8, -4].includes(note) ? note + 1 : note);

export const MOOD_SOUNDS = {
  unease: loop(9, 0.014, cluster([-36, -29, -23]), { ...WIDE, ...MUSIC }),
  dread: loop(8, 0.024, cluster([-38, -37, -31, -20, 22, 23]), { ...WIDE, ...MUSIC }),
  chase: loop(
    6.4,
    0.075,
    (out, random) => {
      for (let beat = 0; beat * 0.2 < secondsOf(out); beat++) {
        const [at, isStrong] = [beat * 0.2, [0, 3, 6].includes(beat % 8)];
        blow(out, random, at, isStrong ? 52 : 88, isStrong ? 0.38 : 0.12, isStrong ? 2.4 : 0.6);
        if (beat % 8 === 4) clang(out, random, at, 310, 0.7, 0.7);
        for (const overtone of [1, 2, 3, 4, 5])
          tone(out, {
            at,
            seconds: 0.17,
            hz: overtone * pitch(beat % 4 === 3 ? -23 : -24),
            level: 0.5 / overtone,
            envelope: held(0.15),
          });
      }
      for (const note of [17, 18, 24])
        bow(out, random, note, 0.12, (share) => 0.6 + 0.4 * Math.sin(69 * TAU * share));
    },
    MUSIC,
  ),
  memory: loop(
    16.8,
    0.02,
    (out, random) => {
      LULLABY.forEach((note, beat) => note !== undefined && piano(out, 0.6 + 0.6 * beat, note, 1));
      for (const note of [-24, -17]) bow(out, random, note, 0.08, steady, 2);
    },
    MUSIC,
  ),
  dawn: loop(
    19.2,
    0.03,
    (out, random) => {
      LULLABY.forEach(
        (note, beat) => note !== undefined && piano(out, 0.6 + 0.7 * beat, brightened(note), 1),
      );
      for (const note of [-24, -17, -8, -5]) bow(out, random, note, 0.1, drift(random, 5, 0.4, 1), 2);
    },
    MUSIC,
  ),
} satisfies Record<Exclude<Mood, 'silence'>, Sound>;

/** A voice through a small loudspeaker. */
const relayed = (hz: number, drive: number, hiss: number, pace = 1) =>
  loop(6, 0.035, (out, random) => {
    babble(out, random, hz, { size: 1.15 - hz / 800, pace });
    overdrive(out, drive);
    for (let i = out.length - 1; i > 0; i--) out[i] -= 0.9 * out[i - 1];
    for (let pass = 0; pass < 2; pass++)
      for (let i = 1; i < out.length; i++) out[i] += 0.55 * (out[i - 1] - out[i]);
    noise(out, random, { hz: 2400, level: hiss, envelope: steady });
  });

export const VOICE_SOUNDS = {
  radioVoice: relayed(125, 7, 0.02, 1.15),
  tannoyVoice: relayed(105, 4, 0.004, 0.8),
  tapeVoice: relayed(112, 2, 0.012, 0.9),
  caretakerVoice: loop(7, 0.05, (out, random) => babble(out, random, 74, { ...CARETAKER, pace: 0.5 })),
  memoryVoice: loop(6, 0.02, (out, random) =>
    babble(out, random, 240, { breath: 0.8, size: 0.8, pace: 0.8 }),
  ),
} satisfies Record<`${Exclude<Speaker, 'you'>}Voice`, Sound>;

export const AIR_SOUNDS = {
  room: loop(
    6,
    0.012,
    (out, random) => {
      noise(out, random, { hz: 62, envelope: drift(random, 4, 0.6, 1) });
      noise(out, random, {
        hz: drift(random, 4, 190, 330),
        q: 9,
        level: 0.25,
        envelope: drift(random, 5, 0, 1),
      });
    },
    WIDE,
  ),
  wind: loop(
    7,
    0.035,
    (out, random) => {
      noise(out, random, { hz: drift(random, 6, 180, 520), envelope: drift(random, 6, 0.3, 1) });
      noise(out, random, {
        hz: drift(random, 5, 560, 900),
        q: 22,
        level: 0.4,
        envelope: drift(random, 6, 0, 1),
      });
    },
    WIDE,
  ),
  rain: loop(
    4,
    0.03,
    (out, random) => {
      noise(out, random, { hz: 2600, q: 0.4, level: 0.25, envelope: drift(random, 5, 0.7, 1) });
      scatter(random, secondsOf(out), 110, (at) =>
        tick(out, random, at, random.between(900, 5000), random.next()),
      );
    },
    { ...WIDE, caption: { key: 'rain', rank: 0, isBrief: true } },
  ),
  hum: loop(2, 0.012, (out, random) => {
    for (let overtone = 1; overtone < 24; overtone++)
      tone(out, { hz: 100 * overtone, level: random.between(0.3, 1) / overtone ** 0.9, envelope: steady });
  }),
  drip: once(
    0.2,
    0.07,
    (out, random) => tone(out, { seconds: 0.07, hz: glide(random.between(700, 1100), 2300) }),
    { takes: 4 },
  ),
};

export const CUE_SOUNDS = {
  sting: once(
    2.8,
    0.4,
    (out, random) => {
      for (const note of [13, 18, 19, 24, 25, 30]) bow(out, random, note, 0.4, struck(0.004));
      blow(out, random, 0, 46, 1.8, 2.5);
    },
    MUSIC,
  ),
  swell: once(
    4,
    0.26,
    (out, random) => {
      for (const note of [-25, -12, -11, 1, 7, 8])
        bow(out, random, note, 1, (share) => share ** 2.5 * held(0.03)(share));
      noise(out, random, { hz: glide(200, 3000), envelope: (share) => share ** 4 * held(0.03)(share) });
    },
    MUSIC,
  ),
  toll: once(4, 0.2, (out, random) => clang(out, random, 0, 82, 4), MUSIC),
  pencil: once(
    0.5,
    0.06,
    (out, random) => {
      for (const at of [0, 0.14, 0.27])
        noise(out, random, { at, seconds: 0.12, hz: glide(2600, 4300), q: 2, envelope: swell });
    },
    MUSIC,
  ),
  effort: once(0.2, 0.25, (out, random) => blow(out, random, 0, 90, 0.16), { takes: 3, ...MUSIC }),
};
