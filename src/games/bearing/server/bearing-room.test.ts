import { expect, test } from 'vitest';
import { distance } from '../../../kit/sim/exact-math.ts';
import { untilStatus } from '../../../server/server.fixture.ts';
import { tileLand } from '../../../world/format/tiler.ts';
import { generateIsland } from '../../../world/generate/island.ts';
import { ROOM_NAME } from '../rules/protocol.ts';
import { STILL } from '../rules/rules.fixture.ts';
import { startBearing, until } from './bearing.fixture.ts';
import { populateBearing } from './populate/index.ts';

const world = populateBearing(tileLand(generateIsland({ seed: 3, sizeKm: 2 })));
const { camp, jobs } = world.layers.bearing.secret;

const circling = (step) => ({ ...STILL, heading: step / 5, forward: 1 });

async function saved(session) {
  session.flush();
  await until(() => session.isSaved);
}

test('a bot surveys, does the job, and finds it all there after a restart', async () => {
  const { server, join } = await startBearing(world);
  const { account, session, bot, guide, player } = await join();
  expect((await bot.survey()).gainedM2).toBeGreaterThan(100_000);
  await bot.takeJobFrom(guide);
  const [marker] = player.progress.attempt.markers.toSorted(
    (a, b) => distance(a, guide) - distance(b, guide),
  );
  expect(await bot.punch(marker, 1)).toBe('wrong-number');
  const report = await bot.finishJobFor(guide);
  expect(report.points).toMatchObject({ markers: 500, wrongNumbers: 25 });
  expect(report.track.lengthM).toBeGreaterThan(jobs[0].tourM - 20);
  session.edit({ add: { id: 1, kind: 'pencil', points: [1, 2, 3, 4] } });
  await saved(session);
  session.link.close();

  await server.restart();
  const back = await join(account);
  expect(back.player.progress).toEqual(player.progress);
  expect(back.player.progress.bestScores).toEqual({ 1: report.points.total });
  expect(back.player.walker).toEqual(player.walker);
  expect(back.player.fog.toBytes()).toEqual(player.fog.toBytes());
  expect(back.session.pencil.value).toHaveLength(1);
  expect(server.logged).toEqual([]);
});

test('under lag the server never corrects an honest walker', async () => {
  const { join } = await startBearing(world);
  const { session, player } = await join(undefined, { lag: { roundTripMs: 500, jitterMs: 200 } });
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

test('nothing is earned from a distance, and no marker is told before its job', async () => {
  const { server, join } = await startBearing(world);
  const link = server.link(ROOM_NAME, await server.guest());
  const heard = [];
  for (const name of ['welcome', 'guides']) link.on(name, (payload) => heard.push(payload));
  await until(() => heard.length === 2);
  for (const { x, y } of jobs[0].places) expect(JSON.stringify(heard)).not.toContain(`"x":${x},"y":${y}`);

  const { session, bot, guide, player } = await join();
  const gaze = { heading: camp.heading, pitch: 0 };
  expect(await session.act('talk', { guide: guide.id, gaze })).toBeNull();
  expect(await session.act('takeJob', { job: 1, gaze })).toBe(false);
  await bot.takeJobFrom(guide);
  const { number } = player.progress.attempt.markers[0];
  expect(await session.act('punch', { number, gaze })).toBe('no-marker');
  expect((await bot.talkTo(guide)).report).toBeNull();
  const structure = { id: 123_456, x: -5, y: 1e6 };
  expect(await session.act('mark', { structure, mark: structure })).toEqual({ refused: 'out-of-sight' });
  await session.act('abandonJob', null);
  expect(player.progress.attempt).toBeNull();
  expect(server.logged).toEqual([]);
});

test('players see each other, walk through each other, and keep their own progress', async () => {
  const { join } = await startBearing(world);
  const [one, two] = [await join(), await join()];
  await one.bot.survey();
  await one.bot.talkTo(one.guide);
  await two.bot.walkTo(one.player.walker);
  expect(distance(one.player.walker, two.player.walker)).toBeLessThan(0.8);
  await until(() => two.session.passersby.value[0]?.[2] === Math.round(100 * one.player.walker.x));
  expect(two.player.progress).toMatchObject({ surveysDone: 0, guidesMet: [] });
  expect(two.player.fog.revealedArea).toBeLessThan(one.player.fog.revealedArea);
  one.session.link.close();
  await until(() => two.session.passersby.value.length === 0);
});
