import type { Rulebook } from '../rulebook.ts';
import { SEATS } from './protocol.ts';

/** The lobby's view of a melee. */
export function meleeScenario({ armoury, melee }: Rulebook) {
  const starters = Object.values(armoury.designs).filter(({ role }) => role === 'starter');
  const rising = (values: number[]) => ({ values: values.toSorted((a, b) => a - b), initial: values[0] });
  return {
    id: 'melee',
    teams: [{ id: 'all', seats: SEATS }],
    choices: [{ name: 'vehicle', values: [...starters.map(({ id }) => id), 'own'] }],
    options: [
      { name: 'minutes', ...rising(melee.minutes) },
      { name: 'budget', ...rising(melee.budgets) },
      { name: 'radar', values: [true, false] },
    ],
    hasAi: true,
    dropIn: true,
    countdownSeconds: 3,
  };
}
