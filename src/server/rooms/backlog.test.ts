import { setImmediate } from 'node:timers/promises';
import { afterEach, expect, test, vi } from 'vitest';
import { Backlog } from './backlog.ts';

afterEach(() => vi.restoreAllMocks());

test('work waits for its slice, unless its owner catches up, and keeps its order', async () => {
  let nowMs = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => nowMs);
  const done = [];
  const slow = (name) => () => done.push(name) && (nowMs += 5);
  const [ann, bob, cat] = [0, 1, 2].map(() => new Backlog(expect.unreachable));
  ann.add(slow('ann'));
  bob.add(slow('bob'));
  cat.add(slow('cat 1'));
  cat.add(slow('cat 2'));
  expect(done).toEqual([]);
  cat.catchUp();
  await setImmediate();
  expect(done).toEqual(['cat 1', 'cat 2', 'ann']);
  await setImmediate();
  expect(done).toEqual(['cat 1', 'cat 2', 'ann', 'bob']);
});

test('a flood is not stored up, and work that throws stops no other', () => {
  const errors = [];
  const backlog = new Backlog((error) => errors.push(error.message));
  let done = 0;
  backlog.add(() => JSON.parse('{'));
  for (let i = 0; i < 100; i++) backlog.add(() => done++);
  expect(done).toBeGreaterThanOrEqual(84);
  backlog.catchUp();
  expect([done, errors.length]).toEqual([100, 1]);
});
