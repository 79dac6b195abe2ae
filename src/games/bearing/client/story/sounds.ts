import type { Sound } from '../../../../stage/audio/sound.ts';
import { glide, noise, struck, swell, tone } from '../../../../stage/audio/synth.ts';

export const STORY_SOUNDS = {
  /** A rubber stamp: pad, then paper. */
  stamp: {
    seconds: 0.45,
    level: 0.2,
    takes: 2,
    isInHead: true,
    synthesise(out, random) {
      for (const [at, level] of [
        [0, 0.4],
        [0.2, 1],
      ]) {
        tone(out, { at, seconds: 0.14, hz: glide(170, 90), level, envelope: struck(0.03) });
        noise(out, random, { at, seconds: 0.05, hz: 1100, level: 0.7 * level, envelope: struck(0.08) });
      }
    },
  },
  tinLid: {
    seconds: 0.6,
    level: 0.14,
    takes: 3,
    isInHead: true,
    synthesise(out, random) {
      const hz = random.between(520, 640);
      noise(out, random, { seconds: 0.12, hz: glide(2400, 3400), q: 4, level: 0.4, envelope: swell });
      for (const [ratio, level] of [
        [1, 1],
        [1.59, 0.6],
        [2.14, 0.45],
        [3.6, 0.25],
      ])
        tone(out, { at: 0.12, seconds: 0.45 / ratio, hz: hz * ratio, level, envelope: struck(0.01) });
    },
  },
  /** Notes that beat against each other, as the first pylon rises. */
  reveal: {
    seconds: 6,
    level: 0.25,
    isInHead: true,
    caption: { key: 'reveal', rank: 8 },
    synthesise(out, random) {
      for (const [hz, level] of [
        [58, 1],
        [58.9, 0.8],
        [87.3, 0.5],
        [117, 0.5],
        [175.6, 0.25],
        [247, 0.12],
      ])
        tone(out, { seconds: 6, hz: glide(0.94 * hz, hz), level, envelope: swell });
      noise(out, random, { seconds: 6, hz: glide(120, 500), level: 0.5, envelope: swell });
    },
  },
} satisfies Record<string, Sound>;
