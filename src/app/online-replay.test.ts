import { afterAll, expect, test } from 'vitest';
import { openClub, until } from './bad-input/club.fixture.ts';
import { replayAll } from './bad-input/replaying.fixture.ts';
import { GAME_SERVERS } from './games.ts';
import { PLAYERS } from './online-replay.fixture.ts';

const club = await openClub();
afterAll(() => club.close());

test('what was played online of every game replays to the state that it ended in', async () => {
  const [first, ...others] = GAME_SERVERS.map(({ id }) => PLAYERS[id]);
  // Bearing's bot moves the calendar on, so it plays alone.
  const counts = [await first(club), ...(await Promise.all(others.map((play) => play(club))))];
  await until(() => club.recordings.length === counts.reduce((a, b) => a + b));
  const hashes = club.recordings.map(({ stateHash }) => stateHash);
  const results = await replayAll(club);
  expect(new Set(results.map(({ stateHash }) => stateHash))).toEqual(new Set(hashes));
  expect(results.filter(({ gameSeconds }) => !(gameSeconds > 0))).toEqual([]);
  expect(club.logged).toEqual([]);
});
