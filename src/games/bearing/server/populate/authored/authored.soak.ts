import { expect, test } from 'vitest';
import { bearingSim } from '../../../bot/sim.ts';
import { checkBearingWorld } from '../../check/index.ts';
import { authored, islandToEdit, layerOf, point } from './authored.fixture.ts';

test.each([1, 2, 3, 4])('island %i passes the check with a layer, and its story ends', async (seed) => {
  const { world, plain, freeSpot } = islandToEdit(seed, 2 + (seed % 2));
  expect(layerOf(authored(world, {}).world)).toEqual(plain);

  const goals = Object.values(plain.story.tasks).map(({ goal }) => goal);
  const { guide, job } = goals.findLast(({ kind }) => kind === 'job');
  const removed = plain.guides.findLast(({ id }) => id !== guide).id;
  const edited = authored(world, {
    guides: { 1: { at: freeSpot() }, [removed]: { remove: true }, 1000: { at: freeSpot() } },
    jobs: { [job]: { remove: true }, 1000: { guide, handset: 'meter' } },
    trucks: { 2: { remove: true }, 1000: { at: point(plain.transport.trucks[2]) } },
    benches: { 0: { at: freeSpot() } },
    pylons: { 0: { remove: true } },
  }).world;
  expect(checkBearingWorld(edited)).toEqual([]);
  expect((await bearingSim.open('story', edited).play(seed, { tell() {} })).outcome).toBe('won');
});
