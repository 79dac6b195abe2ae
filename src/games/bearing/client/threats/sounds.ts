import type { Random } from '../../../../kit/sim/random.ts';
import type { Band, Sound, Sounds } from '../../../../stage/audio/sound.ts';
import { drift, glide, noise, secondsOf, struck, tone } from '../../../../stage/audio/synth.ts';
import { GUARD_SOUNDS } from './guard-sounds.ts';

const steady = () => 1;

/** Its partials are whole numbers of hertz, so they meet themselves in phase at the loop's join. */
function rumble(band: Band, level: number, partials: number[], noiseHz: number): Sound {
  return {
    seconds: 5,
    level,
    isLoop: true,
    reach: { band },
    caption: { key: 'pylon', rank: 7 },
    synthesise(out, random) {
      // Tones in phase would swell in the crossfade, so they are held back there to keep their level.
      const seconds = secondsOf(out);
      const envelope = (share: number) => {
        const intoJoin = ((share * seconds) % 5) / (seconds - 5);
        return intoJoin < 1 ? 1 / (Math.SQRT2 * Math.sin((Math.PI / 2) * (intoJoin + 0.5))) : 1;
      };
      partials.forEach((hz, i) => tone(out, { hz, level: 1 / (1 + 0.6 * i), envelope }));
      noise(out, random, { hz: noiseHz, q: 1.2, level: 0.9, envelope: steady });
    },
  };
}

function wail(out: Float32Array, random: Random): void {
  noise(out, random, { hz: drift(random, 4, 260, 520), q: 9, envelope: drift(random, 5, 0.5, 1) });
  noise(out, random, {
    hz: drift(random, 3, 640, 900),
    q: 16,
    level: 0.4,
    envelope: drift(random, 4, 0.2, 1),
  });
}

const PYLON_SOUNDS = {
  'rumble-near': rumble([0, 1, 45, 70], 0.085, [55, 110, 117, 165, 233, 330], 150),
  'rumble-middle': rumble([30, 55, 95, 120], 0.055, [55, 82, 110, 165], 105),
  'rumble-far': rumble([80, 105, 165, 250], 0.035, [41, 55, 110], 75),
  'pylon-wind': {
    seconds: 5,
    takes: 2,
    level: 0.03,
    isLoop: true,
    reach: { fullM: 120, rangeM: 500 },
    caption: { key: 'pylon-wind', rank: 4, isBrief: true },
    synthesise: wail,
  },
  'marker-wind': {
    seconds: 5,
    level: 0.007,
    isLoop: true,
    reach: { fullM: 4, rangeM: 25 },
    synthesise: wail,
  },
  'maypole-line': {
    seconds: 2,
    level: 0.05,
    isLoop: true,
    reach: { fullM: 1.5, rangeM: 9 },
    caption: { key: 'maypole-line', rank: 9 },
    synthesise(out, random) {
      for (const hz of [660, 990, 1485]) noise(out, random, { hz, q: 60, envelope: steady });
    },
  },
  stare: {
    seconds: 2,
    level: 0.04,
    isLoop: true,
    isInHead: true,
    caption: { key: 'stare', rank: 8 },
    synthesise(out, random) {
      for (const hz of [440, 466, 880]) noise(out, random, { hz, q: 90, envelope: steady });
    },
  },
  noticed: {
    seconds: 1.2,
    level: 0.2,
    isInHead: true,
    synthesise(out) {
      for (const hz of [622, 659]) tone(out, { hz: glide(hz, 1.06 * hz), envelope: struck(0.1) });
    },
  },
  escaped: {
    seconds: 1.4,
    level: 0.12,
    isInHead: true,
    caption: { key: 'escaped', rank: 8 },
    synthesise: (out) =>
      [392, 294, 196].forEach((hz, i) => tone(out, { at: 0.2 * i, hz, envelope: struck(0.05) })),
  },
  caught: {
    seconds: 2.4,
    level: 0.5,
    isInHead: true,
    synthesise(out, random) {
      noise(out, random, { seconds: 0.5, hz: glide(4000, 300), level: 0.7 });
      tone(out, { hz: glide(130, 34), level: 1.2 });
      for (const hz of [880, 932, 1319]) tone(out, { hz: glide(hz, hz / 2), level: 0.16 });
      noise(out, random, { at: 0.55, seconds: 0.12, hz: 240, level: 1.4 });
    },
  },
  'watchdog-bays': {
    seconds: 1,
    level: 0.4,
    reach: { fullM: 30, rangeM: 200 },
    caption: { key: 'watchdog', rank: 9 },
    synthesise(out, random) {
      for (const at of [0, 0.32]) {
        for (let partial = 1; partial < 7; partial++)
          tone(out, { at, seconds: 0.3 + at, hz: glide(190 * partial, 105 * partial), level: 1 / partial });
        noise(out, random, { at, seconds: 0.25, hz: glide(900, 400), q: 2, level: 0.6 });
      }
    },
  },
} satisfies Sounds<string>;

export const THREATS_SOUNDS = { ...PYLON_SOUNDS, ...GUARD_SOUNDS };
