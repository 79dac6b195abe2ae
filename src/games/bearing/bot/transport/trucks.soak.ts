import { expect, test } from 'vitest';
import { distance } from '../../../../kit/sim/exact-math.ts';
import { tileLand } from '../../../../world/format/tiler.ts';
import { DEFAULT_SIZE_KM } from '../../../../world/generate/defaults.ts';
import { generateIsland } from '../../../../world/generate/island.ts';
import { newPlay } from '../../rules/play.fixture.ts';
import { checkTransport } from '../../server/check/transport.ts';
import { populateBearing } from '../../server/populate/index.ts';
import { findTruck, ride } from './index.ts';

const MOST_FOUND = 5;

test.each([...Array.from({ length: 10 }, (_, i) => [200 + i, 2 + (i % 5)]), [2, DEFAULT_SIZE_KM]])(
  'on island %i of %f km, a bot finds trucks by ear and rides back to the first',
  async (seed, sizeKm) => {
    const { bot, play } = newPlay(populateBearing(tileLand(generateIsland({ seed, sizeKm }))));
    const { trucks } = play.layer.transport;
    expect(checkTransport(play.setting)).toEqual([]);
    expect(trucks.length).toBeGreaterThanOrEqual(sizeKm === DEFAULT_SIZE_KM ? 30 : 3);
    play.unlock('horn');
    play.transport.hint(0);
    for (let found = 0; found < Math.min(MOST_FOUND, trucks.length); found++) await findTruck(bot);
    expect(play.player.progress.trucksRepaired.length).toBeGreaterThanOrEqual(
      Math.min(MOST_FOUND, trucks.length),
    );
    expect(await ride(bot, 0)).toBe(true);
    expect(distance(play.player.walker, trucks[0])).toBeLessThan(3);
  },
);
