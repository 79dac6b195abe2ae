import { expect, test } from 'vitest';
import { CAMPAIGN, planOf } from '../../bot/flying.fixture.ts';
import { checkMission } from './check.ts';

const wing = (more) => ({ id: 'foes', aircraft: 'cr32', callsign: 'Foe', size: 2, at: [0, 0, 500], ...more });
const goal = (victory) => [{ id: 'win', victory }];

function faultsOf(given) {
  const faults = [];
  const fault = (path, cause) => faults.push(`${path.join('.')}: ${cause}`);
  checkMission(planOf({ wings: [wing()], objectives: goal({ destroyed: 'foes' }), ...given }), {
    fault,
    warn: fault,
    needMessage() {},
    valueOf: ({ name }) => (name === 'rulebook' ? CAMPAIGN.rulebook : { aircraft: CAMPAIGN.types }),
    report: (findings) =>
      findings.forEach(({ severity, path, cause }) => severity === 'fault' && fault(path, cause)),
  });
  return faults.join('\n');
}

test.each([
  [{}, /^$/],
  [
    { objectives: goal({ destroyed: 'fose' }) },
    /^objectives.0.victory.destroyed: .*no wing or targets called "fose"/,
  ],
  [{ wings: [wing({ task: { escort: 'mail' } })] }, /^wings.0.task.escort: .*"mail"/],
  [{ objectives: [{ id: 'a', victory: { after: 1 }, marks: ['x'] }] }, /^objectives.0.marks.0: /],
  [{ objectives: goal({ destroyed: { of: 'foes', count: 3 } }) }, /has only 2/],
  [{ objectives: goal({ finished: 'foes' }) }, /has 0 waypoints/],
  [{ objectives: [] }, /cannot be won/],
  [
    { limitMinutes: 2, objectives: goal({ all: [{ after: 121 }] }) },
    /^objectives.0: .*cannot be won: it waits 121 s/,
  ],
  [{ limitMinutes: 2, objectives: goal({ any: [{ after: 121 }, { destroyed: 'foes' }] }) }, /^$/],
  [{ limitMinutes: 2, triggers: [{ id: 'late', when: { after: 200 } }] }, /^triggers.0: .*can never fire/],
  [{ wings: [wing({ team: 'ally' })] }, /cannot be won: nobody can shoot/],
  [{ wings: [wing({ when: { destroyed: 'foes' } })] }, /^wings.0.when.*waits for "foes", which never comes/],
  [{ wings: [wing({ waves: 2, threshold: 2 })] }, /^wings.0.threshold: /],
  [{ wings: [wing({ task: { strike: 'foes' } })] }, /cannot strike itself/],
  [{ wings: [wing({ at: { from: 'foes', distanceM: 500 } })] }, /placed from itself/],
  [{ targets: [{ id: 'gun', type: 'gun', at: [[6000, 19_000]] }] }, /^targets.0.at.0: .*within 7500 m/],
  [{ wings: [wing({ when: { event: 'horn' } })] }, /^wings.0.when.*horn/],
  [{ wings: [wing(), wing()] }, /^wings.1: /],
  [{ flights: [{ id: 'red', callsign: 'R', seats: 1, aircraft: 'dc2', at: [0, 0, 9] }] }, /only fighters/],
])('%j', (given, expected) => {
  expect(faultsOf(given)).toMatch(expected);
});
