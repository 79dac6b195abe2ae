import { describe, expect, test } from 'vitest';
import { Random } from '../../../../kit/sim/random.ts';
import { Pilot } from '../ai/pilot.ts';
import { distance } from '../../../../kit/sim/exact-math.ts';
import { makeArena } from '../levels/make.ts';
import { CRASHES, crashOver, crashWithoutLag, throwRatio } from './crashes.fixture.ts';
import { BAD_LINK, networked, NO_LAG, personOf, plainOf, rulebook } from './melee.fixture.ts';

const FACING = plainOf([
  [0, 0, 0],
  [0, 40, Math.PI],
]);
const times = (count, act) => {
  for (let i = 0; i < count; i++) act(i);
};

test('a page that aims at where it sees a moving enemy wrecks it over a bad link, and is credited', () => {
  const game = networked(FACING, ['brawler', 'scout'], BAD_LINK);
  const [{ mirror }, victim] = game.pages;
  const shoot = () => {
    const enemy = [...mirror.battle.machines.values()].find(({ team }) => team === 1);
    return enemy
      ? { fire: true, aim: { ...enemy.position, z: enemy.position.z + 0.3 }, aimVelocity: enemy.velocity }
      : {};
  };
  for (let tick = 0; tick < 2700 && !victim.mirror.rows[1]?.deaths; tick++)
    game.step((seat) => (seat === 0 ? shoot() : { throttle: 0.5, steer: 0.5 }));
  expect(victim.mirror.rows).toMatchObject([
    { kills: 1, deaths: 0 },
    { kills: 0, deaths: 1, state: 'waiting' },
  ]);
  expect(victim.own()).toBeUndefined();
  expect(victim.mirror.battle.scrap.length).toBeGreaterThan(0);
  times(180, () => game.step());
  expect(victim.own()).toBeDefined();
  expect(game.melee.result().rows[0]).toMatchObject({ seat: 0, hasWon: true });
  game.free();
});

test('a crash over a bad link throws a vehicle no harder than one with no lag', () => {
  const parties = CRASHES['head on, heavy and light'];
  const [truth, { thrown, fouls }] = [crashWithoutLag(parties, 1), crashOver(BAD_LINK, parties, 11)];
  expect(thrown[1]).toBeGreaterThan(truth[1] / 2);
  expect(throwRatio(thrown, truth)).toBeLessThanOrEqual(1.2);
  expect(fouls).toBe(0);
});

describe('the server refuses, and puts back, a page that', () => {
  const cheats = {
    teleports: (pose, n) => n === 20 && (pose.motion[0] += 4000),
    'outruns its gears': (pose, n) => (pose.motion[0] += 330 * n),
    flies: (pose, n) => (pose.motion[2] += Math.min(1000, 50 * n)),
    burrows: (pose, n) => (pose.motion[2] -= 20 * n),
    'claims a speed that it has not got': (pose) => (pose.motion[3] = 5000),
    'runs its clock fast': (pose, n) => (pose.tick += 4 * n),
  };
  test.each(Object.entries(cheats))('%s', (_, cheat) => {
    const game = networked(FACING, ['scout'], NO_LAG);
    const [page] = game.pages;
    let count = 0;
    page.tamper = (pose) => (cheat(pose, ++count), pose);
    while (page.fouls === 0 && count < 120) game.step();
    page.tamper = (pose) => pose;
    times(30, () => game.step());
    expect(page.fouls).toBe(1);
    expect(page.own().id).toBe(game.melee.fighters[0].machine.id);
    expect(distance(page.own().position, game.melee.fighters[0].machine.position)).toBeLessThan(0.5);
    game.free();
  });
});

test('an honest page is never refused, through stalls of four seconds', () => {
  const arena = makeArena(rulebook.atlas);
  const game = networked(arena, ['scout'], { ...BAD_LINK, stallEveryMs: 6000, stallMs: 4000 }, { ais: 1 });
  const [page] = game.pages;
  const pilots = new Map();
  const path = new Random(1).shuffled(arena.road).slice(0, 8);
  const pilotOf = (own) =>
    new Pilot(page.mirror.battle, rulebook.armoury, own, { skill: 1, seed: 1, path, pace: 30 });
  let fastest = 0;
  times(900, () =>
    game.step((_, own) => {
      fastest = Math.max(fastest, Math.hypot(own.velocity.x, own.velocity.y));
      return (pilots.get(own) ?? pilots.set(own, pilotOf(own)).get(own)).think();
    }),
  );
  expect(fastest).toBeGreaterThan(15);
  expect(page.fouls).toBe(0);
  game.free();
});

test('a pad banks the hold and opens the garage, which takes only what the bank pays for', () => {
  const game = networked(
    plainOf([[0, 0, 0]], { pads: [{ x: 0, y: 25, z: 0, radiusM: 9 }] }),
    ['scout'],
    NO_LAG,
  );
  const { melee } = game;
  const [fighter] = melee.fighters;
  const { skirmisher, gunship, scout } = rulebook.armoury.designs;
  const visit = (design) => {
    for (let tick = 0; tick < 900 && fighter.state !== 'building'; tick++)
      game.step((_, { position, velocity }) => ({ throttle: (25 - position.y) / 4 - velocity.y / 3 }));
    melee.command(0, ['launch', design, 'gilded']);
  };
  game.step();
  fighter.machine.scrap = 2500;
  visit(gunship);
  expect(melee.rows()[0]).toMatchObject({ banked: 2500, budget: 5500, paint: 'gilded' });
  expect(fighter.design).toBe(scout);
  fighter.state = 'building';
  melee.command(0, ['launch', skirmisher, 'gilded']);
  times(240, () => game.step());
  expect(game.pages[0].own().design.parts).toEqual(skirmisher.parts);
  game.free();
});

test('an AI keeps a dropped player’s machine and score for them, and a newcomer starts clean', () => {
  const { melee, step, free } = networked(FACING, ['scout'], NO_LAG);
  step();
  melee.battle.hurt(melee.fighters[0].machine.id, 0, 500, 'shot');
  melee.fighters[0].kills = 2;
  const [health] = melee.fighters[0].machine.health;
  melee.seat(0, undefined);
  expect(melee.fighters[0].rival).toBeDefined();
  melee.seat(0, personOf(1));
  expect([melee.fighters[0].machine.health[0], melee.rows()[0].kills]).toEqual([health, 2]);
  melee.seat(0, personOf(2));
  expect(melee.rows()[0]).toMatchObject({ kills: 0, state: 'building' });
  expect(melee.battle.machines.size).toBe(0);
  free();
});
