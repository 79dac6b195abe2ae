import { length } from '../../../../kit/sim/exact-math.ts';
import type { Points } from '../../../format/features.ts';
import { distanceToLine, distanceToRings, insideRings } from '../../../format/plane.ts';
import type { Draft } from '../draft.ts';
import type { Style } from '../style.ts';
import { SUITES, type Piece, type Suite } from './furniture.ts';
import { WALL_M, type Wall } from './walls.ts';

const PIECES_A_STOREY = 7;
/** From a piece's middle to any way that must stay clear, and to the next piece. */
const BERTH_M = 1.75;

export interface Room {
  rings: Points[];
  walls: Wall[];
  /** Straight ways that must stay clear. */
  ways: Points[];
  level: number;
  z: number;
}

/** Stands pieces against the walls, between the windows. */
export function furnish(
  draft: Draft,
  style: Style,
  suite: Suite,
  { rings, walls, ways, level, z }: Room,
): void {
  const pieces: Piece[] = SUITES[suite][Math.min(level, 1)];
  const taken: [number, number][] = [];
  for (const { side, span, bays } of walls) {
    const piers = Math.max(2, bays);
    for (let pier = 1; pier < piers && pieces.length > 0 && taken.length < PIECES_A_STOREY; pier++) {
      const along = (span * pier) / piers;
      const [x, y] = draft.locate(side, along, WALL_M + 0.65);
      const ends = [-1.1, 1.1].map((end) => draft.locate(side, along + end, WALL_M + 0.65));
      if (ends.some((end) => !insideRings(rings, ...end) || distanceToRings(rings, ...end) < WALL_M))
        continue;
      if (ways.some((way) => distanceToLine(way, x, y) < BERTH_M)) continue;
      if (taken.some((other) => length(other[0] - x, other[1] - y) < BERTH_M + 0.4)) continue;
      pieces[taken.length % pieces.length](
        side.at(along, WALL_M, z),
        style,
        PIECES_A_STOREY * level + taken.length,
      );
      taken.push([x, y]);
    }
  }
}
