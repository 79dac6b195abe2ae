import type { Sound, Sounds } from '../../../../stage/audio/sound.ts';
import { glide, noise, struck, swell, tone } from '../../../../stage/audio/synth.ts';
import { bang, chime, clang, clatter, overdrive, steady } from './grains.ts';

const caption = (key: string, rank: number) => ({ key, rank });
const NEAR = { fullM: 16, rangeM: 160 };
const FAR = { fullM: 25, rangeM: 700 };

const machineGun = (hz: number, seconds: number, level: number): Sound => ({
  seconds,
  level,
  takes: 4,
  reach: { fullM: 18, rangeM: 450 },
  caption: caption('gunfire', 5),
  synthesise(out, random) {
    bang(out, random, hz * random.between(0.92, 1.08), seconds);
    clang(out, random, 9 * hz, 0.05, 0.045, 0.12);
  },
});

export const FIGHTING = {
  lightGun: machineGun(210, 0.22, 0.2),
  mediumGun: machineGun(135, 0.38, 0.28),
  cannon: {
    seconds: 1.6,
    level: 0.6,
    takes: 2,
    reach: FAR,
    isDelayed: true,
    caption: caption('cannon', 6),
    synthesise(out, random) {
      bang(out, random, 85, 1.5);
      clang(out, random, 310, 0.25, 0.5, 0.1);
    },
  },
  lob: {
    seconds: 0.9,
    level: 0.42,
    takes: 2,
    reach: FAR,
    caption: caption('plasma', 7),
    synthesise(out, random) {
      tone(out, { seconds: 0.3, hz: glide(190, 55), level: 1.6, envelope: struck(0.01) });
      tone(out, { hz: glide(260, 900), level: 0.25, envelope: struck(0.1) });
      noise(out, random, { hz: glide(500, 2600), q: 4, level: 0.4, envelope: struck(0.08) });
      overdrive(out, 1.4);
    },
  },
  bolt: {
    seconds: 0.8,
    level: 0.5,
    takes: 2,
    reach: FAR,
    caption: caption('plasma', 7),
    synthesise(out, random) {
      for (const hz of [1900, 1420, 950]) tone(out, { seconds: 0.5, hz: glide(hz, hz / 14), level: 0.6 });
      tone(out, { seconds: 0.4, hz: glide(130, 40), level: 1.5, envelope: struck(0.005) });
      noise(out, random, { hz: glide(5000, 400), level: 0.5, envelope: struck(0.005) });
      overdrive(out, 1.8);
    },
  },
  /** Its pitch rises with the charge. */
  charging: {
    seconds: 2,
    level: 0.045,
    isLoop: true,
    reach: NEAR,
    caption: caption('charging', 7),
    synthesise(out) {
      for (const [i, hz] of [220, 223, 440, 662, 1326].entries())
        tone(out, { hz, level: 1 / (1 + i), envelope: steady });
    },
  },
  charged: {
    seconds: 1.1,
    level: 0.3,
    reach: NEAR,
    caption: caption('charged', 9),
    synthesise(out, random) {
      chime(out, [1320, 1980], 0.07, 0.6);
      noise(out, random, { hz: 5200, level: 0.35, envelope: struck(0.1) });
    },
  },
  ping: {
    seconds: 0.3,
    level: 0.17,
    takes: 5,
    reach: { fullM: 25, rangeM: 220 },
    synthesise: (out, random) => clang(out, random, random.between(700, 1300), 0.28),
  },
  /** A blow to the player's own machine. */
  struck: {
    seconds: 0.45,
    level: 0.36,
    takes: 4,
    reach: NEAR,
    caption: caption('struck', 8),
    synthesise(out, random) {
      clang(out, random, random.between(230, 380), 0.4);
      tone(out, { seconds: 0.16, hz: glide(130, 50), level: 2, envelope: struck(0.01) });
      overdrive(out, 0.9);
    },
  },
  /** Tells the player that a shot of theirs has landed, however far off. */
  tick: {
    seconds: 0.06,
    level: 0.11,
    synthesise: (out, random) => clang(out, random, 1750, 0.055),
  },
  thud: {
    seconds: 0.3,
    level: 0.13,
    takes: 4,
    reach: { fullM: 8, rangeM: 70 },
    synthesise(out, random, take) {
      noise(out, random, { seconds: 0.12, hz: glide(900, 250), envelope: struck(0.01) });
      if (take === 0) tone(out, { hz: glide(3400, 1300), level: 0.25, envelope: struck(0.1) });
    },
  },
  breaking: {
    seconds: 1.1,
    level: 0.45,
    takes: 3,
    reach: { fullM: 35, rangeM: 400 },
    caption: caption('breaking', 6),
    synthesise(out, random) {
      bang(out, random, 150, 0.5);
      clang(out, random, random.between(190, 290), 0.8, 0.01, 0.6);
      clatter(out, random, 0.95, 9);
    },
  },
  explosion: {
    seconds: 2.6,
    level: 0.75,
    takes: 2,
    reach: { fullM: 45, rangeM: 900 },
    isDelayed: true,
    caption: caption('explosion', 8),
    synthesise(out, random) {
      noise(out, random, { at: 0.09, seconds: 1.2, hz: glide(420, 70), level: 1.2, envelope: struck(0.02) });
      bang(out, random, 68, 2.6);
      clatter(out, random, 2.2, 16, 0.1);
    },
  },
  burst: {
    seconds: 1.4,
    level: 0.55,
    takes: 2,
    reach: FAR,
    isDelayed: true,
    caption: caption('explosion', 8),
    synthesise(out, random) {
      bang(out, random, 100, 1.3);
      noise(out, random, { hz: glide(6000, 1500), q: 3, level: 0.25, envelope: struck(0.05) });
    },
  },
  crash: {
    seconds: 0.8,
    level: 0.5,
    takes: 3,
    reach: NEAR,
    caption: caption('crash', 4),
    synthesise(out, random) {
      tone(out, { seconds: 0.25, hz: glide(95, 40), level: 2, envelope: struck(0.01) });
      noise(out, random, { seconds: 0.35, hz: glide(1500, 300), envelope: struck(0.02) });
      clang(out, random, random.between(130, 200), 0.7);
      clatter(out, random, 0.6, 5);
      overdrive(out, 1);
    },
  },
  scoop: {
    seconds: 0.4,
    level: 0.2,
    takes: 3,
    caption: caption('scoop', 3),
    synthesise(out, random) {
      clatter(out, random, 0.12, 3, 0.6);
      chime(out, [1047, 1568], 0.05, 0.3);
    },
  },
  token: {
    seconds: 1.3,
    level: 0.3,
    caption: caption('token', 7),
    synthesise: (out) => chime(out, [523, 659, 784, 1047, 1319], 0.09, 0.9),
  },
  lifted: {
    seconds: 1.8,
    level: 0.32,
    caption: caption('lifted', 8),
    synthesise(out, random) {
      noise(out, random, { hz: glide(200, 3000), q: 2, level: 0.5, envelope: swell });
      chime(out, [392, 523, 659, 784], 0.13, 1.3);
    },
  },
  alarm: {
    seconds: 0.7,
    level: 0.16,
    caption: caption('alarm', 9),
    synthesise(out) {
      for (const at of [0, 0.24, 0.48])
        for (const hz of [740, 2220]) tone(out, { at, seconds: 0.2, hz, level: 740 / hz, envelope: swell });
    },
  },
  powerDown: {
    seconds: 0.9,
    level: 0.22,
    caption: caption('powerDown', 9),
    synthesise(out) {
      for (const hz of [520, 1040, 1570]) tone(out, { hz: glide(hz, hz / 7), level: 520 / hz });
    },
  },
} satisfies Sounds<string>;
