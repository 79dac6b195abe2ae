import { describe, expect, it } from 'vitest';
import { Random } from '../../../../kit/sim/random.ts';
import { stateHash } from '../../../../kit/sim/state-hash.ts';
import { pointOn } from '../flight/flight.ts';
import { MUZZLE_SPEED } from '../flight/guns.ts';
import { SECTIONS, type Section } from '../flight/sections.ts';
import { Vector } from '../flight/vector.ts';
import { newcomerFight } from '../pilots/newcomer.fixture.ts';
import { headOn } from '../pilots/trials.fixture.ts';
import type { Aircraft, Body } from './bodies.ts';
import { ANY_AIRCRAFT } from './neighbours.ts';
import { hills, newSky, ofKind, put, run } from './sky.fixture.ts';
import type { Sky } from './sky.ts';

/** One bullet, from just above the middle of a section. */
function shoot(sky: Sky, by: Body, victim: Aircraft, section: Section, damage: number) {
  const { centre } = victim.airframe.hitBoxes.find((box) => box.section === section)!;
  const from = pointOn(victim.flight, centre, new Vector()).add(victim.flight.up, 15);
  if (section === 'tail') from.add(victim.flight.forward, -0.5);
  sky.bullets.add(
    by,
    from,
    new Vector().copy(victim.velocity).add(victim.flight.up, -MUZZLE_SPEED),
    damage,
    3,
    true,
  );
  return run(sky, 0.1);
}

function pair(gapM = 200, more = {}) {
  const sky = newSky();
  return {
    sky,
    shooter: put(sky, 0, 0, { aimHelp: 0 }),
    victim: put(sky, 0, gapM, { team: 'enemy', ...more }),
  };
}

describe('gunfire', () => {
  it('takes time to arrive, and is counted', () => {
    const { sky, shooter } = pair(310);
    shooter.controls.fire = true;
    const log = run(sky, 2, (events) => ofKind(events, 'hit').length > 0);
    expect(log[0]).toEqual({ kind: 'openedFire', id: shooter.id });
    expect(sky.steps).toBeGreaterThanOrEqual(15);
    expect(sky.steps).toBeLessThan(22);
    expect(shooter.tally).toMatchObject({ shots: Math.ceil(sky.steps / 2), hits: 1 });
  });

  it('passes through friends, and is not fired with guns off', () => {
    const [friendly, quiet] = [pair(200, { team: 'ally' }), pair()];
    quiet.sky.gunsOff = true;
    for (const { sky, shooter, victim } of [friendly, quiet]) {
      shooter.controls.fire = true;
      run(sky, 2);
      expect(victim.health).toBe(1);
    }
    expect([friendly, quiet].map(({ shooter }) => shooter.tally.shots)).toEqual([30, 0]);
  });

  it("forgives a person's near miss, but not a wide one", () => {
    const hits = (asideM: number, aimHelp: number) => {
      const sky = newSky();
      const shooter = put(sky, 0, 0, { aimHelp });
      put(sky, asideM, 300, { team: 'enemy', toughness: 9 });
      shooter.controls.fire = true;
      run(sky, 2);
      return shooter.tally.hits;
    };
    expect([hits(10, 0), hits(25, 0.035)]).toEqual([0, 0]);
    expect(hits(10, 0.035)).toBeGreaterThan(12);
  });

  it('lets a model of a newcomer beat a weak pilot', () => {
    const fights = [1, 2, 3, 4, 5, 6].map((seed) => newcomerFight(2, seed));
    expect(fights.filter(({ hasWon, seconds }) => hasWon && seconds < 120).length).toBeGreaterThanOrEqual(5);
  });
});

describe('damage', () => {
  const FALLS = { engine: /burn/, body: /burn|explode/, tail: /tumble/, leftWing: /spin/, rightWing: /spin/ };

  it.each(SECTIONS)('takes the %s through its states, until the aircraft falls and is gone', (section) => {
    const { sky, shooter, victim } = pair(500);
    const log = [];
    for (let shots = 0; shots < 200 && victim.health > 0; shots++)
      log.push(...shoot(sky, shooter, victim, section, 4));
    expect([...new Set(ofKind(log, 'hit').map((hit) => hit.section))]).toEqual([section]);
    const changes = ofKind(log, 'sectionChanged');
    const states = changes.filter((change) => change.section === section).map(({ state }) => state);
    expect(states.slice(0, 3)).toEqual([1, 2, 3]);
    expect(changes.at(-1)).toMatchObject(section === 'body' ? { state: 4 } : { state: 4, section });
    expect(ofKind(log, 'destroyed')).toMatchObject([
      { by: shooter.id, fall: expect.stringMatching(FALLS[section]) },
    ]);
    expect(ofKind(run(sky, 30), 'crashed')).toMatchObject([{ id: victim.id }]);
    expect(sky.find(victim.id)).toBeUndefined();
  });

  it('gives the kill to the last hit, and an assist for a real share', () => {
    const { sky, shooter, victim } = pair(500);
    const [helper, grazer] = [put(sky, 100, 0), put(sky, 200, 0)];
    shoot(sky, helper, victim, 'leftWing', 40);
    shoot(sky, grazer, victim, 'rightWing', 3);
    const log = shoot(sky, shooter, victim, 'body', 70);
    expect(ofKind(log, 'destroyed')).toMatchObject([{ by: shooter.id, assists: [helper.id], cause: 'shot' }]);
    const credits = [shooter, helper, grazer].map(({ tally }) => [tally.kills, tally.assists]);
    expect(credits).toEqual([
      [1, 0],
      [0, 1],
      [0, 0],
    ]);
  });

  it.each([
    [0, true],
    [11, false],
  ])('credits a crash %d s after a hit: %s', (waitS, isCredited) => {
    const { sky, shooter, victim } = pair(500, { z: 130 });
    shoot(sky, shooter, victim, 'body', 1);
    run(sky, waitS);
    victim.controls.pitch = -0.5;
    const log = run(sky, 8);
    expect(ofKind(log, 'destroyed')).toMatchObject([
      { cause: 'ground', by: isCredited ? shooter.id : undefined },
    ]);
    expect(ofKind(log, 'crashed')).toMatchObject([{ surface: 'sea', at: { z: 0 } }]);
  });

  it('ends both in a head-on collision, and only dents them in a nudge', () => {
    const crash = pair(600, { heading: Math.PI });
    expect(ofKind(run(crash.sky, 6), 'destroyed').map(({ cause }) => cause)).toEqual([
      'collision',
      'collision',
    ]);
    const sky = newSky();
    const both = [put(sky, 0, 0, { heading: 0.05 }), put(sky, 20, 0, { heading: -0.05 })];
    expect(ofKind(run(sky, 2.2), 'collided')).toHaveLength(1);
    for (const { health } of both) expect(health).toBeCloseTo(0.85);
    expect(
      [both[0].flight.sections.rightWing, both[1].flight.sections.leftWing].every((left) => left < 0.9),
    ).toBe(true);
  });
});

describe('targets and gunners', () => {
  const ship = { model: 'ship', team: 'enemy', at: { x: 0, y: 0 }, radiusM: 20, hitPoints: 300 } as const;

  it('sails a path, even a tight one, and stops at its end', () => {
    const sky = newSky();
    const path = [
      { x: 0, y: 300 },
      { x: 40, y: 290 },
      { x: -300, y: 0 },
    ];
    const target = sky.addTarget({ ...ship, path, speed: 12 });
    expect(run(sky, 120).map(({ kind }) => kind)).toEqual([
      ...path.map(() => 'reachedWaypoint'),
      'finishedPath',
    ]);
    expect(target.position.distanceTo({ ...path[2], z: 0 })).toBeLessThan(25);
  });

  it('shoots back at foes in range, and better with skill', () => {
    const harmDone = (skill: number, team: 'ally' | 'enemy' | 'neutral') => {
      const sky = newSky();
      sky.addTarget({ ...ship, guns: { count: 4, calibreMm: 12.7, rangeM: 700, skill } });
      const aircraft = put(sky, 50, -900, { z: 200, team, toughness: 20 });
      run(sky, 25);
      return 1 - aircraft.health;
    };
    expect(harmDone(1, 'ally')).toBeGreaterThan(0);
    expect(harmDone(10, 'ally')).toBeGreaterThan(2 * harmDone(1, 'ally'));
    expect([harmDone(10, 'enemy'), harmDone(10, 'neutral')]).toEqual([0, 0]);
  });

  it("covers a bomber's tail, but not its belly", () => {
    const harmDone = (z: number) => {
      const sky = newSky();
      put(sky, 0, 150, { type: 'b10', team: 'enemy' });
      const chaser = put(sky, 0, 0, { z });
      run(sky, 10);
      return 1 - chaser.health;
    };
    expect(harmDone(1020)).toBeGreaterThan(0.1);
    expect(harmDone(880)).toBe(0);
  });
});

it('finds the same neighbours and pairs as a plain search', () => {
  const random = new Random(1);
  for (const [count, sideM] of [
    [1, 10],
    [5, 100],
    [40, 300],
    [300, 1500],
    [100, 90_000],
  ]) {
    const sky = newSky();
    const across = () => random.between(-sideM, sideM) / 2;
    const all = Array.from({ length: count }, () =>
      put(sky, across(), across(), { z: random.between(1000, 1050) }),
    );
    const near = sky.neighbours();
    const centre = { x: across(), y: across(), z: 1000 };
    const found = near.found.slice(0, near.gather(centre, sideM / 3, ANY_AIRCRAFT));
    expect(new Set([...found].map((index) => near.body(index).id))).toEqual(
      new Set(all.filter(({ position }) => position.distanceTo(centre) <= sideM / 3).map(({ id }) => id)),
    );
    const pairs: string[] = [];
    near.eachPair(60, (a, b) => pairs.push(`${Math.min(a.id, b.id)} ${Math.max(a.id, b.id)}`), undefined);
    const expected = all.flatMap((a) =>
      all.filter((b) => a.id < b.id && a.position.distanceTo(b.position) <= 60).map((b) => `${a.id} ${b.id}`),
    );
    expect(pairs.sort()).toEqual(expected.sort());
  }
});

it('flies the same fight from the same seed', () => {
  const hash = (seed: number) => {
    const sky = headOn(seed, 6, false);
    return stateHash([run(sky, 40), sky.summary()]);
  };
  expect(hash(1)).toBe(hash(1));
  expect(hash(1)).not.toBe(hash(2));
});

it('starts an aircraft at flying speed and clear of the ground, and names what is wrong with a spawn', () => {
  const sky = newSky({ terrain: hills(1) });
  const { flight, airframe } = put(sky, 6000, 6000, { z: 0, throttle: 0 });
  expect(flight.position.z).toBeGreaterThan(sky.terrain.heightAt(6000, 6000) + 100);
  expect(flight.speed).toBeGreaterThan(1.5 * airframe.stallSpeed);
  expect(() => put(sky, 0, 0, { type: 'zeppelin' })).toThrow('zeppelin');
  expect(() => put(sky, 0, 0, { heading: NaN })).toThrow('heading');
});
