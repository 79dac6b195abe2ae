import { request } from 'node:http';
import { gzipSync } from 'node:zlib';
import { expect } from 'vitest';
import { Random } from '../../kit/sim/random.ts';
import { ACCESS } from './access.fixture.ts';
import type { Club } from './club.fixture.ts';
import { MARKUP, randomBytes, spoilt } from './values.fixture.ts';

const ODD_PARTS = [
  '%',
  '%00',
  '%E0%A4',
  '..%2F..%2Fpackage.json',
  '__proto__',
  'constructor',
  'x'.repeat(5000),
  encodeURIComponent(MARKUP),
];
const ODD_QUERIES = [
  'world=a&world=b',
  'edition=__proto__',
  'match=constructor',
  'world[a]=1',
  'world=%00',
  'edition=%ff',
];
const ODD_HEADERS = [
  { 'Trigpoint-Edition': '__proto__' },
  { 'Accept-Language': '../..;q=x,*' },
  { 'Content-Type': 'application/json; charset=utf-7' },
  { 'Content-Type': 'multipart/form-data' },
  { 'Content-Type': 'text/plain' },
  { Range: 'bytes=9-1,5-' },
  { Accept: 'text/html' },
];

let callers = 0;
/** As a proxy on this machine would name a new caller, so that one test's calls do not use up another's rate. */
export const newAddress = () => `198.18.${++callers >> 8}.${callers & 255}`;

export function pathOf(club: Club, route: string, odd?: () => string | undefined): string {
  const { under = '', params } = ACCESS[route];
  const usual = {
    world: club.worldId,
    land: club.worldId,
    id: club.courseId,
    game: 'gauntlet',
    room: 'bearing',
    ...params,
  };
  return (
    under +
    route.split(' ')[1].replaceAll(/:(\w+)|\{\*\w+\}/g, (_, name) => odd?.() ?? usual[name] ?? 'score')
  );
}

/** Calls a route of the club's own, with whatever is given in place of what a page would send. */
export function call(club: Club, route: string, given = {}) {
  const {
    session,
    path = pathOf(club, route),
    address = newAddress(),
    headers,
    body = JSON.stringify(ACCESS[route].body),
  } = given;
  return new Promise<{ status: number; text: string; headers }>((resolve, reject) => {
    const all = {
      'Content-Type': 'application/json',
      'X-Forwarded-For': address,
      ...(session && { Authorization: `Bearer ${session.token}` }),
      ...headers,
    };
    request(club.url, { path, method: route.split(' ')[0], headers: all }, (response) =>
      response.toArray().then((chunks) =>
        resolve({
          status: response.statusCode,
          text: Buffer.concat(chunks).toString(),
          headers: response.headers,
        }),
      ),
    )
      .on('error', reject)
      .end(body);
  });
}

/** Bodies that no route takes. */
const badBodies = (random: Random) => [
  { body: '{"name":' },
  { body: randomBytes(random, 300) },
  { body: '['.repeat(2000) + ']'.repeat(2000) },
  { body: '{"name":"a\\u0000b"}' },
  { body: '{"__proto__":{"owner":true}}' },
  { body: gzipSync(Buffer.alloc(1e6, ' ')), headers: { 'Content-Encoding': 'gzip' } },
];

/** Sends one route seeded bad requests. Each must be answered, and none with the server's own failure. */
export async function batterRoute(club: Club, route: string, { seed, rounds, skipsHeavy = false }) {
  const random = new Random(seed, route);
  const { who, body, isHeavy } = ACCESS[route];
  const ask = async (given) => {
    const session = who === 'owner' ? club.owner : await club.guest();
    const answer = await call(club, route, { session, ...given });
    const what = `${route} ${JSON.stringify(given).slice(0, 700)}`;
    expect(
      club.logged.splice(0).filter(({ client }) => !client),
      what,
    ).toEqual([]);
    expect(answer.status, what).toBeLessThan(500);
    if (answer.status >= 400) expect(answer.text, what).not.toContain('node_modules');
    if (answer.text.includes(MARKUP.slice(0, 28)))
      expect(answer.headers['content-type'], what).toContain('json');
    return answer.status;
  };
  if (body)
    for (const given of badBodies(random)) expect(await ask(given), route).toBeGreaterThanOrEqual(400);
  if (isHeavy && skipsHeavy) return;
  for (let round = 0; round < rounds; round++) {
    const isInBody = body && round % 3 > 0;
    if (isInBody) await ask({ body: JSON.stringify(spoilt(body, random)) });
    else {
      const path = pathOf(club, route, () => (random.next() < 0.6 ? random.pick(ODD_PARTS) : undefined));
      const query = random.next() < 0.5 ? `?${random.pick(ODD_QUERIES)}` : '';
      await ask({ path: path + query, headers: random.pick(ODD_HEADERS) });
    }
  }
}
