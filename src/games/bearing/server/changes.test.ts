import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Changes } from './changes.ts';

const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 2 },
    fc.constantFrom(0, 1, NaN, 'a', null, undefined),
    fc.array(tie('value'), { maxLength: 2 }),
    fc.record({ 0: tie('value'), b: tie('value') }, { requiredKeys: [] }),
  ),
}));

test('a part has changed exactly when its JSON has', () => {
  const records = fc.array(fc.record({ a: value, b: value }, { requiredKeys: [] }), {
    maxLength: 30,
    size: 'max',
  });
  const check = (list) => {
    const changes = new Changes();
    list.reduce((before, now) => {
      const differing = ['a', 'b'].filter((key) => JSON.stringify(now[key]) !== JSON.stringify(before[key]));
      const copies = differing.map((key) => [key, JSON.parse(JSON.stringify(now[key]) ?? 'null')]);
      expect(changes.in(now) ?? {}).toEqual(Object.fromEntries(copies));
      return now;
    }, {});
  };
  fc.assert(fc.property(records, check), { seed: 1, numRuns: 200 });
});

test('a part that is changed in place has changed', () => {
  const [changes, parts] = [new Changes(), { met: [1] }];
  changes.in(parts);
  parts.met.push(2);
  expect([changes.in(parts), changes.in(parts)]).toEqual([{ met: [1, 2] }, undefined]);
});
