import { describe, expect, test } from 'vitest';
import { distance } from '../../../../kit/sim/exact-math.ts';
import { fetchChair, findGuide } from '../../bot/guides/index.ts';
import { restOnBench } from '../../bot/views/index.ts';
import { checkGuides } from '../../server/check/guides.ts';
import { checkViews } from '../../server/check/views.ts';
import { newPlay } from '../play.fixture.ts';
import { STILL, tuning } from '../rules.fixture.ts';
import { runBoost } from '../views/boost.ts';
import { meet, populatedIsland, standOver } from './guides.fixture.ts';

const world = populatedIsland();
const { guides, views } = world.layers.bearing.secret;

test('a rescue goes to the last Guide spoken to, and costs the job in hand', () => {
  const { play, player } = newPlay(world);
  meet(play, 1);
  const { x, y } = player.progress.wakeAt;
  player.progress.attempt = { job: 0, markers: [] };
  standOver(play, guides[0]);
  expect(play.act('callForRescue', null)).toBe(true);
  expect([player.walker.x, player.walker.y, player.progress.attempt]).toEqual([x, y, null]);
  expect(distance(player.walker, guides[0])).toBeGreaterThan(100);
});

describe('hints', () => {
  test('come with a meeting, for the neighbours not yet met, and only once', () => {
    const { play, player } = newPlay(world);
    const before = Object.keys(player.progress.hints).map(Number);
    const { neighbours } = guides[0];
    expect(meet(play, 0)).toEqual({
      isFirst: true,
      hinted: neighbours.filter((id) => !before.includes(id)),
      chair: 'missing',
    });
    expect(meet(play, 0)).toMatchObject({ isFirst: false, hinted: [] });
    expect(player.progress.hints[1]).toEqual(guides[1].hint);
    expect(meet(play, 1).hinted).not.toContain(0);
    expect(Object.keys(player.progress.guidePosts)).toEqual(['0', '1']);
    expect([0 in player.progress.hints, 1 in player.progress.hints]).toEqual([false, false]);
    expect(play.guides.hint(1)).toEqual([]);
  });

  test('give away no place of a Guide or a chair', () => {
    const { play, player } = newPlay(world);
    play.guides.hint(...guides.map(({ id }) => id));
    const told = JSON.stringify(player.progress.hints);
    for (const { x, chair } of guides)
      expect([x, chair.x].some((it) => told.includes(`:${it},`))).toBe(false);
  });
});

test('a player knows of the Guides within 600 m, also straight after a teleport, and of only the near chairs', () => {
  const { play } = newPlay(world);
  for (const here of guides) {
    play.moveTo(here);
    const near = guides.filter((it) => distance(it, here) < 600);
    expect(play.nearby().guides.map(({ id, chair, hint }) => [id, chair, hint])).toEqual(
      near.map(({ id, chair }) => [id, distance(chair, here) < 150 ? chair : undefined, undefined]),
    );
  }
});

describe('a chair', () => {
  const take = (play, guide) => play.act('takeChair', { guide, gaze: standOver(play, guides[guide].chair) });

  test('is taken only from within reach, and seats its own Guide for good', () => {
    const { play, player } = newPlay(world);
    for (const guide of [1, 999])
      expect(play.act('takeChair', { guide, gaze: { heading: 0, pitch: 0 } })).toBe(false);
    expect([take(play, 1), take(play, 1)]).toEqual([true, false]);
    expect(play.nearby().guides.find(({ id }) => id === 1).chair).toBeUndefined();
    expect([0, 1, 1].map((id) => meet(play, id).chair)).toEqual(['wrong', 'returned', 'seated']);
    expect(player.progress).toMatchObject({ chairInHand: null, guidesSeated: [1] });
    expect(take(play, 1)).toBe(false);
    expect(take(newPlay(world).play, 1)).toBe(true);
  });

  test('goes back to its place when it is carried off, or another is taken', () => {
    const { play, player } = newPlay(world);
    take(play, 1);
    take(play, 0);
    expect(player.progress.chairInHand).toBe(0);
    play.moveTo(guides.find((it) => distance(it, guides[0]) > tuning.guides.chair.carryM));
    play.step(STILL);
    expect(player.progress.chairInHand).toBeNull();
    expect([take(play, 0), take(play, 1)]).toEqual([true, true]);
  });
});

describe('a bench', () => {
  const sit = (play) => play.act('sit', { bench: 1, gaze: standOver(play, views.benches[1]) });
  const { restSeconds } = tuning.views.bench;

  test('gives its ten views, and after a long rest a boost for 30 minutes', async () => {
    const { play, player, bot } = newPlay(world);
    expect(play.act('sit', { bench: 1, gaze: { heading: 0, pitch: 0 } })).toBeNull();
    expect(sit(play)).toHaveLength(10);
    await bot.wait(restSeconds - 1);
    expect([runBoost(tuning, player), play.live().isTimed]).toEqual([0, true]);
    await bot.wait(1);
    expect(play.views.isTimed()).toBe(false);
    const after = (minutes) => runBoost(tuning, { ...player, clock: player.clock + minutes * 60 * 30 });
    expect([0, 29.9, 30].map(after)).toEqual([0.2, 0.2, 0]);
    expect(player.progress.benches[1], 'a bench in fog would show where the player is').toBeUndefined();
  });

  test.each(['getting up', 'walking off'])('gives nothing after %s', async (how) => {
    const { play, player, bot } = newPlay(world);
    sit(play);
    if (how === 'getting up') play.act('getUp', {});
    else await bot.wait(3, { heading: views.benches[1].heading, forward: 1 });
    await bot.wait(restSeconds);
    expect(player.progress.boostUntil).toBe(0);
  });
});

test('a bot follows hints from Guide to Guide, seats them, and rests', async () => {
  const { play, player, bot } = newPlay(world);
  for (let id = 0, left = 4; left > 0; left--, id = Number(Object.keys(player.progress.hints)[0])) {
    const guide = await findGuide(bot, id);
    await fetchChair(bot, guide);
    expect(play.guides.meet(play.guides.inReach(id, bot.facing(guide))).chair).toBe('returned');
  }
  await restOnBench(bot);
  expect(runBoost(tuning, player)).toBeGreaterThan(0);
  await expect(findGuide(newPlay(world).bot, 7)).rejects.toThrow('no hint');
});

describe('the check', () => {
  const { setting } = newPlay(world).play;
  const faultsIf = (spoil) => {
    const layer = { ...setting.layer, ...structuredClone({ guides: guides.slice(0, 2), views }) };
    for (const guide of layer.guides) guide.neighbours = [1 - guide.id];
    layer.views.benches.length = 1;
    spoil(layer.guides[1], layer.views);
    return [checkGuides, checkViews].flatMap((check) => check({ ...setting, layer })).join(' ');
  };

  test('passes the island', () => {
    expect([...checkGuides(setting), ...checkViews(setting), faultsIf(() => {})]).toEqual(['']);
  });

  test.each([
    ['cannot see the chair', (guide) => (guide.chair.z -= 5)],
    ['shows nothing on the map', (guide) => (guide.hint.photo.pitch = -1.5)],
    ['not in sight of where the photo', (guide) => (guide.hint.photo.x += 100)],
    ["outside the hint's circle", (guide) => (guide.hint.x += 500)],
    ['at the centre', (guide) => Object.assign(guide.hint, { x: guide.x, y: guide.y })],
    ['no hint in return', (guide) => (guide.neighbours = [])],
    ['not standing on dry ground', (guide) => (guide.z += 3)],
    ['Scenic view 0 is buried', (_, { scenic }) => (scenic[0].z = -50)],
    ['has 9 views', (_, { benches }) => benches[0].views.pop()],
  ])('says "%s"', (fault, spoil) => {
    expect(faultsIf(spoil)).toContain(fault);
  });
});
