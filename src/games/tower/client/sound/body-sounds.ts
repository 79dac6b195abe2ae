/** The player's own sounds, and the creature's. */
import type { Random } from '../../../../kit/sim/random.ts';
import { drift, glide, noise, scatter, struck, swell, tone } from '../../../../stage/audio/synth.ts';
import { blow, clang, held, loop, named, once, overdrive, steady, tick, utter } from './instruments.ts';

const IN_HEAD = { isInHead: true };

/** The heel, then the toe. `more` adds what is particular to the floor. */
const footstep = (hz: number, more: (out: Float32Array, random: Random) => void) =>
  once(
    0.4,
    0.2,
    (out, random) => {
      blow(out, random, 0, hz * random.between(0.9, 1.1), 0.08);
      blow(out, random, random.between(0.06, 0.09), 1.3 * hz, 0.06, 0.35);
      more(out, random);
    },
    { takes: 5 },
  );

const breathing = (
  out: Float32Array,
  random: Random,
  at: number,
  seconds: number,
  vowels: string,
  level = 1,
) => utter(out, random, { at, seconds, vowels, level, hz: steady, breath: 1, size: 0.9, envelope: swell });

export const PLAYER_SOUNDS = {
  step: footstep(105, (out, random) =>
    scatter(random, 0.15, 50, (at) => tick(out, random, at, random.between(1800, 4500), 0.14)),
  ),
  softStep: footstep(72, (out, random) =>
    noise(out, random, { seconds: 0.2, hz: 700, level: 0.12, envelope: swell }),
  ),
  wetStep: footstep(95, (out, random) => {
    noise(out, random, { seconds: 0.3, hz: glide(2600, 900), level: 0.5, envelope: struck(0.12) });
    scatter(random, 0.3, 24, (at) => {
      const hz = random.between(500, 1500);
      tone(out, { at, seconds: 0.04, hz: glide(hz, 1.6 * hz), level: 0.18 });
    });
  }),
  gasp: once(0.6, 0.22, (out, random) =>
    utter(out, random, {
      hz: glide(190, 300),
      vowels: 'ae',
      breath: 0.85,
      size: 0.88,
      envelope: struck(0.2),
    }),
  ),
  pant: once(
    0.95,
    0.07,
    (out, random) => {
      breathing(out, random, 0, 0.36, 'ei', 0.6);
      breathing(out, random, 0.4, 0.5, 'ao');
    },
    { takes: 4, ...IN_HEAD },
  ),
  heartbeat: once(
    0.42,
    0.5,
    (out) => {
      for (const [at, hz, level] of [
        [0, 62, 1],
        [0.19, 78, 0.65],
      ]) {
        tone(out, { at, seconds: 0.18, hz: glide(hz, 0.65 * hz), level, envelope: struck(0.1) });
        tone(out, {
          at,
          seconds: 0.09,
          hz: glide(2.2 * hz, 1.4 * hz),
          level: 0.35 * level,
          envelope: struck(0.12),
        });
      }
    },
    { ...IN_HEAD, caption: { key: 'heartbeat', rank: 1, isBrief: true } },
  ),
  ringing: loop(
    1,
    0.006,
    (out) => [3520, 3527].forEach((hz) => tone(out, { hz, envelope: steady })),
    IN_HEAD,
  ),
  pickUp: once(0.35, 0.2, (out, random) => {
    noise(out, random, { seconds: 0.25, hz: 1900, level: 0.4, envelope: swell });
    clang(out, random, 0.12, 1700, 0.15, 0.3);
  }),
  paper: once(
    0.5,
    0.2,
    (out, random) => {
      noise(out, random, { hz: glide(2200, 4200), level: 0.3, envelope: swell });
      scatter(random, 0.4, 45, (at) => tick(out, random, at, random.between(2500, 7000), 0.5));
    },
    { takes: 2 },
  ),
  click: once(
    0.1,
    0.2,
    (out, random) => [0, 0.045].forEach((at, i) => tick(out, random, at, 2600 - 900 * i)),
    { takes: 2 },
  ),
  shot: once(1.3, 0.6, (out, random) => {
    noise(out, random, { seconds: 0.06, hz: 2600, q: 0.4, envelope: struck(0.004) });
    noise(out, random, { seconds: 0.9, hz: glide(1100, 140), level: 0.5, envelope: struck(0.002) });
    blow(out, random, 0, 95, 0.25, 1.4);
    overdrive(out, 3);
    [0.55, 0.72, 0.82].forEach((at, i) => clang(out, random, at, 3300, 0.14, 0.04 / (1 + i)));
  }),
  dryFire: once(0.15, 0.25, (out, random) => {
    tick(out, random, 0, 1500, 0.5);
    clang(out, random, 0.05, 1900, 0.05);
  }),
};

/** The caretaker's throat is far too long. */
export const CARETAKER = { size: 1.3, rasp: 0.35, breath: 0.3 };

export const CREATURE_SOUNDS = {
  tread: once(
    0.7,
    0.4,
    (out, random) => {
      blow(out, random, 0, random.between(52, 62), 0.28);
      blow(out, random, 0.07, 150, 0.07, 0.3);
      noise(out, random, { at: 0.2, seconds: 0.45, hz: glide(500, 1100), level: 0.07, envelope: swell });
    },
    { takes: 4, ...named('tread', 7) },
  ),
  keys: once(
    0.7,
    0.2,
    (out, random) =>
      scatter(random, 0.35, 34, (at) => clang(out, random, at, random.between(1900, 3600), 0.3, 1 - 2 * at)),
    { takes: 4, ...named('keys', 6) },
  ),
  knock: once(
    1.5,
    0.45,
    (out, random) => {
      for (const at of [0, 0.46, 0.92]) {
        blow(out, random, at, 125, 0.16);
        tone(out, { at, seconds: 0.09, hz: 410, level: 0.5 });
      }
    },
    { takes: 2, ...named('knock', 7) },
  ),
  sniff: once(
    1.9,
    0.3,
    (out, random) => {
      for (const at of [0, 0.17, 0.36])
        noise(out, random, { at, seconds: 0.13, hz: glide(1500, 3200), q: 2, level: 0.2, envelope: swell });
      utter(out, random, {
        ...CARETAKER,
        at: 0.65,
        hz: glide(13, 34),
        vowels: 'oae',
        breath: 0.06,
        level: 2,
      });
    },
    { takes: 2, ...named('sniff', 8) },
  ),
  moan: once(
    3,
    0.36,
    (out, random, take) => {
      const waver = drift(random, 16, 0.96, 1.04);
      const hz = (share: number) =>
        (78 + 6 * take) * waver(share) * (1 + 0.45 * Math.sin(Math.PI * share ** 0.7));
      for (const ratio of [1, 1.06])
        utter(out, random, {
          ...CARETAKER,
          hz: (share) => ratio * hz(share),
          vowels: ['meaou', 'uoaem', 'moeau'][take],
          envelope: held(0.3),
        });
    },
    { takes: 3, ...named('moan', 8) },
  ),
  scream: once(
    2.2,
    0.42,
    (out, random) => {
      for (const [hz, size] of [
        [95, 1.3],
        [410, 0.9],
        [587, 0.75],
        [622, 0.7],
      ]) {
        const waver = drift(random, 30, 0.95, 1.05);
        const rise = (share: number) => hz * waver(share) * (0.6 + 0.55 * held(0.3)(0.05 + 0.85 * share));
        utter(out, random, {
          hz: rise,
          size,
          vowels: 'oaeeao',
          rasp: 0.25,
          breath: 0.25,
          level: 20 / Math.sqrt(hz),
          envelope: held(0.12),
        });
      }
      overdrive(out, 3);
    },
    { takes: 2, ...named('scream', 10) },
  ),
  /** It never stops, so that a creature that stands still behind a door can be heard there. */
  wheeze: loop(
    6.4,
    0.03,
    (out, random) => {
      for (const at of [0.2, 3.4]) {
        utter(out, random, {
          at,
          seconds: 1.2,
          hz: glide(700, 880),
          vowels: 'ui',
          breath: 0.93,
          size: 1.1,
          level: 0.5,
          envelope: swell,
        });
        utter(out, random, {
          ...CARETAKER,
          at: at + 1.3,
          seconds: 1.6,
          hz: glide(36, 22),
          vowels: 'aou',
          breath: 0.55,
          envelope: swell,
        });
      }
    },
    named('wheeze', 5),
  ),
};
