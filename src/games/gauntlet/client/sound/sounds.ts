import type { Listener } from '../../../../stage/audio/hearing.ts';
import { SoundEngine } from '../../../../stage/audio/engine.ts';
import type { Sounds } from '../../../../stage/audio/sound.ts';
import { Speakers } from '../../../../stage/audio/speakers.ts';
import { glide, noise, struck, swell, tone } from '../../../../stage/audio/synth.ts';
import { FIGHTING } from './fighting.ts';
import { chime, clang, clatter } from './grains.ts';
import { AIRS, RUNNING } from './running.ts';

const WORKSHOP = {
  bolted: {
    seconds: 0.45,
    level: 0.3,
    takes: 3,
    synthesise(out, random) {
      tone(out, { seconds: 0.12, hz: glide(150, 70), level: 2, envelope: struck(0.01) });
      clang(out, random, random.between(300, 380), 0.3);
      for (let i = 0; i < 6; i++) clang(out, random, 1500 + 60 * i, 0.03, 0.1 + 0.028 * i, 0.4);
    },
  },
  unbolted: {
    seconds: 0.5,
    level: 0.22,
    takes: 2,
    synthesise: (out, random) => clatter(out, random, 0.35, 7),
  },
  ratchet: {
    seconds: 0.1,
    level: 0.12,
    synthesise: (out, random) => [0, 0.04].forEach((at) => clang(out, random, 1300, 0.04, at)),
  },
  refused: {
    seconds: 0.25,
    level: 0.14,
    synthesise: (out) => [140, 148, 420].forEach((hz) => tone(out, { hz, envelope: swell })),
  },
  welded: {
    seconds: 1.3,
    level: 0.25,
    synthesise(out, random) {
      for (let i = 0; i < 22; i++)
        noise(out, random, { at: random.between(0, 0.6), seconds: 0.05, hz: 4200 });
      chime(out.subarray(out.length >> 1), [784, 1175], 0.1, 0.5);
    },
  },
} satisfies Sounds<string>;

export const SOUNDS = { ...FIGHTING, ...RUNNING, ...AIRS, ...WORKSHOP };
export type SoundName = keyof typeof SOUNDS;
export type Sounder = SoundEngine<SoundName>;

/** The page's one sound engine, which hears from `ear`. */
export function startSound(ear: Listener, lifetime: AbortSignal): Sounder {
  const startWorker = () => new Worker(new URL('./sound.worker.ts', import.meta.url), { type: 'module' });
  return new SoundEngine(SOUNDS, ear, new Speakers(startWorker, lifetime));
}
