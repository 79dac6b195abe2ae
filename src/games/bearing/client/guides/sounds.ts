import type { Random } from '../../../../kit/sim/random.ts';
import type { Sound } from '../../../../stage/audio/sound.ts';
import { drift, glide, noise, struck, swell, tone } from '../../../../stage/audio/synth.ts';

function knock(out: Float32Array, random: Random, at: number, level: number): void {
  const hz = random.between(190, 260);
  for (const [ratio, share] of [
    [1, 1],
    [2.7, 0.5],
    [5.1, 0.2],
  ])
    tone(out, {
      at,
      seconds: 0.11 / Math.sqrt(ratio),
      hz: hz * ratio,
      level: level * share,
      envelope: struck(0.03),
    });
  noise(out, random, { at, seconds: 0.025, hz: 1500, level: 0.5 * level, envelope: struck(0.1) });
}

export const GUIDES_SOUNDS = {
  chairLifted: {
    seconds: 0.4,
    level: 0.17,
    takes: 2,
    isInHead: true,
    synthesise(out, random) {
      noise(out, random, { seconds: 0.2, hz: glide(500, 1300), level: 0.3, envelope: swell });
      knock(out, random, 0.14, 1);
      knock(out, random, 0.25, 0.4);
    },
  },
  chairSetDown: {
    seconds: 0.8,
    level: 0.2,
    takes: 2,
    isInHead: true,
    caption: { key: 'chair', rank: 4, isBrief: true },
    synthesise(out, random) {
      for (const at of [0, 0.05, 0.13]) knock(out, random, at, 1 - 3 * at);
      const grit = drift(random, 70, 0.2, 1);
      const envelope = (share: number) => swell(share) * grit(share);
      noise(out, random, { at: 0.3, seconds: 0.4, hz: glide(380, 520), q: 5, level: 0.8, envelope });
    },
  },
  photo: {
    seconds: 0.25,
    level: 0.1,
    takes: 2,
    isInHead: true,
    synthesise(out, random) {
      noise(out, random, { seconds: 0.17, hz: glide(1800, 4200), level: 0.4, envelope: swell });
      noise(out, random, { at: 0.16, seconds: 0.05, hz: 900, envelope: struck(0.1) });
    },
  },
} satisfies Record<string, Sound>;
