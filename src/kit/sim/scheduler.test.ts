import { expect, test } from 'vitest';
import { Scheduler } from './scheduler.ts';

/** Each step of the work takes one millisecond, and logs its name. */
function rig() {
  const log = [];
  const scheduler = new Scheduler(() => log.length);
  const steps = (name, count, pause) =>
    function* () {
      for (let i = 0; i < count; i++) {
        log.push(name);
        yield pause;
      }
      return name;
    };
  const frame = (budgetMs) => {
    const before = log.length;
    expect(scheduler.advance(budgetMs)).toBe(log.length - before);
    return log.slice(before).join('');
  };
  return { scheduler, steps, frame };
}

test('equals take turns within the budget, carrying on from the frame before, and higher priority goes first', () => {
  const { scheduler, steps, frame } = rig();
  const jobs = ['a', 'b', 'c'].map((name) => scheduler.add({ run: steps(name, 3) }));
  expect([frame(2), frame(0), frame(2)]).toEqual(['ab', 'c', 'ab']);
  scheduler.add({ priority: 1, run: steps('U', 2) });
  expect([frame(3), frame(Infinity), scheduler.size]).toEqual(['UUc', 'abc', 0]);
  expect(jobs.map(({ status, result }) => `${status} ${result}`)).toEqual(['done a', 'done b', 'done c']);
});

test('work waits for its condition, then runs until done even if that no longer holds', () => {
  const { scheduler, steps, frame } = rig();
  let isOpen = false;
  const job = scheduler.add({ when: () => isOpen, run: steps('a', 3, 'frame') });
  expect([frame(9), job.status]).toEqual(['', 'waiting']);
  isOpen = true;
  expect(frame(9)).toBe('a');
  isOpen = false;
  scheduler.add({ run: steps('b', 2, () => job.status === 'done') });
  expect([frame(9), frame(9), frame(9), frame(9)]).toEqual(['ab', 'a', 'b', '']);
});

test('cancelling runs finally blocks, from outside or from within', () => {
  const { scheduler, frame } = rig();
  const tidied = [];
  const jobs = [0, 1].map((i) =>
    scheduler.add({
      *run() {
        try {
          if (i === 1) jobs[1].cancel();
          for (;;) yield 'frame';
        } finally {
          tidied.push(i);
        }
      },
    }),
  );
  frame(9);
  scheduler.clear();
  expect([tidied, jobs.map(({ status }) => status), scheduler.size]).toEqual([
    [1, 0],
    ['cancelled', 'cancelled'],
    0,
  ]);
});

test('an error is passed on, and ends only its own job', () => {
  const { scheduler, steps, frame } = rig();
  const failing = scheduler.add({ when: () => JSON.parse('{'), run: steps('x', 1) });
  scheduler.add({ run: steps('a', 2) });
  expect(() => frame(9)).toThrow(SyntaxError);
  expect([failing.status, frame(9)]).toEqual(['failed', 'aa']);
});

test('bad arguments are named', () => {
  const { scheduler } = rig();
  expect(() => new Scheduler(5)).toThrow('now must');
  expect(() => scheduler.add({})).toThrow('work.run must');
  expect(() => scheduler.advance(-1)).toThrow('budgetMs must');
  scheduler.add({ run: () => true });
  expect(() => scheduler.advance(1)).toThrow('work.run must be a generator');
});
