import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import { makeArena } from '../levels/make.ts';
import { CRASHES, crashOver, crashWithoutLag, throwRatio } from './crashes.fixture.ts';
import { BAD_LINK, rulebook } from './melee.fixture.ts';
import { Melee, ticksOf } from './melee.ts';
import { SEATS } from './protocol.ts';
import { Reporter } from './reporter.ts';

const SEEDS = 12;
const MINUTES = Number(process.env.TRIGPOINT_SOAK_MINUTES ?? 120);
const SAMPLES = 12;
const HOUR_MS = 3_600_000;

test.each(Object.entries(CRASHES))('a bad link throws nobody over 1.2 times as fast: %s', (name, parties) => {
  const truth = crashWithoutLag(parties);
  const crashes = Array.from({ length: SEEDS }, (_, seed) => crashOver(BAD_LINK, parties, seed + 1));
  const ratios = crashes.map(({ thrown }) => throwRatio(thrown, truth));
  console.log(
    `${name}: ${truth.map((speed) => speed.toFixed(1)).join(' and ')} m/s with no lag, at worst ${Math.max(...ratios).toFixed(2)} times that`,
  );
  expect(Math.max(...ratios)).toBeLessThanOrEqual(1.2);
  expect(crashes.map(({ fouls }) => fouls)).toEqual(crashes.map(() => 0));
});

test('hours of eight AIs leave the heap and the physics world flat', { timeout: HOUR_MS }, () => {
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc');
  const places = Array.from({ length: SEATS }, () => ({ team: 'all' }));
  const melee = new Melee(rulebook, makeArena(rulebook.atlas), 1, {
    options: { minutes: MINUTES, budget: 3000 },
    places,
  });
  const reporter = new Reporter(melee);
  const { battle } = melee;
  const fixed = battle.counts();
  const samples = Array.from({ length: SAMPLES }, () => {
    for (let tick = ticksOf((60 * MINUTES) / SAMPLES); tick > 0; tick--) {
      melee.step();
      reporter.stepped();
    }
    collect();
    const { heapUsed, external } = process.memoryUsage();
    const { bodies, colliders } = battle.counts();
    expect([bodies - fixed.bodies, colliders - fixed.colliders]).toEqual([
      battle.machines.size,
      battle.machines.size,
    ]);
    // The physics world lives in WebAssembly's memory, which counts as external.
    const sample = {
      heapMb: heapUsed / 1e6,
      externalMb: external / 1e6,
      deaths: melee.rows().reduce((sum, row) => sum + row.deaths, 0),
    };
    console.log(`After ${Math.round(battle.ticks / ticksOf(60))} minutes: ${JSON.stringify(sample)}`);
    return sample;
  });
  const [early, last] = [samples[2], samples.at(-1)];
  expect(last.deaths).toBeGreaterThan(2 * MINUTES);
  expect(last.heapMb - early.heapMb).toBeLessThan(2);
  expect(last.externalMb - early.externalMb).toBeLessThan(2);
  melee.dispose();
});
