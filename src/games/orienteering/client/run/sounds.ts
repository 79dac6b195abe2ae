import { BIRD_SOUNDS } from '../../../../stage/audio/outdoors/bird-sounds.ts';
import { BODY_SOUNDS } from '../../../../stage/audio/outdoors/body-sounds.ts';
import { CUE_SOUNDS } from '../../../../stage/audio/outdoors/cue-sounds.ts';
import { NATURE_SOUNDS } from '../../../../stage/audio/outdoors/nature-sounds.ts';
import type { Sound } from '../../../../stage/audio/sound.ts';
import { tone } from '../../../../stage/audio/synth.ts';

const keyed = (share: number) => Math.min(1, 20 * share, 12 * (1 - share));

/** A piezo sounder, as in a punch unit or a start clock. */
function beeps(key: string, hz: number, seconds: number, count: number, level: number): Sound {
  return {
    seconds: 1.6 * seconds * count,
    level,
    isInHead: true,
    caption: { key, rank: 7 },
    synthesise(out) {
      for (let i = 0; i < count; i++)
        for (const harmonic of [1, 3])
          tone(out, {
            at: 1.6 * seconds * i,
            seconds,
            hz: harmonic * hz,
            level: harmonic ** -2,
            envelope: keyed,
          });
    },
  };
}

const { unfold, fold, mark, tick, good, refusal, wrongNumber, score } = CUE_SOUNDS;

/** They are synthesised in this order, so what answers the player comes first. */
export const SOUNDS = {
  pip: beeps('pip', 1000, 0.12, 1, 0.1),
  go: beeps('go', 2000, 0.55, 1, 0.1),
  punch: beeps('punch', 2700, 0.07, 2, 0.1),
  warning: beeps('warning', 440, 0.13, 3, 0.12),
  unfold,
  fold,
  mark,
  tick,
  good,
  refusal,
  wrongNumber,
  score,
  ...BODY_SOUNDS,
  ...NATURE_SOUNDS,
  ...BIRD_SOUNDS,
};
export type SoundName = keyof typeof SOUNDS;
