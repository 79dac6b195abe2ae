import fc from 'fast-check';
import { expect, test } from 'vitest';
import { vec } from '../../rules/battle/vector.ts';
import { newDesign } from '../../rules/design/edit.ts';
import { impossibility } from '../../rules/design/faults.ts';
import { priceOf, repairPrice, valueOf } from '../../rules/design/figures.ts';
import { unlockedParts } from '../../rules/parts/armoury.ts';
import { loadArmoury } from '../../server/armoury.ts';
import { Bench } from './bench.ts';

const { parts, designs, tuning } = loadArmoury();
const bare = (wealth = tuning.startScrap, chassis = 'mule') =>
  new Bench(parts, newDesign(parts, chassis), wealth);
const above = (x: number, y: number) => ({ from: vec(x, y, 9), along: vec(0, 0, -1) });
const ids = (bench: Bench) => bench.design.value.parts.map(({ part }) => part);

test.each(['dart', 'mule'])('five parts, each left where it is suggested, make a sound %s', (chassis) => {
  const bench = bare(tuning.startScrap, chassis);
  for (const id of ['cab', 'motor', 'dynamo', 'fins', 'light-gun']) {
    bench.take(parts[id]);
    expect(bench.use()?.is).toBe('bolted');
  }
  expect(bench.faults.value.filter(({ key }) => !key.includes('short'))).toEqual([]);
});

test('a pair that cannot be paid for is one part, and then none', () => {
  const bench = bare(parts.mule.price + parts.plate.price + 5);
  bench.take(parts.plate);
  bench.ray.value = above(1, 0);
  bench.use();
  expect(ids(bench)).toEqual(['mule', 'plate']);
  expect(bench.hand.value).toBeUndefined();
  bench.take(parts.plate);
  expect(bench.use()).toMatchObject({ is: 'refused', values: { count: parts.plate.price - 5 } });
});

test('a new cockpit takes the place of the old one', () => {
  const bench = bare();
  for (const id of ['cab', 'pod']) {
    bench.take(parts[id]);
    bench.use();
  }
  expect(ids(bench)).toEqual(['mule', 'pod']);
});

test('armour faces outwards until it is turned', () => {
  const bench = bare();
  bench.take(parts.slope);
  bench.ray.value = above(1.1, 0);
  expect(bench.prospect.value?.added.map(({ turn }) => turn)).toEqual([1, 3]);
  bench.turn();
  expect(bench.prospect.value?.added[0].turn).toBe(2);
});

test('a move is one step to undo, and a lifted part can be put back', () => {
  const bench = bare();
  bench.take(parts.plate);
  bench.ray.value = above(0, 0);
  bench.use();
  bench.drop();
  const before = bench.design.value;
  bench.use();
  expect(ids(bench)).toEqual(['mule']);
  bench.drop();
  expect(bench.design.value).toBe(before);
  bench.use();
  bench.ray.value = above(0, 1);
  bench.use();
  expect(bench.design.value.parts[1].at).toEqual([0, 2, 1]);
  bench.undo();
  expect(bench.design.value).toBe(before);
});

test('one repair mends all that the scrap pays for', () => {
  const hurt = { name: '', parts: designs.brawler.parts.map((placement) => ({ ...placement, health: 0.5 })) };
  const rich = new Bench(parts, hurt, priceOf(parts, hurt) + 7);
  rich.repair();
  expect([repairPrice(parts, rich.design.value), rich.scrap.value]).toEqual([0, 7]);
  const poor = new Bench(parts, hurt, valueOf(parts, hurt) + 100);
  poor.repair();
  expect(repairPrice(parts, poor.design.value)).toBe(repairPrice(parts, hurt) - 100);
});

test('whatever is done, the design can be built and is paid for, and undoing it all restores it', () => {
  const spot = fc.double({ min: -2, max: 2, noNaN: true });
  const deed = fc.tuple(
    fc.constantFrom('use', 'use', 'use', 'sell', 'turn', 'undo', 'redo', 'drop', 'repair'),
    fc.option(fc.constantFrom(...unlockedParts(parts, Infinity)), { freq: 2 }),
    spot,
    spot,
  );
  const start = {
    name: '',
    parts: designs.scout.parts.map((it, i) => (i === 1 ? { ...it, health: 0.4 } : it)),
  };
  const holds = fc.property(fc.array(deed, { minLength: 10, maxLength: 25 }), (deeds) => {
    const bench = new Bench(parts, start, 4500);
    for (const [name, part, x, y] of deeds) {
      bench.ray.value = above(x, y);
      if (part) bench.take(part);
      bench[name]();
      expect(impossibility(parts, bench.design.value)).toBeUndefined();
      expect(bench.scrap.value).toBeGreaterThanOrEqual(0);
    }
    bench.drop();
    while (bench.undo());
    expect(bench.design.value).toBe(start);
  });
  fc.assert(holds, { numRuns: 40, seed: 1 });
});
