import type { Random } from '../../../kit/sim/random.ts';
import type { Sound } from '../sound.ts';
import { drift, glide, noise, scatter, secondsOf, struck, swell, tone } from '../synth.ts';

const MIDDLE_C_HZ = 261.63;
/** A wooden bar's overtones: the ratio of each, its level, and how long it lasts against the note. */
const BAR = [
  [1, 1, 1],
  [2, 0.12, 0.6],
  [3.98, 0.16, 0.25],
  [9.2, 0.03, 0.08],
];

/** Notes on a marimba, in semitones above middle C. */
function phrase(level: number, gapSeconds: number, ringSeconds: number, notes: number[]): Sound {
  return {
    seconds: gapSeconds * notes.length + ringSeconds,
    level,
    isInHead: true,
    synthesise(out, random) {
      for (const [i, note] of notes.entries()) {
        const [at, hz] = [i * gapSeconds, MIDDLE_C_HZ * 2 ** (note / 12)];
        for (const [ratio, share, lasts] of BAR) {
          const seconds = ringSeconds * lasts;
          tone(out, { at, seconds, hz: hz * ratio, level: share, envelope: struck(0.006 / seconds) });
        }
        noise(out, random, { at, seconds: 0.03, hz: 2 * hz, level: 0.12, envelope: struck(0.15) });
      }
    },
  };
}

function handling(seconds: number, level: number, synthesise: Sound['synthesise']): Sound {
  return { seconds, level, takes: 2, isInHead: true, synthesise };
}

function paper(out: Float32Array, random: Random, folds: number): void {
  const seconds = secondsOf(out) / folds;
  for (let fold = 0; fold < folds; fold++) {
    const at = 0.85 * fold * seconds;
    noise(out, random, { at, seconds, hz: glide(900, 2000), level: 0.5, envelope: swell });
    noise(out, random, { at: at + 0.6 * seconds, seconds: 0.08, hz: 240, envelope: struck(0.15) });
  }
  scatter(random, 0.8 * secondsOf(out), 45, (at) =>
    noise(out, random, {
      at,
      seconds: 0.02,
      hz: random.between(1500, 3600),
      level: 0.5,
      envelope: struck(0.2),
    }),
  );
}

function tap(out: Float32Array, random: Random, at: number, hz: number): void {
  noise(out, random, { at, seconds: 0.03, hz, q: 3, envelope: struck(0.08) });
  tone(out, { at, seconds: 0.05, hz: hz / 4, level: 0.5, envelope: struck(0.06) });
}

function rub(out: Float32Array, random: Random, hz: number, strokes: number): void {
  const tooth = drift(random, 50, 0.5, 1);
  noise(out, random, { hz, q: 1.5, envelope: (share) => swell((share * strokes) % 1) * tooth(share) });
}

/** Wordless speech: each syllable is a hum whose harmonics are shaped by a vowel. */
function murmur(out: Float32Array, random: Random): void {
  for (let at = 0; at < secondsOf(out) - 0.3; at += random.between(0.15, 0.24)) {
    const from = random.between(160, 200) - 30 * at;
    const to = from * random.between(0.88, 1.1);
    const vowelHz = random.between(350, 750);
    for (let harmonic = 1; harmonic <= 9; harmonic++) {
      const level = (0.4 + 2 * Math.exp(-(((harmonic * from - vowelHz) / 160) ** 2))) / harmonic ** 1.5;
      tone(out, { at, seconds: 0.22, hz: glide(harmonic * from, harmonic * to), level, envelope: swell });
    }
  }
}

export const CUE_SOUNDS = {
  unfold: handling(0.55, 0.15, (out, random) => paper(out, random, 2)),
  fold: handling(0.3, 0.11, (out, random) => paper(out, random, 1)),
  pencil: handling(0.3, 0.08, (out, random) => rub(out, random, 2800, 2)),
  eraser: handling(0.36, 0.09, (out, random) => rub(out, random, 800, 3)),
  mark: handling(0.1, 0.19, (out, random) => tap(out, random, 0, 1100)),
  tick: handling(0.06, 0.06, (out, random) => tap(out, random, 0, 2400)),
  latch: handling(0.16, 0.11, (out, random) => {
    tap(out, random, 0, 1300);
    tap(out, random, 0.07, 1800);
  }),
  binoculars: handling(0.35, 0.11, (out, random) => {
    noise(out, random, { seconds: 0.26, hz: glide(500, 1100), level: 0.35, envelope: swell });
    tap(out, random, 0.22, 900);
  }),
  note: phrase(0.08, 0, 0.4, [7]),
  good: phrase(0.15, 0.1, 0.7, [7, 12]),
  refusal: phrase(0.15, 0.12, 0.28, [2, -1]),
  wrongNumber: phrase(0.18, 0.13, 0.35, [6, 3, -1]),
  surveyDone: phrase(0.2, 0.12, 1.5, [0, 7, 12, 14, 19]),
  cleared: { ...phrase(0.2, 0.07, 1.2, [12, 16, 19, 24]), caption: { key: 'cleared', rank: 7 } },
  score: phrase(0.22, 0.14, 1.8, [0, 4, 7, 12, 9, 12, 16]),
  talk: { seconds: 1, level: 0.14, takes: 4, reach: { fullM: 4, rangeM: 25 }, synthesise: murmur },
} satisfies Record<string, Sound>;
