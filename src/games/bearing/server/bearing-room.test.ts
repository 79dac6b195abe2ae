import { expect, test } from 'vitest';
import { distance } from '../../../kit/sim/exact-math.ts';
import { untilStatus } from '../../../server/server.fixture.ts';
import { tileLand } from '../../../world/format/tiler.ts';
import { generateIsland } from '../../../world/generate/island.ts';
import { structureInSight } from '../../../world/ground/sight.ts';
import { eyeOf } from '../rules/reach.ts';
import { clearMarkers, punch, takeJob } from '../bot/jobs/index.ts';
import { talkTo } from '../bot/story/talk.ts';
import { pack } from '../../../world/ground/commands.ts';
import { ROOM_NAME } from '../rules/protocol.ts';
import { STILL } from '../rules/rules.fixture.ts';
import { startBearing, until } from './bearing.fixture.ts';
import { populateBearing } from './populate/index.ts';

const world = populateBearing(tileLand(generateIsland({ seed: 3, sizeKm: 2 })));
const { camp, guides, jobs, transport } = world.layers.bearing.secret;

const circling = (step) => ({ ...STILL, heading: step / 5, forward: 1 });

async function saved(session) {
  session.flush();
  await until(() => session.isSaved);
}

test('a bot surveys, does the job, and finds it all there after a restart', async () => {
  const { server, join } = await startBearing(world);
  const { account, session, bot, guide, player } = await join();
  expect((await bot.survey()).gainedM2).toBeGreaterThan(100_000);
  await talkTo(bot, guide);
  await takeJob(bot, guide, 0);
  const [marker] = player.progress.attempt.markers.toSorted(
    (a, b) => distance(a, guide) - distance(b, guide),
  );
  expect(await punch(bot, marker, 1)).toBe('wrong-number');
  await clearMarkers(bot);
  const { report } = await talkTo(bot, guide);
  expect(report.points).toMatchObject({ markers: 300, wrongNumbers: 25 });
  expect(report.track.lengthM).toBeGreaterThan(jobs[0].tourM - 20);
  session.edit({ add: { id: 1, kind: 'pencil', points: [1, 2, 3, 4] } });
  await saved(session);
  session.link.close();

  await server.restart();
  const back = await join(account);
  expect(back.player.progress).toEqual(player.progress);
  expect(back.player.progress.bestScores).toEqual({ 0: report.points.total });
  expect(back.player.walker).toEqual(player.walker);
  expect(back.player.fog.toBytes()).toEqual(player.fog.toBytes());
  expect(back.session.pencil.value).toHaveLength(1);
  expect(server.logged).toEqual([]);
});

test('at 400 ms the server never corrects an honest walker', async () => {
  const { join } = await startBearing(world);
  const { session, player } = await join(undefined, { lag: { roundTripMs: 400, jitterMs: 200 } });
  for (let i = 0; i < 600; i++) session.step({ ...circling(i / 20), run: true, jump: i % 50 === 0 });
  const predicted = { ...player.walker };
  await saved(session);
  expect(player.walker).toEqual(predicted);
});

test('what is walked and drawn while the link is down arrives when it is back', async () => {
  const { server, join } = await startBearing(world);
  const { account, session, player } = await join();
  const restarted = server.restart();
  await untilStatus(session.link, 'reconnecting');
  for (let i = 0; i < 300; i++) session.step(circling(i));
  session.edit({ add: { id: 1, kind: 'bearing', points: [1, 2, 3, 4] } });
  expect(await session.act('cancelSurvey', null)).toBeUndefined();
  const predicted = { ...player.walker };
  await restarted;
  await saved(session);

  const other = await join(account);
  expect(other.player.walker).toEqual(predicted);
  expect(other.session.pencil.value).toEqual([{ id: 1, kind: 'bearing', points: [1, 2, 3, 4] }]);
});

test('a far marker, a far Guide and a false survey are refused, and no secret is told early', async () => {
  const { server, join } = await startBearing(world);
  const link = server.link(ROOM_NAME, await server.guest());
  const heard = [];
  link.on('welcome', (payload) => heard.push(payload));
  await until(() => heard.length === 1);
  const far = [...guides, ...transport.trucks].filter((it) => distance(it, camp) > 600);
  const { session, bot, guide, player } = await join();
  const gaze = { heading: camp.heading, pitch: 0 };
  expect(await session.act('talk', { guide: guide.id, gaze })).toBeNull();
  expect(await session.act('takeJob', { job: 0, gaze })).toBe(false);
  const { structure } = (await bot.survey()).sightings[0];
  await talkTo(bot, guide);
  await takeJob(bot, guide, 0);
  const { markers } = player.progress.attempt;
  expect(far.length).toBeGreaterThan(2);
  for (const { x } of [...far, ...markers]) expect(JSON.stringify(heard)).not.toContain(`"x":${x},`);

  expect(await session.act('punch', { number: markers[0].number, gaze: bot.facing(markers[0]) })).toBe(
    'no-marker',
  );
  expect((await talkTo(bot, guide)).report).toBeNull();
  const mark = (it, at = it) =>
    session.act('mark', { structure: { id: it.id, x: it.x, y: it.y }, mark: { x: at.x, y: at.y } });
  const hidden = session.field.solids.ground
    .structuresIn({ west: 0, south: 0, east: 2000, north: 2000 })
    .find((it) => !structureInSight(session.field.solids, eyeOf(player.walker), it));
  for (const outcome of [
    await mark({ id: 123_456, x: -5, y: 1e6 }),
    await mark(hidden),
    await mark(structure, { x: -900, y: 0 }),
  ])
    expect(outcome).toHaveProperty('refused');
  expect(player.progress).toMatchObject({ surveysDone: 1, firstSighting: null });
  expect(server.logged).toEqual([]);
});

test('a client that sends five minutes of walking at once is given one', async () => {
  const { server } = await startBearing(world);
  const link = server.link(ROOM_NAME, await server.guest());
  let news;
  for (const name of ['welcome', 'saved']) link.on(name, (payload) => (news = payload));
  await until(() => news);
  const commands = Array.from({ length: 100 }, (_, step) => pack(circling(step)));
  for (let first = 0; first < 9000; first += 100) link.send('walk', { first, commands });
  await until(() => news.step === 9000);
  expect(news.clock / 30).toBeGreaterThan(60);
  expect(news.clock / 30).toBeLessThan(85);
});

test('players see each other, walk through each other, and keep their own progress', async () => {
  const { join } = await startBearing(world);
  const [one, two] = [await join(), await join()];
  await one.bot.survey();
  await talkTo(one.bot, one.guide);
  await two.bot.walkTo(one.player.walker);
  expect(distance(one.player.walker, two.player.walker)).toBeLessThan(0.8);
  await until(() => two.session.passersby.value[0]?.[2] === Math.round(100 * one.player.walker.x));
  expect(two.player.progress).toMatchObject({ surveysDone: 0, guidesMet: [] });
  expect(two.player.fog.revealedArea).toBeLessThan(one.player.fog.revealedArea);
  one.session.link.close();
  await until(() => two.session.passersby.value.length === 0);
});
