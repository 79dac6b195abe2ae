import { describe, expect, test } from 'vitest';
import { clearMarkers, punch as walkAndPunch } from '../../bot/jobs/index.ts';
import { Play } from '../play.ts';
import { newGame, STILL, tower, tuning } from '../rules.fixture.ts';
import { step } from '../step.ts';
import { atGuideWith, onJob } from './jobs.fixture.ts';
import { nextStep } from './next-step.ts';
import { runCap } from './running.ts';
import { shimmerInReach } from './shimmers.ts';

const AHEAD = { heading: 0, pitch: 0 };
const types = (heard) => heard.map(({ type }) => type);

describe('a marker', () => {
  test('needs its own number, and a wrong one is counted', async () => {
    const {
      punch,
      attempt,
      markers: [one, other],
    } = await onJob('map');
    expect(await punch(one, other.number)).toBe('wrong-number');
    expect(await punch(one)).toBe('cleared');
    expect(await punch(one)).toBe('no-marker');
    expect([attempt.wrongNumbers, one.cleared, other.cleared]).toEqual([1, true, false]);
  });

  test('must be near and looked at, though not exactly', async () => {
    const {
      access,
      standBy,
      markers: [marker],
    } = await onJob('map');
    const punch = (heading) => access.act('punch', { number: marker.number, gaze: { heading, pitch: 0 } });
    standBy(marker, 6);
    expect(await punch(0)).toBe('no-marker');
    standBy(marker, 3);
    expect([await punch(Math.PI), await punch(1), await punch(0.3)]).toEqual([
      'no-marker',
      'no-marker',
      'cleared',
    ]);
  });

  test('cannot be reached through a wall', () => {
    const reach = ({ field, player }) =>
      shimmerInReach(field, player, AHEAD, [{ id: 0, x: 3000, y: 3003, z: 10 }]);
    expect(reach(newGame())).toBeDefined();
    expect(reach(newGame({ structures: [tower(1, 0, 5)] }))).toBeUndefined();
  });
});

describe('the score', () => {
  test('comes once all is cleared, with the track that was walked, and is kept to be seen again', async () => {
    const { play, bot, guide, progress, markers, player } = await onJob('map');
    await walkAndPunch(bot, markers[0], 1);
    expect(play.jobs.report(guide)).toBeNull();
    await clearMarkers(bot);
    expect(nextStep(progress.attempt, player.fog).key).toBe('bearing.job.next.report');
    await bot.walkTo({ x: guide.x, y: guide.y + 600 });
    await bot.walkTo(guide);
    const report = play.jobs.report(guide);
    const route = Math.round((250 * 1.3 * 663) / report.track.lengthM);
    expect(report.track.lengthM).toBeGreaterThan(1300);
    expect(Math.max(...report.track.points.filter((_, i) => i % 2))).toBeCloseTo(guide.y + 600, -1);
    expect(report.points).toMatchObject({ markers: 300, wrongNumbers: 25, route, total: 275 + route });
    expect(progress).toMatchObject({ attempt: null, bestScores: { 1: 275 + route }, lastReport: report });
  });

  test('of a worse attempt leaves the best standing, and a better adds only its gain', async () => {
    const { take, punch, finish, play, progress } = await onJob('map');
    const attempt = async (wrongNumbers) => {
      await take(1, true);
      for (let i = 0; i < wrongNumbers; i++) await punch(play.jobs.markers[0], 1);
      return [(await finish()).earlierBest, progress.bestScores[1], progress.jobScore];
    };
    expect(await attempt(1)).toEqual([null, 525, 525]);
    expect(await attempt(99)).toEqual([525, 525, 525]);
    expect(await attempt(0)).toEqual([525, 550, 550]);
  });

  test('raises the running cap to 1.7, and boots help', () => {
    const cap = (jobScore, ...unlocked) => runCap(tuning, { jobScore, unlocked });
    const caps = [cap(0), cap(0, 'boots'), cap(15_000), cap(60_000), cap(1e6, 'boots')];
    expect(caps).toEqual([1.2, 1.3, 1.45, 1.7, 1.7].map((each) => expect.closeTo(each, 9)));
  });
});

describe('a limit', () => {
  test("follows the attempt's tour", async () => {
    const limitFor = async (tourM) => (await onJob('map', { isTimed: true, tourM })).attempt.limitSeconds;
    expect([await limitFor(663), await limitFor(2000)]).toEqual([330, 870]);
  });

  test.each([
    [329, 150, 0],
    [340, -90, 1],
  ])('after %i s is worth %i points', async (seconds, time, alarms) => {
    const { bot, play, finish, heard } = await onJob('map', { isTimed: true });
    await bot.wait(seconds);
    expect(play.jobs.isTimed()).toBe(alarms === 0);
    expect(types(heard).filter((type) => type === 'job-late')).toHaveLength(alarms);
    expect(await finish()).toMatchObject({ isLate: alarms > 0, points: { time, total: 550 + time } });
  });
});

describe('an attempt', () => {
  test('is set aside for another job, and resumed after a rejoin', async () => {
    const { play, take, punch, guide, player } = atGuideWith({ handset: 'meter' }, {});
    play.unlock('meter');
    await take(1);
    await punch(play.jobs.markers[0]);
    const before = structuredClone([player.progress.attempt, play.jobs.markers]);
    expect(await take(1), 'a second press must not wipe it').toBe(false);
    await take(2);
    const again = new Play(play.setting, player, structuredClone(play.secrets()));
    expect(again.jobs.offers(guide).map(({ left }) => left)).toEqual([null, 2, 3]);
    again.jobs.take(play.layer.jobs[1]);
    expect([player.progress.attempt, again.jobs.markers]).toEqual(before);
  });

  test('is lost if it is abandoned, or is timed and left for another', async () => {
    const { play, take, access, guide } = atGuideWith({ isTimed: true }, {});
    await take(1);
    await take(2);
    await access.act('abandonJob', null);
    expect(play.jobs.offers(guide).map(({ left }) => left)).toEqual([null, null, null]);
  });

  test('says what to do about circles in the fog', async () => {
    const { attempt, player, markers } = await onJob('map');
    expect(nextStep(attempt, player.fog)).toEqual({ key: 'bearing.job.next.markers', count: 3 });
    markers[0].y += 500;
    expect(nextStep(attempt, player.fog).key).toBe('bearing.job.next.markers-in-fog');
  });

  test('keeps a very long track small, with its ends', async () => {
    const { play, player } = await onJob('map');
    const { x, y } = player.walker;
    for (let i = 0; i < 60_000; i++)
      step(play.field, player, { ...STILL, heading: i / 150, forward: 1, run: true });
    expect(player.track.lengthM).toBeGreaterThan(10_000);
    expect(player.track.points.length).toBeLessThanOrEqual(4000);
    expect(player.track.points.slice(0, 2)).toEqual([x, y].map((at) => expect.closeTo(at, -0.3)));
  });
});

describe('a locked job', () => {
  test('is listed with its reason, and refused', async () => {
    const { play, guide, take } = atGuideWith(
      { handset: 'finder' },
      { hazard: 'thorn' },
      { hazard: 'guard' },
      { afterJobs: 2 },
      {},
    );
    expect(play.jobs.offers(guide).map(({ id, lock }) => [id, lock])).toEqual([
      [0, null],
      [5, null],
      [1, { needs: 'finder' }],
      [2, { needs: 'pylons' }],
      [3, { needs: 'guards' }],
      [4, { jobsToGo: 2 }],
    ]);
    for (const job of [1, 2, 3, 4, 99]) expect(await take(job)).toBe(false);
  });

  test('is announced when it opens, if its Guide is known, and flagged until they are seen', async () => {
    const { play, bot, guide, take, finish, heard, progress } = atGuideWith(
      {},
      { handset: 'meter' },
      { handset: 'finder' },
      { afterJobs: 1 },
    );
    const news = () => heard.filter(({ type }) => type === 'new-work').length;
    play.unlock('meter');
    await take(1);
    expect(news()).toBe(0);
    play.guides.meet(guide);
    play.unlock('finder');
    await bot.step();
    expect([news(), progress.newWork]).toEqual([1, [expect.objectContaining({ guide: guide.id })]]);
    await take(1, true);
    await finish();
    expect(await take(4)).toBe(true);
    expect([news(), progress.newWork]).toEqual([2, []]);
  });
});

test('a diver is warned at each tenth from half a breath, and wakes by the last Guide', () => {
  const { field, player } = newGame({ height: (_x, y) => Math.max(-30, Math.min(10, 3030 - y)) });
  player.progress.wakeAt = { x: 3000, y: 3008, z: 10, heading: 0 };
  const events = [];
  for (let i = 0; i < 9000 && events.at(-1)?.[0] !== 'blacked-out'; i++) {
    const event = step(field, player, { ...STILL, forward: 1, pitch: -1 });
    if (event) events.push([event, Number(player.walker.breath.toFixed(1))]);
  }
  expect(events).toEqual([
    ...[0.5, 0.4, 0.3, 0.2].map((left) => ['short-of-breath', left]),
    ['blacked-out', 1],
  ]);
  expect(player.walker).toMatchObject({ x: 3000, y: 3008, medium: 'ground' });
});
