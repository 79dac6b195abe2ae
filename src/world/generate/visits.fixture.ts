/** What a walker finds at random points of an island, by the game's own sight and footing. */
import { distance } from '../../kit/sim/exact-math.ts';
import { Random } from '../../kit/sim/random.ts';
import type { Land } from '../format/land.ts';
import { boxAround } from '../format/plane.ts';
import { tileLand } from '../format/tiler.ts';
import { openTiles } from '../format/world.ts';
import { IN_STRUCTURE } from '../ground/cover-raster.ts';
import { Ground } from '../ground/ground.ts';
import { Reachable } from '../ground/reachable.ts';
import { canSee, structureInSight } from '../ground/sight.ts';
import { Solids } from '../ground/solids.ts';
import { eyeHeight } from '../ground/walker.ts';
import { evened, valuesAlong, type Point } from './polyline.ts';
import { heightOf } from './rules.fixture.ts';
import { finder } from './shapes.fixture.ts';

/** How far off a boulder or a wall, and a structure, can be made out. */
const SMALL_RANGE_M = 200;
const STRUCTURE_RANGE_M = 1000;

/** A random point may be inside a wall or a trunk. */
const STEPS_ASIDE = [
  [0, 0],
  [3, 1],
  [-1, 3],
  [-3, -1],
  [1, -3],
];

export function visit(land: Land) {
  const solids = new Solids(new Ground(openTiles(tileLand(land))));
  const { ground } = solids;
  const random = new Random(land.seed, 'visits');
  const marks = finder([
    ...land.spots.map(({ kind, x, y, size }) => {
      const riseM = ['boulder', 'tree', 'bush'].includes(kind) ? size : 0;
      return { kind, x, y, riseM, points: [x, y] };
    }),
    ...land.lines.flatMap(({ kind, points }) =>
      valuesAlong(evened(points, 40), (x, y) => ({ kind, x, y, riseM: 0.8, points: [x, y] })),
    ),
  ]);
  const within = <T extends Point>(things: T[], point: Point, rangeM: number) =>
    things
      .filter((it) => distance(it, point) < rangeM)
      .sort((a, b) => distance(a, point) - distance(b, point));
  const structuresWithin = (point: Point, rangeM: number) =>
    within(ground.structuresIn(boxAround(point.x, point.y, rangeM)), point, rangeM);
  const eyeAt = ({ x, y }: Point): [number, number, number] => [
    x,
    y,
    ground.heightAt(x, y) + eyeHeight({ stance: 'stand' }),
  ];

  return {
    structuresWithin,

    /** The share of points out of doors on the land at which a test passes. */
    shareWhere: (count: number, test: (point: Point) => boolean): number => {
      let passed = 0;
      for (let tried = 0; tried < count;) {
        const [x, y] = [random.between(0, land.widthM), random.between(0, land.heightM)];
        if (heightOf(land, x, y) <= 0 || ground.flagsAt(x, y) & IN_STRUCTURE) continue;
        tried++;
        if (test({ x, y })) passed++;
      }
      return passed / count;
    },

    /** Whether two mapped features with different symbols show. Contours and the edges of cover do not count. */
    seesTwoKinds: (point: Point): boolean => {
      const eye = eyeAt(point);
      const seen = new Set<string>();
      for (const { kind, x, y, riseM } of within(
        marks([point.x, point.y], SMALL_RANGE_M),
        point,
        SMALL_RANGE_M,
      )) {
        if (!seen.has(kind) && canSee(solids, eye, [x, y, ground.heightAt(x, y) + riseM + 0.3]))
          seen.add(kind);
        if (seen.size > 1) return true;
      }
      return structuresWithin(point, STRUCTURE_RANGE_M).some(
        (it) => !seen.has(it.kind) && structureInSight(solids, eye, it) && seen.add(it.kind).size > 1,
      );
    },

    seesTwoStructures: (point: Point, rangeM: number): boolean => {
      let seen = 0;
      return structuresWithin(point, rangeM).some(
        (it) => structureInSight(solids, eyeAt(point), it) && ++seen > 1,
      );
    },

    /** Whether one can walk well away from a point, or from a step beside it, and back. */
    isOpen: ({ x, y }: Point, radiusM: number): boolean => {
      return STEPS_ASIDE.some(
        ([east, north]) => new Reachable(solids, { x: x + east, y: y + north }, radiusM).escapes,
      );
    },
  };
}
