import type { Random } from '../../../kit/sim/random.ts';
import type { Sound } from '../sound.ts';
import { glide, noise, scatter, secondsOf, struck, swell, tone } from '../synth.ts';
import { bubbles } from './nature-sounds.ts';

interface Tread {
  /** The heel's thud. */
  thudHz: number;
  /** The sole's brush against the ground. */
  brush: { hz: number; level: number; seconds: number };
  /** Grit or twigs, in cracks a second. */
  grit?: { hz: number; level: number; perSecond: number };
}

/** The heel, and then more softly the toe. */
function footstep(level: number, { thudHz, brush, grit }: Tread): Sound {
  return {
    seconds: 0.32,
    level,
    takes: 5,
    synthesise(out, random) {
      for (const [at, weight] of [
        [0, 1],
        [random.between(0.06, 0.09), 0.45],
      ]) {
        const hz = thudHz * random.between(0.9, 1.1);
        tone(out, { at, seconds: 0.09, hz: glide(hz, 0.7 * hz), level: 0.4 * weight, envelope: struck(0.1) });
        noise(out, random, { at, seconds: 0.08, hz: 2.4 * hz, level: 0.4 * weight, envelope: struck(0.1) });
        noise(out, random, { ...brush, at, level: brush.level * weight, envelope: struck(0.2) });
      }
      if (!grit) return;
      scatter(random, 0.18, grit.perSecond, (at) => {
        const crack = { at, seconds: 0.018, hz: grit.hz * random.between(0.6, 1.5), q: 2 };
        noise(out, random, { ...crack, level: grit.level * (1 - 4 * at), envelope: struck(0.15) });
      });
    },
  };
}

/** Water that is pushed aside. A low `attack` is a slap, and a high one a sweep. */
function slosh(out: Float32Array, random: Random, attack: number): void {
  bubbles(out, random, 55, [350, 1700], 0.7);
  noise(out, random, { hz: glide(1300, 600), level: 0.7, envelope: () => 1 });
  noise(out, random, { hz: 220, seconds: secondsOf(out) / 2, envelope: struck(0.1) });
  const envelope = struck(attack);
  for (let i = 0; i < out.length; i++) out[i] *= envelope(i / out.length);
}

export const BODY_SOUNDS = {
  grass: footstep(0.12, { thudHz: 95, brush: { hz: 1700, level: 0.28, seconds: 0.2 } }),
  litter: footstep(0.13, {
    thudHz: 90,
    brush: { hz: 1200, level: 0.25, seconds: 0.2 },
    grit: { hz: 2400, level: 0.4, perSecond: 50 },
  }),
  gravel: footstep(0.14, {
    thudHz: 110,
    brush: { hz: 900, level: 0.25, seconds: 0.14 },
    grit: { hz: 1900, level: 0.45, perSecond: 170 },
  }),
  stone: footstep(0.14, { thudHz: 150, brush: { hz: 1300, level: 0.45, seconds: 0.045 } }),
  sand: footstep(0.1, { thudHz: 75, brush: { hz: 750, level: 0.6, seconds: 0.22 } }),
  boards: footstep(0.18, { thudHz: 185, brush: { hz: 520, level: 0.4, seconds: 0.09 } }),
  wade: { seconds: 0.55, level: 0.14, takes: 4, synthesise: (out, random) => slosh(out, random, 0.18) },
  stroke: { seconds: 1, level: 0.13, takes: 3, synthesise: (out, random) => slosh(out, random, 0.5) },
  splash: {
    seconds: 1.3,
    level: 0.29,
    takes: 2,
    caption: { key: 'outdoors.splash', rank: 2 },
    synthesise: (out, random) => slosh(out, random, 0.03),
  },
  landing: {
    seconds: 0.3,
    level: 0.26,
    takes: 2,
    synthesise(out, random) {
      tone(out, { seconds: 0.2, hz: glide(105, 55), envelope: struck(0.05) });
      noise(out, random, { seconds: 0.16, hz: 260, level: 0.6, envelope: struck(0.06) });
    },
  },
  cloth: {
    seconds: 0.3,
    level: 0.05,
    takes: 3,
    synthesise: (out, random) => noise(out, random, { hz: glide(700, 1400), envelope: swell }),
  },
  breath: {
    seconds: 0.8,
    level: 0.09,
    synthesise(out, random) {
      noise(out, random, { hz: glide(650, 900), q: 3, envelope: swell });
      noise(out, random, { hz: glide(1400, 1700), q: 4, level: 0.5, envelope: swell });
    },
  },
} satisfies Record<string, Sound>;
