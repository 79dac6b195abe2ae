import type { ScenarioGiven } from '../../../server/rooms/match-schemas.ts';
import type { DogfightContent } from '../client/session/content.ts';
import { DIFFICULTIES } from '../rules/missions/rulebook.ts';
import type { MissionPlan } from '../rules/missions/schema.ts';

const COUNTDOWN_SECONDS = 3;

/** A mission as the lobby offers it. */
export function scenarioOf(
  plan: MissionPlan,
  { aircraft, models }: Pick<DogfightContent, 'aircraft' | 'models'>,
) {
  const fighters = aircraft.filter(({ role }) => role === 'fighter').map(({ id }) => id);
  const paints = Object.fromEntries(fighters.map((id) => [id, Object.keys(models[id].paints)]));
  return {
    id: plan.id,
    group: plan.group,
    teams: plan.flights.map(({ id, seats }) => ({ id, seats })),
    choices: [
      { name: 'aircraft', values: fighters, initial: plan.flights[0].aircraft },
      { name: 'paint', by: 'aircraft', values: paints },
    ],
    options: [
      { name: 'difficulty', values: [...DIFFICULTIES], initial: 'normal' },
      ...(plan.wingmen ? [{ name: 'wingmen', values: [true, false] }] : []),
    ],
    start: ['two-ready', 'alone'],
    hasAi: plan.wingmen && 'wingmen',
    dropIn: true,
    countdownSeconds: COUNTDOWN_SECONDS,
  } satisfies ScenarioGiven;
}
