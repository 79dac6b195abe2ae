import { atan2, distance, length } from '../../../kit/sim/exact-math.ts';
import { pack } from '../../../world/ground/commands.ts';
import { FORBIDDEN } from '../../../world/ground/cover-raster.ts';
import type { Place, WalkCommand } from '../../../world/ground/walker.ts';
import { RouteFollower } from '../../../world/routes/follower.ts';
import { searchOnFoot } from '../../../world/routes/foot-search.ts';
import type { RouteFinder } from '../../../world/routes/route-finder.ts';
import { isOutOfBounds } from '../rules/run/fouls.ts';
import type { Flag } from '../rules/run/layout.ts';
import { isInReach } from '../rules/run/punching.ts';
import type { Move, Runner, Venue } from '../rules/run/runner.ts';

/** A runner who has not got this far in so many steps is held up. */
const HEADWAY = { metres: 3, steps: 120 };
const DETOUR_M = 12;
const MOST_TRIES = 24;
const HASTE = 1.4;
const SEARCHES = [
  { cellM: 0.6, mostPlaces: 30_000, mayScramble: true },
  { cellM: 1.3, mostPlaces: 150_000, mayScramble: true },
];

export const go = (command: WalkCommand): Move => ['go', 1, pack(command)];

/** Runs to a flag by the fastest route, and feels a way round whatever the router did not foresee. */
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
    const { walker } = this.runner;
    const { solids, layout } = this.venue;
    const isThere = () => isInReach(solids, walker, flag);
    for (let tries = 0; tries < MOST_TRIES && !isThere(); tries++) {
      const [route] = this.finder.routes(walker, flag, { count: 1, closures: layout.course.closures });
      if (route) yield* this.follow(route.points, isThere);
      if (isThere()) break;
      this.detours++;
      // Each try aims further along the route, and in the end at the flag itself.
      const beyond = route && pointBeyond(route.points, walker, DETOUR_M * (1 + tries * tries));
      const isGoal = (at: Place) =>
        beyond
          ? distance(at, beyond) < 2
          : distance(at, flag) < 2 && isInReach(solids, { ...walker, ...at }, flag);
      const way = this.search(beyond ?? flag, isGoal, tries);
      if (way) yield* this.tread(way, isThere);
      else yield* this.flounder(flag, tries);
    }
    return isThere();
  }

  private *follow(points: number[], isThere: () => boolean): Generator<Move> {
    const { walker } = this.runner;
    const follower = new RouteFollower(points);
    const visits = new Map<string, number>();
    while (!isThere()) {
      const cell = [walker.x, walker.y].map((metres) => Math.floor(metres / HEADWAY.metres)).join();
      visits.set(cell, (visits.get(cell) ?? 0) + 1);
      const command = follower.next(walker);
      if (!command || visits.get(cell)! > (walker.speed > 0.2 ? 3 : 1) * HEADWAY.steps) return;
      yield go(command);
    }
  }

  private search(to: { x: number; y: number }, isGoal: (at: Place) => boolean, tries: number) {
    const { solids, layout } = this.venue;
    const { ground } = solids;
    const { walker } = this.runner;
    const estimate = (x: number, y: number) => HASTE * length(x - to.x, y - to.y);
    const isBarred = (x: number, y: number) =>
      length(x - walker.x, y - walker.y) > 2 + tries &&
      ((ground.flagsAt(x, y) & FORBIDDEN) > 0 || isOutOfBounds(ground, layout.course, x, y));
    for (const lattice of SEARCHES.slice(0, tries < 2 ? 1 : 2)) {
      const way = searchOnFoot(solids, walker, { ...lattice, isGoal, estimate, isBarred });
      if (way) return way;
    }
    return undefined;
  }

  /** At a walk, and through every point, since such a way has no room to spare. */
  private *tread(way: Place[], isThere: () => boolean): Generator<Move> {
    const { walker } = this.runner;
    for (const place of way) {
      for (let steps = 0; distance(walker, place) > 0.2; steps++) {
        if (isThere() || steps > HEADWAY.steps) return;
        yield go(toward(atan2(place.x - walker.x, place.y - walker.y), steps > 20));
      }
    }
  }

  /** Jumping for a while gets a runner out of a cleft that no stride leads from. */
  private *flounder(flag: Flag, tries: number): Generator<Move> {
    const { walker } = this.runner;
    const heading = atan2(flag.x - walker.x, flag.y - walker.y) + 2.4 * tries;
    for (let steps = 0; steps < HEADWAY.steps; steps++) yield go(toward(heading, true));
  }
}

const toward = (heading: number, jump: boolean): WalkCommand => ({
  heading,
  pitch: 0,
  forward: 1,
  right: 0,
  run: false,
  jump,
  stance: 'stand',
});

/** The first corner of a route that lies so far past the one nearest a place, unless that is its end. */
function pointBeyond(points: number[], from: Place, metres: number) {
  const corners = Array.from({ length: points.length / 2 }, (_, i) => ({
    x: points[2 * i],
    y: points[2 * i + 1],
  }));
  const aways = corners.map((corner) => distance(corner, from));
  const nearest = aways.indexOf(Math.min(...aways));
  return corners.slice(0, -1).find((_, i) => i > nearest && aways[i] > metres);
}
