import { smoothstep, TAU } from '../../../kit/sim/exact-math.ts';
import type { Random } from '../../../kit/sim/random.ts';
import type { Sound } from '../sound.ts';
import { drift, glide, noise, scatter, secondsOf, struck, tone } from '../synth.ts';

const BED = { isLoop: true, isWide: true, takes: 2 };
/** Water is steered by, so it comes from one place. */
const WATER = { isLoop: true, takes: 2 };
const steady = () => 1;

/** A bubble rings, and its pitch climbs as it nears the surface. */
export function bubbles(
  out: Float32Array,
  random: Random,
  perSecond: number,
  hz: [number, number],
  level = 1,
) {
  scatter(random, secondsOf(out), perSecond, (at) => {
    const pitch = glide(...hz)(random.next());
    const loudness = level * random.between(0.3, 1) ** 2;
    tone(out, {
      at,
      seconds: 0.015 + 25 / pitch,
      hz: glide(pitch, 1.4 * pitch),
      level: loudness,
      envelope: struck(0.1),
    });
  });
}

/** One wave gathers, breaks, and drains back through the shingle. */
function wave(out: Float32Array, random: Random, at: number, seconds: number): void {
  const level = random.between(0.7, 1);
  const breaking = (share: number) => smoothstep(0, 0.28, share) * smoothstep(1, 0.2, share) ** 2;
  noise(out, random, {
    at,
    seconds,
    hz: (share) => 220 + 480 * breaking(share),
    q: 0.45,
    level,
    envelope: breaking,
  });
  const draining = { at: at + 0.22 * seconds, seconds: 0.78 * seconds, hz: glide(1500, 2600) };
  noise(out, random, { ...draining, level: 0.35 * level, envelope: struck(0.25) });
}

export const NATURE_SOUNDS = {
  breeze: {
    ...BED,
    seconds: 9,
    level: 0.024,
    synthesise(out, random) {
      const gust = drift(random, 5, 0.25, 1);
      noise(out, random, { hz: (share) => 140 + 330 * gust(share), q: 0.6, envelope: gust });
    },
  },
  gale: {
    ...BED,
    seconds: 8,
    level: 0.03,
    caption: { key: 'outdoors.wind', rank: 1, isBrief: true },
    synthesise(out, random) {
      const gust = drift(random, 6, 0.35, 1);
      noise(out, random, { hz: 130, level: 0.7, envelope: drift(random, 40, 0.5, 1) });
      noise(out, random, { hz: (share) => 300 + 600 * gust(share), envelope: gust });
      noise(out, random, { hz: (share) => 420 + 380 * gust(share), q: 9, level: 0.45, envelope: gust });
    },
  },
  leaves: {
    ...BED,
    seconds: 7,
    level: 0.009,
    synthesise(out, random) {
      const [gust, flutter] = [drift(random, 4, 0.25, 1), drift(random, 160, 0.65, 1)];
      noise(out, random, { hz: 1900, envelope: (share) => gust(share) * flutter(share) });
    },
  },
  surf: {
    ...WATER,
    seconds: 13,
    level: 0.05,
    reach: { fullM: 14, rangeM: 300 },
    caption: { key: 'outdoors.surf', rank: 3 },
    synthesise(out, random) {
      noise(out, random, { hz: 260, q: 0.4, level: 0.22, envelope: steady });
      const period = secondsOf(out) / 2.15;
      for (const at of [0.2, period]) wave(out, random, at + random.between(0, 0.5), 1.1 * period);
    },
  },
  lake: {
    ...WATER,
    seconds: 6,
    level: 0.018,
    reach: { fullM: 6, rangeM: 45 },
    caption: { key: 'outdoors.lake', rank: 2 },
    synthesise(out, random) {
      noise(out, random, { hz: drift(random, 12, 300, 800), q: 1.2, envelope: drift(random, 9, 0.1, 1) });
      bubbles(out, random, 9, [300, 900], 1.5);
    },
  },
  stream: {
    ...WATER,
    seconds: 5,
    level: 0.04,
    reach: { fullM: 4, rangeM: 70 },
    caption: { key: 'outdoors.stream', rank: 4 },
    synthesise(out, random) {
      noise(out, random, { hz: 800, q: 0.5, level: 0.3, envelope: drift(random, 40, 0.7, 1) });
      bubbles(out, random, 170, [380, 2400]);
    },
  },
  trickle: {
    ...WATER,
    seconds: 3,
    level: 0.02,
    reach: { fullM: 3, rangeM: 30 },
    caption: { key: 'outdoors.trickle', rank: 4 },
    synthesise(out, random) {
      noise(out, random, { hz: 1800, level: 0.06, envelope: steady });
      bubbles(out, random, 45, [750, 2800]);
    },
  },
  cicadas: {
    ...BED,
    seconds: 9,
    level: 0.009,
    caption: { key: 'outdoors.cicadas', rank: 1, isBrief: true },
    synthesise(out, random) {
      for (let insect = 0; insect < 3; insect++) {
        const pulses = secondsOf(out) * random.between(6, 9);
        const song = drift(random, 4, 0.1, 1);
        const envelope = (share: number) => song(share) * (0.62 + 0.38 * Math.sin(TAU * pulses * share));
        noise(out, random, { hz: random.between(4300, 5600), q: 5, level: 0.6 ** insect, envelope });
      }
    },
  },
  underwater: {
    ...BED,
    seconds: 5,
    level: 0.03,
    isInHead: true,
    caption: { key: 'outdoors.underwater', rank: 5 },
    synthesise(out, random) {
      noise(out, random, { hz: drift(random, 5, 90, 170), envelope: drift(random, 6, 0.6, 1) });
      bubbles(out, random, 5, [180, 520], 1.6);
    },
  },
} satisfies Record<string, Sound>;
