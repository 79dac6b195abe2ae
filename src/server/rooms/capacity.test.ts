import { get } from 'node:http';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { startTestServer, untilStatus } from '../server.fixture.ts';
import { TALLY, type Tally } from '../tally.fixture.ts';
import { Capacity } from './capacity.ts';
import { tug } from './tug.fixture.ts';
import { turnstile } from './turnstile.ts';

afterEach(() => void vi.useRealTimers());
const until = (check) => vi.waitUntil(check, { timeout: 20_000, interval: 5 });

async function serve(mostPlayers) {
  const server = await startTestServer({ games: [TALLY, tug()], capacity: { mostPlayers } });
  onTestFinished(() => server.close());
  const join = (guest) => {
    const told = [];
    return {
      guest,
      told,
      link: server.link<Tally>('tally', guest, { onTrouble: (cause) => told.push(cause) }),
    };
  };
  return { server, join };
}

test('a full server turns newcomers to any game away, holds a place for those who were playing, and counts it all', async () => {
  const { server, join } = await serve(4);
  const guests = await Promise.all(Array.from({ length: 12 }, () => server.guest()));
  const id = await server.matches('tug', guests[0]).start('fair');
  const rush = guests.map(join);
  await until(() => rush.every(({ told }) => told.length > 0));
  const [playing, waiting] = [null, 'server-full'].map((cause) =>
    rush.filter(({ told }) => told[0] === cause),
  );
  expect([playing.length, waiting.length]).toEqual([4, 8]);
  for (const { link } of waiting) link.close();

  const { guest } = waiting[0];
  const refused = { status: 503, body: { error: 'server-full' } };
  expect(await server.api('/api/matches/tug', guest, { scenario: 'fair' })).toEqual(refused);
  expect(await server.api(`/matchmake/joinById/${id}`, guest, { game: 'tug', rejoin: true })).toEqual(
    refused,
  );

  const metrics = async () => (await fetch(`${server.url}/metrics`)).text();
  await metrics();
  expect(await playing[0].link.request('add', { by: 2 })).toBe(2);
  const lines = (await metrics()).split('\n');
  expect(lines).toEqual(
    expect.arrayContaining([
      'trigpoint_players{room="tally"} 4',
      'trigpoint_rooms{room="tug-match"} 1',
      'trigpoint_full 1',
      expect.stringMatching(/^trigpoint_turned_away_total [1-9]\d$/),
      'trigpoint_command_seconds_count{room="tally",command="add",outcome="done"} 1',
      expect.stringMatching(/^process_resident_memory_bytes \d+$/),
    ]),
  );

  playing[0].link.close();
  await until(async () => (await metrics()).includes('trigpoint_full 0'));
  await untilStatus(join(guest).link, 'online');
  await untilStatus(join(playing[0].guest).link, 'online');
  expect(server.logged).toEqual([]);
});

test('metrics are for this machine and for owners', async () => {
  const { server } = await serve(4);
  const [guest, owner] = [await server.guest(), await server.guest()];
  await server.api('/api/owners/claim', owner, { key: server.ownerLink().split('=')[1] });
  const statusWith = (headers) =>
    new Promise((resolve) =>
      get(`${server.url}/metrics`, { headers, agent: false }, (it) => resolve(it.resume().statusCode)),
    );
  const proxied = { 'X-Forwarded-For': '127.0.0.1' };
  const callers = [
    {},
    proxied,
    { Host: 'club.example' },
    ...[guest, owner].map(({ token }) => ({ ...proxied, Authorization: `Bearer ${token}` })),
  ];
  expect(await Promise.all(callers.map(statusWith))).toEqual([200, 401, 401, 403, 200]);
});

test.each([
  ['heavy matches', 2, { busy: 0.95, ownBusy: 0.95 }, true],
  ['a crowd on a shared core', 300, { busy: 0.95, ownBusy: 0.4 }, true],
  ['a few on a shared core', 2, { busy: 0.95, ownBusy: 0.4 }, false],
  ['a crowd with time to spare', 300, { busy: 0.6, ownBusy: 0.7 }, false],
])('lasting strain fills a server: %s', (_, clients, load, isFull) => {
  vi.useFakeTimers();
  const capacity = new Capacity({ gauge: () => load });
  capacity.rooms.add({ _listing: { clients } });
  const fullAfter = (seconds) => (vi.advanceTimersByTime(1000 * seconds), capacity.isFull);
  expect([fullAfter(3), fullAfter(3)]).toEqual([false, isFull]);
  load = { busy: 0.2, ownBusy: 0.2 };
  expect(fullAfter(1)).toBe(false);
  capacity.close();
});

test.each([
  [0.4, 0.72],
  [0.95, 1],
])('a rush comes in by turns, in the time that players who use %f of it leave', (playersShare, mostShare) => {
  vi.useFakeTimers();
  const time = { active: 0, idle: 0 };
  const gate = turnstile(
    () => 500,
    () => ({ ...time }),
  );
  const [admitted, refused] = [[], []];
  for (let i = 0; i < 500; i++) {
    gate({ socket: {} }, {}, (refusal) =>
      refusal ? refused.push(refusal.error) : ((time.active += 5), admitted.push(i)),
    );
  }
  while (vi.getTimerCount() > 0) {
    [time.active, time.idle] = [time.active + 2 * playersShare, time.idle + 2 * (1 - playersShare)];
    vi.advanceTimersToNextTimer();
  }
  expect(time.active / (time.active + time.idle)).toBeLessThan(mostShare);
  expect(admitted).toEqual([...admitted.keys()]);
  expect(admitted.length).toBeGreaterThan(playersShare < 0.7 ? 499 : 150);
  expect(refused).toEqual(Array(500 - admitted.length).fill('server-full'));
});
