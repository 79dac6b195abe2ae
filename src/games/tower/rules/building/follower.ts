import { atan2, distance } from '../../../../kit/sim/exact-math.ts';
import { RUN_SPEED, type WalkCommand } from '../../../../world/ground/walker.ts';
import type { Body, Spot } from '../state.ts';
import type { Building } from './building.ts';
import { apart, isStraightWalk } from './nav-graph.ts';
import type { Waypoint } from './paths.ts';

const REACHED_M = 0.22;
/** Steps between looks for a short cut, and steps without headway after which the way is found afresh. */
const LOOK_STEPS = 6;
const STUCK_STEPS = 30;
const GOAL_MOVED_M = 0.6;
const AT_DOOR_M = 1.1;

export const bearing = (from: { x: number; y: number }, to: { x: number; y: number }): number =>
  atan2(to.x - from.x, to.y - from.y);

/** Goes at `speed` m/s towards `heading`. */
export const going = (heading: number, speed: number): WalkCommand => ({
  heading,
  pitch: 0,
  forward: speed / RUN_SPEED,
  right: 0,
  run: true,
  jump: false,
  stance: 'stand',
});

export type Advice =
  | { type: 'go'; heading: number }
  | { type: 'door'; door: string }
  | { type: 'arrived' | 'noWay' };

/** Says which way to go next, for the creature, for whatever roams and for the bot. */
export class Follower {
  way: Waypoint[] | null = null;
  private goal: Spot | undefined;
  private revision = -1;
  private steps = 0;
  private best = Infinity;
  private bestAt = 0;

  constructor(
    private readonly opensDoors: boolean,
    private readonly shuns?: (node: Spot) => boolean,
  ) {}

  advise(building: Building, body: Body, goal: Spot): Advice {
    this.steps++;
    const isCrossing =
      this.way?.[0]?.through !== undefined && building.passage(this.way[0].through) === 'open';
    const isStale =
      !this.goal ||
      this.goal.sector !== goal.sector ||
      apart(this.goal, goal) > GOAL_MOVED_M ||
      this.revision !== building.revision;
    if ((isStale && !isCrossing) || this.steps - this.bestAt > STUCK_STEPS) this.plan(building, body, goal);
    const { way } = this;
    if (!way) return { type: 'noWay' };
    while (
      way.length > 0 &&
      (distance(body, way[0]) < REACHED_M || (way[0].through && way[0].sector === body.sector))
    )
      this.pass(way);
    if (this.steps % LOOK_STEPS === 0) this.cutCorners(building, body, way);
    if (way.length === 0) return { type: 'arrived' };

    const ahead = way.slice(0, 2).find(({ through }) => through && building.passage(through) !== 'open');
    if (ahead?.through?.door && apart(body, ahead.through) < AT_DOOR_M) {
      this.bestAt = this.steps;
      return { type: 'door', door: ahead.through.door };
    }
    const left = distance(body, way[0]);
    if (left < this.best - 0.05) [this.best, this.bestAt] = [left, this.steps];
    return { type: 'go', heading: bearing(body, way[0]) };
  }

  /** For when the body has been put somewhere else. */
  forget(): void {
    [this.goal, this.way] = [undefined, null];
  }

  private plan(building: Building, body: Body, goal: Spot): void {
    this.goal = { x: goal.x, y: goal.y, z: goal.z, sector: goal.sector };
    this.way = building.paths.route(body, this.goal, this.opensDoors, this.shuns);
    [this.revision, this.best, this.bestAt] = [building.revision, Infinity, this.steps];
    if (this.way) this.cutCorners(building, body, this.way);
  }

  private cutCorners(building: Building, body: Body, way: Waypoint[]): void {
    const isAhead = (next: Waypoint) =>
      (next.sector === body.sector || next.through) &&
      isStraightWalk(building.solidsIn(body.sector), body, next);
    for (let cuts = 0; cuts < 3 && way.length > 1 && way[0].sector === body.sector && isAhead(way[1]); cuts++)
      this.pass(way);
  }

  private pass(way: Waypoint[]): void {
    const passed = way.shift()!;
    // The last waypoint is kept until it is reached, even once its portal is behind.
    if (passed.through && way.length === 0) way.push({ ...passed, through: undefined });
    [this.best, this.bestAt] = [Infinity, this.steps];
  }
}
