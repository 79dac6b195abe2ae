import { afterAll, expect, test } from 'vitest';
import { ACCESS } from './access.fixture.ts';
import { openClub } from './club.fixture.ts';
import { batterRoute } from './routes.fixture.ts';

const MOST_RESIDENT_MB = 1500;

const club = await openClub();
afterAll(() => club.close());

test.each(club.routes)('%s takes many bad requests', async (route) => {
  await batterRoute(club, route, { seed: 2, rounds: ACCESS[route].isHeavy ? 45 : 300 });
  expect(process.memoryUsage.rss() / 1e6).toBeLessThan(MOST_RESIDENT_MB);
});
