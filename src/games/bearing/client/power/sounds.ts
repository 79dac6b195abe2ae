import { smoothstep } from '../../../../kit/sim/exact-math.ts';
import type { Sounds } from '../../../../stage/audio/sound.ts';
import { drift, glide, noise, secondsOf, struck, tone } from '../../../../stage/audio/synth.ts';

export const POWER_SOUNDS = {
  arcing: {
    seconds: 3,
    level: 0.05,
    isLoop: true,
    reach: { fullM: 3, rangeM: 35 },
    caption: { key: 'arcing', rank: 4 },
    synthesise(out, random) {
      for (const hz of [100, 200, 300])
        tone(out, { hz, level: 20 / hz, envelope: drift(random, 12, 0.3, 1) });
      for (let at = 0; at < secondsOf(out) - 0.05; at += random.between(0.02, 0.25))
        noise(out, random, {
          at,
          seconds: 0.03,
          hz: random.between(2500, 6000),
          q: 2,
          level: random.between(0.3, 1),
        });
    },
  },
  fuseIn: {
    seconds: 0.6,
    level: 0.2,
    synthesise(out, random) {
      noise(out, random, { seconds: 0.04, hz: 1500, q: 3 });
      tone(out, { seconds: 0.12, hz: glide(180, 90) });
      tone(out, { at: 0.12, seconds: 0.45, hz: glide(330, 660), level: 0.3, envelope: struck(0.05) });
    },
  },
  burnOut: {
    seconds: 1.4,
    level: 0.4,
    reach: { fullM: 20, rangeM: 300 },
    caption: { key: 'burn-out', rank: 8 },
    synthesise(out, random) {
      noise(out, random, { seconds: 0.25, hz: 1800, q: 0.5 });
      tone(out, { seconds: 0.4, hz: glide(140, 45) });
      for (let shard = 0; shard < 14; shard++)
        tone(out, { at: random.between(0.1, 1), seconds: 0.15, hz: random.between(3000, 7000), level: 0.1 });
    },
  },
  powerOn: {
    seconds: 4,
    level: 0.2,
    caption: { key: 'power-on', rank: 7 },
    synthesise(out) {
      const envelope = (share: number) => smoothstep(0, 0.4, share) * smoothstep(1, 0.65, share);
      for (const partial of [1, 2, 3, 5, 8])
        tone(out, {
          hz: (share) => partial * (35 + 65 * smoothstep(0, 0.6, share)),
          level: 1 / partial,
          envelope,
        });
    },
  },
} satisfies Sounds<string>;
