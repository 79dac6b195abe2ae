import type { Structure } from '../../../../../world/format/features.ts';
import { boxAround, distanceToRings, insideRings } from '../../../../../world/format/plane.ts';
import type { Ground } from '../../../../../world/ground/ground.ts';
import { footprint } from '../../../../../world/ground/structures/footprint.ts';
import type { MapPoint } from '../../survey.ts';

export const STAMP_WITHIN_M = 5;
const LARGEST_RADIUS_M = 100;

/** The structure that a stamp at this place is for. */
export function structureAt(ground: Ground, { x, y }: MapPoint): Structure | undefined {
  return ground
    .structuresIn(boxAround(x, y, LARGEST_RADIUS_M))
    .map((structure) => {
      const walls = footprint(structure);
      return { structure, awayM: insideRings(walls, x, y) ? 0 : distanceToRings(walls, x, y) };
    })
    .filter(({ awayM }) => awayM <= STAMP_WITHIN_M)
    .sort((a, b) => a.awayM - b.awayM)
    .at(0)?.structure;
}
