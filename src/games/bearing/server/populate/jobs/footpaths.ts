import { distance, length } from '../../../../../kit/sim/exact-math.ts';
import { lineLength } from '../../../../../world/format/plane.ts';
import { Buckets } from '../../../../../world/generate/buckets.ts';
import type { Solids } from '../../../../../world/ground/solids.ts';
import { footingAt, strideTo } from '../../../../../world/ground/walk.ts';
import { wayBetween } from '../../../bot/way-finding.ts';
import { searchOnFoot, type Quest } from '../../../../../world/routes/foot-search.ts';
import type { Position } from '../../../rules/layer.ts';

type Search = Pick<Quest, 'cellM' | 'mostPlaces' | 'mayScramble'>;

/** Finer and longer searches cost more, so they come later. */
const SEARCHES: Search[] = [
  { cellM: 2.5, mostPlaces: 3000 },
  { cellM: 0.8, mostPlaces: 4000 },
  { cellM: 2, mostPlaces: 20_000, mayScramble: true },
  { cellM: 0.6, mostPlaces: 20_000, mayScramble: true },
];
const JOIN_M = 4;
const WADED_M = 1;
const SAME_FLOOR_M = 0.3;

/** `walk` needs no more than walking, `scramble` a steep bank on all fours, and `swim` deep water. */
export type Going = 'walk' | 'scramble' | 'swim';

/** Whether the walking rules let one stroll from `home` to a place, in no more than `mostM`. */
export function isEasyWalk(solids: Solids, home: Position, place: Position, mostM: number): boolean {
  const way = searchOnFoot(solids, place, {
    ...SEARCHES[0],
    isGoal: (at) => joins(solids, at, home),
    estimate: (x, y) => 1.6 * length(x - home.x, y - home.y),
  });
  return way !== undefined && !isSwum(solids, way) && lineLength(way.flatMap(({ x, y }) => [x, y])) <= mostM;
}

/** Ground that the walking rules have shown to be joined to one start. Each place need only reach some of it. */
export class Footpaths {
  private readonly close = new Buckets<Position>(2 * JOIN_M);
  private readonly ends: Position[] = [];

  constructor(
    private readonly solids: Solids,
    { x, y }: Position,
  ) {
    this.keep([{ x, y, z: footingAt(solids, x, y) }]);
  }

  /** What the last stretch to a place out of doors takes. Undefined if there is no way. */
  reach(place: Position): Going | undefined {
    const { solids } = this;
    const isGoal = (at: Position) => this.close.some(at.x, at.y, JOIN_M, (known) => joins(solids, at, known));
    if (isGoal(place)) {
      this.close.add(place, place.x, place.y);
      return 'walk';
    }
    const target = this.ends.reduce((best, end) =>
      distance(end, place) < distance(best, place) ? end : best,
    );
    if (joins(solids, place, target, Infinity)) {
      this.keep([place]);
      return 'walk';
    }
    const estimate = (x: number, y: number) => 3 * length(x - target.x, y - target.y);
    for (const search of SEARCHES) {
      const way = searchOnFoot(solids, place, { ...search, isGoal, estimate });
      if (!way) continue;
      this.keep(way);
      return isSwum(solids, way) ? 'swim' : search.mayScramble ? 'scramble' : 'walk';
    }
    // A way round a bay or a gorge has to be chosen from the map.
    const round = wayBetween(solids, place, target);
    if (round) this.keep([place, ...round]);
    return round && (isSwum(solids, round) ? 'swim' : 'scramble');
  }

  private keep(way: Position[]): void {
    this.ends.push(way[0]);
    for (const at of way) this.close.add(at, at.x, at.y);
  }
}

function joins(solids: Solids, from: Position, to: Position, withinM = JOIN_M): boolean {
  return (
    distance(from, to) < withinM &&
    Math.abs((strideTo(solids, from, to.x, to.y) ?? Infinity) - to.z) < SAME_FLOOR_M
  );
}

function isSwum({ ground }: Solids, way: Position[]): boolean {
  return way.some(({ x, y, z }) => ground.waterAt(x, y) > z + WADED_M);
}
