import { expect, test } from 'vitest';
import { DEFAULT_SEED, DEFAULT_SIZE_KM } from '../../../../world/generate/defaults.ts';
import { populatedIsland } from '../../rules/threats/threats.fixture.ts';
import { expectAllServed } from './crowd.fixture.ts';

test('900 over the island and 100 in the camp play for some minutes, and none is dropped or unanswered', async () => {
  const world = populatedIsland(DEFAULT_SEED, DEFAULT_SIZE_KM);
  const bots = await expectAllServed(world, { veterans: 900, crowd: 100, answers: 18, actEverySeconds: 10 });
  expect(bots.filter(({ counts }) => counts.surveys > 0).length).toBeGreaterThan(300);
  expect(bots.filter(({ known }) => known.live.threats?.guard).length).toBeGreaterThan(45);
});
