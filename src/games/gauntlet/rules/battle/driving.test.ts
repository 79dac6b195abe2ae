import { expect, test } from 'vitest';
import { sin } from '../../../../kit/sim/exact-math.ts';
import { place } from '../design/edit.ts';
import { figuresOf } from '../design/figures.ts';
import { armoury, battleOn, groundOf, hold, indexOf, only, put, run } from './battle.fixture.ts';
import type { Machine } from './types.ts';
import { apart, copy, headingOf, rotate, size, unrotate, UP, vec, ZERO } from './vector.ts';

const uprightness = (machine: Machine) => rotate(machine.rotation, UP).z;
const drift = (machine: Machine) => Math.abs(unrotate(machine.rotation, machine.velocity).x);

test('the physics and heightAt agree on the ground', () => {
  const battle = battleOn({ ground: groundOf((x, y) => 4 * sin(x / 5) * sin(y / 3 + x), 1, 80) });
  for (let at = -35; at < 35; at += 1.37) {
    const hit = battle.cast(vec(at, 3 - at / 2, 50), vec(at, 3 - at / 2, -50));
    expect(hit?.at.z).toBeCloseTo(battle.heightAt(at, 3 - at / 2), 3);
  }
});

test.each(['scout', 'brawler', 'juggernaut'])(
  '%s reaches the speed that the build screen gives, and holds full lock',
  (id) => {
    const battle = battleOn();
    const machine = put(battle, id, 0, -590);
    hold(battle, machine, { throttle: 1 }, 25);
    expect(size(machine.velocity)).toBeCloseTo(figuresOf(armoury.parts, machine.design).topSpeed, 0);
    let least = 1;
    for (const steer of [1, -1, 1])
      hold(battle, machine, { throttle: 1, steer }, 1, () => (least = Math.min(least, uprightness(machine))));
    expect(least).toBeGreaterThan(0.97);
    expect(headingOf(machine.rotation)).toBeGreaterThan(0.2);
  },
);

test('it parks on a slope', () => {
  const battle = battleOn({ ground: groundOf((x, y) => 0.2 * x + 0.2 * y, 1, 80) });
  const machine = put(battle, 'brawler');
  run(battle, 2);
  const start = copy(machine.position);
  run(battle, 10);
  expect(apart(start, machine.position)).toBeLessThan(0.2);
});

test('on ice it slides in a turn, and takes far longer to stop', () => {
  const [firm, ice] = [1, 0.3].map((grip) => {
    const battle = battleOn({ ground: groundOf(undefined, grip, 600) });
    const machine = put(battle, 'brawler', 0, -280);
    hold(battle, machine, { throttle: 1 }, 10);
    hold(battle, machine, { throttle: 1, steer: 1 }, 2);
    const slide = drift(machine);
    hold(battle, machine, { throttle: -1 }, 1.3);
    return { slide, left: size(machine.velocity) };
  });
  expect(firm.slide).toBeLessThan(1);
  expect(ice.slide).toBeGreaterThan(3);
  expect(ice.left).toBeGreaterThan(firm.left + 8);
});

test('weight slows it, and weight placed high makes it lean', () => {
  const [bare, low, high] = [[], [vec(0, -3, 1)], [vec(0, 0, 3)]].map((spots) => {
    let design = armoury.designs.marksman;
    for (const { y, z } of spots) {
      if (z > 1) design = { ...design, ...place(armoury.parts, design, { part: 'mast', at: [0, y, 2] }) };
      for (const x of [0, -1, 1])
        design = {
          ...design,
          ...place(armoury.parts, design, { part: 'ballast', at: z > 1 ? [x, y, 4] : [x, 3, 1] }),
        };
    }
    const battle = battleOn();
    const machine = battle.add({ design, team: 0, at: ZERO, heading: 0 });
    hold(battle, machine, { throttle: 1 }, 6);
    const speed = size(machine.velocity);
    hold(battle, machine, { throttle: 1, steer: 1 }, 2);
    return { speed, lean: Math.abs(rotate(machine.rotation, vec(1)).z) };
  });
  expect(low.speed).toBeLessThan(bare.speed - 2);
  expect(high.lean).toBeGreaterThan(1.4 * low.lean);
});

test.each([vec(0, 1), vec(1, 0)])('an overturned vehicle is righted at a key', (axis) => {
  const battle = battleOn();
  const machine = put(battle, 'brawler');
  battle.move(machine.id, {
    position: vec(0, 0, 2),
    rotation: { ...axis, w: 0 },
    velocity: ZERO,
    spin: ZERO,
  });
  run(battle, 3);
  expect(machine.isOverturned).toBe(true);
  hold(battle, machine, { recover: true }, 0.1);
  hold(battle, machine, {}, 2.5);
  expect(uprightness(machine)).toBeGreaterThan(0.99);
});

test('with no engine it still crawls', () => {
  const battle = battleOn();
  const machine = put(battle, 'brawler');
  battle.hurt(machine.id, indexOf(machine, 'motor'), 1e4, 'shot');
  hold(battle, machine, { throttle: 1 }, 8);
  expect(size(machine.velocity)).toBeGreaterThan(5);
  expect(size(machine.velocity)).toBeLessThan(armoury.tuning.crawlSpeed);
});

test('a crash at speed hurts the front, and a thin wall holds', () => {
  const battle = battleOn({ solids: [{ kind: 'box', at: vec(0, 150, 0), size: vec(60, 0.4, 12) }] });
  const machine = put(battle, 'scout');
  const hurt = only(hold(battle, machine, { throttle: 1 }, 8), 'damaged');
  expect(machine.position.y).toBeLessThan(150);
  expect(hurt[0]).toMatchObject({ cause: 'crash', part: indexOf(machine, 'slope') });
});

test('a ram deals far more than it takes', () => {
  const battle = battleOn();
  const [rammer, victim] = [put(battle, 'rammer'), put(battle, 'gunner', 0, 80, Math.PI / 2)];
  const hurt = only(hold(battle, rammer, { throttle: 1 }, 6), 'damaged');
  const taken = ({ id }: Machine) =>
    hurt.reduce((sum, { machine, amount }) => sum + (machine === id ? amount : 0), 0);
  expect(taken(rammer)).toBeGreaterThan(0);
  expect(taken(victim)).toBeGreaterThan(5 * taken(rammer));
});

test('a drone hovers on its rotors, is knocked off course by a shell, and falls without them', () => {
  const battle = battleOn();
  const [drone, gunner] = [put(battle, 'drone-gunner', 0, 40), put(battle, 'turret-charged')];
  run(battle, 2);
  expect(drone.position.z).toBeCloseTo(armoury.tuning.hoverM, 1);
  const aim = copy(drone.position);
  hold(battle, gunner, { fire: true, aim }, 0.5);
  hold(battle, gunner, { aim }, 1.5);
  expect(apart(drone.position, aim)).toBeGreaterThan(2);
  run(battle, 5);
  expect(drone.position.z).toBeCloseTo(armoury.tuning.hoverM, 1);
  for (const rotor of [1, 3]) battle.hurt(drone.id, rotor, 1e4, 'shot');
  run(battle, 4);
  expect(drone.isGone || drone.position.z < 1.5).toBe(true);
});

test('controls that are not numbers do no harm', () => {
  const battle = battleOn();
  const machine = put(battle, 'scout');
  hold(
    battle,
    machine,
    { throttle: NaN, steer: Infinity, fire: true, aim: vec(NaN), aimVelocity: vec(1e300) },
    1,
  );
  expect(size(machine.position)).toBeLessThan(3);
});
