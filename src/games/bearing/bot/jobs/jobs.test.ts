import { expect, test } from 'vitest';
import { Random } from '../../../../kit/sim/random.ts';
import { tileLand } from '../../../../world/format/tiler.ts';
import { generateIsland } from '../../../../world/generate/island.ts';
import { onJob, withoutHazards } from '../../rules/jobs/jobs.fixture.ts';
import { populateBearing } from '../../server/populate/index.ts';
import { sensesOf } from './orienteer/body.ts';
import { Chart } from './orienteer/chart.ts';
import { measure } from './orienteer/orienteer.fixture.ts';
import { timedAttempt } from './skills.fixture.ts';

const island = withoutHazards(populateBearing(tileLand(generateIsland({ seed: 1, sizeKm: 2 }))));
const ids = island.layers.bearing.secret.jobs.map(({ id }) => id).slice(0, 4);

test('a bot that is never told where it is finishes jobs, and strays less for reading the land', async () => {
  const [reading, reckoning] = [await measure(island, ids, true), await measure(island, ids, false)];
  expect(reading.failedJobs).toEqual([]);
  expect(reading.medianErrorM).toBeLessThan(reckoning.medianErrorM / 1.5);
}, 120_000);

test("that bot's senses give out no place, and its compass and pace are out", async () => {
  const { bot, player, play } = await onJob('map');
  const senses = sensesOf(bot, new Chart(play.field.solids.ground), new Random(3));
  const { x, y } = player.walker;
  const leg = await senses.walk({ bearing: 0, metres: 40 }, 100);
  const keys = [leg, senses.spot('guide'), ...senses.look()].flatMap((answer) => Object.keys(answer));
  expect(new Set(keys)).toEqual(new Set(['bearing', 'metres', 'symbol', 'rangeM']));
  expect(Math.hypot(player.walker.x - x, player.walker.y - y - 40)).toBeGreaterThan(1);
});

test.each(['meter', 'finder', 'lattice'])(
  'a bot clears a job on an island with the %s',
  async (handset) => {
    const { points } = await timedAttempt(island, ids[1], handset);
    expect(points).toMatchObject({
      markers: 100 * island.layers.bearing.secret.jobs[ids[1]].markerCount,
      wrongNumbers: 0,
    });
  },
  60_000,
);
