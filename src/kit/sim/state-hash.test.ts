import fc from 'fast-check';
import { expect, test } from 'vitest';
import { stateHash } from './state-hash.ts';

test('two states have one hash just when they are equal as JSON', () => {
  const small = fc.jsonValue({ maxDepth: 2 });
  const sorted = (value) =>
    JSON.stringify(value, (_key, it) =>
      it?.constructor === Object
        ? Object.entries(it)
            .sort(([a], [b]) => (a < b ? -1 : 1))
            .concat('object')
        : it,
    );
  fc.assert(
    fc.property(small, small, (a, b) => {
      expect(stateHash(JSON.parse(JSON.stringify(a)))).toBe(stateHash(a));
      expect(stateHash(a) === stateHash(b)).toBe(sorted(a) === sorted(b));
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('the order of keys makes no difference, but the last bit of a number and any nesting do', () => {
  expect(stateHash({ a: 1, b: new Uint8Array([2]), c: undefined })).toBe(stateHash({ b: [2], a: 1 }));
  const states = [
    1,
    1 + 2 ** -52,
    '1',
    [1],
    [[1]],
    [[], 1],
    { 1: 1 },
    ['a', 'b'],
    ['ab', ''],
    null,
    true,
    false,
    NaN,
  ];
  expect(new Set(states.map(stateHash)).size).toBe(states.length);
});

test('what it cannot see into is refused', () => {
  expect(() => stateHash({ units: new Map() })).toThrow('state must be plain data, but it holds a Map.');
});
