import fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadArmoury } from '../../server/armoury.ts';
import { UP, vec } from '../battle/vector.ts';
import { unlockedParts } from '../parts/armoury.ts';
import type { Design } from './design.ts';
import { hangingFrom, mirrorOf, misfitOf, newDesign, place, remove, snap, withChassis } from './edit.ts';
import { faultsOf, impossibility } from './faults.ts';
import { priceOf, repaired, repairPrice, valueOf } from './figures.ts';
import { readDesign, writeDesign } from './file.ts';

const { parts, designs } = loadArmoury();
const mule = newDesign(parts, 'mule', 'Mine');
const players = unlockedParts(parts, 4000).filter(({ kind }) => kind !== 'chassis');
const namesOf = (design: Design) => faultsOf(parts, design).map(({ key }) => key.split('.')[2]);
const without = (design: Design, id: string) => ({
  ...design,
  parts: design.parts.filter(({ part }) => part !== id),
});

test('there are enough parts, and the last unlocks at 4,000', () => {
  expect(players.length).toBeGreaterThanOrEqual(30);
  expect(unlockedParts(parts, 4000).length - players.length).toBeGreaterThanOrEqual(3);
  expect(Math.max(...Object.values(parts).map(({ xp }) => xp))).toBe(4000);
  expect(unlockedParts(parts, 0, ['micro-gun', 'cold-core']).filter(({ from }) => from !== 'xp')).toEqual([
    parts['cold-core'],
  ]);
});

test('a part snaps to the cell that is pointed at, or the nearest that will do', () => {
  const at = (design: Design, part: string, x: number, y: number) =>
    snap(parts, design, { part, point: vec(x, y, 0.25), normal: UP })?.at;
  expect(at(mule, 'fins', 0.6, -0.9)).toEqual([1, -2, 1]);
  expect(at(mule, 'wall', 0, 1)).toEqual([-1, 2, 1]);
  expect(at(mule, 'light-gun', 1.9, 0)).toEqual([2, 0, 1]);
  expect(at(place(parts, mule, { part: 'light-gun', at: [0, 0, 1] }), 'fins', 0.1, 0)).toEqual([1, 0, 1]);
  expect(misfitOf(parts, mule, { part: 'plate', at: [3, 3, 0] })).toBe('wheel');
  expect(mirrorOf(parts, { part: 'cannon', at: [1, 0, 1], turn: 1 })).toEqual({
    part: 'cannon',
    at: [-2, 0, 1],
    turn: 3,
  });
});

test('whatever is built, damaged, repaired or moved to another chassis is possible, and its file reads back', () => {
  const metres = fc.integer({ min: -20, max: 20 }).map((tenths) => tenths / 10);
  const edit = fc.record({
    part: fc.constantFrom(...players),
    x: metres,
    y: metres,
    z: metres,
    turn: fc.nat(3),
    mirror: fc.boolean(),
    removes: fc.nat(99),
  });
  fc.assert(
    fc.property(
      fc.array(edit, { minLength: 10, maxLength: 40 }),
      fc.nat(99),
      fc.nat(1500),
      (edits, hit, scrap) => {
        let design = mule;
        for (const { part, x, y, z, turn, mirror, removes } of edits) {
          const placement = snap(parts, design, {
            part: part.id,
            turn,
            point: vec(x, y, Math.abs(z)),
            normal: UP,
          });
          if (removes < design.parts.length) design = remove(parts, design, removes, mirror);
          else if (placement) design = place(parts, design, placement, mirror);
        }
        expect(readDesign(parts, writeDesign(design))).toEqual({ design });
        expect(impossibility(parts, withChassis(parts, design, 'dart'))).toBeUndefined();

        const index = hit % design.parts.length;
        const lost = index ? [index, ...hangingFrom(parts, design, index)] : [];
        const wreck = {
          ...design,
          parts: design.parts.map((each, at) => ({ ...each, health: lost.includes(at) ? 0 : 0.77 })),
        };
        const mended = repaired(parts, wreck, scrap);
        expect(impossibility(parts, mended.design)).toBeUndefined();
        expect(mended.spent).toBe(Math.min(scrap, repairPrice(parts, wreck)));
        expect(valueOf(parts, mended.design)).toBe(valueOf(parts, wreck) + mended.spent);
        expect(valueOf(parts, repaired(parts, wreck).design)).toBe(priceOf(parts, design));
      },
    ),
    { seed: 8, numRuns: 40 },
  );
});

test('it says what is wrong', () => {
  const { marksman } = designs;
  expect(namesOf(marksman)).toEqual([]);
  expect(namesOf(mule)).toEqual(['noCockpit', 'noEngine', 'noGenerator', 'noWeapon']);
  expect(namesOf(without(marksman, 'fins'))).toEqual(['noSink']);
  const walled = place(parts, marksman, { part: 'light-gun', at: [0, -2, 1] });
  expect(namesOf(walled)).toContain('masked');
});

const file = writeDesign(designs.brawler);
const edited = (change: (data) => unknown) => {
  const data = JSON.parse(file);
  change(data);
  return JSON.stringify(data);
};

test.each([
  ['damaged', file.slice(0, -20)],
  ['notDesign', ''],
  ['notDesign', '[1, 2]'],
  ['tooBig', file + ' '.repeat(200_000)],
  ['newer', edited((data) => (data.version = 2))],
  ['noParts', edited((data) => delete data.parts)],
  ['badPart', edited((data) => (data.parts[2].at[0] = 0.5))],
  ['badPart', edited((data) => (data.parts[2].health = 9))],
  ['unknownPart', edited((data) => (data.parts[2].part = 'constructor'))],
  ['noChassis', edited((data) => data.parts.shift())],
  ['chassisMoved', edited((data) => data.parts[0].at[2]++)],
  ['overlap', edited((data) => data.parts.push(data.parts[3]))],
  ['loose', edited((data) => data.parts.push({ part: 'plate', at: [0, 0, 6] }))],
  ['outside', edited((data) => data.parts.push({ part: 'plate', at: [0, 0, -1] }))],
  ['cockpits', edited((data) => data.parts.push({ part: 'pod', at: [0, -1, 3] }))],
  ['tooMany', edited((data) => data.parts.push(...Array(60).fill(data.parts[3])))],
  ['enemyPart', writeDesign(designs['micro-runner'])],
  ['locked', writeDesign(designs.siege)],
  ['overBudget', edited((data) => data.parts.push({ part: 'cannon', at: [0, 0, 3] }))],
])('a file is refused as %s', (name, text) => {
  const limits = { budget: 3000, unlocked: unlockedParts(parts, 0).map(({ id }) => id) };
  expect(readDesign(parts, text, limits).fault?.key).toBe(`gauntlet.fault.${name}`);
});

test('a file reads the same with a byte-order mark and other line endings', () => {
  expect(readDesign(parts, `\uFEFF${file.replaceAll('\n', '\r\n')}`).design?.parts).toEqual(
    designs.brawler.parts,
  );
});
