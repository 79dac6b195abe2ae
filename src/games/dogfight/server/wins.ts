/** Each account's best win of each mission, kept on a board named after the mission. */
import type { Standings } from '../../../kit/net/match-protocol.ts';
import type { Person } from '../../../kit/net/match-run.ts';
import type { Services } from '../../../server/game-server.ts';
import type { Debriefing } from '../rules/missions/logbook.ts';
import { DIFFICULTIES } from '../rules/missions/rulebook.ts';
import type { Win, Wins } from '../rules/protocol.ts';

/** Longer than any mission, so that a harder win always beats a quicker one. */
const DIFFICULTY_WORTH_S = 10_000;

export async function keepWins(
  boards: Services['boards'],
  { scenario, rows, places, details }: Standings,
  difficulty: Win['difficulty'],
  accountIdOf: (person: Person) => string,
): Promise<void> {
  const win: Win = { difficulty, seconds: (details as Debriefing).seconds };
  const score = DIFFICULTY_WORTH_S * DIFFICULTIES.indexOf(difficulty) - win.seconds;
  for (const { seat, hasWon } of rows) {
    const { person } = places[seat];
    if (hasWon && person) await boards.submit(scenario.id, accountIdOf(person), { score, attachment: win });
  }
}

export async function winsOf(
  boards: Services['boards'],
  missions: { id: string }[],
  accountId: string,
): Promise<Wins> {
  const wins: Wins = {};
  for (const { id } of missions) wins[id] = (await boards.attachment(id, { accountId })) as Win | undefined;
  return wins;
}
