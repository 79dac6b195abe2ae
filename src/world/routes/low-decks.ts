import { length, lerp } from '../../kit/sim/exact-math.ts';
import type { Line, Points } from '../format/features.ts';
import { owns, type Tile } from '../format/tile.ts';
import { storedHeight } from '../ground/stored-height.ts';

/** A deck this far above the stored ground may be too high to jump on to and too low to run under. */
const AWKWARD_M = { least: 0.7, most: 3.2 };
const PIECE_M = 4;

/** The edges of a bridge, where it stands in a runner's way. */
export function lowDeckEdges(tile: Tile, { points, heights, width }: Line): Points[] {
  const edges: Points[] = [];
  for (let i = 0; heights && i + 2 < points.length; i += 2) {
    const [ax, ay, bx, by] = points.slice(i, i + 4);
    const run = length(bx - ax, by - ay);
    const pieces = Math.ceil(run / PIECE_M);
    for (const side of [width / 2 / run, -width / 2 / run]) {
      const edgeAt = (share: number) => [
        lerp(ax, bx, share) + side * (by - ay),
        lerp(ay, by, share) - side * (bx - ax),
      ];
      for (let piece = 0; piece < pieces; piece++) {
        const middle = (piece + 0.5) / pieces;
        const [x, y] = edgeAt(middle);
        if (!owns(tile, x, y)) continue;
        const riseM = lerp(heights[i / 2], heights[i / 2 + 1], middle) - storedHeight(tile, x, y);
        if (riseM > AWKWARD_M.least && riseM < AWKWARD_M.most)
          edges.push([...edgeAt(piece / pieces), ...edgeAt((piece + 1) / pieces)]);
      }
    }
  }
  return edges;
}
