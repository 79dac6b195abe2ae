import { TAU } from '../../../kit/sim/exact-math.ts';
import type { Random } from '../../../kit/sim/random.ts';
import type { Sound } from '../sound.ts';
import { drift, glide, swell, tone, type Curve } from '../synth.ts';

/** The delay and the level of a note and its echoes. */
const ECHOES = [
  [0, 1],
  [0.07, 0.09],
  [0.16, 0.04],
];

type Sing = (seconds: number, hz: number | Curve, rest: number, level?: number) => void;

/** Notes follow one another, each with the faint echo of the trees. */
function bird(
  key: string,
  seconds: number,
  level: number,
  song: (sing: Sing, random: Random) => void,
  harmonics = [1, 0.04],
): Sound {
  return {
    seconds,
    level,
    takes: 3,
    reach: { fullM: 15, rangeM: 160 },
    caption: { key: `outdoors.${key}`, rank: 1, isBrief: true },
    synthesise(out, random) {
      let at = 0;
      song((length, hz, rest, loudness = 1) => {
        for (const [i, strength] of harmonics.entries()) {
          const pitch: Curve = (share) => (i + 1) * (typeof hz === 'number' ? hz : hz(share));
          for (const [late, share] of ECHOES)
            tone(out, {
              at: at + late,
              seconds: length,
              hz: pitch,
              level: loudness * strength * share,
              envelope: swell,
            });
        }
        at += length + rest;
      }, random);
    },
  };
}

const arch =
  (hz: number, rise: number): Curve =>
  (share) =>
    hz * (1 + rise * Math.sin(Math.PI * share));

export const BIRD_SOUNDS = {
  warbler: bird('birds', 2, 0.06, (sing, random) => {
    for (let notes = 9 + random.below(5); notes > 0; notes--) {
      const hz = random.between(2500, 4300);
      sing(
        random.between(0.05, 0.1),
        glide(hz, hz * random.between(0.7, 1.35)),
        0.025,
        random.between(0.5, 1),
      );
    }
  }),
  hoopoe: bird('birds', 1.1, 0.08, (sing, random) => {
    const hz = random.between(500, 570);
    for (let i = 0; i < 3; i++) sing(0.13, arch(hz, 0.05), 0.1);
  }),
  dove: bird('birds', 2, 0.06, (sing, random) => {
    const hz = random.between(470, 520);
    sing(0.25, arch(hz, 0.08), 0.06, 0.8);
    sing(0.6, arch(hz, 0.12), 0.18);
    sing(0.22, arch(0.95 * hz, 0.04), 0, 0.6);
  }),
  blackbird: bird('birds', 2.2, 0.08, (sing, random) => {
    for (let i = 0; i < 5; i++) sing(random.between(0.14, 0.26), drift(random, 2, 1500, 2700), 0.03);
    for (let i = 0; i < 4; i++) sing(0.06, drift(random, 3, 3800, 5600), 0.02, 0.25);
  }),
  chaffinch: bird('birds', 2.1, 0.06, (sing, random) => {
    for (const hz of [4500, 3700, 3000])
      for (let i = 3 + random.below(3); i > 0; i--) sing(0.06, glide(1.15 * hz, 0.8 * hz), 0.035, 3000 / hz);
    sing(0.26, (share) => 3100 + 900 * Math.sin(1.2 * TAU * share), 0);
  }),
  tit: bird('birds', 1.9, 0.05, (sing, random) => {
    const hz = random.between(4000, 4600);
    for (let i = 3 + random.below(2); i > 0; i--) {
      sing(0.11, glide(1.04 * hz, hz), 0.04, 0.7);
      sing(0.14, 0.76 * hz, 0.1);
    }
  }),
  gull: bird(
    'gulls',
    2.2,
    0.06,
    (sing, random) => {
      const hz = random.between(1050, 1250);
      const cry: Curve = (share) => hz * (1 + 0.4 * Math.sin(Math.PI * Math.sqrt(share)));
      sing(0.5, cry, 0.14);
      for (let i = 2 + random.below(3); i > 0; i--) sing(0.2, cry, 0.1, 0.4 + 0.1 * i);
    },
    [0.7, 1, 0.45, 0.15],
  ),
};
