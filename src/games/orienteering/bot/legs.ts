import { length } from '../../../kit/sim/exact-math.ts';
import type { Points } from '../../../world/format/features.ts';
import { distanceToLine } from '../../../world/format/plane.ts';
import { pack } from '../../../world/ground/commands.ts';
import type { WalkCommand, Walker } from '../../../world/ground/walker.ts';
import { RouteFollower } from '../../../world/routes/follower.ts';
import type { RouteFinder } from '../../../world/routes/route-finder.ts';
import type { Flag } from '../rules/run/layout.ts';
import { isInReach } from '../rules/run/punching.ts';
import type { Move, Runner, Venue } from '../rules/run/runner.ts';
import { scout } from './scout.ts';

/** A runner who spends so many steps in one square of ground, at one height, is held up. */
const HELD_UP = { squareM: 3, riseM: 2, steps: 150 };
/** Each try rejoins the route further on, and looks harder for a way there. */
const DETOURS = [
  { metres: 10, mostPlaces: 1500 },
  { metres: 25, mostPlaces: 6000 },
  { metres: 60, mostPlaces: 30_000 },
  { metres: Infinity, mostPlaces: 150_000 },
];
const MOST_DETOURS = 30;
const REJOINED_M = 1;

export const go = (command: WalkCommand): Move => ['go', 1, pack(command)];

/** Runs to a flag by the fastest route, and scouts a way round whatever the router did not foresee. */
export class Legs {
  /** How often the route alone has not been enough. */
  detours = 0;

  constructor(
    private readonly venue: Venue,
    private readonly finder: RouteFinder,
    private readonly runner: Runner,
  ) {}

  /** Returns whether the flag is in reach. */
  *runTo(flag: Flag): Generator<Move, boolean> {
    const { venue, runner } = this;
    const { walker } = runner;
    const isThere = (at = walker) => isInReach(venue.solids, at, flag);
    const heldAt: { x: number; y: number }[] = [];
    while (!isThere() && heldAt.length < MOST_DETOURS) {
      const route = this.finder
        .routes(walker, flag, { count: 1, closures: venue.layout.course.closures })
        .at(0);
      if (route) yield* this.follow(route.points, isThere);
      if (isThere()) break;
      this.detours++;
      const timesHere = heldAt.filter(({ x, y }) => length(x - walker.x, y - walker.y) < 10).length;
      heldAt.push({ x: walker.x, y: walker.y });
      let way: Move[] | undefined;
      for (const { metres, mostPlaces } of DETOURS.slice(Math.min(timesHere, DETOURS.length - 1))) {
        const rest = restOf(route?.points ?? [], walker, metres);
        const aim = rest.length > 0 ? { x: rest[0], y: rest[1] } : flag;
        const isGoal = (at: Walker) =>
          isThere(at) ||
          (rest.length > 2 && at.medium === 'ground' && distanceToLine(rest, at.x, at.y) < REJOINED_M);
        if ((way = scout(venue, runner, { aim, isGoal, mostPlaces }))) break;
      }
      if (!way) return false;
      yield* way;
    }
    return isThere();
  }

  private *follow(points: Points, isThere: () => boolean): Generator<Move> {
    const { walker } = this.runner;
    const follower = new RouteFollower(points);
    const visits = new Map<string, number>();
    while (!isThere()) {
      const { squareM, riseM } = HELD_UP;
      const square = [walker.x / squareM, walker.y / squareM, walker.z / riseM].map(Math.floor).join();
      visits.set(square, (visits.get(square) ?? 0) + 1);
      const command = follower.next(walker);
      if (!command || visits.get(square)! > HELD_UP.steps) return;
      yield go(command);
    }
  }
}

/** A route from its first corner that lies so far past the one nearest the runner. */
function restOf(points: Points, { x, y }: Walker, metres: number): Points {
  const aways = Array.from({ length: points.length / 2 }, (_, i) =>
    length(points[2 * i] - x, points[2 * i + 1] - y),
  );
  const nearest = aways.indexOf(Math.min(...aways));
  const from = aways.findIndex((awayM, i) => i > nearest && awayM > metres);
  return from < 0 ? [] : points.slice(2 * from);
}
