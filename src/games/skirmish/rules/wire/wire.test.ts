import fc from 'fast-check';
import { expect, test } from 'vitest';
import { wrapAngle } from '../../../../kit/sim/exact-math.ts';
import { brawl } from '../../bot/brawl.fixture.ts';
import { BLOW } from '../events.ts';
import { patchBetween, patched } from './patch.ts';
import { Reporter, SIGHT_M } from './reporter.ts';
import { Sight } from './sight.ts';

function watch(battle, team) {
  const reporter = new Reporter(battle.combat, team);
  const join = () => {
    const sight = new Sight(battle.units.capacity);
    sight.apply(reporter.whole());
    return sight;
  };
  return { reporter, join };
}

test('frames keep a player, and one who joins later, in step with a battle and its deaths', () => {
  const battle = brawl(120, 1);
  const { units, combat } = battle;
  const { reporter, join } = watch(battle, 0);
  const sights = [join()];
  let deaths = 0;
  for (let step = 1; step <= 160; step++) {
    battle.step();
    reporter.hear(battle.blows);
    if (step % 2) continue;
    const frame = reporter.frame();
    for (const sight of sights) sight.apply(frame);
    if (step === 50) sights.push(join());
    const { blows } = sights[0];
    deaths += blows.kind.subarray(0, blows.count).filter((kind) => kind === BLOW.death).length;
  }
  expect(deaths).toBe(120 - units.count);
  expect(deaths).toBeGreaterThan(10);
  for (const sight of sights)
    for (let unit = 0; unit < units.end; unit++) {
      expect(sight.serial[unit] > 0).toBe(units.has(unit));
      if (!units.has(unit)) continue;
      expect(Math.hypot(sight.x[unit] - units.x[unit], sight.y[unit] - units.y[unit])).toBeLessThan(0.025);
      expect(wrapAngle(sight.heading[unit] - units.headingOf(unit))).toBeCloseTo(0, 1);
      expect(sight.health[unit]).toBeCloseTo(combat.health[unit] / combat.fullHealth[unit], 1);
      expect(
        [sight.kind, sight.team, sight.seat, sight.activity, sight.states].map((column) => column[unit]),
      ).toEqual(
        [units.kind, units.team, combat.seatOf, combat.activity, combat.states.shown].map(
          (column) => column[unit],
        ),
      );
    }
});

test('the other players are told of only while they are in sight, and so are their blows', () => {
  const battle = brawl(2);
  const spy = battle.combat.add({ breed: battle.compendium.breed('archer'), team: 1, x: 5, y: 5 });
  const { reporter, join } = watch(battle, 0);
  const sight = join();
  const seenAt = (awayM) => {
    battle.units.moveTo(spy, battle.units.x[0] + awayM, battle.units.y[0]);
    sight.apply(reporter.frame());
    battle.blows.count = 0;
    battle.blows.add(BLOW.burst, spy, -1, 0, 1, 2, 3);
    reporter.hear(battle.blows);
    sight.apply(reporter.frame());
    return [sight.serial[spy] > 0, sight.blows.count];
  };
  expect([10, 2, -1, 2].map((past) => seenAt(SIGHT_M + past))).toEqual([
    [false, 0],
    [false, 0],
    [true, 1],
    [true, 1],
  ]);
});

test('a patch turns any JSON into any other, and leaves the first as it was', () => {
  const { json } = fc.letrec((tie) => ({
    json: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(0, 1, '', null, false),
      fc.array(tie('json'), { maxLength: 2 }),
      fc.dictionary(fc.constantFrom('a', 'b', '0'), tie('json'), { noNullPrototype: true }),
    ),
  }));
  const property = fc.property(json, json, (before, after) => {
    const kept = structuredClone(before);
    const patch = patchBetween(before, after);
    expect([patch ? patched(before, JSON.parse(JSON.stringify(patch))) : before, before]).toStrictEqual([
      after,
      kept,
    ]);
    expect(patchBetween(before, kept)).toBeUndefined();
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
