/** Engines, tyres, and the air of each world. */
import type { Sound, Sounds } from '../../../../stage/audio/sound.ts';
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
import { clang, overdrive, steady } from './grains.ts';

const caption = (key: string, rank: number, isBrief = false) => ({
  key,
  rank,
  isBrief,
});

const FIRINGS_PER_SECOND = 32;
/** No two cylinders of an old engine pull alike. */
const CYLINDERS = [1, 0.6, 0.85, 0.45];

const engine: Sound = {
  seconds: 2,
  level: 0.06,
  isLoop: true,
  reach: { fullM: 14, rangeM: 170 },
  synthesise(out, random) {
    for (let i = 0; i < secondsOf(out) * FIRINGS_PER_SECOND; i++) {
      const at = i / FIRINGS_PER_SECOND;
      const level = CYLINDERS[i % CYLINDERS.length];
      tone(out, { at, seconds: 0.07, hz: glide(105, 62), level, envelope: struck(0.06) });
      noise(out, random, { at, seconds: 0.035, hz: 420, level: 0.4 * level, envelope: struck(0.08) });
    }
    noise(out, random, { hz: 1500, q: 3, level: 0.015, envelope: steady });
    overdrive(out, 2.2);
  },
};

export const RUNNING = {
  engine,
  otherEngine: { ...engine, caption: caption('engine', 4) },
  drone: {
    seconds: 2,
    level: 0.05,
    isLoop: true,
    reach: { fullM: 14, rangeM: 150 },
    caption: caption('drone', 4),
    synthesise(out, random) {
      for (const hz of [171, 178, 342, 356, 534]) tone(out, { hz, level: 100 / hz, envelope: steady });
      noise(out, random, { hz: 2100, q: 2, level: 0.25, envelope: steady });
    },
  },
  tyres: {
    seconds: 3,
    level: 0.03,
    isLoop: true,
    synthesise(out, random) {
      noise(out, random, { hz: 260, envelope: drift(random, 20, 0.6, 1) });
      scatter(random, secondsOf(out), 70, (at) =>
        noise(out, random, { at, seconds: 0.015, hz: random.between(900, 3200), level: 0.7 }),
      );
    },
  },
  skid: {
    seconds: 2,
    level: 0.05,
    isLoop: true,
    synthesise(out, random) {
      noise(out, random, { hz: drift(random, 14, 850, 1250), q: 7, envelope: steady });
      noise(out, random, { hz: 2400, level: 0.5, envelope: drift(random, 30, 0.4, 1) });
    },
  },
  steam: {
    seconds: 2,
    level: 0.035,
    isLoop: true,
    caption: caption('steam', 6),
    synthesise: (out, random) => noise(out, random, { hz: 5200, envelope: drift(random, 12, 0.5, 1) }),
  },
  pad: {
    seconds: 3,
    level: 0.035,
    isLoop: true,
    reach: { fullM: 20, rangeM: 160 },
    caption: caption('pad', 2, true),
    synthesise(out) {
      for (const hz of [196, 197, 294, 392.7]) tone(out, { hz, envelope: steady });
    },
  },
} satisfies Sounds<string>;

/** Wind about `hz`, and whatever else is heard in that world. */
function air(name: string, hz: number, more: Sound['synthesise']): Sound {
  return {
    seconds: 9,
    level: 0.02,
    takes: 2,
    isLoop: true,
    isWide: true,
    caption: caption(name, 1, true),
    synthesise(out, random, take) {
      noise(out, random, {
        hz: drift(random, 7, 0.7 * hz, 1.4 * hz),
        q: 1.4,
        envelope: drift(random, 6, 0.3, 1),
      });
      more(out, random, take);
    },
  };
}

export const AIRS = {
  canyon: air('canyon', 380, (out, random, take) => {
    if (take > 0) return clang(out, random, 240, 1.5, 5, 0.5);
    for (const [at, level] of [
      [2, 0.9],
      [2.7, 0.3],
      [3.4, 0.1],
    ])
      tone(out, { at, seconds: 0.6, hz: glide(2700, 1900), level, envelope: struck(0.15) });
  }),
  volcano: air('volcano', 260, (out, random) => {
    noise(out, random, { hz: 55, level: 1.6, envelope: drift(random, 9, 0.2, 1) });
    scatter(random, secondsOf(out), 2, (at) =>
      tone(out, { at, seconds: 0.12, hz: glide(90, 260), level: 1.2 }),
    );
  }),
  ice: air('ice', 700, (out, random) => {
    noise(out, random, {
      hz: drift(random, 5, 700, 1300),
      q: 25,
      level: 0.6,
      envelope: drift(random, 5, 0, 1),
    });
    scatter(random, secondsOf(out), 0.25, (at) =>
      tone(out, { at, seconds: 0.7, hz: glide(1800, 140), level: 1.2 }),
    );
  }),
  water: air('water', 450, (out, random) => {
    scatter(random, secondsOf(out), 0.5, (at) =>
      noise(out, random, { at, seconds: 2.5, hz: glide(700, 2400), level: 0.9, envelope: swell }),
    );
    scatter(random, secondsOf(out), 3, (at) =>
      tone(out, { at, seconds: 0.05, hz: glide(random.between(600, 1100), 1700), level: 0.6 }),
    );
  }),
  grass: air('grass', 560, (out, random) => {
    noise(out, random, { hz: 3800, level: 0.4, envelope: drift(random, 8, 0.1, 1) });
    noise(out, random, { at: 3, seconds: 4.5, hz: glide(130, 45), level: 6, envelope: struck(0.08) });
  }),
} satisfies Sounds<string>;

const WORLD_AIRS: Record<string, keyof typeof AIRS> = {
  tussock: 'grass',
  ice: 'ice',
  delta: 'water',
  caldera: 'volcano',
};

export const airOf = (world: string): keyof typeof AIRS => WORLD_AIRS[world] ?? 'canyon';
