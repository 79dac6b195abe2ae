import { expect, test } from 'vitest';
import { toSvg } from '../../debug-shapes.ts';
import { Random } from '../../sim/random.ts';
import { assignSlots } from './assign.ts';
import { decide } from './decide.ts';
import { Formation, FORMATION_HURRY } from './formation.ts';

const STEP_S = 0.05;
const LINE = [-3, -1.5, 0, 1.5, 3].map((right) => ({ right, ahead: 0 }));

/** Members who walk straight to where they are told, at a `scale` of the usual lengths. */
function squadOf(slots, options = {}, scale = 1) {
  const members = slots.map(({ right, ahead, kind }) => ({
    x: right * scale,
    y: ahead * scale,
    speed: 3 * scale,
    kind,
  }));
  const formation = new Formation({ x: 0, y: 0, spacing: scale, ...options });
  formation.arrange(
    members,
    slots.map((slot) => ({ ...slot, right: slot.right * scale, ahead: slot.ahead * scale })),
  );
  const step = (walkers = members) => {
    formation.step(STEP_S);
    for (const member of walkers) {
      const { x, y } = formation.decide(members.indexOf(member));
      const share = Math.min(
        1,
        (member.speed * FORMATION_HURRY * STEP_S) / Math.hypot(x - member.x, y - member.y),
      );
      Object.assign(member, { x: member.x + (x - member.x) * share, y: member.y + (y - member.y) * share });
    }
  };
  const run = (seconds, onStep = () => {}, walkers = members) => {
    for (let time = 0; time < seconds; time += STEP_S) onStep(step(walkers));
  };
  return { formation, members, run };
}

test('slots are given out so that the squares of the walks are least', () => {
  const random = new Random(1);
  const orders = (items) =>
    items.length === 0
      ? [[]]
      : items.flatMap((item) =>
          orders(items.filter((other) => other !== item)).map((rest) => [item, ...rest]),
        );
  for (let round = 0; round < 40; round++) {
    const some = (make) =>
      Array.from({ length: 5 }, () => make(random.between(-5, 5), random.between(-5, 5)));
    const [members, slots] = [
      some((x, y) => ({ x, y, speed: 1 })),
      some((right, ahead) => ({ right, ahead })),
    ];
    const costOf = (order) =>
      order.reduce(
        (sum, { right, ahead }, i) => sum + (right - members[i].x) ** 2 + (ahead - members[i].y) ** 2,
        0,
      );
    const given = assignSlots(members, slots, { x: 0, y: 0, heading: 0 }, 1);
    expect(new Set(given).size).toBe(5);
    expect(costOf(given)).toBeCloseTo(Math.min(...orders(slots).map(costOf)), 6);
  }
});

test('a kind gets its own slot however far it is, and those left over get a rank behind', () => {
  const members = ['bow', 'spear', 'mule'].map((kind, i) => ({ x: 0, y: 9 - 9 * i, speed: 1, kind }));
  const slots = [
    { right: 0, ahead: 1, kind: 'spear' },
    { right: 0, ahead: -1, kind: 'bow' },
  ];
  expect(assignSlots(members, slots, { x: 0, y: 0, heading: 0 }, 1)).toEqual([
    slots[1],
    slots[0],
    { right: 0, ahead: -2.5 },
  ]);
});

test.each([
  ['present-slot', { at: -5, target: 4, foe: -6 }, -2],
  ['target-slot', { at: 0, target: 4, foe: -3 }, 2],
  ['target-slot', { at: 2, target: 5 }, 2],
  ['fight', { at: 0, target: 0, foe: 2.5 }, 1.5],
  ['fight', { at: 0, target: 0, foe: 9 }, 2],
  ['fight', { at: 0, target: 1, foe: -9 }, -1],
  ['fight', { at: 0, target: 0, foe: 0.1 }, -0.4],
  ['stand', { at: 1, target: 0, foe: 1.8 }, 1],
])('with a leeway of 2, the rule is %s for %o', (rule, { at, target, foe }, x) => {
  const spot = (along) => ({ x: along, y: 0 });
  const enemy = foe === undefined ? undefined : { ...spot(foe), nearest: 0.5, farthest: 1 };
  expect(decide(spot(at), spot(0), spot(target), 2, enemy, {})).toEqual({
    rule,
    x: expect.closeTo(x, 2),
    y: 0,
  });
});

test.each([0.01, 1, 100])(
  'a line files through a gap with nobody in a wall or in another, at a scale of %d',
  (scale) => {
    const isWall = (x, y) => Math.abs(y / scale - 15) < 1 && Math.abs(x / scale) > 0.6;
    const reach = (x0, y0, x1, y1) => {
      for (let part = 1; part <= 60; part++)
        if (isWall(x0 + ((x1 - x0) * part) / 60, y0 + ((y1 - y0) * part) / 60)) return (part - 1) / 60;
      return 1;
    };
    const { formation, members, run } = squadOf(LINE, { reach }, scale);
    formation.follow([
      [0, 0],
      [0, 30 * scale],
    ]);
    let closest = Infinity;
    run(12, () => {
      for (const [i, { x, y }] of members.entries()) {
        if (isWall(x, y)) closest = -1;
        for (const other of members.slice(i + 1))
          closest = Math.min(closest, Math.hypot(x - other.x, y - other.y) / scale);
      }
    });
    expect(closest).toBeGreaterThan(0.8);
    expect(formation.isMoving).toBe(false);
    expect(members.map(({ x, y }) => [x / scale, y / scale])).toEqual(
      LINE.map(({ right }) => [expect.closeTo(right), expect.closeTo(30)]),
    );
  },
);

test('its heading turns smoothly, to the one that was asked for', () => {
  const { formation, run } = squadOf(LINE);
  formation.follow(
    [
      [0, 0],
      [3, -10],
      [-10, -10],
    ],
    { heading: 1 },
  );
  let [last, sharpest] = [0, 0];
  run(12, () => {
    sharpest = Math.max(sharpest, Math.acos(Math.cos(formation.heading - last)));
    last = formation.heading;
  });
  expect([sharpest < 0.31, formation.heading, formation.isMoving]).toEqual([true, expect.closeTo(1), false]);
});

test('the estimate stays with members who are held up, but not with one', () => {
  const reachedBy = (count) => {
    const { formation, members, run } = squadOf(LINE);
    formation.follow([
      [0, 0],
      [0, 20],
    ]);
    run(20, undefined, members.slice(0, count));
    return formation;
  };
  expect(reachedBy(0).y).toBeLessThan(4.5);
  expect(reachedBy(0).targetSlot(2)).toEqual([expect.closeTo(0), expect.closeTo(reachedBy(0).y + 4)]);
  expect(reachedBy(4).y).toBeCloseTo(20);
  expect(toSvg(reachedBy(0).debugShapes())).toContain('<path');
});

test('a bad argument is named', () => {
  const { formation } = squadOf(LINE);
  expect(() => new Formation({ x: 0 })).toThrow('y must be');
  expect(() => new Formation({ x: 0, y: 0, spacing: 0 })).toThrow('spacing must be');
  expect(() => formation.arrange([{ x: 0, y: 0, speed: -1 }])).toThrow('members[0].speed');
  expect(() => formation.arrange([], [{ right: 0 }])).toThrow('slots[0].ahead');
  expect(() => formation.arrange([], Array(300).fill(LINE[0]))).toThrow('slots may hold 256');
  expect(() =>
    formation.follow([
      [0, 0],
      [1, NaN],
    ]),
  ).toThrow('path[1][1]');
  expect(() => formation.decide(5)).toThrow('member must be');
  expect(() => formation.decide(0, { x: 1, y: 1 })).toThrow('foe.nearest');
  expect(() => formation.step(-1)).toThrow('seconds must be');
});
