import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { startTestServer, untilStatus, type TestServer } from '../server.fixture.ts';
import { TALLY, type Tally } from '../tally.fixture.ts';
import { PER_MINUTE } from './account-routes.ts';

let server: TestServer;
beforeEach(async () => void (server = await startTestServer({ games: [TALLY] })));
afterEach(() => server.close());

const password = 'correct horse';
const register = (session, name, typed = password) =>
  server.api('/api/register', session, { name, password: typed });
const logIn = (name, typed = password) => server.api('/api/login', undefined, { name, password: typed });
const claim = (session, link = server.ownerLink()!) =>
  server.api('/api/owners/claim', session, { key: link.split('#owner=')[1] });

async function add(session, by) {
  const link = server.link<Tally>('tally', session);
  await untilStatus(link, 'online');
  return link.request('add', { by }).finally(() => link.close());
}

test('a guest registers, and finds the same save from another browser after a restart', async () => {
  const guest = (await server.api('/api/guests', undefined, {})).body;
  expect(guest.account).toMatchObject({ name: null, owner: false });
  await add(guest, 4);
  expect((await register(guest, '  Zoë   O’Neil ')).body).toEqual({ ...guest.account, name: 'Zoë O’Neil' });
  await server.restart();
  expect((await server.api('/api/account', guest)).body.name).toBe('Zoë O’Neil');
  expect(await add((await logIn("zoe\u0308 o'neil")).body, 1)).toBe(5);
  expect(await readFile(join(server.dataFolder, 'trigpoint.db'), 'latin1')).not.toContain(password);
});

test('logging out ends that session and no other', async () => {
  const first = await server.guest();
  await register(first, 'Ann');
  const second = (await logIn('Ann')).body;
  await server.api('/api/logout', first, {});
  expect((await server.api('/api/account', first)).body).toEqual({ error: 'unknown-session' });
  expect((await server.api('/api/account', second)).status).toBe(200);
});

test('each fault in a registration is named, and changes nothing', async () => {
  const [ann, other] = [await server.guest(), await server.guest()];
  await register(ann, 'Ann');
  const errors = [
    await register(other, 'ANN'),
    await register(other, 'A'),
    await register(other, '<b>Bob</b>'),
    await register(other, 'Bob', 'short'),
    await register(other, 7),
    await register(other, 'x'.repeat(5000)),
    await register(ann, 'Annie', 'another password'),
    await register(undefined, 'Bob'),
  ].map(({ body }) => body.error);
  expect(errors.join(' ')).toBe(
    'name-taken bad-name bad-name bad-password bad-request bad-request already-registered unknown-session',
  );
  expect((await logIn('Ann')).body.account.id).toBe(ann.account.id);
  expect(server.logged).toEqual([]);
});

test('of two who take one name at once, one gets it', async () => {
  const guests = [await server.guest(), await server.guest()];
  const answers = await Promise.all(guests.map((guest) => register(guest, 'Sam')));
  expect(answers.map(({ status }) => status)).toEqual(expect.arrayContaining([200, 409]));
});

test('wrong passwords for a name are limited, and other names are not held up', async () => {
  await register(await server.guest(), 'Ann');
  await register(await server.guest(), 'Bob');
  for (let i = 0; i < PER_MINUTE.wrongPasswordsForName; i++) {
    expect((await logIn(i % 2 ? 'ann' : 'Ann', 'forgotten')).body.error).toBe('wrong-login');
  }
  expect(await logIn('Ann')).toEqual({ status: 429, body: { error: 'too-many' } });
  expect((await logIn('Bob')).status).toBe(200);
});

test.each([
  ['/api/guests', PER_MINUTE.guests],
  ['/api/login', PER_MINUTE.passwords],
])('one address may call %s %d times a minute', async (path, limit) => {
  const statuses: number[] = [];
  for (let i = 0; i <= limit; i++)
    statuses.push((await server.api(path, undefined, { name: `n${i}`, password })).status);
  expect(statuses.indexOf(429)).toBe(limit);
});

test("the owner's link lasts until it is used, works once, and can be renewed", async () => {
  const [first, second] = [await server.guest(), await server.guest()];
  const link = server.ownerLink();
  await server.restart();
  expect(server.ownerLink()).toBe(link);
  expect((await claim(first, '#owner=mistyped')).status).toBe(403);
  expect((await claim(first, link)).body.owner).toBe(true);
  expect((await claim(second, link)).body.error).toBe('owner-link-used');
  await server.restart();
  expect(server.ownerLink()).toBeUndefined();
  await server.restart({ newOwnerLink: true });
  expect((await claim(second)).body.owner).toBe(true);
  expect((await server.api('/api/account', first)).body.owner).toBe(true);
});

test('only an owner grants the role', async () => {
  const [owner, bob] = [await server.guest(), await server.guest()];
  await claim(owner);
  await register(bob, 'Bob');
  expect((await server.api('/api/owners', bob, { name: 'Bob' })).body.error).toBe('owner-only');
  expect((await server.api('/api/owners', bob)).status).toBe(403);
  expect((await server.api('/api/owners', owner, { name: 'Rob' })).body.error).toBe('no-such-account');
  expect((await server.api('/api/owners', owner, { name: 'bob' })).body).toEqual(
    expect.arrayContaining([null, 'Bob']),
  );
  expect((await server.api('/api/account', bob)).body.owner).toBe(true);
});
