import { cos, distance, sin, TAU } from '../../../../../kit/sim/exact-math.ts';
import type { Cover } from '../../../../../world/format/features.ts';
import { Reachable } from '../../../../../world/ground/reachable.ts';
import { standingPlaceNear } from '../../../../../world/ground/walk.ts';
import type { Position } from '../../../rules/layer.ts';
import type { MapPoint } from '../../../rules/survey.ts';
import type { Plan } from '../plan.ts';
import { Sketch } from '../sketch.ts';

/** About a minute at a run, which leaves room for a detour within the minute and a half that may pass unbroken. */
const STAKE_EVERY_M = 330;
const SEARCH_M = [0, 25, 50, 80, 120];
const SEARCH_BEARINGS = 8;
const MOST_SLOPE = 0.4;
const MOST_VERIFIED = 3;
const WAY_OUT_M = 12;
const OPEN: Cover[] = ['rough', 'meadow'];
const PASSABLE_PENALTY_M = 60;

/** Finds places beside a route where a flag can be seen and walked to. */
export class Wayside {
  private readonly sketch: Sketch;

  constructor(private readonly plan: Plan) {
    this.sketch = new Sketch(plan.solids.ground);
  }

  along(from: MapPoint, to: MapPoint): Position[] {
    const parts = Math.ceil(distance(from, to) / STAKE_EVERY_M);
    return Array.from({ length: Math.max(0, parts - 1) }).flatMap(
      (_, i) => this.near(pointBetween(from, to, (i + 1) / parts)) ?? [],
    );
  }

  near(point: MapPoint): Position | undefined {
    const { solids } = this.plan;
    const candidates = SEARCH_M.flatMap((awayM) =>
      Array.from({ length: awayM > 0 ? SEARCH_BEARINGS : 1 }, (_, i) => {
        const bearing = (TAU * i) / SEARCH_BEARINGS;
        const [x, y] = [point.x + awayM * sin(bearing), point.y + awayM * cos(bearing)];
        return { x, y, cost: awayM + this.drawbackAt(x, y) };
      }),
    );
    const shortlist = candidates.filter(({ cost }) => cost < Infinity).sort((a, b) => a.cost - b.cost);
    for (const { x, y } of shortlist.slice(0, MOST_VERIFIED)) {
      const place = standingPlaceNear(solids, x, y);
      if (place && new Reachable(solids, place, WAY_OUT_M).escapes) return place;
    }
    return undefined;
  }

  private drawbackAt(x: number, y: number): number {
    const { ground } = this.plan.solids;
    const here = this.sketch.at(x, y);
    if (!here) return Infinity;
    const rise = (east: number, north: number) =>
      Math.abs(ground.roughHeightAt(x + east, y + north) - here.z);
    const slope = Math.max(rise(8, 0), rise(0, 8)) / 8;
    const isAwkward = here.isTaken || !OPEN.includes(here.cover);
    return (isAwkward ? PASSABLE_PENALTY_M : 0) + (slope > MOST_SLOPE ? 3 * PASSABLE_PENALTY_M : 0);
  }
}

export function pointBetween(from: MapPoint, to: MapPoint, share: number): MapPoint {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}
