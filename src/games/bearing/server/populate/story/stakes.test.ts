import { expect, test } from 'vitest';
import { testLand } from '../../../../../world/format/land.fixture.ts';
import { tileLand } from '../../../../../world/format/tiler.ts';
import { rulebook } from '../../../rules/rules.fixture.ts';
import { pitchCamp } from '../camp.ts';
import { Plan } from '../plan.ts';
import { Wayside } from './stakes.ts';

function flagsOver(height, from, to) {
  const plan = new Plan(tileLand(testLand({ height })), rulebook);
  pitchCamp(plan, { ...from, z: height(from.x, from.y), heading: 0 });
  plan.layer.guides = [];
  return new Wayside(plan).along(from, to);
}

test('flags lead round the head of an inlet, and not across it', () => {
  const inlet = (x, y) => (Math.abs(x - 512) < 100 && y < 700 ? -5 : 3);
  const flags = flagsOver(inlet, { x: 350, y: 100 }, { x: 680, y: 100 });
  expect(flags.length).toBeGreaterThanOrEqual(3);
  expect(Math.max(...flags.map(({ y }) => y))).toBeGreaterThan(600);
});

test('flags are closer up a hill than on the level', () => {
  const ends = [
    { x: 50, y: 500 },
    { x: 950, y: 500 },
  ];
  expect(flagsOver(() => 10, ...ends)).toHaveLength(2);
  expect(flagsOver((x) => 10 + 0.5 * x, ...ends).length).toBeGreaterThanOrEqual(4);
});
