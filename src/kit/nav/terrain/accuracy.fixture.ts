import { Random } from '../../sim/random.ts';
import type { XY } from './options.ts';
import { finestTime, randomTerrain } from './reference.fixture.ts';
import { TerrainRouter } from './router.ts';

/** The router's time over the reference's, for a leg across a random terrain. */
export function ratioToFinest(seed: number): number {
  const options = randomTerrain(seed, 41);
  const random = new Random(seed, 'ends');
  const [from, to]: XY[] = random.shuffled([0, 35]).map((west) => [west + random.below(6), random.below(41)]);
  return new TerrainRouter(options).route(from, to)!.time / finestTime(options, from, to);
}
