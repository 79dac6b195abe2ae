/** Duels at equal price between AIs of equal skill. Each prints its table: how often a row beats a column. */
import { expect, test } from 'vitest';
import { armoury } from '../battle/battle.fixture.ts';
import type { Design } from '../design/design.ts';
import { priceOf } from '../design/figures.ts';
import { duel } from './duel.fixture.ts';
import { builtAround } from './equal-designs.fixture.ts';

const { parts, designs } = armoury;
const PRICE = 5800;

function league(entrants: Design[], seeds: number) {
  const table = entrants.map(() => entrants.map(() => 0));
  for (let a = 0; a < entrants.length; a++)
    for (let b = 0; b < a; b++)
      for (let seed = 0; seed < seeds; seed++) {
        const { score } = duel(entrants[a], entrants[b], 1000 * seed + 20 * a + b);
        table[a][b] += score / seeds;
        table[b][a] += (1 - score) / seeds;
      }
  const rows = entrants.map((design, a) => ({
    name: design.name,
    mean: table[a].reduce((sum, share) => sum + share) / (entrants.length - 1),
    worst: Math.min(...table[a].filter((_, b) => b !== a)),
  }));
  const percent = (share: number) => (100 * share).toFixed(0).padStart(4);
  const lines = rows.map(({ name, mean }, a) => {
    const cells = table[a].map((share, b) => (a === b ? '   -' : percent(share))).join('');
    return `${name.padEnd(12)} ${priceOf(parts, entrants[a])} ${cells}   mean${percent(mean)}`;
  });
  console.log(lines.join('\n'));
  return rows;
}

test.each([
  [
    'weapon',
    Object.values(parts).flatMap(({ id, weapon, from }) =>
      weapon && from !== 'enemy' ? builtAround(id, PRICE) : [],
    ),
    12,
    0.25,
  ],
  // The Scout pays for speed, which counts for little when it must stay and fight armour.
  ['starter', Object.values(designs).filter(({ role }) => role === 'starter'), 60, 0.1],
  [
    'rival of 7,000 to 8,000 scrap',
    ['gunship', 'breaker', 'siege', 'storm', 'longshot'].map((id) => designs[id]),
    24,
    0.25,
  ],
])('no %s wins everything, and none is hopeless', (_, entrants, seeds, least) => {
  const rows = league(entrants, seeds);
  expect(rows.filter(({ mean, worst }) => mean > 0.75 || mean < least || worst > 0.65)).toEqual([]);
});
