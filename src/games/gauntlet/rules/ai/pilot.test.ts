import { expect, test } from 'vitest';
import { stateHash } from '../../../../kit/sim/state-hash.ts';
import { armoury, battleOn, hold, only, put, run } from '../battle/battle.fixture.ts';
import type { Battle, Machine, Solid } from '../battle/types.ts';
import { apart, vec } from '../battle/vector.ts';
import { brawl } from './duel.fixture.ts';
import { Pilot, type PilotOptions } from './pilot.ts';

function piloted(battle: Battle, machine: Machine, options: Partial<PilotOptions> = {}) {
  const pilot = new Pilot(battle, armoury, machine, { skill: 1, seed: 1, ...options });
  return { pilot, think: () => battle.control(machine.id, pilot.think()) };
}

const wall = (x: number, y: number, width: number, length: number, height = 14): Solid => ({
  kind: 'box',
  at: vec(x, y, 0),
  size: vec(width, length, height),
});

test('it waits, and does nothing about an enemy that it cannot see', () => {
  const battle = battleOn({ solids: [wall(0, 30, 40, 2)] });
  const [guard, player] = [put(battle, 'gunner'), put(battle, 'scout', 0, 60, Math.PI / 2)];
  const { think } = piloted(battle, guard);
  expect(only(run(battle, 4, think), 'fired')).toEqual([]);
  expect(apart(guard.position, vec(0, 0, guard.position.z))).toBeLessThan(0.2);
  expect(only(hold(battle, player, { throttle: 1 }, 5, think), 'fired')).not.toEqual([]);
});

test('it leads a crossing target while it drives, and better with skill', () => {
  const [poor, good] = [0, 1].map((skill) => {
    const battle = battleOn();
    const [gunner, target] = [put(battle, 'gunner', 0, 60, Math.PI), put(battle, 'juggernaut', 60, -90)];
    const { think } = piloted(battle, gunner, { skill, keepsCourse: true, path: [vec(0, -500)], pace: 12 });
    const events = hold(battle, target, { throttle: 1 }, 8, think);
    return (
      only(events, 'struck').filter(({ machine }) => machine === target.id).length /
      only(events, 'fired').length
    );
  });
  expect(good).toBeGreaterThan(0.65);
  expect(poor).toBeLessThan(good - 0.2);
});

test('it lets a charge go when it is full, and early when its power is low', () => {
  const powers = (design: string, lost: string[]) => {
    const battle = battleOn();
    const machine = put(battle, design);
    put(battle, 'turret-fortress', 0, 50);
    machine.design.parts.forEach(
      ({ part }, index) => lost.includes(part) && battle.hurt(machine.id, index, 1e4, 'shot'),
    );
    return only(run(battle, 5, piloted(battle, machine).think), 'fired').map(({ power }) => power);
  };
  expect(powers('turret-charged', [])).toEqual([1, 1]);
  expect(powers('turret-charged', ['capacitor'])[1]).toBeLessThan(0.8);
});

test('it patrols round an obstacle, and round again', () => {
  const battle = battleOn({ solids: [wall(0, 40, 14, 4)] });
  const machine = put(battle, 'raider');
  const { think } = piloted(battle, machine, { path: [vec(0, 0), vec(0, 80)] });
  let [laps, isOut] = [0, false];
  const events = run(battle, 55, () => {
    think();
    if (isOut ? machine.position.y < 15 : machine.position.y > 65) [laps, isOut] = [laps + 0.5, !isOut];
  });
  expect(laps).toBeGreaterThanOrEqual(2);
  expect(only(events, 'damaged')).toEqual([]);
});

test('it backs out of a dead end, and stops where it was sent', () => {
  const battle = battleOn({ solids: [wall(0, 4, 8, 1), wall(-3, 1, 1, 6), wall(3, 1, 1, 6)] });
  const machine = put(battle, 'brawler');
  const { pilot, think } = piloted(battle, machine);
  pilot.travel([vec(0, 50)]);
  run(battle, 40, think);
  expect(pilot.hasArrived).toBe(true);
});

test('it breaks out of circling a place that is inside its turn', () => {
  const battle = battleOn();
  const machine = put(battle, 'juggernaut');
  const { pilot, think } = piloted(battle, machine);
  pilot.travel([vec(6.5, -2)]);
  run(battle, 30, think);
  expect(pilot.hasArrived).toBe(true);
});

test('it has scrap only by driving over it', () => {
  const battle = battleOn();
  const [machine, crate] = [put(battle, 'gunner'), put(battle, 'crate-large', 30, 40)];
  const { think } = piloted(battle, machine, { gathers: true });
  while (!crate.isGone && battle.ticks < 300) run(battle, 0.1, think);
  run(battle, 1, think);
  expect([crate.isGone, machine.scrap]).toEqual([true, 0]);
  run(battle, 12, think);
  expect(machine.scrap).toBe(crate.price * armoury.tuning.scrapShare);
});

test('every armed enemy hurts a vehicle that stands in front of it', () => {
  const enemies = Object.values(armoury.designs).filter(
    ({ role }) => !['crate', 'starter', 'rival'].includes(role),
  );
  const harmless = enemies.filter(({ id }) => {
    const battle = battleOn();
    const [enemy, player] = [put(battle, id), put(battle, 'brawler', 10, 60)];
    const { think } = piloted(battle, enemy, { skill: 0.6 });
    while (Math.min(...player.health) === 1 && battle.ticks < 360) run(battle, 0.2, think);
    battle.free();
    return Math.min(...player.health) === 1;
  });
  expect(harmless.map(({ id }) => id)).toEqual([]);
});

test('a fight plays the same from the same seed', () => {
  const [first, again, other] = [1, 1, 2].map((seed) => {
    const { battle, step } = brawl(
      ['storm', 'breaker', 'drone-plasma'].map((id) => armoury.designs[id]),
      seed,
    );
    for (let tick = 0; tick < 300; tick++) step();
    return stateHash(battle.state());
  });
  expect(again).toBe(first);
  expect(other).not.toBe(first);
});
