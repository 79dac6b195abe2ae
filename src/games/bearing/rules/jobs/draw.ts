import type { Random } from '../../../../kit/sim/random.ts';
import type { Position } from '../layer.ts';
import type { Job, MarkerPlace } from './layer.ts';

/** The markers of one attempt, and the shortest round of them from the Guide and back. */
export function drawMarkers(
  { places, tourM }: Job,
  _guide: Position,
  _random: Random,
): { places: MarkerPlace[]; tourM: number } {
  return { places, tourM };
}
