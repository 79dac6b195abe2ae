import type { Board } from '../protocol.ts';
import type { Mission } from './mission.ts';

const ending = (isWon: boolean, reason: string) => ({ isWon, reason: `dogfight.endings.${reason}` });

/** How the mission has ended, if it has. */
export function verdictOf({ plan, seconds, objectives, seats, logbook }: Mission): Board['outcome'] {
  const { killsToWin, limitMinutes } = plan;
  if (seconds >= 60 * limitMinutes) return killsToWin ? ending(true, 'most-kills') : ending(false, 'time');
  if (!killsToWin) return objectives.verdict() ?? (seats.areAllDown() ? ending(false, 'down') : undefined);
  if (logbook.losses.at(-1)?.seconds !== seconds) return undefined;
  const hasWinner = seats.all.some((seat) => (seats.reportOf(seat)?.kills ?? 0) >= killsToWin);
  return hasWinner ? ending(true, 'first-to-kills') : undefined;
}
