import type { Sounds } from '../../../../stage/audio/sound.ts';
import { drift, glide, noise, scatter, secondsOf, swell, tone } from '../../../../stage/audio/synth.ts';
import { addStation, speak, squelch } from './radio.ts';

const rising = (share: number) => share * share * Math.min(1, 30 * (1 - share));
const ALERT = { reach: { fullM: 40, rangeM: 600 }, isInHead: true };

export const GUARD_SOUNDS = {
  radio: {
    seconds: 5,
    takes: 6,
    level: 0.06,
    isLoop: true,
    reach: { fullM: 12, rangeM: 130 },
    caption: { key: 'radio', rank: 8 },
    synthesise: addStation,
  },
  'guard-crackle': {
    seconds: 3,
    level: 0.045,
    isLoop: true,
    reach: { fullM: 4, rangeM: 24 },
    synthesise(out, random) {
      noise(out, random, { hz: 100, q: 12, level: 0.5, envelope: () => 1 });
      scatter(random, secondsOf(out), 45, (at) =>
        noise(out, random, {
          at,
          seconds: 0.008,
          hz: random.between(2000, 7000),
          level: 3 * random.next() ** 3,
        }),
      );
    },
  },
  claw: {
    seconds: 0.14,
    takes: 5,
    level: 0.13,
    reach: { fullM: 5, rangeM: 40 },
    caption: { key: 'claws', rank: 6 },
    synthesise(out, random) {
      noise(out, random, { seconds: 0.03, hz: random.between(2200, 3800), q: 3 });
      tone(out, { hz: random.between(900, 1500), level: 0.3 });
      noise(out, random, { seconds: 0.08, hz: 190, level: 0.7 });
    },
  },
  'guard-slides': {
    seconds: 1,
    level: 0.25,
    reach: { fullM: 6, rangeM: 50 },
    caption: { key: 'guard-slides', rank: 9 },
    synthesise(out, random) {
      for (const hz of [1300, 2100])
        noise(out, random, { hz: drift(random, 14, hz, 1.4 * hz), q: 25, envelope: swell });
      noise(out, random, { hz: 300, level: 0.5, envelope: swell });
    },
  },
  'guard-arrives': {
    ...ALERT,
    seconds: 2.6,
    level: 0.3,
    caption: { key: 'guard-arrives', rank: 9 },
    synthesise(out, random) {
      tone(out, { seconds: 1.1, hz: drift(random, 4, 500, 2400), level: 0.25, envelope: swell });
      for (const at of [0, 0.3, 0.85, 2.4]) squelch(out, random, at);
      speak(out, random, { at: 1.05, seconds: 1.1, hz: 105, lilt: 1.3 });
    },
  },
  /** A long, rising shriek. */
  'guard-sighted': {
    ...ALERT,
    seconds: 1.7,
    level: 0.45,
    caption: { key: 'guard-sighted', rank: 10 },
    synthesise(out, random) {
      squelch(out, random, 0, 1);
      tone(out, { hz: glide(90, 45), level: 1.2 });
      for (const hz of [420, 445, 630])
        tone(out, { seconds: 1.3, hz: glide(hz, 3.4 * hz), level: 0.45, envelope: rising });
      speak(out, random, { at: 0.15, seconds: 0.7, hz: 210, lilt: 1.6 });
    },
  },
  /** Three curt, falling pips. */
  'guard-sighted-again': {
    ...ALERT,
    seconds: 0.55,
    level: 0.33,
    caption: { key: 'guard-sighted-again', rank: 10 },
    synthesise(out, random) {
      [1480, 1245, 880].forEach((hz, i) => tone(out, { at: 0.11 * i, seconds: 0.1, hz, envelope: swell }));
      squelch(out, random, 0.36, 0.25);
    },
  },
  'guard-called': {
    ...ALERT,
    seconds: 1.9,
    level: 0.35,
    caption: { key: 'guard-called', rank: 10 },
    synthesise(out, random) {
      for (let i = 0; i < 4; i++)
        tone(out, { at: 0.2 * i, seconds: 0.2, hz: i % 2 ? 587 : 784, envelope: swell });
      speak(out, random, { at: 0.85, seconds: 0.6, hz: 130, lilt: 0.8 });
      squelch(out, random, 1.7);
    },
  },
  'warp-gathers': {
    seconds: 1.5,
    level: 0.3,
    reach: { fullM: 15, rangeM: 160 },
    caption: { key: 'warp', rank: 9 },
    synthesise(out, random) {
      noise(out, random, { hz: glide(200, 3500), q: 5, envelope: rising });
      tone(out, { hz: glide(70, 700), level: 0.6, envelope: rising });
    },
  },
  'warp-lands': {
    seconds: 0.9,
    level: 0.4,
    isDelayed: true,
    reach: { fullM: 20, rangeM: 300 },
    synthesise(out, random) {
      noise(out, random, { seconds: 0.25, hz: glide(5000, 500), level: 0.6 });
      tone(out, { hz: glide(160, 40) });
    },
  },
} satisfies Sounds<string>;
