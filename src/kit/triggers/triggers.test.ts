import { expect, test, vi } from 'vitest';
import { Triggers } from './index.ts';

/** `say` logs its text with the time. */
function play(content, { conditions = {}, actions = {}, events, ...options } = {}) {
  const say = {
    run: (text, world, { run }) => world.log.push(`${text}@${Math.round(run.time * 100) / 100}`),
  };
  const given = Array.isArray(content) ? { triggers: content } : content;
  const triggers = new Triggers(given, { conditions, actions: { say, ...actions }, events });
  const world = { log: [] };
  const run = triggers.start(world, options);
  run.tick(0);
  return { run, world, log: world.log };
}
const saying = (id, fields) => ({ id, do: [{ say: id }], ...fields });
const ticks = (run, seconds) => Array.from({ length: seconds * 30 }, () => run.tick(1 / 30));

test('one event never both begins a task and ends it', () => {
  const talk = { event: { name: 'talked', with: { to: 'Ada' } } };
  const { run, log } = play([saying('a', { when: talk }), saying('b', { needs: ['a'], when: talk })]);
  run.raise('talked', { to: 'Bo' });
  run.raise('talked', { to: 'Ada', about: 'maps' });
  expect(log).toEqual(['a@0']);
  run.raise('talked', { to: 'Ada' });
  expect(log).toEqual(['a@0', 'b@0']);
});

test('delays, repeats and intervals keep time at 30 ticks a second', () => {
  const { run, log } = play([
    saying('late', { delay: 1.5 }),
    saying('thrice', { when: { after: 1 }, repeat: 3 }),
    saying('burn', { when: { variable: { name: 'hot' } }, every: 2 }),
  ]);
  ticks(run, 3);
  expect(log.splice(0)).toEqual(['thrice@1', 'late@1.5', 'thrice@2', 'thrice@3']);
  run.set('hot', true);
  ticks(run, 3);
  run.set('hot', false);
  run.set('hot', true);
  ticks(run, 1);
  run.set('hot', false);
  ticks(run, 5);
  expect(log).toEqual(['burn@3', 'burn@5', 'burn@7']);
});

test('a count starts when its trigger goes live, and afresh after each firing', () => {
  const { run, log } = play([
    saying('begin', { when: { event: 'go' } }),
    saying('pair', { needs: ['begin'], when: { times: { count: 2, of: { event: 'hit' } } }, repeat: true }),
    saying('ever', { needs: ['begin'], when: { happened: 'hit' } }),
  ]);
  for (const event of ['hit', 'go', 'hit', 'hit', 'hit']) run.raise(event);
  expect(log).toEqual(['begin@0', 'ever@0', 'pair@0']);
  expect(run.explain('pair').when.progress).toEqual({ done: 1, of: 2 });
});

test('a missed deadline is "never", and a reset gives another try without dooming what follows', () => {
  const errand = { when: { all: [{ event: 'arrived' }, { not: { after: 60 } }] } };
  const next = saying('next', { needs: ['errand'], ifNever: [{ say: 'lost' }] });
  const once = play([saying('errand', errand), next]);
  once.run.tick(100);
  expect(once.log).toEqual(['lost@60']);
  expect(once.run.explain('next').reason).toBe('It can never fire, because of the end of "errand".');

  const again = play([
    saying('errand', { ...errand, ifNever: [{ say: 'late' }, { reset: 'errand' }] }),
    next,
  ]);
  again.run.tick(100);
  again.run.raise('arrived');
  expect(again.log).toEqual(['late@60', 'errand@100', 'next@100']);
});

test('an event is over when the game closes it, or when all that raise it have ended', () => {
  const { run, log } = play(
    {
      groups: [{ id: 'escort' }],
      triggers: [
        { id: 'convoy', when: { event: 'arrived' }, do: [{ raise: 'unloaded' }, { startGroup: 'escort' }] },
        saying('paid', { when: { event: 'unloaded' }, ifNever: [{ say: 'unpaid' }] }),
        saying('home', { when: { cleared: 'escort' }, ifNever: [{ say: 'alone' }] }),
      ],
    },
    { events: ['arrived'] },
  );
  expect(run.status('paid')).toBe('live');
  run.close('arrived');
  expect(log).toEqual(['unpaid@0', 'alone@0']);
});

test('waves come at the threshold, after a seeded delay, and the group is cleared only after the last', () => {
  const content = {
    groups: [{ id: 'red', size: 3, waves: 2, threshold: 1, delay: [4, 6], do: [{ say: 'wave' }] }],
    triggers: [{ id: 'start', do: [{ startGroup: 'red' }] }, saying('won', { when: { cleared: 'red' } })],
  };
  const times = [1, 2, 1].map((seed) => {
    const { run, log } = play(content, { seed });
    run.leave('red');
    run.tick(10);
    run.leave('red', 2);
    const resumed = play(content, { saved: run.save() });
    resumed.run.tick(10);
    expect(resumed.run.group('red')).toEqual({ wave: 2, members: 3 });
    resumed.run.leave('red', 3);
    expect([log, resumed.log[1]]).toEqual([['wave@0'], 'won@20']);
    return Number(resumed.log[0].split('@')[1]);
  });
  expect(times.every((time) => time >= 14 && time <= 16)).toBe(true);
  expect([times[0] === times[1], times[0] === times[2]]).toEqual([false, true]);
});

test("a game can count a wave's members in from its own action", () => {
  const spawn = { run: (each, _, { run, id, count }) => run.join(id, each * count) };
  const groups = [{ id: 'rats', waves: 2, do: [{ spawn: 5 }] }];
  const { run } = play({ groups, triggers: [] }, { actions: { spawn } });
  run.startGroup('rats');
  run.leave('rats', 5);
  expect(run.group('rats')).toEqual({ wave: 2, members: 10 });
});

test('only live triggers are asked, and only when something that they name changes', () => {
  const ask = vi.fn(() => false);
  const conditions = { near: { wakes: ['position'], test: ask }, seen: { pollSeconds: 0.5, test: ask } };
  const rooms = Array.from({ length: 100 }, (_, i) => ({
    id: `t${i}`,
    regions: [`room${i}`],
    when: { near: i },
  }));
  const { run } = play([...rooms, { id: 'eye', off: true, when: { seen: 'ghost' } }], { conditions });
  const asked = (act) => (ask.mockClear(), act(), ask.mock.calls.map(([argument]) => argument));
  expect(asked(() => run.setRegions(['room3', 'room4']))).toEqual([3, 4]);
  const { revision } = run;
  expect(asked(() => [ticks(run, 10), run.changed('weather'), run.raise('bang')])).toEqual([]);
  expect(run.revision).toBe(revision);
  expect(asked(() => [run.setRegions(['room4']), run.switch('t9', true)])).toEqual([9]);
  expect(asked(() => run.changed('position'))).toEqual([4, 9]);
  run.switch('eye', true);
  expect(asked(() => ticks(run, 2))).toHaveLength(4);
  expect(asked(() => run.tick(1000))).toHaveLength(1);
});

test('a hold starts again after a spell asleep, and switching off drops a delayed firing', () => {
  const { run, log } = play([
    saying('stare', { regions: ['hall'], when: { held: { seconds: 3, of: { all: [] } } } }),
    saying('bomb', { delay: 5 }),
  ]);
  for (const regions of [['hall'], [], ['hall']]) {
    run.setRegions(regions);
    run.tick(2);
    run.switch('bomb', false);
  }
  run.tick(10);
  expect(log).toEqual(['stare@7']);
});

test('a save outlives content that gains, loses and reorders triggers', () => {
  const count = (id, times) => saying(id, { when: { times: { count: times, of: { event: 'hit' } } } });
  const { run } = play([saying('gone'), saying('constructor'), count('__proto__', 3)]);
  run.raise('hit');
  run.raise('hit');
  const saved = JSON.parse(JSON.stringify(run.save()));
  const later = play(
    [count('__proto__', 4), saying('new', { needs: ['constructor'] }), saying('constructor')],
    { saved },
  );
  later.run.raise('hit');
  expect(later.log).toEqual(['new@0']);
  later.run.raise('hit');
  expect(later.log).toEqual(['new@0', '__proto__@0']);
  expect(later.run.save().triggers.gone.fired).toBe(1);
});

test('each trigger says why it has or has not fired, and asking changes nothing', () => {
  const gold = { variable: { name: 'gold', atLeast: 5 } };
  const { run } = play([
    { id: 'rung', when: { event: 'bell' } },
    { id: 'rich', when: { all: [{ fired: 'rung' }, gold, { any: [{ after: 9 }, { event: 'dawn' }] }] } },
    { id: 'next', needs: ['rung', 'rich'] },
    { id: 'far', regions: ['attic'] },
    { id: 'off', off: true },
    { id: 'soon', delay: 5 },
    { id: 'missed', when: { all: [gold, { not: { fired: 'rung' } }] } },
  ]);
  run.tick(2);
  run.raise('bell');
  const before = run.save();
  expect(
    ['rung', 'rich', 'next', 'far', 'off', 'soon', 'missed'].map((id) => run.explain(id).reason),
  ).toEqual([
    'It fired at 2 s, woken by the event "bell".',
    'It has not fired: it waits for (variable {"name":"gold","atLeast":5} and (after 9 s (2 so far) or event "dawn")).',
    'It needs "rich" to fire first.',
    'It sleeps until one of its regions is live: "attic".',
    'It is switched off.',
    'It was woken by the start, and fires in 3 s.',
    'It can never fire, because of not fired "rung".',
  ]);
  expect(run.save()).toEqual(before);
});

test('a loop that takes no time throws, and leaves the run usable', () => {
  const { run, log } = play([
    { id: 'echo', when: { event: 'ping' }, repeat: true, do: [{ raise: 'ping' }] },
    saying('other', { when: { event: 'pong' } }),
  ]);
  expect(() => run.raise('ping')).toThrow('"echo" is in a loop');
  run.raise('pong');
  expect(log).toEqual(['other@0']);
});

test.each([
  [() => new Triggers({}), 'content.triggers must'],
  [() => play([{ id: 'a' }, { id: 'a' }]), 'content.triggers.1.id: There is already a trigger "a"'],
  [
    () => play([{ id: 'a', when: { not: { nigh: 1 } } }]),
    'triggers.0.when.not: There is no condition "nigh"',
  ],
  [() => play([{ id: 'a', when: { after: 1, fired: 'a' } }]), 'one key'],
  [() => play([{ id: 'a', do: [{ reset: 'b' }] }]), 'There is no trigger "b"'],
  [() => play([{ id: 'a', delay: [3, 1] }]), 'triggers.0.delay'],
  [() => play([], { conditions: { near: { test: () => true } } }), 'conditions.near needs wakes'],
  [() => play([], { saved: 'text' }), 'saved.time'],
  [() => play([]).run.tick(NaN), 'seconds must'],
  [() => play([]).run.set('gold', NaN), 'value must'],
  [() => play([]).run.explain('a'), 'no trigger "a"'],
  [() => play([]).run.leave('red'), 'no group "red"'],
])('a bad argument is named: %#', (misuse, words) => {
  expect(misuse).toThrow(words);
});
