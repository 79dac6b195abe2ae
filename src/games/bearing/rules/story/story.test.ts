import { describe, expect, test } from 'vitest';
import { catalogue } from '../../../../loader/messages.ts';
import { loadMessages } from '../../../../loader/message-files.ts';
import { howTo } from '../../client/story/directions.ts';
import { answerTo, pagesOf, SmallTalk } from '../../client/story/speech.ts';
import { UNLOCKS } from '../unlocks.ts';
import { testLand } from '../../../../world/format/land.fixture.ts';
import { tileLand } from '../../../../world/format/tiler.ts';
import { generateIsland } from '../../../../world/generate/island.ts';
import { checkStory } from '../../server/check/story.ts';
import { populateBearing } from '../../server/populate/index.ts';
import { settingOf } from '../../server/setting.ts';
import { rulebook } from '../rules.fixture.ts';
import { hurried, startingAt, withLayer } from './story.fixture.ts';

const say = catalogue(loadMessages());
const world = populateBearing(tileLand(generateIsland({ seed: 3, sizeKm: 2 })));
const textOf = (scripts) =>
  scripts.flatMap((script) => pagesOf(say, script).map(({ text }) => text)).join(' ');
const told = ({ heard }, as) =>
  heard.filter((it) => it.type === 'told' && it.as === as).map(({ script }) => script);

/** Talks and jobs are played. What other mechanics decide is put straight into progress. */
async function meetGoal(game, goal) {
  const { play, player, bot } = game;
  const { progress } = player;
  if (goal.kind === 'talk') return game.talk(goal.guide);
  if (goal.kind === 'job') return game.doJob(goal.job);
  if (goal.kind === 'chair') {
    progress.chairInHand = goal.guide;
    return game.talk(goal.guide);
  }
  if (goal.kind === 'survey') progress.surveysDone++;
  if (goal.kind === 'truck') progress.trucksRepaired.push(goal.truck);
  if (goal.kind === 'power') progress.sourcesRepaired.push(goal.source);
  if (goal.kind === 'tower') progress.towersClimbed.push(goal.source);
  if (goal.kind === 'ride') play.happen({ type: 'ride-ended', truck: goal.truck });
  if (goal.kind === 'visit') game.standBy(goal.circle);
  await bot.wait(1);
}

describe.each([0, 1, 2])('with reply %i to everything, and a rejoin after every task', (nth) => {
  test('the story reaches its ending, and has words for every step', async () => {
    const game = hurried(world);
    for (let task = game.task(); task; task = game.task()) {
      expect(howTo(say, task, game.player.progress, '')).not.toMatch(/[{}]/);
      const meeting = await meetGoal(game, task.goal);
      const small =
        meeting && new SmallTalk(say, game.play.layer.guides[task.goal.guide], game.player.progress);
      for (const page of small?.opening(meeting) ?? []) {
        if (!page.question) continue;
        const reply = page.question.replies.at(nth) ?? page.question.replies[0];
        expect(answerTo(say, page, reply)).not.toEqual([]);
        expect(await game.access.act('reply', { question: page.question.key, reply })).toBe(true);
      }
      for (const { pages } of small?.topics(meeting) ?? []) expect(pages[0].text).toMatch(/^[^{}]{10,}$/);
      expect(game.task()?.id).not.toBe(task.id);
      game.rejoin();
    }
    const { progress } = game.player;
    expect(progress.hasEnded).toBe(true);
    expect(progress.tasksDone).toEqual(Object.keys(game.play.layer.story.tasks));
    expect(progress.tasksDone.length).toBeGreaterThanOrEqual(45);
    expect(progress.unlocked.toSorted()).toEqual(UNLOCKS.toSorted());
    expect(told(game, 'set-piece')).toHaveLength(1);
    const epilogue = textOf(told(game, 'epilogue'));
    expect(epilogue).toContain(['by appointment', 'You sign.', 'Nobody had ever told it'][nth]);
    expect(epilogue.includes('M. Mouse')).toBe(nth === 1);
    expect(textOf([await game.access.act('readEpilogue', null)])).toBe(epilogue);
    expect(textOf(await game.access.act('readLog', null))).toContain('It is a stocktake.');
  });
});

test('a ride task needs a ride to its own truck', async () => {
  const game = hurried(startingAt(world, 'first-ride'));
  for (const [truck, task] of [
    [1, 'first-ride'],
    [0, 'sign-for-it'],
  ]) {
    game.play.happen({ type: 'ride-ended', truck });
    await game.bot.wait(1);
    expect(game.task().id).toBe(task);
  }
});

test('walking to a Guide at the far end does in place of a ride', async () => {
  const game = hurried(startingAt(world, 'first-ride'));
  await game.bot.wait(1);
  expect(game.task().id).toBe('first-ride');
  await game.talk(0);
  expect(game.player.progress.tasksDone).toContain('first-ride');
});

test('a small land keeps the jobs that bring in a handset or a hazard, and the check misses any that is gone', () => {
  const { story } = world.layers.bearing.secret;
  const { 'last-job': lastJob, ...tasks } = story.tasks;
  expect(lastJob.goal.kind).toBe('job');
  expect(
    checkStory(
      settingOf(
        withLayer(world, () => ({ story: { ...story, tasks } })),
        rulebook,
      ),
    ),
  ).toEqual(['The task "last-job" was never cast.']);
});

test('hints follow a Guide who has been moved since they were given', async () => {
  const game = hurried(world);
  await game.talk(0);
  const hint = { ...game.player.progress.hints[1], x: 5 };
  const moved = withLayer(world, ({ guides }) => ({ guides: guides.with(1, { ...guides[1], hint }) }));
  game.rejoin(settingOf(moved, rulebook));
  expect(game.player.progress.hints[1].x).toBe(5);
});

test('what was done early is credited, and its scene is not lost', async () => {
  const game = hurried(startingAt(world, 'report-in'));
  const { tasks } = game.play.layer.story;
  await game.doJob(tasks['wireless-job'].goal.job);
  game.player.progress.surveysDone++;
  await game.doJob(0);
  expect(game.task().id).toBe('draw-horn');
  game.player.progress.trucksRepaired.push(0);
  await game.talk(0);
  expect(game.task().id).toBe('find-wireless');
  const { scripts } = await game.talk(1);
  expect(scripts.map(({ scene }) => scene)).toEqual(['wireless', 'click']);
});

test.each([true, false])(
  'a task that is added behind a player does not strand them (cast: %s)',
  async (isCast) => {
    const game = hurried(startingAt(world, 'find-cook'));
    const { setting } = game.play;
    const [story, layer] = [
      structuredClone(setting.story),
      { ...setting.layer, story: structuredClone(setting.layer.story) },
    ];
    story.chapters[0].tasks.push({ id: 'added', goal: { kind: 'talk', role: 'quartermaster' } });
    if (isCast) layer.story.tasks.added = { goal: { kind: 'talk', guide: 0 }, stakes: [] };
    game.rejoin({ ...setting, story, layer });
    expect(game.task().id).toBe(isCast ? 'added' : 'find-cook');
    await game.talk(0);
    expect(game.task().id).toBe('find-cook');
    expect(game.player.progress.stakes).toHaveLength(game.task().stakes.length);
    await game.talk(game.task().goal.guide);
    expect(game.task().id).toBe('cook-chair');
  },
);

test('a task points the way, and gives away no place but its flags', async () => {
  const game = hurried(startingAt(world, 'find-cook'));
  const { goal, stakes } = game.task();
  const { x } = game.play.layer.guides[goal.guide];
  expect(game.player.progress.hints[goal.guide]).toBeDefined();
  expect(game.player.progress.stakes.map(({ id }) => id)).toEqual(stakes);
  expect(JSON.stringify([game.task(), game.heard, game.play.nearby().story])).not.toContain(String(x));
});

test('a reply counts once, and only to a question that was put', async () => {
  const game = hurried(startingAt(world, 'sign-for-it'));
  const reply = (question, choice) => game.access.act('reply', { question, reply: choice });
  expect(await reply('scene.opener.signature', 'own')).toBe(false);
  await game.talk(0);
  expect(await reply('scene.decision.total', 'round')).toBe(false);
  expect(await reply('scene.opener.signature', 'constructor')).toBe(false);
  expect(await reply('scene.opener.signature', 'false-name')).toBe(true);
  expect(await reply('scene.opener.signature', 'own')).toBe(false);
  expect(game.player.progress.choices).toEqual({ signature: 'false-name' });
  expect(textOf(await game.access.act('readLog', null))).toContain('Thank you, Mr Mouse.');
});

test('the last question is put again to a player who walked away from it', async () => {
  const game = hurried(startingAt(world, 'decide'));
  const { guide } = game.task().goal;
  await game.talk(guide);
  expect(await game.access.act('readEpilogue', null)).toBeNull();
  game.rejoin();
  expect((await game.talk(guide)).scripts[0].beats.at(-1).key).toBe('scene.decision.total');
  await game.access.act('reply', { question: 'scene.decision.total', reply: 'round' });
  expect(game.player.progress).toMatchObject({ hasEnded: true, tasks: [] });
  expect((await game.talk(guide)).scripts).toEqual([]);
});

test('an errand that runs out is given again, with more time', async () => {
  const game = hurried(startingAt(world, 'specimen'));
  const { goal, errand } = game.play.layer.story.tasks.specimen;
  const secondsLeft = () => (game.task().until - game.player.clock) / 30;
  expect(secondsLeft()).toBe(errand.seconds);
  expect(game.play.story.isTimed()).toBe(true);
  await game.bot.wait(errand.seconds + 1);
  game.rejoin();
  expect(game.task()).toMatchObject({ hasLapsed: true, goal: { kind: 'talk', guide: errand.from } });
  expect(game.play.story.isTimed()).toBe(false);
  await game.talk(goal.guide);
  expect(game.task().id).toBe('specimen');
  expect(textOf((await game.talk(errand.from)).scripts)).toContain('Here is some more');
  expect(secondsLeft()).toBe(1.5 * errand.seconds);
  await game.talk(goal.guide);
  expect(game.player.progress.tasksDone).toEqual(['specimen']);
});

test('a tin is read once, from beside it, and the diary comes in order', async () => {
  const { stakes, tasks } = world.layers.bearing.secret.story;
  const withPage = (id) => stakes[id].holdsPage;
  const [task, cast] = Object.entries(tasks).findLast(([, { stakes: ids }]) => ids.some(withPage));
  const stake = stakes[cast.stakes.findLast(withPage)];
  const game = hurried(startingAt(world, task));
  const read = (gaze) => game.access.act('readStake', { stake: stake.id, gaze });
  expect(await read(game.bot.facing(stake))).toBe(false);
  expect(await read(game.standBy(stake))).toBe(true);
  expect(await read(game.standBy(stake))).toBe(false);
  expect(told(game, 'note').map(({ scene }) => scene)).toEqual([`diary.${stake.chapter}.1`]);
});

test('a later survey works beside its Guide, however little has been mapped', async () => {
  const [task, { goal }] = Object.entries(world.layers.bearing.secret.story.tasks).findLast(
    ([, it]) => it.sketches,
  );
  const game = hurried(startingAt(world, task));
  game.standBy(game.play.layer.guides[goal.guide]);
  await game.bot.survey();
  expect(game.player.progress.tasksDone).toContain(task);
});

const faultsOf = (land) => checkStory(settingOf(land, rulebook));

test('on a land with no roads, trucks are skipped, and the quartermaster knows it', async () => {
  const plain = populateBearing(tileLand(testLand()));
  const kinds = Object.values(plain.layers.bearing.secret.story.tasks).map(({ goal }) => goal.kind);
  expect(kinds).not.toContain('truck');
  expect(kinds).not.toContain('ride');
  expect(kinds.length).toBeGreaterThanOrEqual(30);
  expect(faultsOf(plain)).toEqual([]);
  const game = hurried(startingAt(plain, 'draw-horn'));
  expect((await game.talk(0)).scripts[0].beats.at(-1).key).toBe('scene.horn.no-roads');
  expect(game.task().id).toBe('find-wireless');
});

test('with too few Guides, one stands in for another', () => {
  const roles = ['colonel', 'doctor', 'chaplain', 'interpreter', 'property', 'director'];
  const people = roles.map((role) => hurried(startingAt(world, `find-${role}`)).task().person);
  expect(people.map(({ standsInFor, character }) => standsInFor ?? character)).toEqual(roles);
  expect(people.some(({ standsInFor }) => standsInFor)).toBe(true);
  expect(people.map(({ character }) => character)).not.toContain('quartermaster');
});

test.each([
  [
    'names a job that is still locked',
    ({ jobs }) => ({ jobs: jobs.map((job) => ({ ...job, handset: 'lattice' })) }),
  ],
  ['names a truck that is not there', ({ transport }) => ({ transport: { ...transport, trucks: [] } })],
  [
    'has no character of their own',
    ({ guides }) => ({ guides: guides.map((it) => ({ ...it, character: 'cook' })) }),
  ],
  ['cannot be walked to', ({ story }) => ({ story: { ...story, stakes: [{ id: 0, x: 5, y: 5, z: 0 }] } })],
  ['was never cast', ({ story }) => ({ story: { ...story, tasks: {} } })],
])('the check finds a story that %s', (cause, change) => {
  expect(faultsOf(withLayer(world, change))).toContainEqual(expect.stringContaining(cause));
});

test('the check passes a sound story', () => {
  expect(faultsOf(world)).toEqual([]);
});
