import fc from 'fast-check';
import { expect, test } from 'vitest';
import { analyseTriggers, Triggers } from './index.ts';
import { Prospects } from './prospects.ts';

const RUNS = { seed: 5, numRuns: 400 };
const IDS = ['a', 'b', 'c', 'd'];
const id = fc.constantFrom(...IDS);
const seconds = fc.integer({ min: 1, max: 3 });
const variable = fc.record({ variable: fc.record({ name: fc.constantFrom('x', 'y'), atLeast: seconds }) });
const eventOf = (...names) => fc.constantFrom(...names);
const conditionOver = (...leaves) =>
  fc.letrec((tie) => ({
    condition: fc.oneof(
      { maxDepth: 3, depthSize: 'large' },
      fc.oneof(variable, fc.record({ after: seconds }), ...leaves),
      ...['all', 'any'].map((verb) => fc.record({ [verb]: fc.tuple(tie('condition'), tie('condition')) })),
      ...['not', 'becomes'].map((verb) => fc.record({ [verb]: tie('condition') })),
      ...['held', 'since'].map((verb) => fc.record({ [verb]: fc.record({ seconds, of: tie('condition') }) })),
      fc.record({ times: fc.record({ count: seconds, of: tie('condition') }) }),
    ),
  })).condition;
const moves = fc.array(
  fc.oneof(
    fc.tuple(fc.constant('tick'), seconds),
    fc.tuple(fc.constant('raise'), eventOf('p', 'q')),
    fc.tuple(fc.constant('set'), fc.constant('x'), fc.nat(3)),
    fc.tuple(fc.constant('setRegions'), fc.subarray(['hall'])),
  ),
  { minLength: 15, maxLength: 30 },
);

/** A condition's truth at every moment, from its definition: no waking, no memory and no finality. */
function truths(condition, moments): boolean[] {
  const [[verb, argument]] = Object.entries(condition);
  const inner = (of) => truths(of, moments);
  if (verb === 'all' || verb === 'any') {
    const [a, b] = argument.map(inner);
    return a.map((each, i) => (verb === 'all' ? each && b[i] : each || b[i]));
  }
  const of = ['not', 'becomes'].includes(verb) ? inner(argument) : argument.of && inner(argument.of);
  return moments.map(({ time, event, x }, i) => {
    const past = of?.slice(0, i + 1);
    const lasted = (from) => from >= 0 && from <= i && time - moments[from].time >= argument.seconds;
    if (verb === 'not') return !of[i];
    if (verb === 'becomes') return i > 0 && of[i] && !of[i - 1];
    if (verb === 'held') return lasted(past.lastIndexOf(false) + 1);
    if (verb === 'since') return lasted(past.indexOf(true));
    if (verb === 'times') return past.filter((each, n) => each && !of[n - 1]).length >= argument.count;
    if (verb === 'after') return time >= argument;
    return verb === 'event' ? event === argument : argument.name === 'x' && x >= argument.atLeast;
  });
}

test('a trigger fires at the first moment at which its condition is true, and "never" is never wrong', () => {
  const property = fc.property(
    conditionOver(fc.record({ event: eventOf('p', 'q') })),
    moves,
    (when, script) => {
      const run = new Triggers({ triggers: [{ id: 'a', when }] }).start(undefined);
      const moments = [];
      const now = { time: 0, x: 0 };
      const fired = [];
      const pass = (event) => {
        // An instant is followed by as many plain looks as nested edges can need.
        moments.push({ ...now, event }, ...Array.from({ length: 5 }, () => ({ ...now })));
        fired.push(run.timesFired('a') > 0);
      };
      run.tick(0);
      pass();
      for (const [move, first, second] of script) {
        run[move](move === 'tick' ? 1 : first, second);
        Object.assign(now, move === 'tick' && { time: now.time + 1 }, move === 'set' && { x: second });
        pass(move === 'raise' ? first : undefined);
      }
      const expected = truths(when, moments);
      expect(fired).toEqual(fired.map((_, i) => expected.slice(0, 6 * i + 6).includes(true)));
    },
  );
  fc.assert(property, RUNS);
});

const anyEvent = eventOf('p', 'q', 'r');
const actions = fc.array(
  fc.oneof(
    fc.constantFrom({ raise: 'r' }, { add: { y: 1 } }, { set: { y: 0 } }, { startGroup: 'g' }),
    ...['switchOn', 'switchOff'].map((verb) => fc.record({ [verb]: id })),
  ),
  { maxLength: 2 },
);
const leaves = [{ event: anyEvent }, { happened: anyEvent }, { fired: id }, { cleared: fc.constant('g') }];
const fields = {
  when: conditionOver(...leaves.map((leaf) => fc.record(leaf))),
  needs: fc.subarray(IDS, { maxLength: 1 }),
  do: actions,
  ifNever: actions,
  delay: fc.oneof(seconds, fc.constant([1, 2])),
  repeat: fc.integer({ min: 1, max: 5 }),
  every: seconds,
  regions: fc.constant(['hall']),
};
const contents = fc.tuple(...IDS.map(() => fc.record(fields, { requiredKeys: ['when'] }))).map((list) => ({
  triggers: list.map((trigger, i) => ({ id: IDS[i], ...trigger })),
  groups: [{ id: 'g', waves: 2, delay: [1, 3] }],
}));
const vocabulary = { events: ['p', 'q'], variables: ['x'] };

test('saving and resuming, or cutting ticks short, changes nothing, and the analysis dooms nothing that fires', () => {
  const property = fc.property(contents, moves, (content, script) => {
    const triggers = new Triggers(content, vocabulary);
    const whole = triggers.start(undefined);
    let broken = triggers.start(undefined);
    for (const [move, ...values] of [['tick', 0], ...script]) {
      whole[move](...values);
      for (const part of move === 'tick' ? [1, 2, 1].map((share) => [(share * values[0]) / 4]) : [values]) {
        broken = triggers.start(undefined, { saved: broken.save() });
        broken.tick(0);
        broken[move](...part);
      }
    }
    expect(broken.save()).toEqual(whole.save());
    const prospects = new Prospects(content, vocabulary);
    const doomed = content.triggers.filter((trigger) => prospects.obstacleOf(trigger));
    expect(doomed.filter((trigger) => whole.timesFired(trigger.id))).toEqual([]);
    const faults = analyseTriggers(content, vocabulary).filter(({ cause }) =>
      cause.includes('can never fire'),
    );
    expect(faults.length > 0).toBe(doomed.length > 0);
  });
  fc.assert(property, RUNS);
});
