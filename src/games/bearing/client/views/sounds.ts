import type { Sound } from '../../../../stage/audio/sound.ts';
import { glide, noise, struck, swell } from '../../../../stage/audio/synth.ts';

export const VIEWS_SOUNDS = {
  /** Wood that sticks and slips under a weight. */
  creak: {
    seconds: 0.6,
    level: 0.13,
    takes: 3,
    isInHead: true,
    synthesise(out, random) {
      noise(out, random, { seconds: 0.25, hz: glide(500, 900), level: 0.12, envelope: swell });
      noise(out, random, { at: 0.12, seconds: 0.1, hz: 140, envelope: struck(0.1) });
      const hz = random.between(420, 620);
      for (let at = 0.15; at < 0.55; at += 0.008 + 0.04 * (at - 0.15) + random.between(0, 0.003))
        noise(out, random, { at, seconds: 0.02, hz, q: 9, level: 1.2 - 2 * at, envelope: struck(0.05) });
    },
  },
} satisfies Record<string, Sound>;
