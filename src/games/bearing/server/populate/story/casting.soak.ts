import { expect, test } from 'vitest';
import { distance } from '../../../../../kit/sim/exact-math.ts';
import { tileLand } from '../../../../../world/format/tiler.ts';
import { generateIsland } from '../../../../../world/generate/island.ts';
import { rulebook } from '../../../rules/rules.fixture.ts';
import { checkStory } from '../../check/story.ts';
import { settingOf } from '../../setting.ts';
import { populateBearing } from '../index.ts';

const placeOf = ({ guides, transport, power }, goal) =>
  guides[goal.guide] ?? transport.trucks[goal.truck] ?? power.sources[goal.source] ?? goal.circle;

test.each([
  [1, 1],
  [2, 1],
  [3, 3],
  [2, 30],
])('the story is cast soundly on seed %i, at %i km', { timeout: 900_000 }, (seed, sizeKm) => {
  const setting = settingOf(populateBearing(tileLand(generateIsland({ seed, sizeKm }))), rulebook);
  const { layer } = setting;
  const tasks = Object.values(layer.story.tasks);
  expect(checkStory(setting)).toEqual([]);
  expect(tasks.length).toBeGreaterThanOrEqual(30);
  if (sizeKm < 30) return;
  const stops = tasks.flatMap(({ goal, stakes }) => [
    ...stakes.map((id) => ({ at: layer.story.stakes[id] })),
    { at: placeOf(layer, goal), isRidden: goal.kind === 'ride' },
  ]);
  const gapsM = stops.slice(1).map(({ at, isRidden }, i) => (isRidden ? 0 : distance(at, stops[i].at)));
  // A minute and a half at a run.
  expect(Math.max(...gapsM)).toBeLessThan(630);
  expect(distance(stops.at(-1).at, layer.camp)).toBeGreaterThan(15_000);
});
