import { z } from 'zod';
import type { Scenario } from '../../kit/net/lobby/scenario.ts';
import type { MatchCatalogue, ServedWorld } from '../game-server.ts';
import { SCENARIO, type ScenarioGiven } from './match-schemas.ts';

export async function listScenarios(
  catalogue: MatchCatalogue,
  world: ServedWorld,
  edition: string,
): Promise<Scenario[]> {
  return (await catalogue.scenarios(world, edition)).map(checked);
}

export async function findScenario(
  catalogue: MatchCatalogue,
  id: string,
  world: ServedWorld,
  edition: string,
) {
  const listed = (await catalogue.scenarios(world, edition)).find((scenario) => scenario.id === id);
  const given = listed ?? (await catalogue.unlisted?.(id, world, edition));
  return given && checked(given);
}

/** A bad scenario is the game's fault, and must not be answered as a bad request. */
function checked(given: ScenarioGiven): Scenario {
  const { data, error } = SCENARIO.safeParse(given);
  if (error) throw new Error(`The scenario "${given.id}" cannot be played. ${z.prettifyError(error)}`);
  return data;
}
