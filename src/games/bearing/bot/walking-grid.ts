import { GraphRouter } from '../../../kit/nav/index.ts';
import { distance } from '../../../kit/sim/exact-math.ts';
import { Reachable } from '../../../world/ground/reachable.ts';
import type { Solids } from '../../../world/ground/solids.ts';
import { canStep } from '../../../world/ground/walk.ts';
import type { MapPoint } from '../rules/survey.ts';

/** How many times the straight distance a way may be. Wider searches cost more, so they come later. */
const DETOURS = [1.05, 1.5, 3, 6];
/** Room to get out of a building by a door that faces the wrong way. */
const SPARE_M = 10;
/** Many ways along a grid are equally long, so each metre off the straight line costs this much more. */
const STRAYING_COST = 1e-3;
const BESIDE_M = [
  [0, 0],
  [2, 0],
  [-2, 0],
  [0, 2],
  [0, -2],
];

/** Points a step apart from `from` to `to`, on a grid that has `to` as one of its points. */
export function stepsBetween(solids: Solids, from: MapPoint, to: MapPoint): MapPoint[] | undefined {
  const straightM = distance(from, to);
  for (const detour of DETOURS) {
    const longestM = detour * (straightM + SPARE_M);
    const isOnTheWay = (x: number, y: number) =>
      distance({ x, y }, from) + distance({ x, y }, to) <= longestM;
    const reachable = new Reachable(solids, to, (longestM + straightM) / 2 + SPARE_M, isOnTheWay);
    const start = BESIDE_M.map(([east, north]) => reachable.at(from.x + east, from.y + north)).find(
      (point) => point && canStep(solids, from.x, from.y, point.x, point.y),
    );
    if (!start) continue;

    const grid = reachable.graph();
    const place = (node: number) => ({ x: grid.x[node], y: grid.y[node] });
    const strayM = ({ x, y }: MapPoint) =>
      Math.abs((x - to.x) * (from.y - to.y) - (y - to.y) * (from.x - to.x)) / (straightM || 1);
    const cost = grid.to.map((node) => 1 + STRAYING_COST * strayM(place(node)));
    const first = grid.x.findIndex((x, node) => x === start.x && grid.y[node] === start.y);
    return [from, ...new GraphRouter({ ...grid, cost }).route(first, 0)!.nodes.map(place)];
  }
  return undefined;
}
