import { stateHash } from '../../../kit/sim/state-hash.ts';
import { contentPath } from '../../../loader/content-folder.ts';
import { loadEach, loadKind } from '../../../loader/kind-files.ts';
import { clipAssets } from '../../../server/content/clip-assets.ts';
import type { ScenarioGiven } from '../../../server/rooms/match-schemas.ts';
import { EFFECTS_KIND, LOOKS_KIND } from '../client/look-kinds.ts';
import type { SkirmishContent } from '../client/session/content.ts';
import { SKIRMISH_MOVES } from '../kinds.ts';
import type { Theatre } from '../rules/battle.ts';
import { MAP_KIND, type BattleMap } from '../rules/field/map.ts';
import { RULEBOOK_KIND, SCENARIO_KIND } from '../rules/kinds.ts';
import { DIFFICULTIES } from '../rules/rulebook.ts';
import type { ScenarioPlan } from '../rules/scenario/schema.ts';
import { TABLE_KINDS } from '../rules/table-kinds.ts';

const COUNTDOWN_SECONDS = 3;

/** All that the rules read. */
export interface Campaign extends Pick<Theatre, 'tables' | 'rulebook'> {
  plans: ScenarioPlan[];
  maps: BattleMap[];
}

export function loadCampaign(folder = contentPath('skirmish')): Campaign {
  return {
    tables: {
      classes: loadKind(TABLE_KINDS.classes, folder),
      abilities: loadKind(TABLE_KINDS.abilities, folder),
      states: loadKind(TABLE_KINDS.states, folder),
      interactions: loadKind(TABLE_KINDS.interactions, folder),
      manoeuvres: loadKind(TABLE_KINDS.manoeuvres, folder),
      hooks: loadKind(TABLE_KINDS.hooks, folder),
      skills: loadKind(TABLE_KINDS.skills, folder),
      levels: loadKind(TABLE_KINDS.levels, folder),
    },
    rulebook: loadKind(RULEBOOK_KIND, folder),
    plans: loadEach(SCENARIO_KIND, folder).sort((a, b) => a.order - b.order),
    maps: loadEach(MAP_KIND, folder),
  };
}

/** What every page is given. A scenario's spawners and triggers stay on the server. */
export function pageContentOf(
  { tables, plans, maps }: Campaign,
  folder = contentPath('skirmish'),
): SkirmishContent {
  return {
    tables,
    maps,
    scenarios: plans.map(({ id, map }) => ({ id, map })),
    looks: loadKind(LOOKS_KIND, folder),
    effects: loadKind(EFFECTS_KIND, folder),
    clips: clipAssets(folder, SKIRMISH_MOVES),
  };
}

/** One scenario, and the hash of all that it is fought from. `at` moves the first team's start, for a trial. */
export function theatreOf(
  { tables, rulebook, plans, maps }: Campaign,
  id: string,
  at?: { x: number; y: number },
) {
  const given = plans.find((plan) => plan.id === id)!;
  const [first, ...others] = given.teams;
  const plan = at ? { ...given, teams: [{ ...first, at: { x: at.x, y: at.y } }, ...others] } : given;
  const map = maps.find((each) => each.id === plan.map);
  if (!map) throw new Error(`The scenario "${id}" is played on the map "${plan.map}", and there is none.`);
  const theatre: Theatre = { tables, rulebook, plan, map };
  return { theatre, contentHash: stateHash(JSON.stringify(theatre)) };
}

/** A scenario as the lobby offers it. */
export function scenarioOf({ id, teams, hasDifficulty, hasAi }: ScenarioPlan) {
  return {
    id,
    teams: teams.map((team) => ({ id: team.id, seats: team.seats })),
    options: [
      ...(hasDifficulty ? [{ name: 'difficulty', values: [...DIFFICULTIES], initial: 'normal' }] : []),
      ...(hasAi ? [{ name: 'bots', values: [true, false] }] : []),
    ],
    hasAi: hasAi && 'bots',
    dropIn: true,
    evenTeams: teams.length > 1,
    countdownSeconds: COUNTDOWN_SECONDS,
    limitSeconds: 6 * 3600,
  } satisfies ScenarioGiven;
}
