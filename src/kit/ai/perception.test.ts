import { expect, test } from 'vitest';
import { Random } from '../sim/random.ts';
import { Hearing, Memory, Meter, Sight } from './index.ts';

const column = (x, y) => [2, 1, 0].map((z) => [x, y, z]);

test('visibility is linear in the clear rays, between the two counts', () => {
  const seen = (options) =>
    Array.from({ length: 10 }, (_, clear) =>
      new Sight({ range: 20, ...options }).visibility({
        eyes: column(0, 0),
        marks: column(0, 9),
        isClear: () => clear-- > 0,
      }),
    );
  expect(seen({ hiddenAt: 2, plainAt: 8 })).toEqual([0, 0, 0, 1, 2, 3, 4, 5, 6, 6].map((n) => n / 6));
  expect(seen({})).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8, 9].map((n) => n / 9));
});

test('nothing is seen beyond the range or the arc', () => {
  const sight = new Sight({ range: 20, arc: Math.PI / 2 });
  const sees = (heading, x, y) =>
    sight.visibility({ eyes: [[0, 0, 1]], heading, marks: column(x, y), isClear: () => true });
  expect([sees(0, 9, 10), sees(0, 10, 9), sees(0, 0, 21), sees(3, -1, -9)]).toEqual([1, 0, 0, 1]);
  expect(sight.covers([0, 0, 0], Math.PI / 2, [10, 9, 0])).toBe(true);
});

test('a meter fills, holds, drains and passes its stages', () => {
  const meter = new Meter({ gain: 0.5, drain: 0.1, holdSeconds: 2, stages: [0.3, 0.9] });
  expect([meter.update(0.5, 2), meter.stage]).toEqual([0.5, 1]);
  for (let step = 0; step < 30; step++) meter.update(1, 1 / 30);
  expect([meter.isFull, meter.stage, meter.update(0, 1.5)]).toEqual([true, 2, 1]);
  expect(meter.update(0, 2.5)).toBeCloseTo(0.8);
  expect([meter.update(0, 99), meter.add(0.25)]).toEqual([0, 0.25]);
});

test('memory holds the last place and pace, survives a save, and fades', () => {
  const memory = new Memory({ forgetSeconds: 10 });
  memory.note('thief', [0, 0, 0], 1);
  memory.note('thief', [1, 0, 0], 1.5);
  memory.note('cat', [5, 5, 0], 2, 'hearing');
  const restored = new Memory({ forgetSeconds: 10, traces: JSON.parse(JSON.stringify(memory.traces(2))) });
  expect(restored.traces(3).map(({ key, sense }) => `${key} ${sense}`)).toEqual([
    'cat hearing',
    'thief sight',
  ]);
  expect(restored.expect('thief', 9, 2)).toEqual([5, 0, 0]);
  expect([restored.recall('thief', 12), restored.recall('cat', 12).at]).toEqual([undefined, [5, 5, 0]]);
});

test('a door that shuts muffles a noise, or sends it round another way', () => {
  const hearing = new Hearing({ portals: [{ rooms: ['hall', 'study'], at: [5, 0, 0], lossDb: 1 }] });
  const [noise, listener] = [
    { room: 'hall', at: [0, 0, 0], db: 60 },
    { room: 'study', at: [10, 0, 0] },
  ];
  expect(hearing.hear(noise, listener).db).toBeCloseTo(39, 9);
  hearing.change(0, { lossDb: 10 });
  expect(hearing.hear(noise, listener).db).toBeCloseTo(30, 9);
  expect(hearing.hear(noise, { ...listener, thresholdDb: 31 })).toBeNull();
  const hatch = hearing.add({ rooms: ['study', 'hall'], at: [5, 8, 0], lossDb: 1 });
  expect(hearing.hear(noise, listener)).toMatchObject({ from: [5, 8, 0], portals: [hatch] });
  hearing.change(hatch, { rooms: ['cellar', 'hall'] });
  hearing.change(0, { lossDb: Infinity });
  expect(hearing.hear(noise, listener)).toBeNull();
});

test('a noise is as loud as by the best of all ways through the portals', () => {
  const random = new Random(5);
  const place = () => [random.between(0, 40), random.between(0, 40), random.between(0, 6)];
  const apart = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]);
  for (let trial = 0; trial < 200; trial++) {
    const portals = Array.from({ length: 8 }, () => ({
      rooms: random.shuffled([0, 1, 2, 3, 4]).slice(0, 2),
      at: place(),
      lossDb: random.pick([0, 1, 3, 10]),
    }));
    const [noise, listener] = [
      { room: 0, at: place(), db: 99 },
      { room: random.below(5), at: place() },
    ];
    const loudest = (room, at, gone, db, left) =>
      Math.max(
        room === listener.room ? db - 20 * Math.log10(Math.max(1, gone + apart(at, listener.at))) : -Infinity,
        ...left
          .filter(({ rooms }) => rooms.includes(room))
          .map((it) =>
            loudest(
              it.rooms[0] + it.rooms[1] - room,
              it.at,
              gone + apart(at, it.at),
              db - it.lossDb,
              left.filter((other) => other !== it),
            ),
          ),
      );
    expect(new Hearing({ portals }).hear(noise, listener)?.db ?? -Infinity).toBeCloseTo(
      loudest(0, noise.at, 0, 99, portals),
      9,
    );
  }
});

test('bad arguments are named', () => {
  expect(() => new Sight({ range: 9, arc: 90 })).toThrow('arc must be in radians');
  expect(() => new Sight({ range: 9 }).visibility({ eyes: [[0, 0]] })).toThrow('Each of eyes must be three');
  expect(() => new Meter({ gain: 1 })).toThrow('drain');
  expect(() => new Meter({ gain: 1, drain: 1, stages: [0.5, 0.2] })).toThrow('stages must rise');
  expect(() => new Memory().note('a', [0, NaN, 0], 0)).toThrow('at must be');
  expect(() => new Hearing({ portals: [{ rooms: [1], at: [0, 0, 0], lossDb: 1 }] })).toThrow(
    'portals[0].rooms',
  );
  expect(() => new Hearing({ portals: [] }).hear({ room: 1, at: [0, 0, 0] }, {})).toThrow('noise.db');
});
