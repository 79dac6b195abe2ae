import { afterAll, beforeAll, expect, test } from 'vitest';
import { startTestServer } from '../../../../server/server.fixture.ts';
import { courseThrough } from '../../../../world/course/course.fixture.ts';
import { testLand } from '../../../../world/format/land.fixture.ts';
import { tileLand } from '../../../../world/format/tiler.ts';
import { recordAlong } from '../../rules/analysis/record.fixture.ts';
import { addDeskRoutes } from './routes.ts';
import { standingIds, standingRequest } from './standing.ts';
import { DeskStore } from './store.ts';

const SLOW = 120_000;
const spots = Array.from({ length: 144 }, (_, i) => ({
  kind: 'boulder',
  x: 40 + 55 * (i % 12) + 9 * (i % 3),
  y: 40 + 55 * Math.floor(i / 12) + 4 * (i % 5),
  size: 1.5,
}));
const world = tileLand(testLand({ widthM: 700, heightM: 700, height: () => 20, spots }));
const course = courseThrough([
  [100, 100],
  [300, 100],
  [300, 300],
  [100, 300],
]);
const straight = course.stops.slice(1).map(({ x, y }, leg) => ({
  points: [course.stops[leg].x, course.stops[leg].y, x, y],
  times: [0, 50],
  seconds: 50,
}));

let server, store;
const call = (path, who, body) =>
  server.api(`/api/games/orienteering${path.replace('~', `/worlds/${server.worldId}`)}`, who, body);
const save = async (who) => (await call('~/courses', who, { courses: [course] })).body.ids[0];

beforeAll(async () => {
  const start = (services) => addDeskRoutes(services, (store = new DeskStore(services)));
  server = await startTestServer({ world, games: [{ id: 'orienteering', start }] });
});
afterAll(() => server.close());

test('a guest’s course is found only by its link, and an owner’s is listed for all', async () => {
  const [ann, bob, coach] = [await server.guest(), await server.guest(), await server.guest()];
  await server.api('/api/owners/claim', coach, { key: server.ownerLink().split('=')[1] });
  const [own, club] = [await save(ann), await save(coach)];
  expect((await call('~', bob)).body).toMatchObject({ club: [{ id: club, lengthM: 600 }], mine: [] });
  expect((await call('~', ann)).body.mine).toMatchObject([{ id: own, isYours: true }]);
  expect((await call(`~/courses/${own}`, bob)).body).toMatchObject({ course, isYours: false });
  expect((await call('/remove', bob, { id: own })).body.error).toBe('not-yours');
  await call('/remove', coach, { id: own });
  expect((await call(`~/courses/${own}`, bob)).status).toBe(404);
  const off = courseThrough([
    [100, 100],
    [9000, 100],
    [100, 300],
  ]);
  expect((await call('~/courses', ann, { courses: [off] })).body.error).toBe('course-off-the-map');
});

test('valid runs are ranked by drill, and a run outlasts its course and a restart', async () => {
  const [ann, bob] = [await server.guest(), await server.guest()];
  const courseId = await save(ann);
  const keep = ({ account }, how) =>
    store.keep({ courseId, account, startedAt: 0, record: recordAlong(course, straight, how) });
  const slow = await keep(ann, { pace: 1.2 });
  const fast = await keep(bob, { pace: 1.1 });
  for (const how of [{ verdict: 'mispunch' }, { isAided: true }, { drill: 'memory' }]) await keep(ann, how);
  const { top } = (await call(`/boards/${courseId}:none`, ann)).body;
  expect(top.map(({ figures }) => figures.runId)).toEqual([fast, slow]);
  expect((await call(`~/courses/${courseId}/runs`, bob)).body).toHaveLength(5);
  await call('/remove', ann, { id: courseId });
  await server.restart();
  expect((await call(`/runs/${fast}`, ann)).body).toMatchObject({ course, record: { verdict: 'ok' } });
  expect((await call('~', bob)).body.runs).toMatchObject([{ id: fast }]);
});

test('each day has its own course, and no other day’s can be asked for', () => {
  const [header, noon] = [{ hash: 'abc', landKm2: 4 }, Date.UTC(2030, 4, 17, 12)];
  const [today, tomorrow] = [0, 1].map((days) => standingIds('abc', noon + days * 86_400_000).today);
  const seedAt = (id, days) => standingRequest(id, header, noon + days * 86_400_000, String)?.seed;
  expect(seedAt(today, 0)).toBe(seedAt(today, 1));
  expect(seedAt(tomorrow, 1)).not.toBe(seedAt(today, 0));
  expect([seedAt(tomorrow, 0), seedAt(today, 2)]).toEqual([undefined, undefined]);
});

test(
  'courses are set and printed in another process, which says what it cannot do',
  async () => {
    const ann = await server.guest();
    const path = `~/courses/${(await call('~', ann)).body.standing.first}`;
    const [first, again] = await Promise.all([call(path, ann), call(path, ann)]);
    expect(first.body).toMatchObject({ difficulty: 'easy', name: 'Your first course' });
    expect(again.body).toEqual(first.body);
    const { pdf, ...sheet } = (await call('~/print', ann, { course })).body;
    expect([atob(pdf).slice(0, 5), sheet]).toEqual(['%PDF-', { scale: 10_000, paper: 'A4' }]);
    const wish = { name: 'Far', lengthM: 1000, difficulty: 'easy', format: 'line', near: { x: -5, y: 0 } };
    expect((await call('~/generate', ann, wish)).body.values.cause).toContain('off the land');
  },
  SLOW,
);
