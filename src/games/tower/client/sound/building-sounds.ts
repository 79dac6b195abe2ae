/** Doors, machines, and what the building remembers. */
import { TAU } from '../../../../kit/sim/exact-math.ts';
import type { Random } from '../../../../kit/sim/random.ts';
import {
  drift,
  glide,
  noise,
  scatter,
  secondsOf,
  struck,
  swell,
  tone,
} from '../../../../stage/audio/synth.ts';
import {
  babble,
  blow,
  clang,
  creak,
  held,
  LULLABY,
  named,
  once,
  overdrive,
  pitch,
  tick,
  utter,
} from './instruments.ts';

function debris(out: Float32Array, random: Random, seconds: number, perSecond: number, level: number): void {
  scatter(random, seconds, perSecond, (at) =>
    tick(out, random, at, random.between(700, 3500), level * (1 - at / seconds)),
  );
}

function latch(out: Float32Array, random: Random, at: number, level = 1): void {
  tick(out, random, at, 1700, level);
  clang(out, random, at + 0.05, 950, 0.08, 0.6 * level);
}

function motor(out: Float32Array, hz: (share: number) => number, envelope: (share: number) => number): void {
  for (const overtone of [1, 2, 3, 5, 8])
    tone(out, { hz: (share) => overtone * hz(share), level: 1 / overtone, envelope });
}

/** A small bell and its hammer. */
function ring(out: Float32Array, random: Random, from: number, seconds: number, hz: number): void {
  for (let at = from; at < from + seconds; at += 0.045)
    clang(out, random, at, hz * (Math.round(at / 0.045) % 2 ? 1 : 1.19), 0.35);
}

const grind = (hz: number) => (out: Float32Array, random: Random) => {
  const catches = drift(random, 40, 0.2, 1);
  noise(out, random, {
    hz: drift(random, 8, 0.7 * hz, 1.4 * hz),
    q: 2,
    envelope: (share) => held()(share) * catches(share),
  });
  noise(out, random, { hz: hz / 4, envelope: held() });
};

export const DOOR_SOUNDS = {
  creak: once(
    1.3,
    0.24,
    (out, random) => {
      creak(out, random, [35, 320], [520, 1130, 1900], 60);
      latch(out, random, 0, 0.6);
    },
    { takes: 4, ...named('door', 4) },
  ),
  steelCreak: once(
    1.7,
    0.26,
    (out, random) => {
      creak(out, random, [90, 520], [310, 870, 1490, 2710], 16);
      clang(out, random, 0, 240, 0.5, 0.8);
    },
    { takes: 2, ...named('door', 4) },
  ),
  slide: once(
    1.6,
    0.22,
    (out, random) => {
      grind(800)(out, random);
      clang(out, random, 1.35, 190, 0.25);
    },
    named('door', 4),
  ),
  scrape: once(1.8, 0.3, grind(520), { takes: 2, ...named('scrape', 5) }),
  latch: once(
    0.3,
    0.25,
    (out, random) => {
      blow(out, random, 0, 110, 0.12, 0.6);
      latch(out, random, 0.02);
    },
    { takes: 2 },
  ),
  bang: once(
    0.8,
    0.42,
    (out, random) => {
      blow(out, random, 0, 74, 0.45, 1.5);
      latch(out, random, 0.03);
      debris(out, random, 0.6, 25, 0.15);
    },
    { takes: 2, ...named('bang', 6) },
  ),
  steelBang: once(
    1.8,
    0.42,
    (out, random) => {
      blow(out, random, 0, 62, 0.5, 1.5);
      clang(out, random, 0, 131, 1.7, 0.8);
      clang(out, random, 0, 377, 0.9, 0.4);
    },
    named('bang', 6),
  ),
  kick: once(
    0.9,
    0.45,
    (out, random) => {
      blow(out, random, 0, 85, 0.3, 1.5);
      debris(out, random, 0.25, 160, 0.7);
      blow(out, random, 0.27, 66, 0.4);
      overdrive(out, 2);
    },
    { takes: 2, ...named('bang', 6) },
  ),
  rattle: once(
    0.7,
    0.3,
    (out, random) => {
      for (const at of [0, 0.13, 0.33, 0.44]) {
        latch(out, random, at);
        blow(out, random, at, 130, 0.07, 0.5);
      }
    },
    { takes: 2, ...named('rattle', 4) },
  ),
  unlock: once(0.8, 0.28, (out, random) => {
    scatter(random, 0.25, 30, (at) => clang(out, random, at, random.between(2200, 3300), 0.1, 0.2));
    latch(out, random, 0.45);
    blow(out, random, 0.52, 180, 0.08);
  }),
};

export const BUILDING_SOUNDS = {
  glass: once(
    1.3,
    0.3,
    (out, random) => {
      noise(out, random, { seconds: 0.12, hz: 4200, level: 2 });
      scatter(random, 0.9, 34, (at) => clang(out, random, at * at, random.between(2200, 5200), 0.22, 1 - at));
    },
    named('glass', 5),
  ),
  spark: once(
    0.3,
    0.2,
    (out, random) => {
      debris(out, random, 0.25, 90, 1);
      noise(out, random, {
        seconds: 0.2,
        hz: 5200,
        envelope: (share) => struck()(share) * Math.sin(60 * share) ** 8,
      });
    },
    { takes: 3, caption: { key: 'spark', rank: 1, isBrief: true } },
  ),
  fuseBlow: once(
    0.9,
    0.4,
    (out, random) => {
      motor(
        out,
        () => 100,
        (share) => held(0.02)(Math.min(1, 3 * share)) * 0.5,
      );
      blow(out, random, 0.3, 170, 0.2, 2);
      debris(out, random, 0.8, 90, 1.2);
      overdrive(out, 4);
    },
    named('fuseBlow', 6),
  ),
  powerUp: once(
    4,
    0.3,
    (out, random) => {
      [0, 0.9, 1.5, 1.9].forEach((at, i) => blow(out, random, at, 70, 0.4, 3 / (1 + i)));
      motor(out, (share) => 50 * (1 - 0.8 * Math.exp(-5 * share)), held(0.35));
    },
    named('powerUp', 5),
  ),
  powerDown: once(
    3,
    0.3,
    (out, random) => {
      blow(out, random, 0, 60, 0.6, 2.5);
      motor(out, glide(100, 14), (share) => 1 - share);
    },
    named('powerDown', 5),
  ),
  groan: once(4, 0.28, (out, random) => creak(out, random, [14, 75], [88, 171, 263, 431], 9), {
    takes: 3,
    ...named('groan', 2),
  }),
  pipes: once(
    2.6,
    0.22,
    (out, random) => {
      const hz = random.between(170, 290);
      for (let at = 0, gap = 0.5; at < 1.9; at += gap *= random.between(0.65, 1.05)) {
        clang(out, random, at, hz, 0.6, 1 - at / 2.4);
        gap = Math.max(gap, 0.12);
      }
    },
    { takes: 3, ...named('pipes', 2) },
  ),
  crash: once(
    2.6,
    0.5,
    (out, random) => {
      blow(out, random, 0, 48, 1.6, 2);
      scatter(random, 1.3, 9, (at) => blow(out, random, at, random.between(60, 220), 0.25, 1.3 - at));
      debris(out, random, 2.4, 60, 0.5);
    },
    named('crash', 6),
  ),
  valve: once(1.4, 0.26, (out, random) => creak(out, random, [260, 700], [940, 1720, 2900], 30), {
    takes: 2,
    ...named('valve', 3),
  }),
  water: once(
    5,
    0.28,
    (out, random) => {
      noise(out, random, { hz: drift(random, 20, 500, 1300), level: 0.5, envelope: held(0.2) });
      noise(out, random, { hz: 120, level: 0.6, envelope: held(0.2) });
      scatter(random, 4.4, 30, (at) =>
        tone(out, { at, seconds: 0.07, hz: glide(random.between(200, 500), 900), level: 0.5 }),
      );
    },
    named('water', 3),
  ),
  liftBell: once(
    2.2,
    0.22,
    (out) =>
      [880, 886, 2430].forEach((hz, i) => tone(out, { hz, level: 1 / (1 + i * i), envelope: struck(0.002) })),
    named('liftBell', 5),
  ),
  liftMotor: once(
    8,
    0.24,
    (out, random) => {
      motor(out, (share) => 28 + 26 * held(0.2)(share), held());
      noise(out, random, { hz: 240, level: 0.4, envelope: held() });
      for (let at = 0; at < 7.5; at += 1.15) clang(out, random, at, 120, 0.4, 0.6);
    },
    named('liftMotor', 3),
  ),
  alarm: once(4, 0.26, (out, random) => ring(out, random, 0, 3.5, 760), named('alarm', 6)),
  phone: once(
    3,
    0.26,
    (out, random) => [0, 0.6].forEach((at) => ring(out, random, at, 0.4, 1150)),
    named('phone', 6),
  ),
  musicBox: once(
    12,
    0.2,
    (out, random) =>
      LULLABY.forEach((note, beat) => {
        if (note === undefined) return;
        // Its spring runs down.
        const [at, hz] = [0.34 * beat + 0.005 * beat * beat, pitch(note + 12) * random.between(0.993, 1.007)];
        tone(out, { at, seconds: 1.7, hz, envelope: struck(0.002) });
        tone(out, { at, seconds: 0.25, hz: 5.4 * hz, level: 0.2, envelope: struck(0.004) });
      }),
    named('musicBox', 5),
  ),
  party: once(
    7,
    0.22,
    (out, random) => {
      for (const hz of [110, 135, 200, 235]) babble(out, random, hz, { size: 1.2 - hz / 700 });
      for (let beat = 0; beat < 14; beat++) {
        blow(out, random, beat / 2, 58, 0.2, 1.2);
        tone(out, {
          at: beat / 2 + 0.25,
          seconds: 0.22,
          hz: pitch([-24, -24, -21, -26][(beat >> 1) % 4]),
          envelope: held(),
        });
      }
      for (let i = 0; i < out.length; i++) out[i] *= held(0.2)(i / out.length);
    },
    named('party', 4),
  ),
  firework: once(
    2.8,
    0.3,
    (out, random) => {
      tone(out, { seconds: 0.9, hz: glide(1300, 2900), level: 0.1, envelope: swell });
      blow(out, random, 1, 70, 1, 1.5);
      scatter(random, 1.2, 40, (at) => tick(out, random, 1.3 + at, 2800, 0.3));
    },
    named('firework', 3),
  ),
  fire: once(
    6,
    0.3,
    (out, random) => {
      noise(out, random, { hz: drift(random, 14, 90, 260), envelope: held(0.25) });
      scatter(random, 5.6, 30, (at) =>
        tick(out, random, at, random.between(900, 5000), 2 * random.next() ** 3),
      );
    },
    named('fire', 4),
  ),
  siren: once(
    7,
    0.24,
    (out) => motor(out, (share) => 200 + 260 * Math.sin(Math.PI * share) ** 0.7, held(0.2)),
    named('siren', 6),
  ),
  squeak: once(
    0.5,
    0.12,
    (out, random) =>
      [0, 0.13, 0.3].forEach((at) =>
        tone(out, { at, seconds: 0.08, hz: drift(random, 3, 3400, 5200), envelope: swell }),
      ),
    { takes: 2, ...named('squeak', 2) },
  ),
  thud: once(0.9, 0.42, (out, random) => blow(out, random, 0, 52, 0.7), { takes: 2, ...named('thud', 5) }),
  whisper: once(3, 0.15, (out, random) => babble(out, random, 100, { breath: 1, size: 0.85, pace: 0.8 }), {
    takes: 2,
    ...named('whisper', 5),
  }),
  giggle: once(
    1.3,
    0.17,
    (out, random) => {
      for (let i = 0; i < 7; i++) {
        const hz = 620 - 26 * i + random.between(-20, 20);
        utter(out, random, {
          at: 0.15 * i,
          seconds: 0.11,
          hz: glide(hz, 0.85 * hz),
          vowels: 'ie',
          size: 0.72,
          breath: 0.4,
          level: 1 - i / 9,
          envelope: swell,
        });
      }
    },
    named('giggle', 5),
  ),
  sob: once(
    3.2,
    0.18,
    (out, random) => {
      for (const [at, seconds] of [
        [0, 0.7],
        [0.8, 0.16],
        [1.05, 0.16],
        [1.3, 0.2],
        [2.1, 1],
      ])
        utter(out, random, {
          at,
          seconds,
          hz: (share) => 430 - 110 * share + 12 * Math.sin(7 * TAU * share * seconds),
          vowels: 'eum',
          size: 0.75,
          breath: 0.45,
          envelope: swell,
        });
      utter(out, random, {
        at: 1.6,
        seconds: 0.4,
        hz: () => 500,
        vowels: 'ai',
        size: 0.75,
        breath: 1,
        level: 0.5,
        envelope: swell,
      });
    },
    named('sob', 5),
  ),
  footstepsAbove: once(
    4.5,
    0.3,
    (out, random) => {
      for (let at = 0; at < 4; at += random.between(0.68, 0.85)) {
        tone(out, { at, seconds: 0.3, hz: glide(80, 45), envelope: struck(0.05) });
        noise(out, random, { at, seconds: 0.2, hz: 170, level: 0.5, envelope: struck(0.05) });
      }
    },
    named('footstepsAbove', 5),
  ),
  static: once(
    0.9,
    0.14,
    (out, random) => {
      noise(out, random, { hz: 2100, envelope: drift(random, 30, 0.2, 1) });
      tone(out, { seconds: 0.08, hz: 1400, envelope: held() });
    },
    named('static', 2),
  ),
  thunder: once(
    6,
    0.4,
    (out, random) => {
      const rolls = drift(random, 22, 0.25, 1);
      noise(out, random, { hz: glide(150, 42), envelope: (share) => 3 * struck(0.03)(share) * rolls(share) });
      noise(out, random, { seconds: 1.2, hz: glide(900, 200), level: 0.5 });
    },
    { takes: 2, ...named('thunder', 2) },
  ),
  chain: once(
    1.4,
    0.26,
    (out, random) =>
      scatter(random, secondsOf(out) - 0.3, 30, (at) =>
        clang(out, random, at, random.between(700, 1700), 0.18, random.next()),
      ),
    named('chain', 4),
  ),
};
