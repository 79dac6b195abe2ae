import type { Random } from '../../../../kit/sim/random.ts';
import { smoothstep } from '../../../../kit/sim/exact-math.ts';
import type { Sound, Sounds } from '../../../../stage/audio/sound.ts';
import { drift, glide, noise, secondsOf, struck, tone, type Curve } from '../../../../stage/audio/synth.ts';

const BLASTS = { at: [0, 0.85, 1.7], seconds: 0.55 };
/** The server decides who is in earshot. This reaches further, so that a horn at the limit is still heard. */
const HORN_REACH = { fullM: 70, rangeM: 1500 };
const FIRINGS_PER_SECOND = 38;

const held: Curve = (share) => smoothstep(0, 0.06, share) * smoothstep(1, 0.88, share);

/** Three blasts of two reeds. `sag` is the pitch that each ends on, as a flat battery gives out. */
function horn(notes: number[], sag: number, key: string): Sound {
  return {
    seconds: 2.4,
    level: 0.42,
    reach: HORN_REACH,
    isDelayed: true,
    caption: { key, rank: 9 },
    synthesise(out) {
      for (const at of BLASTS.at) {
        for (const hz of notes) {
          for (let partial = 1; partial <= 9; partial++) {
            const pitch: Curve = (share) => partial * hz * (1 - (1 - sag) * share ** 3);
            tone(out, {
              at,
              seconds: BLASTS.seconds,
              hz: pitch,
              level: 1 / (1 + Math.abs(partial - 2)),
              envelope: held,
            });
          }
        }
      }
    },
  };
}

/** One cylinder firing. */
function thump(out: Float32Array, random: Random, at: number, level: number): void {
  tone(out, { at, seconds: 0.07, hz: glide(105, 60), level });
  noise(out, random, { at, seconds: 0.045, hz: 330, q: 1.4, level: 0.55 * level });
}

const beeps = (notes: number[], each: number, level: number): Sound => ({
  seconds: each * (notes.length + 1),
  level,
  isInHead: true,
  synthesise: (out) =>
    notes.forEach((hz, i) => tone(out, { at: i * each, seconds: each, hz, envelope: held })),
});

export const TRANSPORT_SOUNDS = {
  hornCall: beeps([1320, 1760], 0.06, 0.07),
  hornReady: beeps([1760], 0.08, 0.04),
  hornFlat: beeps([220, 196], 0.07, 0.08),
  brokenHorn: horn([311, 370], 0.88, 'broken-horn'),
  mendedHorn: horn([392, 494], 1, 'mended-horn'),
  spanner: {
    seconds: 0.4,
    level: 0.16,
    takes: 4,
    synthesise(out, random, take) {
      for (let click = 0; click < 5; click++)
        noise(out, random, { at: 0.04 * click, seconds: 0.025, hz: 2600 + 300 * take, q: 5 });
      if (take % 2)
        for (const hz of [610, 1490, 2370]) tone(out, { at: 0.22, hz: hz + 40 * take, level: 0.6 });
    },
  },
  truckStart: {
    seconds: 2.2,
    level: 0.3,
    caption: { key: 'engine-starts', rank: 6 },
    synthesise(out, random) {
      tone(out, {
        seconds: 0.7,
        hz: (share) => 420 + 70 * Math.sin(32 * share),
        level: 0.15,
        envelope: held,
      });
      for (let at = 0; at < 2.1; at += at < 0.6 ? 0.135 : 1 / (14 + 22 * Math.sin(2 * (at - 0.6))))
        thump(out, random, at, (at < 0.6 ? 0.6 : 1) * smoothstep(2.2, 1.4, at));
    },
  },
  truckEngine: {
    seconds: 4,
    level: 0.05,
    isLoop: true,
    caption: { key: 'engine', rank: 2, isBrief: true },
    synthesise(out, random) {
      for (let firing = 0; firing < FIRINGS_PER_SECOND * secondsOf(out); firing++)
        thump(out, random, firing / FIRINGS_PER_SECOND, random.between(0.8, 1) * (firing % 4 ? 0.75 : 1));
      tone(out, { hz: 14 * FIRINGS_PER_SECOND, level: 0.02, envelope: drift(random, 6, 0.4, 1) });
      noise(out, random, { hz: 700, level: 0.09, envelope: drift(random, 9, 0.6, 1) });
    },
  },
  truckBell: {
    seconds: 0.9,
    level: 0.08,
    synthesise: (out) =>
      [1568, 3920].forEach((hz, i) => tone(out, { hz, level: 1 / (1 + 3 * i), envelope: struck(0.003) })),
  },
  truckDoor: {
    seconds: 0.45,
    level: 0.25,
    synthesise(out, random) {
      noise(out, random, { seconds: 0.03, hz: 2200, q: 3, level: 0.4 });
      tone(out, { at: 0.14, seconds: 0.25, hz: glide(120, 65) });
      noise(out, random, { at: 0.14, seconds: 0.2, hz: 480, q: 1.5, level: 0.7 });
    },
  },
} satisfies Sounds<string>;
