// Splits the houses of three villages and the farms between them into 12 equal rounds, and prints an SVG picture.
import { toSvg } from 'trigpoint/debug';
import { balancedGroups, groupShapes } from 'trigpoint/spatial';

const houses: [number, number][] = [];
for (const [x, y, radius, count] of [
  [200, 390, 130, 130],
  [520, 170, 90, 70],
  [790, 400, 110, 90],
]) {
  for (let i = 0; i < count; i++) {
    const out = radius * (i / count) ** 0.65;
    houses.push([x + out * Math.cos(2.4 * i), y + out * Math.sin(2.4 * i)]);
  }
}
for (let i = 0; i < 90; i++) houses.push([(i * 754.88) % 1000, ((i * 569.84) % 1000) * 0.6]);

const rounds = balancedGroups(houses, 12);
const { sites, groupOf } = rounds;
const firstRound = houses.filter((_, house) => groupOf[house] === 0); // 31 or 32 of the 380

console.error(`Round 0 has ${firstRound.length} houses, around ${sites[0].map(Math.round).join(', ')}.`);
console.log(toSvg(groupShapes(houses, rounds)));
