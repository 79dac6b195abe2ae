import { cos, distance, sin, TAU } from '../../../../../kit/sim/exact-math.ts';
import type { Cover } from '../../../../../world/format/features.ts';
import { Reachable } from '../../../../../world/ground/reachable.ts';
import { standingPlaceNear } from '../../../../../world/ground/walk.ts';
import { crossCountry } from '../../../../../world/routes/cross-country.ts';
import type { Position } from '../../../rules/layer.ts';
import type { MapPoint } from '../../../rules/survey.ts';
import { overlandOf, type Overland } from '../guides/overland.ts';
import type { Plan } from '../plan.ts';

/** A flag must not be in a pocket smaller than this. */
export const WAY_OUT_M = 20;
/** In metres of level, open ground: under a minute at a run, of the minute and a half that may pass unbroken. */
const STAKE_EVERY_M = 340;
/** A flag stands aside from the route, which can put it beyond a cliff. A leg that this makes so long gets more. */
const LONGEST_LEG_M = 430;
const APART_M = 60;
const SEARCH_M = { stake: [25, 50, 80, 120, 170, 230], clearing: [40, 80, 130, 190, 260, 340] };
const MOST_VERIFIED = 5;
const CLEARING_M = 30;
const OPEN: Cover[] = ['rough', 'meadow', 'field', 'stony', 'sand', 'paved'];
/** How far it is worth going, in metres, to be in the open, and for each unit of slope. */
const WORTH_M = { open: 60, slope: 300 };

/** Finds places beside a route where a flag can be seen and walked to. */
export class Wayside {
  private readonly land: Overland;
  private readonly taken: MapPoint[];

  constructor(private readonly plan: Plan) {
    this.land = overlandOf(plan);
    this.taken = [...plan.layer.guides];
  }

  /** Flags by the way that a walker would choose, closer where the going is slow. */
  along(from: MapPoint, to: MapPoint): Position[] {
    const stakes = this.spaced(from, to, STAKE_EVERY_M);
    return [...stakes, undefined].flatMap((stake, i) => [
      ...this.spaced(stakes[i - 1] ?? from, stake ?? to, LONGEST_LEG_M),
      ...(stake ? [stake] : []),
    ]);
  }

  private spaced(from: MapPoint, to: MapPoint, mostM: number): Position[] {
    const way = crossCountry(this.plan.solids.ground, from, to);
    const wholeM = way.at(-1)!.effortM;
    const parts = Math.ceil(wholeM / mostM);
    return Array.from({ length: Math.max(0, parts - 1) }).flatMap((_, i) => {
      const point = way.find(({ effortM }) => effortM >= (wholeM * (i + 1)) / parts)!;
      return this.best(point, SEARCH_M.stake, (at) => this.drawbackAt(at)) ?? [];
    });
  }

  /** Open and level for some way round, so that something can be staged there. */
  clearingNear(point: MapPoint): Position | undefined {
    return this.best(point, SEARCH_M.clearing, (at) =>
      [at, ...ringAbout(at, CLEARING_M)].reduce((sum, each) => sum + this.drawbackAt(each), 0),
    );
  }

  private best(
    point: MapPoint,
    ringsM: number[],
    drawbackAt: (at: MapPoint) => number,
  ): Position | undefined {
    const { solids } = this.plan;
    const shortlist = [point, ...ringsM.flatMap((radiusM) => ringAbout(point, radiusM))]
      .filter((at) => this.land.isWalkable(at) && this.taken.every((other) => distance(at, other) > APART_M))
      .map((at) => ({ at, cost: distance(at, point) + drawbackAt(at) }))
      .sort((a, b) => a.cost - b.cost);
    for (const { at } of shortlist.slice(0, MOST_VERIFIED)) {
      const place = standingPlaceNear(solids, at.x, at.y);
      if (!place || !new Reachable(solids, place, WAY_OUT_M).escapes) continue;
      this.taken.push(place);
      return place;
    }
    return undefined;
  }

  private drawbackAt(at: MapPoint): number {
    const { land } = this;
    const z = land.heightAt(at.x, at.y);
    const rise = (east: number, north: number) => Math.abs(land.heightAt(at.x + east, at.y + north) - z);
    const isOpen = OPEN.includes(land.coverAt(at)) && land.topAt(at.x, at.y) < z + 2;
    return (isOpen ? 0 : WORTH_M.open) + (WORTH_M.slope * Math.max(rise(10, 0), rise(0, 10))) / 10;
  }
}

function ringAbout({ x, y }: MapPoint, radiusM: number): MapPoint[] {
  return Array.from({ length: 8 }, (_, i) => ({
    x: x + radiusM * sin((TAU * i) / 8),
    y: y + radiusM * cos((TAU * i) / 8),
  }));
}

export function pointBetween(from: MapPoint, to: MapPoint, share: number): MapPoint {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}
