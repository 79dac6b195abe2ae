import { expect, it } from 'vitest';
import type { Checker } from '../../../../loader/content-kind.ts';
import { armoury } from '../battle/battle.fixture.ts';
import { LEVEL_KINDS } from './kinds.ts';
import { atlas } from './levels.fixture.ts';

/** The faults that one kind finds in a changed copy of the gorge. */
function faultsAfter(kind: string, change: (copy) => unknown): string[] {
  const copy = structuredClone(atlas);
  copy.plan.worlds = ['gorge'];
  copy.pieces = { gorge: copy.pieces.gorge };
  change(copy);
  const lists = { parts: Object.values(armoury.parts), designs: Object.values(armoury.designs) };
  const values = { ...copy, levels: copy.plan, props: copy, parts: lists, designs: lists };
  const faults: string[] = [];
  const checker = {
    fault: (path, cause) => faults.push(`${path.join('.')}: ${cause}`),
    report: (findings) => findings.forEach(({ path, cause }) => checker.fault(path, cause)),
    needMessage: () => {},
    valueOf: ({ name }) => values[name],
  } as unknown as Checker;
  LEVEL_KINDS.find(({ name }) => name === kind)!.check!(values[kind], checker);
  return faults;
}

const firstPiece = (all, triggers?) => (copy) =>
  (copy.pieces.gorge = [{ ...copy.pieces.gorge[0], all, triggers }]);

it.each([
  [
    'worlds',
    (copy) => (copy.worlds.gorge.road[0][2] = -1),
    /^gorge.road.0: The road is not clear of the water/,
  ],
  ['worlds', (copy) => (copy.worlds.gorge.road[0][2] = 90), /^gorge.road.1: .* steeper than 1 in 4/],
  [
    'worlds',
    (copy) => (copy.worlds.gorge.road[1] = copy.worlds.gorge.road[0]),
    /within 10 m of the point before/,
  ],
  ['worlds', (copy) => (copy.worlds.gorge.road.length = 9), /its levels need 2400 m/],
  ['pieces', (copy) => copy.pieces.gorge[0].places.push(-9000), /^gorge.0.places: The road ends at/],
  ['pieces', firstPiece([{ squad: 'gun' }, { prop: 'hut' }]), /is within 3 m of "hut"/],
  ['pieces', firstPiece([{ squad: 'gun' }, { squad: 'loot' }]), /stands on/],
  ['pieces', firstPiece([{ enemy: 'crate-small' }]), /^gorge.0.all.0.enemy: .* is a crate/],
  [
    'pieces',
    firstPiece([{ prop: 'hut', spots: [[0, 0]], some: [1, 2] }]),
    /asks for 1 to 2, and `spots` has 1/,
  ],
  ['pieces', firstPiece([{ squad: 'gun', reserve: 'late' }]), /No trigger releases the reserve "late"/],
  [
    'pieces',
    firstPiece([{ squad: 'gun' }], [{ id: 'call', do: [{ release: 'late' }] }]),
    /^gorge.0.triggers.0.do.0: Nothing in it is in the reserve "late"/,
  ],
  [
    'pieces',
    firstPiece([{ squad: 'gun' }], [{ id: 'call', when: { event: 'horn' } }]),
    /^gorge.0.triggers.0.*"horn"/,
  ],
  ['squads', (copy) => (copy.squads.loot = { all: [{ squad: 'cache' }] }), /holds itself/],
  ['levels', (copy) => (copy.plan.budgets[0] = 50), /^budgets.0: .* cannot fill level 1 to 50/],
])('%s: finds fault %#', (kind, change, message) => {
  expect(faultsAfter(kind, change)[0]).toMatch(message);
});

it('leaves a missing or endless squad to the fault that names it', () => {
  expect(faultsAfter('pieces', firstPiece([{ squad: 'nobody' }]))).toEqual([]);
  expect(faultsAfter('levels', (copy) => (copy.squads.loot = { squad: 'loot' }))).toEqual([]);
});
