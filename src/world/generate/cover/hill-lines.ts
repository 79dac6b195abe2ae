/** Lines that follow from the shape of the hills: cliffs, gullies and old pasture walls. */
import { length } from '../../../kit/sim/exact-math.ts';
import { Random } from '../../../kit/sim/random.ts';
import type { Points } from '../../format/features.ts';
import { lineLength, simplify } from '../../format/plane.ts';
import type { Draft } from '../draft.ts';
import type { Grid } from '../grid.ts';
import { evened, headingAt, relaxed, stepped, stretchesWhere, valuesAlong, type Point } from '../polyline.ts';
import { spreadOut } from '../sites.ts';
import { addBarrier } from './fields.ts';

/** A cliff is traced from where the ground is this steep, for as long as it stays nearly so. */
const CLIFF_SLOPE = 0.95;
const CLIFF_END_SLOPE = 0.78;
const CLIFF_STEP_M = 6;
/** A longer face is broken, so that there is a way through. */
const MOST_CLIFF_STEPS = 22;

export function traceCliffs(draft: Draft): void {
  const { ground, plan, ashore, slope } = draft.terrain;
  const seeds: (Point & { slope: number })[] = [];
  for (const near of ashore) {
    if (slope.values[near] < 0.3) continue;
    ground.eachNear(plan.x(near) + 4, plan.y(near) + 4, 6, (cell) => {
      const [x, y] = [ground.x(cell), ground.y(cell)];
      if (ground.slopeAt(x, y, 5) > CLIFF_SLOPE) seeds.push({ x, y, slope: ground.slopeAt(x, y, 5) });
    });
  }
  const isFace = ({ x, y }: Point) =>
    ground.at(x, y) > 1.5 && ground.slopeAt(x, y, 5) > CLIFF_END_SLOPE && draft.plots.isClear(x, y, 13);
  for (const seed of seeds.sort((a, b) => b.slope - a.slope)) {
    if (!isFace(seed)) continue;
    const [back, on] = [-1, 1].map((sense) => followFace(ground, seed, sense, isFace));
    const points = [...back.reverse(), seed, ...on].flatMap(({ x, y }) => [x, y]);
    if (lineLength(points) < 17) continue;
    draft.addLine({ kind: 'cliff', points: simplify(relaxed(points, 2), 0.3), width: 1 }, 'barrier');
  }
}

/** Steps along the steepest part of a face. Forwards, its foot is on the right. */
function followFace(ground: Grid, from: Point, sense: number, isFace: (point: Point) => boolean): Point[] {
  const points: Point[] = [];
  let at = from;
  let [lastEast, lastNorth] = ground.gradientAt(at.x, at.y);
  let turned = 0;
  while (points.length < MOST_CLIFF_STEPS) {
    const [east, north] = ground.gradientAt(at.x, at.y);
    const rise = length(east, north);
    turned += (east * lastNorth - north * lastEast) / (rise * length(lastEast, lastNorth));
    if (!(Math.abs(turned) < 1.6) || east * lastEast + north * lastNorth <= 0) break;
    [lastEast, lastNorth] = [east, north];
    const { x, y } = at;
    at = [0, -1.5, 1.5]
      .map((up) => ({
        x: x + (sense * CLIFF_STEP_M * north + up * east) / rise,
        y: y + (-sense * CLIFF_STEP_M * east + up * north) / rise,
      }))
      .reduce((best, it) => (ground.slopeAt(it.x, it.y, 5) > ground.slopeAt(best.x, best.y, 5) ? it : best));
    if (!isFace(at)) break;
    points.push(at);
  }
  return points;
}

/** Some of the dry valleys have a gully in their steeper reaches. */
export function cutGullies(draft: Draft, farmland: Grid): void {
  const { ground, steepness, gullies, seed } = draft.terrain;
  const random = new Random(seed, 'gullies');
  for (const course of gullies) {
    if (!random.chance(0.6)) continue;
    let above = Infinity;
    const isCut = (x: number, y: number) => {
      const height = ground.at(x, y);
      const falls = height < above - 0.1;
      above = height;
      return (
        falls &&
        height > 2 &&
        steepness.at(x, y) > 0.09 &&
        farmland.at(x, y) < -0.1 &&
        draft.plots.isClear(x, y, 9)
      );
    };
    for (const points of stretchesWhere(course, 6, isCut))
      draft.addLine({ kind: 'gully', points, width: 1.5 }, 'water');
  }
}

/** Walls of abandoned pastures run across the open hills, with a corner or two, and with gaps. */
export function buildPastureWalls(draft: Draft, farmland: Grid): void {
  const { plan, seed } = draft.terrain;
  const random = new Random(seed, 'pasture walls');
  const wild = draft.sites.filter(({ x, y, steepness }) => steepness < 0.33 && farmland.at(x, y) < -0.2);
  for (const start of spreadOut(random.shuffled(wild), draft.oneIn(0.6), 300)) {
    const [east, north] = plan.gradientAt(start.x, start.y, 50);
    let heading = headingAt([0, 0, east, north], 0) + (random.below(4) * Math.PI) / 2;
    let at: Point = start;
    for (let legs = 2 + random.below(4); legs > 0; legs--) {
      const corner = stepped(at, heading, random.between(40, 90));
      heading += random.chance(0.4) ? Math.PI / 2 : random.between(-0.3, 0.3);
      const end = stepped(corner, heading, random.between(25, 60));
      const course: Points = [at.x, at.y, corner.x, corner.y, end.x, end.y];
      const isWild = (x: number, y: number) => farmland.at(x, y) < -0.1 && draft.terrain.salt.at(x, y) < 0;
      if (valuesAlong(evened(course, 15), isWild).includes(false)) break;
      addBarrier(draft, 'wall', course);
      at = stepped(end, heading, 6);
    }
  }
}
