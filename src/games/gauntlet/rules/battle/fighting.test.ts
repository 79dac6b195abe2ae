import { expect, test } from 'vitest';
import { armoury, battleOn, groundOf, hold, indexOf, only, put, run } from './battle.fixture.ts';
import type { Machine } from './types.ts';
import { DEGREE, dot, size, toWorld, unit, vec } from './vector.ts';

const middleOf = (machine: Machine, part: number) =>
  toWorld(machine, machine.layout.parts[part].collider.centre);
const AHEAD = vec(0, 90, 2);

test('a shot hurts the part that it hits, and without its heat sink a turret cooks to death', () => {
  const battle = battleOn();
  const [player, turret] = [put(battle, 'brawler', 12, 0, -Math.PI / 2), put(battle, 'turret-light')];
  const sink = indexOf(turret, 'fins');
  const aim = middleOf(turret, sink);
  hold(battle, player, { aim }, 1);
  while (turret.health[sink] > 0 && battle.ticks < 200) hold(battle, player, { aim, fire: true }, 1 / 30);
  expect(turret.health[sink]).toBe(0);
  expect(turret.health[indexOf(turret, 'micro-cell')]).toBe(1);
  const events = hold(battle, player, {}, 25);
  expect(only(events, 'overheated')).toHaveLength(1);
  expect(only(events, 'destroyed')).toMatchObject([
    { machine: turret.id, by: player.id, cause: 'heat', value: turret.price },
  ]);
});

test('without its generator it stops firing', () => {
  const battle = battleOn();
  const turret = put(battle, 'turret-light');
  expect(only(hold(battle, turret, { fire: true }, 2), 'fired')).toHaveLength(20);
  battle.hurt(turret.id, indexOf(turret, 'micro-cell'), 1e4, 'shot');
  expect(only(run(battle, 2), 'fired')).toEqual([]);
});

test('guns lock when they overheat it, and fire again once it has cooled', () => {
  const battle = battleOn();
  const machine = put(battle, 'marksman');
  battle.hurt(machine.id, indexOf(machine, 'fins'), 1e4, 'shot');
  const types = hold(battle, machine, { fire: true }, 20).map(({ type }) => type);
  expect(types).toContain('overheated');
  expect(types.slice(types.indexOf('overheated') + 1, types.indexOf('cooled'))).not.toContain('fired');
  expect(types.lastIndexOf('fired')).toBeGreaterThan(types.indexOf('cooled'));
  expect(types).toContain('cooled');
});

test('a part takes what hung from it, and its scrap is there to drive over', () => {
  const battle = battleOn();
  const [player, turret] = [put(battle, 'scout', 5, -40), put(battle, 'turret-twin')];
  battle.hurt(turret.id, indexOf(turret, 'block'), 1e4, 'shot');
  expect(only(run(battle, 2), 'partLost')).toMatchObject([
    { fell: false },
    { part: indexOf(turret, 'light-gun'), fell: true },
  ]);
  battle.hurt(turret.id, indexOf(turret, 'computer'), 1e4, 'shot');
  expect(turret.isGone).toBe(true);
  expect(player.scrap).toBe(0);
  hold(battle, player, { throttle: 1, steer: -0.08 }, 4);
  expect(battle.bank(player.id).scrap).toBeCloseTo(turret.price * armoury.tuning.scrapShare, -1);
  expect([player.scrap, battle.scrap.length]).toEqual([0, 0]);
});

test('tracers stay within the spread and fill it, and a cannon kicks', () => {
  const battle = battleOn();
  const turret = put(battle, 'turret-light');
  const angles = only(hold(battle, turret, { fire: true }, 10), 'fired').map(({ velocity }) =>
    Math.acos(dot(unit(velocity), vec(0, 1))),
  );
  expect(Math.max(...angles) / DEGREE / turret.guns[0].weapon.spreadDeg).toBeCloseTo(0.97, 1);
  const tank = put(battle, 'marksman', 100);
  hold(battle, tank, { fire: true }, 1 / 30);
  expect(tank.velocity.y).toBeLessThan(-1);
});

test('in aim mode a gun waits until it points inside the circle', () => {
  const firstShot = (aimMode: boolean) => {
    const battle = battleOn();
    return only(
      hold(battle, put(battle, 'turret-medium'), { fire: true, aimMode, aim: vec(90, 0, 2) }, 2),
      'fired',
    )[0];
  };
  expect(unit(firstShot(false).velocity).x).toBeLessThan(0.2);
  expect(unit(firstShot(true).velocity).x).toBeGreaterThan(0.99);
});

test('a charge raises damage and blast, but not speed', () => {
  const [weak, full] = [0.5, 4].map((seconds) => {
    const battle = battleOn();
    const [turret, target] = [put(battle, 'turret-charged'), put(battle, 'brawler', 0, 60, Math.PI)];
    const aim = middleOf(target, 1);
    hold(battle, turret, { aim }, 1);
    const held = hold(battle, turret, { aim, firePlasma: true }, seconds);
    let thrown = 0;
    const events = hold(battle, turret, { aim }, 2, () => (thrown = Math.max(thrown, size(target.velocity))));
    const hurt = only(events, 'damaged');
    const damage = hurt.reduce((sum, { amount }) => sum + amount, 0);
    return {
      held: held.map(({ type }) => type),
      shot: only(events, 'fired')[0],
      blast: only(events, 'blast')[0],
      hurt,
      damage,
      thrown,
    };
  });
  expect([weak.held, full.held]).toEqual([[], ['charged']]);
  expect(size(weak.shot.velocity)).toBeCloseTo(size(full.shot.velocity), 4);
  expect(full.damage).toBeGreaterThan(2 * weak.damage);
  expect(full.thrown).toBeGreaterThan(2 * weak.thrown);
  expect(full.blast.radiusM).toBeGreaterThan(weak.blast.radiusM);
  expect(full.hurt.length).toBeGreaterThan(3);
});

test('charging draws much power and holding some, and leaving the circle lets the shot go', () => {
  const battle = battleOn();
  const turret = put(battle, 'turret-charged');
  const { weapon } = turret.guns[0];
  const spareKw = turret.totals.makesKw - turret.totals.idleKw;
  const drawOver = (seconds: number) => {
    const before = turret.energyKj;
    hold(battle, turret, { aim: AHEAD, aimMode: true, fire: true }, seconds);
    return spareKw - (turret.energyKj - before) / seconds;
  };
  hold(battle, turret, { aim: AHEAD }, 1);
  expect(drawOver(1)).toBeCloseTo(weapon.energy / weapon.chargeS, 0);
  drawOver(0.7);
  expect(drawOver(0.5)).toBeCloseTo(weapon.holdKw, 0);
  const events = hold(battle, turret, { aim: vec(40, 90, 2), aimMode: true, fire: true }, 1 / 30);
  expect(only(events, 'fired')).toMatchObject([{ power: 1 }]);
});

test('a wall stops shots, friends are not hurt, and a fuel drum spares nobody', () => {
  const battle = battleOn({ solids: [{ kind: 'box', at: vec(0, 30, 0), size: vec(10, 1, 12) }] });
  const player = put(battle, 'brawler');
  const [hidden, friend] = [
    put(battle, 'turret-micro', 0, 40),
    put(battle, 'turret-micro', 25, 25, 0, { team: player.team }),
  ];
  const events = [hidden, friend].flatMap(({ position }) =>
    hold(battle, player, { aim: position, fire: true, aimMode: true }, 2),
  );
  expect(new Set(only(events, 'struck').map(({ machine }) => machine))).toEqual(new Set([-1, friend.id]));
  expect(only(events, 'damaged')).toEqual([]);
  const drum = put(battle, 'crate-fuel', 27, 23);
  hold(battle, player, { aim: drum.position, fire: true }, 2);
  expect(drum.isGone).toBe(true);
  expect(Math.min(...friend.health)).toBeLessThan(1);
});

test('a far enemy has no body until it is hit or a player comes near', () => {
  const battle = battleOn();
  const player = put(battle, 'scout');
  const [hit, met] = [
    put(battle, 'raider', 300, 0, 0, { sleeps: true }),
    put(battle, 'turret-light', 20, 350, 0, { sleeps: true }),
  ];
  run(battle, 1);
  expect(battle.counts().bodies).toBe(1);
  battle.hurt(hit.id, 0, 1, 'shot');
  expect(hit.isAsleep).toBe(false);
  hold(battle, player, { throttle: 1 }, 12);
  expect([hit.isAsleep, met.isAsleep]).toEqual([true, false]);
});

test('scrap from a turret on a crag falls where it can be driven over', () => {
  const battle = battleOn({
    ground: groundOf((x, y) => (Math.abs(x) < 7 && Math.abs(y) < 7 ? 8 : 0), 1, 200),
  });
  const [player, turret] = [put(battle, 'brawler', 0, -70), put(battle, 'turret-micro')];
  hold(battle, player, { fire: true, aim: middleOf(turret, 1) }, 10);
  expect(turret.isGone).toBe(true);
  expect(new Set(battle.scrap.map(({ at }) => at.z))).toEqual(new Set([0]));
});
