import fc from 'fast-check';
import { expect, test } from 'vitest';
import { presetSlots, SLOTS } from '../../rules/formations.ts';
import { arranged } from './arranging.ts';

const COUNT = 9;

test('a soldier who is dropped on another changes places with them', () => {
  const line = presetSlots('line');
  expect(arranged(line, COUNT, 1, line[5])).toEqual(line.with(1, line[5]).with(5, line[1]));
});

test('no edits crowd two soldiers together, or make a formation that the server would refuse', () => {
  const metres = fc.double({ min: -12, max: 12, noNaN: true });
  const moves = fc.array(fc.tuple(fc.nat(COUNT - 1), fc.record({ right: metres, forward: metres })));
  fc.assert(
    fc.property(moves, (all) => {
      const slots = all.reduce((now, [slot, to]) => arranged(now, COUNT, slot, to), presetSlots('line'));
      const used = SLOTS.parse(slots).slice(0, COUNT);
      const gaps = used.flatMap((a, i) =>
        used.slice(0, i).map((b) => Math.hypot(a.right - b.right, a.forward - b.forward)),
      );
      expect(Math.min(...gaps)).toBeGreaterThanOrEqual(0.95);
    }),
    { seed: 1 },
  );
});
