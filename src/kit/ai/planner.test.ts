import { expect, test } from 'vitest';
import { Random } from '../sim/random.ts';
import { Brain, Planner } from './index.ts';

const run = () => 'done';
const names = (plan) => plan?.map(({ name }) => name) ?? null;
const holds = (wanted, facts) =>
  Object.entries(wanted).every(([name, value]) => (facts[name] ?? false) === value);

test('plans are as cheap as relaxing every state finds, and each action may follow the last', () => {
  const random = new Random(3);
  const facts = ['a', 'b', 'c', 'd', 'e'];
  const some = (share) =>
    Object.fromEntries(facts.filter(() => random.chance(share)).map((name) => [name, random.chance(0.6)]));
  const stateOf = (bits) => Object.fromEntries(facts.map((name, i) => [name, Boolean((bits >> i) & 1)]));
  const bitsOf = (state) => facts.reduce((bits, name, i) => bits | (Number(state[name] ?? false) << i), 0);
  let solved = 0;
  for (let trial = 0; trial < 200; trial++) {
    const actions = Array.from({ length: 8 }, (_, i) => ({
      name: `${i}`,
      needs: some(0.3),
      gives: some(0.35),
      cost: random.below(6),
      run,
    }));
    const [start, wants] = [some(0.5), some(0.5)];
    const costs = Array.from({ length: 32 }, (_, bits) => (bits === bitsOf(start) ? 0 : Infinity));
    for (let round = 0; round < 12 * 32; round++) {
      const state = stateOf(round % 32);
      for (const { needs, gives, cost } of actions) {
        const after = bitsOf({ ...state, ...gives });
        if (holds(needs, state)) costs[after] = Math.min(costs[after], costs[round % 32] + cost);
      }
    }
    const plan = new Planner({ actions }).plan(start, wants, null);
    const least = Math.min(...costs.filter((_, bits) => holds(wants, stateOf(bits))));
    expect(plan?.reduce((sum, { cost }) => sum + cost, 0) ?? Infinity).toBe(least);
    let state = start;
    for (const { needs, gives } of plan ?? []) {
      expect(holds(needs, state)).toBe(true);
      state = { ...state, ...gives };
    }
    expect(holds(wants, state)).toBe(plan !== null);
    solved += Number(plan?.length > 1);
  }
  expect(solved).toBeGreaterThan(20);
});

test('a cost may depend on the agent, and Infinity rules an action out', () => {
  const planner = new Planner({
    actions: [
      { name: 'walk', gives: { at: 'home' }, cost: 5, run },
      { name: 'drive', gives: { at: 'home' }, cost: ({ fuel }) => (fuel ? 1 : Infinity), run },
    ],
  });
  expect(names(planner.plan({}, { at: 'home' }, { fuel: true }))).toEqual(['drive']);
  expect(names(planner.plan({}, { at: 'home' }, { fuel: false }))).toEqual(['walk']);
  expect(planner.plan({ at: 'home' }, { at: 'home' }, {})).toEqual([]);
  expect(planner.plan({}, { at: 'work' }, {})).toBeNull();
});

function watchman() {
  const agent = { log: [], left: 0, isAlarmed: false, hasKey: true, fails: false };
  const lasting = (name, rest) => ({
    name,
    start: () => void (agent.left = 3),
    run: () => (agent.log.push(name), agent.fails ? 'failed' : --agent.left > 0 ? 'running' : 'done'),
    abort: () => agent.log.push(`abort ${name}`),
    ...rest,
  });
  const goal = (name, wants, priority) => ({
    name,
    wants,
    priority,
    end: (_, outcome) => agent.log.push(`${name} ${outcome}`),
  });
  const brain = new Brain(agent, {
    planner: new Planner({
      actions: [
        lasting('walk', { gives: { atLadder: true } }),
        lasting('climb', { needs: { atLadder: true }, gives: { isUp: true }, interruptible: false }),
        lasting('look', { needs: { isUp: true }, gives: { hasLooked: true } }),
        lasting('ring', { needs: { hasKey: true }, gives: { hasRung: true } }),
      ],
    }),
    goals: [
      goal('patrol', { hasLooked: true }, () => 1),
      goal('alarm', { hasRung: true }, () => 2 * agent.isAlarmed),
    ],
    facts: ({ hasKey }) => ({ hasKey }),
  });
  const think = (times) => {
    for (let i = 0; i < times; i++) brain.think(0.25);
    return agent.log.splice(0).join(', ');
  };
  return { agent, brain, think };
}

test('a plan runs to its end, and a more pressing goal interrupts it', () => {
  const { agent, brain, think } = watchman();
  expect(think(9)).toBe('walk, walk, walk, climb, climb, climb, look, look, look, patrol met');
  think(1);
  expect(names(brain.plan)).toEqual(['walk', 'climb', 'look']);
  agent.isAlarmed = true;
  expect(think(1)).toBe('abort walk, patrol interrupted, ring');
});

test('an action that cannot be interrupted ends first, for another goal and for a restart alike', () => {
  const { agent, brain, think } = watchman();
  think(4);
  brain.restart();
  expect(think(3)).toBe('climb, climb, patrol interrupted, walk');
  think(3);
  agent.isAlarmed = true;
  expect(think(3)).toBe('climb, climb, patrol interrupted, ring');
});

test('a goal with no plan interrupts nothing, and it or a failed one is tried again a second later', () => {
  const { agent, think } = watchman();
  think(5);
  Object.assign(agent, { isAlarmed: true, hasKey: false });
  expect(think(2)).toBe('climb, look');
  agent.hasKey = true;
  expect(think(4)).toBe('look, look, patrol met, walk, abort walk, patrol interrupted, ring');
  agent.fails = true;
  expect(think(5)).toBe('ring, alarm failed, walk, patrol failed, ring, alarm failed');
});

test('bad arguments are named', () => {
  const planner = new Planner({ actions: [{ name: 'nap', gives: { a: true }, run: () => {} }] });
  const goals = [{ name: 'rest', wants: { a: true }, priority: () => 1 }];
  const flips = Array.from({ length: 9 }, (_, i) => ({ name: 'flip', gives: { [i]: true }, run }));
  expect(() => new Planner()).toThrow('actions must be an array');
  expect(() => new Planner({ actions: [{ name: 'a', gives: {} }] })).toThrow(
    'actions[0].run must be a function',
  );
  expect(() => new Planner({ actions: [{ name: 'a', gives: {}, run, cost: -1 }] })).toThrow(
    'actions[0].cost',
  );
  expect(() => new Planner({ actions: flips, mostStates: 99 }).plan({}, { z: true })).toThrow('mostStates');
  expect(() => new Brain({}, { planner, goals: [{ name: 'x' }] })).toThrow('goals[0].wants');
  expect(() => new Brain({}, { planner, goals, facts: () => ({}) }).think(1)).toThrow('nap must return');
  expect(() => new Brain({}, { planner, goals, facts: () => ({}) }).think()).toThrow('seconds');
});
