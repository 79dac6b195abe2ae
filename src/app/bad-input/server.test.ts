import { once } from 'node:events';
import { connect } from 'node:net';
import { matchMaker } from '@colyseus/core';
import { afterAll, expect, test, vi } from 'vitest';
import { Workshop } from '../../games/orienteering/server/desk/workshop.ts';
import { untilStatus } from '../../server/server.fixture.ts';
import { ACCESS } from './access.fixture.ts';
import { openClub, until } from './club.fixture.ts';
import { batterRoom } from './rooms.fixture.ts';
import { batterRoute, call, newAddress, pathOf } from './routes.fixture.ts';
import { MARKUP } from './values.fixture.ts';

const club = await openClub();
afterAll(() => club.close());

const DESK = '/api/games/orienteering';
const routesFor = (who) => club.routes.filter((route) => ACCESS[route]?.who === who);

test('every room refuses bad messages, and a bystander in it plays on', async () => {
  const counts = await Promise.all(
    club.rooms.map((kind) => batterRoom(club, kind, { seed: 1, rounds: 3, frames: 4 })),
  );
  expect(counts).not.toContain(0);
});

test('each route is listed in access.fixture.ts with who may call it', () => {
  expect(club.routes.filter((route) => !ACCESS[route])).toEqual([]);
});

test('every route answers bad requests', async () => {
  for (const route of club.routes) await batterRoute(club, route, { seed: 1, rounds: 3, skipsHeavy: true });
  expect((await call(club, 'GET /healthz')).status).toBe(200);
});

test('a route needs the account or the role that it is listed with', async () => {
  const [guest, member, gone] = [await club.guest(), await club.guest(), await club.guest()];
  await club.api('/api/register', member, { name: 'Member', password: 'a long password' });
  await club.api('/api/logout', gone, {});
  const [, claims] = club.owner.token.split('.');
  const unsigned = { token: `${Buffer.from('{"alg":"none"}').toString('base64url')}.${claims}.` };
  const errorOf = async (route, session) => JSON.parse((await call(club, route, { session })).text).error;
  for (const route of [...routesFor('account'), ...routesFor('owner')])
    for (const session of [undefined, gone, unsigned])
      expect(await errorOf(route, session), route).toBe('unknown-session');
  for (const route of routesFor('owner'))
    for (const session of [guest, member]) expect(await errorOf(route, session), route).toBe('owner-only');
});

test("one player's data is in no answer to another, and is as it was afterwards", async () => {
  const [player, other] = [await club.guest(), await club.guest()];
  const SECRET = 'Secret7';
  const checkpoint = ACCESS['POST /api/games/tower/checkpoints'].body;
  await club.api('/api/games/tower/checkpoints', player, {
    ...checkpoint,
    name: SECRET,
    state: { ...checkpoint.state, chapter: SECRET },
  });
  await club.api('/api/games/skirmish/commanders', player, {
    type: 'refit',
    id: 1,
    loadout: { name: SECRET },
  });
  const [walk, rival] = [club.link('bearing', player), club.link('bearing', other)];
  const told = [];
  rival.onJoin(() => rival.room.onMessage('*', (...event) => told.push(event)));
  await Promise.all([untilStatus(walk, 'online'), untilStatus(rival, 'online')]);
  await walk.request('pencil', { add: { id: 1, kind: 'pencil', points: [777.25, 1, 2, 3] } });
  const course = await club.addCourse(player);
  const match = await club.matches('gauntlet', player).start('melee', { isPrivate: true });
  await untilStatus(club.matches('gauntlet', player).join(match).link, 'online');
  const [{ id: saved }] = (await club.api('/api/games/tower/checkpoints', player)).body;
  const kept = async () => ({ ...(await club.api('/api/account/export', player)).body, madeAt: 0 });
  const before = await kept();
  expect(JSON.stringify(before)).toContain(SECRET);

  await rival.request('pencil', { erase: [1] });
  for (const id of [saved, course, `roster-${player.account.id}-1`, player.account.id]) {
    for (const route of routesFor('account')) {
      const given = ACCESS[route].body;
      if (ACCESS[route].isHeavy || (id !== saved && !route.includes(':id') && !route.endsWith('/remove')))
        continue;
      const body = given && JSON.stringify('id' in given && route.endsWith('/remove') ? { id } : given);
      const path = `${pathOf(club, route).replace(club.courseId, id)}?accountId=${player.account.id}`;
      const { text } = await call(club, route, { session: other, path, body });
      for (const secret of [SECRET, '777.25', player.account.id, match])
        expect(text, route).not.toContain(secret);
    }
  }
  expect(told.length).toBeGreaterThan(0);
  for (const secret of ['777.25', player.account.id]) expect(JSON.stringify(told)).not.toContain(secret);
  expect(await kept()).toEqual(before);
});

test('a large body is refused by its size, or at its first fault', async () => {
  const [session, route] = [await club.guest(), `POST ${DESK}/worlds/:world/courses`];
  const statusOf = async (count) =>
    (await call(club, route, { session, body: `{"courses":[${'{},'.repeat(count)}{}]}` })).status;
  expect([await statusOf(600_000), await statusOf(700_000)]).toEqual([400, 413]);
  expect(
    (await call(club, 'POST /api/login', { body: JSON.stringify({ name: 'n'.repeat(5000) }) })).status,
  ).toBe(413);
});

test('an account may send only a few large bodies, and have only two heavy jobs in hand', async () => {
  const session = await club.guest();
  const body = JSON.stringify({ padding: 'x'.repeat(110_000) });
  const statuses = [];
  for (let i = 0; i < 7; i++)
    statuses.push((await call(club, 'POST /api/games/tower/checkpoints', { session, body })).status);
  expect(statuses).toEqual([400, 400, 400, 400, 400, 400, 429]);

  const finishes = [];
  vi.spyOn(Workshop.prototype, 'order').mockImplementation(
    () => new Promise((finish) => finishes.push(finish)),
  );
  const route = `GET ${DESK}/worlds/:world/grids`;
  const waiting = [session, session, await club.guest()].map((each) => call(club, route, { session: each }));
  await until(() => finishes.length === 3);
  expect((await call(club, route, { session })).status).toBe(429);
  for (const finish of finishes) finish([]);
  expect((await Promise.all(waiting)).map(({ status }) => status)).toEqual([200, 200, 200]);
});

test('a flood of requests is refused, and another account at its address is not', async () => {
  const [session, address, route] = [await club.guest(), newAddress(), `POST ${DESK}/remove`];
  const answers = await Promise.all(
    Array.from({ length: 70 }, () => call(club, route, { session, address })),
  );
  expect(answers.filter(({ status }) => status === 429)).toHaveLength(10);
  expect((await call(club, route, { session: await club.guest(), address })).status).toBe(200);
});

test.each(['*%', '/a/constructor?sessionId=a', '/a/__proto__?sessionId=__proto__'])(
  'a socket to %s is closed',
  async (path) => {
    const socket = connect(Number(new URL(club.url).port), '127.0.0.1');
    const headers = [
      'Host: a',
      'Connection: Upgrade',
      'Upgrade: websocket',
      'Sec-WebSocket-Version: 13',
      `Sec-WebSocket-Key: ${'A'.repeat(22)}==`,
    ];
    socket.write([`GET ${path} HTTP/1.1`, ...headers, '\r\n'].join('\r\n'));
    // 0x88 opens a closing frame.
    socket.on('data', (bytes) => bytes.includes(0x88) && socket.destroy());
    await once(socket, 'close');
    expect((await call(club, 'GET /healthz')).status).toBe(200);
  },
);

test('a link that never reads is dropped once too much waits for it', async () => {
  const link = club.link('gauntlet-run', await club.guest());
  await untilStatus(link, 'online');
  const client = matchMaker.getLocalRoomById(link.room.roomId).clients.getById(link.room.sessionId);
  link.room.connection.transport.ws.pause();
  for (let i = 0; i < 30; i++) client.send('news', new Uint8Array(1e6));
  link.send('designs', []);
  await until(() => client.ref.readyState === client.ref.CLOSED);
  expect(club.logged).toEqual([]);
});

test('no page runs script from its own text, and a report from a page stays one line of the log', async () => {
  const { headers } = await call(club, 'GET /{*page}', { path: '/tower' });
  expect(headers['content-security-policy']).toContain("script-src 'self' 'unsafe-eval';");
  expect(headers['x-content-type-options']).toBe('nosniff');
  const message = `${MARKUP}\n{"level":60}\u001b[2J`;
  await club.api('/api/errors', undefined, { page: '/', build: '', stack: '', message });
  expect(club.logged.splice(0)).toMatchObject([{ level: 40, client: { message } }]);
});
