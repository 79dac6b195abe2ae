import { expect, test } from 'vitest';
import { loadMessages } from '../../../loader/message-files.ts';
import { POOLS, STANDINGS } from '../client/story/speech.ts';
import { rulebook } from '../rules/rules.fixture.ts';
import { STORY_KIND } from '../rules/story/kind.ts';

const messages = loadMessages();

function faultsAfter(edit) {
  const book = structuredClone(rulebook.story);
  const tasks = Object.fromEntries(book.chapters.flatMap((it) => it.tasks).map((task) => [task.id, task]));
  edit(tasks, book);
  const faults = [];
  STORY_KIND.check(book, {
    fault: (_, cause) => faults.push(cause),
    report: (findings) => faults.push(...findings.map(({ cause }) => cause)),
    needMessage: (_, key) => key in messages || faults.push(`No ${key}`),
  });
  return faults;
}

test.each([
  ['the third "talk" running.', (tasks) => (tasks['witness-job'].goal.kind = 'talk')],
  [
    'the third "talk" running on a land with no roads.',
    (tasks) => (tasks['wireless-job'].goal.kind = 'talk'),
  ],
  ['needs "meter", which no earlier task unlocks', (tasks) => delete tasks['find-scientist'].do],
  ['rides between trucks that no earlier tasks repair', (tasks) => (tasks['first-ride'].goal.from = 5)],
  ['must follow a task with a Guide', (tasks) => (tasks['doctor-job'].goal = { kind: 'visit' })],
  ['no remembered question of its scene', (tasks) => (tasks.decide.goal.until = 'lunch')],
  ['The last task must end the story.', (tasks) => delete tasks.decide.do],
  ['has the reply "maybe"', (_, book) => book.scenes.epilogue.push({ say: 'wren', if: { total: 'maybe' } })],
  ['No scene.arrival.missing', (_, book) => book.scenes.arrival.push('missing')],
  ['No guide.stranger.hello', (_, book) => book.extras.town.push('stranger')],
  ['can never fire', (_, book) => book.triggers.push({ id: 'loop', needs: ['loop'] })],
])('the check finds: %s', (cause, edit) => {
  expect(faultsAfter(edit)).toContainEqual(expect.stringContaining(cause));
});

test('the shipped story passes', () => {
  expect(faultsAfter(() => {})).toEqual([]);
});

test('there is a character for each of 157 Guides, and no two share a name, a post or a line', () => {
  const lines = Object.entries(messages).filter(([key]) => key.startsWith('guide.'));
  expect(lines.filter(([key]) => key.endsWith('.name')).length).toBeGreaterThanOrEqual(157);
  expect(lines.map(([, text]) => text).filter((text, i, all) => all.indexOf(text) !== i)).toEqual([]);
});

test('every pool of small talk is as large as the code takes it to be', () => {
  const { news, ...pools } = { ...POOLS, standing: STANDINGS.length };
  for (const chapter of [...rulebook.story.chapters.map(({ id }) => id), 'after'])
    pools[`news.${chapter}`] = news;
  for (const [pool, count] of Object.entries(pools)) {
    const start = `bearing.conversation.${pool}.`;
    const numbers = Object.keys(messages).flatMap(
      (key) => (key.startsWith(start) && /^\d+/.exec(key.slice(start.length))) || [],
    );
    expect([pool, [...new Set(numbers)].map(Number)]).toEqual([pool, [...Array(count).keys()]]);
  }
});

test('speeches are short', () => {
  const pages = Object.entries(messages).flatMap(([key, text]) =>
    /^(scene|diary|guide)\./.test(key) ? text.split('\n') : [],
  );
  expect(pages.filter(({ length }) => length > 240)).toEqual([]);
});
