import { expect, test } from 'vitest';
import { tileLand } from '../../world/format/tiler.ts';
import { DEFAULT_SIZE_KM } from '../../world/generate/defaults.ts';
import { generateIsland } from '../../world/generate/island.ts';
import { bearingSim } from './bot/sim.ts';
import { checkBearingWorld } from './server/check/index.ts';
import { populateBearing } from './server/populate/index.ts';

const island = (seed, sizeKm) => populateBearing(tileLand(generateIsland({ seed, sizeKm })));
const playStory = (world, seed = 1) => bearingSim.open('story', world).play(seed, { tell() {} });

test.each([1, 2, 3, 4, 5, 6, 7, 8, 9, 10])(
  'full island %i has everything, and a story of three hours',
  async (seed) => {
    const world = island(seed, DEFAULT_SIZE_KM);
    const { counts } = world.layers.bearing;
    expect(counts.guides).toBe(157);
    expect(Math.abs(counts.jobs - 780)).toBeLessThan(20);
    expect(counts.markers).toBeGreaterThanOrEqual(294_320);
    expect(counts.trucks).toBeGreaterThanOrEqual(30);
    expect(checkBearingWorld(world)).toEqual([]);
    const { outcome, gameSeconds, figures } = await playStory(world, seed);
    expect(figures.longestLullSeconds).toBeLessThanOrEqual(90);
    expect(outcome).toBe('won');
    expect(gameSeconds).toBeGreaterThanOrEqual(3 * 3600);
  },
);

test.each([1, 2, 3, 4, 6, 8])('an island of %i km passes the check, and its story ends', async (sizeKm) => {
  const world = island(100 + sizeKm, sizeKm);
  expect(checkBearingWorld(world)).toEqual([]);
  expect((await playStory(world)).outcome).toBe('won');
});
