import { smoothstep } from '../../../../kit/sim/exact-math.ts';
import type { Sound } from '../../../../stage/audio/sound.ts';
import { drift, noise, secondsOf, struck, swell, tone } from '../../../../stage/audio/synth.ts';

const keyed = (share: number) => smoothstep(0, 0.1, share) * smoothstep(1, 0.85, share);

function pip(seconds: number, hz: number): Sound {
  return {
    seconds,
    level: 0.11,
    isInHead: true,
    caption: { key: 'call-sign', rank: 7 },
    synthesise(out) {
      tone(out, { hz, envelope: keyed });
      tone(out, { hz: 3 * hz, level: 0.08, envelope: keyed });
    },
  };
}

/** A small bell's overtones are not harmonics. */
function bell(out: Float32Array, at: number, seconds: number, hz: number): void {
  for (const [ratio, level] of [
    [1, 1],
    [2.76, 0.35],
    [5.4, 0.1],
  ])
    tone(out, { at, seconds: seconds / Math.sqrt(ratio), hz: hz * ratio, level, envelope: struck(0.01) });
}

export const JOBS_SOUNDS = {
  shimmer: {
    isLoop: true,
    takes: 2,
    seconds: 5,
    level: 0.028,
    reach: { fullM: 5, rangeM: 1000 },
    caption: { key: 'shimmer', rank: 6 },
    synthesise(out, random) {
      for (let at = 0; at < secondsOf(out); at += random.between(0.12, 0.3)) {
        const hz = random.pick([784, 1047, 1175, 1319, 1568, 1760, 2093]);
        for (const detune of [0, random.between(3, 7)])
          tone(out, { at, seconds: 1.1, hz: hz + detune, level: 1000 / hz, envelope: swell });
      }
      noise(out, random, { hz: 392, q: 30, level: 0.5, envelope: () => 1 });
      noise(out, random, { hz: 5000, q: 2, level: 0.06, envelope: drift(random, 50, 0.2, 1) });
    },
  },
  meterClick: {
    seconds: 0.03,
    level: 0.06,
    takes: 4,
    isInHead: true,
    caption: { key: 'meter', rank: 3, isBrief: true },
    synthesise: (out, random) =>
      noise(out, random, { hz: random.between(1500, 2100), q: 3, envelope: struck(0.05) }),
  },
  longPip: pip(0.34, 587),
  shortPip: pip(0.11, 880),
  finderWhistle: {
    isLoop: true,
    seconds: 3,
    level: 0.022,
    isInHead: true,
    caption: { key: 'finder', rank: 3, isBrief: true },
    synthesise(out, random) {
      tone(out, { hz: 660, envelope: drift(random, 9, 0.7, 1) });
      noise(out, random, { hz: 1320, q: 9, level: 0.3, envelope: () => 1 });
    },
  },
  laneTick: {
    seconds: 0.07,
    level: 0.035,
    takes: 2,
    isInHead: true,
    synthesise(out, random) {
      noise(out, random, { seconds: 0.025, hz: 1400, q: 4, envelope: struck(0.08) });
      tone(out, { hz: 330, level: 0.6, envelope: struck(0.05) });
    },
  },
  inLane: {
    seconds: 0.9,
    level: 0.07,
    isInHead: true,
    caption: { key: 'in-lane', rank: 5 },
    synthesise: (out) => bell(out, 0, 0.9, 1047),
  },
  alarmClock: {
    seconds: 1.5,
    level: 0.14,
    isInHead: true,
    caption: { key: 'late', rank: 8 },
    synthesise(out) {
      for (let blow = 0; blow < 18; blow++) bell(out, 0.055 * blow, 0.5, blow % 2 ? 1480 : 1320);
    },
  },
} satisfies Record<string, Sound>;
