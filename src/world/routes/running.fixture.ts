import type { Solids } from '../ground/solids.ts';
import { footingAt, newWalker, STEP_SECONDS, walk } from '../ground/walk.ts';
import { RouteFollower } from './follower.ts';
import type { Route } from './route-finder.ts';

/** Runs a route with the real legs. The time is Infinity if the runner is stuck, and `walker` says where. */
export function runRoute(solids: Solids, { points, seconds }: Route) {
  const walker = newWalker(points[0], points[1], footingAt(solids, points[0], points[1]), 0);
  const follower = new RouteFollower(points);
  for (let step = 0; step * STEP_SECONDS < 2 * seconds + 30; step++) {
    const command = follower.next(walker);
    if (!command) return { seconds: step * STEP_SECONDS, walker };
    walk(walker, command, solids, 1);
  }
  return { seconds: Infinity, walker };
}
