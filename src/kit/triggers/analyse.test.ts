import { expect, test } from 'vitest';
import { analyseTriggers } from './index.ts';

const vocabulary = {
  conditions: { holds: { wakes: ['pack'], test: () => false, requires: (item) => [`item:${item}`] } },
  actions: { give: { run() {}, provides: (item) => [`item:${item}`] } },
  events: ['talked', 'rode'],
  eventRequires: (name) => (name === 'rode' ? ['item:ticket'] : []),
};
const findings = (triggers, more = {}) =>
  analyseTriggers({ triggers, ...more }, vocabulary).map(({ path, cause }) => `${path.join('.')}: ${cause}`);
const stage = (is) => ({ variable: { name: 'stage', is } });

test('content that can be played through has no findings, in whatever order it is written', () => {
  const triggers = [
    {
      id: 'end',
      when: { all: [{ cleared: 'rats' }, { variable: { name: 'rides', atLeast: 9 } }] },
      goal: true,
    },
    { id: 'ride', off: true, when: { event: 'rode' }, repeat: true, do: [{ add: { rides: 1 } }] },
    { id: 'swarm', when: stage('two'), do: [{ startGroup: 'rats' }, { switchOn: 'ride' }] },
    { id: 'pack', when: { holds: 'ticket' }, do: [{ set: { stage: 'two' } }] },
    { id: 'gift', when: { event: 'talked' }, do: [{ give: 'ticket' }] },
  ];
  expect(findings(triggers, { groups: [{ id: 'rats' }] })).toEqual([]);
});

test('of a dead chain, the first trigger and the goal are named', () => {
  expect(
    findings([
      { id: 'end', needs: ['b'], goal: true },
      { id: 'b', when: { fired: 'a' } },
      { id: 'a', when: { all: [{ after: 1 }, { event: 'takled' }] } },
    ]),
  ).toEqual([
    'triggers.0: The goal "end" cannot be reached: it depends on "a", which can never fire.',
    'triggers.2.when.all.1: The trigger "a" can never fire: nothing raises the event "takled".',
  ]);
});

test.each([
  [[{ needs: ['t1'] }, { needs: ['t0'] }], 'it waits for "t1", which waits on it in turn'],
  [
    [{ when: { event: 'rode' } }, { needs: ['t0'], do: [{ give: 'ticket' }] }],
    'until "t1" provides "item:ticket"',
  ],
  [[{ when: { holds: 'key' } }], 'nothing provides "item:key"'],
  [
    [{ when: stage(3) }, { needs: ['t0'], do: [{ set: { stage: 2 } }] }],
    'nothing gives "stage" such a value',
  ],
  [[{ when: stage(3) }, { repeat: 2, do: [{ add: { stage: 1 } }] }], 'nothing gives "stage" such a value'],
  [[{ when: { all: [{ event: 'talked' }, { event: 'wave' }] } }], 'never come in one instant'],
  [[{ when: { all: [{ after: 1 }, { not: { after: 1 } }] } }], 'a condition and its opposite'],
  [[{ when: { all: [stage(1), stage(2)] } }, { do: [{ add: { stage: 2 } }] }], 'no value of "stage"'],
  [[{ when: { held: { seconds: 2, of: { event: 'talked' } } } }], 'cannot be held'],
  [[{ when: { times: { count: 2, of: { event: 'gong' } } } }, { do: [{ raise: 'gong' }] }], 'only 1 time'],
  [
    [{ when: { event: { name: 'gong', with: { n: 2 } } } }, { do: [{ raise: 'gong' }] }],
    '"gong" with {"n":2}',
  ],
  [[{ when: { any: [{ after: 1 }, { happened: 'gong' }] } }], 'In "t0", nothing raises the event "gong"'],
])('a trigger that cannot work is found: %#', (triggers, words) => {
  const found = findings(triggers.map((trigger, i) => ({ id: `t${i}`, ...trigger })));
  expect(found).toEqual([expect.stringContaining(words)]);
});

test('what is defined and never used is a warning', () => {
  const triggers = [
    { id: 'a', do: [{ raise: 'gong' }, { set: { gold: 1 } }] },
    { id: 'b', off: true },
  ];
  const found = analyseTriggers({ triggers, groups: [{ id: 'rats' }] }, vocabulary);
  expect(found.map(({ severity, cause }) => `${severity}: ${cause}`)).toEqual([
    'warning: No action switches "b" on.',
    'warning: No action starts the group "rats".',
    'warning: No condition uses the event "gong".',
    'warning: No condition uses the variable "gold".',
  ]);
});
