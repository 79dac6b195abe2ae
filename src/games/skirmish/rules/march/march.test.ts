import { describe, expect, test } from 'vitest';
import { paintMap, squareField } from '../field/maps.fixture.ts';
import { PRESETS, presetSlots } from '../formations.ts';
import { drillGround, timeMarches } from './drill.fixture.ts';
import {
  expectSoundHordes,
  expectSoundMarch,
  expectSoundMarches,
  expectSoundMuddle,
} from './marches.fixture.ts';

const OPEN = paintMap(50, 60);
const isWall = (x, y) => Math.abs(y - 24) < 1 && Math.abs(x - 20) > 0.8;
const DOORWAY = paintMap(40, 50, (x, y) => (isWall(x, y) ? 'W' : '.'));
/** Two ranks of four, of two kinds. */
const BLOCK = [1, -1].flatMap((forward) =>
  [-2.25, -0.75, 0.75, 2.25].map((right) => ({ right, forward, kind: forward > 0 ? 1 : 2 })),
);

const offSlotM = ({ units }, squad, unit) =>
  Math.hypot(units.x[unit] - squad.slotOf(unit).x, units.y[unit] - squad.slotOf(unit).y);

/** Everyone goes for the nearest foe, and nobody is hurt. */
function pickFights({ units }) {
  const all = [...units.serial.keys()].filter((unit) => units.has(unit));
  for (const unit of all) {
    const foes = all.filter((other) => units.areFoes(unit, other));
    units.target[unit] = foes.reduce((best, foe) =>
      units.gapM(unit, foe) < units.gapM(unit, best) ? foe : best,
    );
    units.fightM[unit] = 0.4;
  }
}

function fightFor(ground, seconds, holds = () => false) {
  pickFights(ground);
  return ground.until(holds, seconds, (step) => step % 10 === 0 && pickFights(ground));
}

const addRaiders = ({ addUnit }, count, x, y) =>
  Array.from({ length: count }, () => addUnit({ x, y, team: 2, radiusM: 0.3, speed: 3 }));

describe('a formation', () => {
  test('reaches its goal in time and stands still, on random maps, about-turning and crossing another', () => {
    for (let seed = 10; seed < 25; seed++) expectSoundMarches(seed);
  });

  test('comes to rest after any muddle of orders, blows, losses and gates', () => {
    for (const seed of [0, 21, 51]) expectSoundMuddle(seed);
  });

  test.each(PRESETS)('as a %s, meets another in a door one cell wide', (preset) => {
    const ground = drillGround(DOORWAY);
    const [south, north] = [10, 38].map((y) => ground.addSquad(20, y, 0, presetSlots(preset)));
    const orders = [
      { squad: south, x: 22, y: 38 },
      { squad: north, x: 17, y: 10 },
    ];
    for (const march of timeMarches(ground, orders)) expectSoundMarch(march);
  });

  test('does the same on square cells', () => {
    const ground = drillGround(squareField(32, isWall));
    expectSoundMarch(timeMarches(ground, [{ squad: ground.addSquad(10, 10, 2), x: 30, y: 36 }])[0]);
  });

  test('keeps its width round a corner', () => {
    const ground = drillGround(paintMap(60, 60, (x, y) => (x > 22 && y < 32 ? 'W' : '.')));
    const squad = ground.addSquad(13, 10, 0, BLOCK);
    const [left, right] = [
      [-2.25, 1],
      [2.25, 1],
    ].map(([east, north]) =>
      squad.members.find(
        (unit) => Math.hypot(ground.units.x[unit] - 13 - east, ground.units.y[unit] - 10 - north) < 0.1,
      ),
    );
    const widths = [];
    timeMarches(ground, [{ squad, x: 48, y: 42 }], () => widths.push(ground.units.gapM(left, right) + 0.8));
    expect(Math.min(...widths)).toBeGreaterThan(0.9 * 4.5);
  });

  test('faces about with nobody changing files, and its front rank in front again', () => {
    const ground = drillGround(OPEN);
    const squad = ground.addSquad(25, 40, 0, BLOCK);
    const { x, y, kind } = ground.units;
    const before = squad.members.map((unit) => x[unit]);
    timeMarches(ground, [{ squad, x: 25, y: 20 }]);
    for (const [i, unit] of squad.members.entries()) {
      expect(x[unit]).toBeCloseTo(before[i], 1);
      expect(y[unit]).toBeCloseTo(kind[unit] === 1 ? 19 : 21, 1);
    }
  });

  test('turns first to attack, and moves first to retreat', () => {
    const after = (mode) => {
      const ground = drillGround(OPEN);
      const squad = ground.addSquad(25, 40, 0, BLOCK);
      squad.mode = mode;
      squad.moveTo(25, 10);
      ground.until(() => false, 0.25);
      return { hasMoved: squad.y < 39.8, hasTurned: Math.abs(squad.heading) > 1 };
    };
    expect(after('advance')).toEqual({ hasMoved: false, hasTurned: true });
    expect(after('retreat')).toEqual({ hasMoved: true, hasTurned: false });
  });

  test('can be steered with five orders a second at its full speed', () => {
    const ground = drillGround(OPEN);
    const squad = ground.addSquad(25, 10, 0, BLOCK);
    ground.until(
      () => false,
      10,
      (step) => step % 4 === 1 && squad.moveTo(25, squad.y + 6),
    );
    expect(squad.y - 10).toBeGreaterThan(0.95 * 10 * 3.2);
  });

  test('stops at the bank when its goal is on an island, and goes on once a gate opens', () => {
    const ground = drillGround(
      paintMap(40, 50, (x, y) => (Math.abs(y - 30) < 3 && Math.abs(x - 20) > 2 ? '~' : '.')),
    );
    const gate = ground.field.cellsWithin(20, 30, 3);
    const squad = ground.addSquad(20, 8, 0, BLOCK);
    squad.moveTo(20, 42);
    for (const cell of gate) ground.field.setBlocked(cell, true);
    ground.until(() => squad.isSettled);
    expect(squad.y).toBeGreaterThan(24);
    expect(Math.max(...squad.members.map((unit) => ground.units.y[unit]))).toBeLessThan(28);
    for (const cell of gate) ground.field.setBlocked(cell, false);
    expectSoundMarch(timeMarches(ground, [{ squad, x: 20, y: 42 }])[0]);
  });

  test('leaves the downed behind, takes in recruits, and closes its gaps when it reforms', () => {
    const ground = drillGround(OPEN);
    const { units } = ground;
    const squad = ground.addSquad(25, 10, 0, BLOCK);
    const [downed, ...others] = squad.members.sort(
      (a, b) => units.x[a] - units.x[b] || units.y[b] - units.y[a],
    );
    units.pace[downed] = 0;
    squad.moveTo(25, 40);
    expect(ground.until(() => squad.isSettled)).toBeLessThan((1.5 * 30) / 3.2);
    expect(units.y[downed]).toBeLessThan(12);

    for (const unit of [downed, ...others.filter((other) => Math.abs(units.x[other] - 25) < 1)])
      units.remove(unit);
    const recruit = ground.addUnit({ x: 5, y: 5, kind: units.kind[downed] });
    squad.join(recruit);
    squad.reform();
    ground.until(() => squad.isSettled);
    expect(squad.members).toContain(recruit);
    for (const unit of squad.members) expect(Math.abs(units.x[unit] - 25)).toBeCloseTo(0.75, 1);
  });
});

describe('in a fight', () => {
  test('a line holds its slots, and nobody slips between its soldiers', () => {
    const ground = drillGround(paintMap(13, 50));
    const shape = [-3, -2, -1, 0, 1, 2, 3].map((file) => ({ right: 1.35 * file, forward: 0, kind: 1 }));
    const squad = ground.addSquad(6.9, 15, 0, shape);
    squad.mode = 'hold';
    const raiders = addRaiders(ground, 40, 7, 30);
    fightFor(ground, 10);
    expect(Math.min(...raiders.map((unit) => ground.units.y[unit]))).toBeGreaterThan(14.5);
    for (const unit of squad.members) expect(offSlotM(ground, squad, unit)).toBeLessThan(0.8);
  });

  test('an advance stops at a crowd, and a charge drives it back', () => {
    const reachedIn = (mode) => {
      const ground = drillGround(OPEN);
      const squad = ground.addSquad(25, 15, 0, BLOCK);
      for (const unit of addRaiders(ground, 40, 25, 28)) ground.units.pace[unit] = 0;
      squad.mode = mode;
      squad.moveTo(25, 40);
      fightFor(ground, 7);
      return Math.min(...squad.members.map((unit) => ground.units.y[unit]));
    };
    expect(reachedIn('advance')).toBeLessThan(25);
    expect(reachedIn('charge')).toBeGreaterThan(35);
  });

  test.each([0, 1, 2, 3, 4, 5])('a retreat gets out of a ring of foes, towards %d radians', (way) => {
    const ground = drillGround(paintMap(70, 70));
    const squad = ground.addSquad(35, 35, 0);
    const raiders = addRaiders(ground, 110, 35, 35);
    fightFor(ground, 4);
    squad.mode = 'retreat';
    squad.moveTo(35 + 27 * Math.sin(way), 35 + 27 * Math.cos(way));
    const isClear = () =>
      squad.members.every((unit) => raiders.every((foe) => ground.units.gapM(unit, foe) > 1));
    expect(fightFor(ground, 10, isClear)).toBeLessThan(10);
  });
});

describe('lone units', () => {
  test('of every size pass each other, gather at their goals, and stand still, on random maps', () => {
    for (let seed = 0; seed < 8; seed++) expectSoundHordes(seed);
  });

  test('that are large go round a door that is too narrow for them', () => {
    const ground = drillGround(paintMap(60, 40, (x, y) => (isWall(x, y) && x < 48 ? 'W' : '.')));
    const farthest = [0.4, 1.1].map((radiusM) => {
      const unit = ground.addUnit({ x: 20, y: 14, radiusM });
      ground.march.sendTo(unit, 20, 30 + 5 * radiusM);
      let east = 0;
      ground.until(
        () => ground.march.hasArrived(unit),
        60,
        () => (east = Math.max(east, ground.units.x[unit])),
      );
      expect(ground.units.y[unit]).toBeCloseTo(30 + 5 * radiusM, 0);
      return east;
    });
    expect(farthest[0]).toBeLessThan(22);
    expect(farthest[1]).toBeGreaterThan(48);
  });

  test('walk round a wall to a target that is within their reach through it', () => {
    const ground = drillGround(paintMap(40, 40, (x, y) => (Math.abs(y - 20.1) < 0.7 && x < 25 ? '+' : '.')));
    const [pike, bow, foe] = [
      [10, 18, 2],
      [7, 18, 2],
      [10, 21.4, 0],
    ].map(([x, y, team]) => ground.addUnit({ x, y, team }));
    const { units } = ground;
    units.target[pike] = units.target[bow] = foe;
    [units.fightM[pike], units.fightM[bow]] = [3, 12];
    const post = [units.x[bow], units.y[bow]];
    ground.until(() => false, 15);
    expect([units.canStrike(pike, foe), units.gapM(pike, foe) <= 3]).toEqual([true, true]);
    expect([units.x[bow], units.y[bow]]).toEqual(post);
  });
});

describe('a knock-back', () => {
  const throwNorth = (map, metres) => {
    const { march, units, addUnit, until } = drillGround(map);
    const unit = addUnit({ x: 10, y: 10 });
    march.knockBack(unit, 10, 9, metres);
    until(() => !march.isThrown(unit));
    return { ...march.landings[0], y: Math.round(units.y[unit]) };
  };
  const banded = (symbol) => paintMap(20, 26, (_x, y) => (y > 12 && y < 14.5 ? symbol : '.'));
  const stepped = (near, far) => paintMap(20, 26, undefined, (_x, y) => (y < 12 ? near : far));

  test('throws a body off a ledge, but not up one', () => {
    expect(throwNorth(stepped(10, 0), 5)).toMatchObject({ y: 15, fallM: 4, isLost: false, hitWall: false });
    expect(throwNorth(stepped(0, 10), 5)).toMatchObject({ y: 12, fallM: 0, hitWall: true });
  });

  test('carries it over a gap, or drops it in', () => {
    expect(throwNorth(banded('~'), 7)).toMatchObject({ y: 17, isLost: false });
    expect(throwNorth(banded('~'), 3.5)).toMatchObject({ y: 12, isLost: true });
  });

  test('ends at a wall or a fence', () => {
    for (const symbol of 'W+') expect(throwNorth(banded(symbol), 7)).toMatchObject({ y: 12, hitWall: true });
  });
});
