import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { matchMaker } from '@colyseus/core';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { startTestServer, untilStatus, type TestServer } from '../server.fixture.ts';
import { TALLY, type Tally } from '../tally.fixture.ts';

let server: TestServer;
beforeEach(async () => void (server = await startTestServer({ games: [TALLY] })));
afterEach(() => server.close());

const SOON = { timeout: 20_000 };

async function join(session, options?) {
  const link = server.link<Tally>('tally', session, options);
  const welcomes: Tally['events']['welcome'][] = [];
  await new Promise((resolve) => link.on('welcome', (welcome) => resolve(welcomes.push(welcome))));
  return { link, welcomes };
}

test('players share a room and keep their own saves', async () => {
  const [ann, bob] = [await server.guest(), await server.guest()];
  const [first, second] = await Promise.all([join(ann), join(bob)]);
  expect(first.welcomes[0].room).toBe(second.welcomes[0].room);
  expect(await first.link.request('add', { by: 3 })).toBe(3);
  expect(await second.link.request('add', { by: 5 })).toBe(5);
  first.link.close();
  expect((await join(ann)).welcomes[0].count).toBe(3);
  expect(server.logged).toEqual([]);
});

test('a clean stop saves what was only in memory, and the link comes back by itself', async () => {
  const { link, welcomes } = await join(await server.guest());
  await link.request('wander', { by: 7 });
  await server.restart();
  await vi.waitFor(() => expect(welcomes).toHaveLength(2), SOON);
  expect(welcomes[1].steps).toBe(7);
  expect(await link.request('add', { by: 1 })).toBe(1);
});

test('a seat that nobody takes does not hold up a stop', async () => {
  const { welcomes } = await join(await server.guest());
  // It would now be kept for longer than the test may last.
  matchMaker.getLocalRoomById(welcomes[0].room).seatReservationTimeout = 3600;
  const asked = { link: 'gone', rejoin: false };
  expect((await server.api('/matchmake/joinOrCreate/tally', await server.guest(), asked)).status).toBe(200);
  await server.restart();
  expect(server.logged).toEqual([]);
});

test('a second tab takes over with all that the first had done, and the first stays out', async () => {
  const session = await server.guest();
  const first = await join(session);
  await first.link.request('add', { by: 2 });
  await first.link.request('wander', { by: 9 });
  const second = await join(session);
  expect(second.welcomes[0]).toMatchObject({ count: 2, steps: 9 });
  await untilStatus(first.link, 'replaced');
  await expect(first.link.request('add', { by: 100 })).rejects.toThrow('replaced');
  expect(await second.link.request('add', { by: 1 })).toBe(3);
  expect(first.welcomes).toHaveLength(1);
});

test('of many tabs opened at once, exactly one is left playing', async () => {
  const session = await server.guest();
  const links = Array.from({ length: 6 }, () => server.link<Tally>('tally', session));
  const statuses = () => links.map((link) => link.status.value).sort();
  await vi.waitFor(() => expect(statuses()).toEqual(['online', ...Array(5).fill('replaced')]), SOON);
  expect(await links.find((link) => link.status.value === 'online')!.request('add', { by: 1 })).toBe(1);
});

test('a tab that was offline when another took over does not take the account back', async () => {
  const session = await server.guest();
  const second = await join(session);
  const rejoin = await server.api('/matchmake/joinOrCreate/tally', session, { link: 'first', rejoin: true });
  expect(rejoin).toEqual({ status: 409, body: { error: 'replaced' } });
  expect(await second.link.request('add', { by: 1 })).toBe(1);
});

test('an unknown account, world or room is refused for good', async () => {
  const session = await server.guest();
  const links = [
    server.link('tally', { ...session, token: 'stale' }),
    server.link('tally', session, { world: 'atlantis' }),
    server.link('chess', session),
  ];
  await vi.waitFor(
    () => expect(links.map((link) => link.status.value)).toEqual(Array(3).fill('refused')),
    SOON,
  );
});

test('a command that throws or breaks its schema is rejected, and play goes on', async () => {
  const { link } = await join(await server.guest());
  await expect(link.request('fail', null)).rejects.toThrow(Error);
  await expect(link.request('add', { by: 'one' } as never)).rejects.toThrow(Error);
  expect(await link.request('add', { by: 1 })).toBe(1);
  expect(server.logged.map(({ err }) => err?.message)).toEqual(['Asked to fail.']);
});

test.each([
  ['too many messages', (link) => Array.from({ length: 400 }, () => link.send('wander', { by: 1 }))],
  ['too long a message', (link) => link.send('wander', { by: 1000, note: 'x'.repeat(70_000) })],
])('a player who sends %s is dropped, and nobody else is', async (_, overdo) => {
  const [noisy, quiet] = [await join(await server.guest()), await join(await server.guest())];
  overdo(noisy.link);
  await vi.waitFor(() => expect(noisy.welcomes).toHaveLength(2), SOON);
  expect(noisy.welcomes[1].steps).toBeLessThan(400);
  expect(await quiet.link.request('add', { by: 1 })).toBe(1);
  expect(quiet.welcomes).toHaveLength(1);
});

test('lag delays each round trip and keeps the order', async () => {
  const { link } = await join(await server.guest(), { lag: { roundTripMs: 300, jitterMs: 200 } });
  const started = performance.now();
  const counts = await Promise.all([1, 2, 3, 4, 5, 6].map((by) => link.request('add', { by })));
  expect(performance.now() - started).toBeGreaterThan(295);
  expect(counts).toEqual([1, 3, 6, 10, 15, 21]);
});

test('a room ends when its last player leaves', async () => {
  const { link } = await join(await server.guest());
  expect(await matchMaker.query()).toHaveLength(1);
  link.close();
  await vi.waitFor(async () => expect(await matchMaker.query()).toEqual([]), SOON);
});

test('a room whose timer and exit throw harms nobody, and is collected when it ends', async () => {
  const session = await server.guest();
  const { link, welcomes } = await join(session);
  const room = new WeakRef(matchMaker.getLocalRoomById(welcomes[0].room));
  const fail = () => JSON.parse('');
  room.deref()!.clock.setTimeout(fail, 0);
  Object.assign(room.deref()!, { exit: fail });
  await vi.waitUntil(() => server.logged.length === 1, SOON);
  expect(await link.request('add', { by: 2 })).toBe(2);
  link.close();
  await vi.waitUntil(async () => (await matchMaker.query()).length === 0, SOON);
  expect(server.logged.map(({ msg }) => msg)).toEqual(['A room threw.', 'A room threw.']);
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc');
  await vi.waitUntil(() => (collect(), !room.deref()), { ...SOON, interval: 100 });
  expect((await join(session)).welcomes[0].count).toBe(2);
});
