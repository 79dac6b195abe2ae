// Fills a winding road with camps and stores to a budget, and prints an SVG picture.
import { toSvg } from 'trigpoint/debug';
import { Random } from 'trigpoint/sim';
import { fillBudget, resolve, spawnShapes, valueRange, type Table } from 'trigpoint/spawn';

const VALUES: Record<string, number> = { archer: 30, ogre: 120, chest: 50, barrel: 10 };
const valueOf = (item: string) => VALUES[item];

const camp: Table<string> = {
  all: [
    { item: 'barrel' },
    { either: [{ item: 'archer', weight: 3 }, { item: 'ogre' }] },
    { between: [0, 2], of: [{ item: 'archer' }, { item: 'archer' }, { item: 'chest', weight: 0.5 }] },
  ],
};
const store: Table<string> = { between: [1, 2], of: [{ item: 'chest' }, { item: 'chest' }] };

const random = new Random(7);
const oneCamp = resolve(camp, random); // Such as barrel, archer, chest.
const [least, most] = valueRange(camp, valueOf); // 40 and 210

const road = Array.from({ length: 100 }, (_, i): [number, number] => [10 * i, 150 * Math.sin(i / 9)]);
const groups = road.map(([x, y], i) => ({
  table: i % 3 ? camp : store,
  x,
  y: y + ((i * 37) % 70) - 35,
  radius: 24,
}));

const filling = fillBudget(
  groups,
  {
    total: 1000,
    valueOf,
    shares: { foe: 0.6 },
    kindOf: (item) => (item === 'archer' || item === 'ogre' ? 'foe' : 'loot'),
    spacing: 30,
  },
  random,
);

console.error(`A camp is worth ${least} to ${most}, and this one has: ${oneCamp.join(', ')}.`);
console.error(`${filling.chosen.length} groups are worth ${filling.value}.`);
console.log(toSvg([{ kind: 'lines', role: 'route', lines: [road] }, ...spawnShapes(groups, filling)]));
