/** Streams, and beds that fall all the way for them. */
import { clamp, lerp, smoothstep } from '../../../kit/sim/exact-math.ts';
import type { Elevation } from '../elevation/elevation.ts';
import type { LooseLine } from '../features/barriers.ts';
import { valueAt } from '../features/segment-index.ts';
import { spanOf } from '../features/ways.ts';
import { densified, reversed, stitch, type Chain } from '../osm/chains.ts';
import type { Site } from '../osm/site.ts';
import { metresWithin, nameOf, tagRules } from '../osm/tags.ts';
import { eachNear, heightsAlong } from './grid.ts';

/** A watercourse from its source down, with the height of its water at each point. */
export interface Course {
  points: number[];
  heights: number[];
}

const widthOf = tagRules([
  [6, 'waterway=river|canal'],
  [1.5, 'waterway=stream|brook|wadi'],
  [0.8, 'waterway=ditch|drain'],
]);
/** A course whose end is this much above its start was drawn backwards. Less may be the model's noise. */
const BACKWARDS_M = 4;
/** More than this is no noise, but a hill that the water is piped through or misplaced on. */
const MOST_CHANGE_M = 8;

export function findStreams(
  site: Site,
  { grid, detailM }: Elevation,
): { lines: LooseLine[]; courses: Course[] } {
  const pieces = site.lines.filter(({ tags }) => widthOf(tags));
  const step = (from: number, to: number) => `${from} ${to}`;
  const turned = new Set<string>();
  const courses = stitch(pieces, false).map((drawn) => {
    const { nodes } = drawn;
    const [start, end] = heightsAlong(grid, [...drawn.points.slice(0, 2), ...drawn.points.slice(-2)]);
    const isBackwards = end - start > Math.min(BACKWARDS_M, detailM / 5);
    if (isBackwards) for (let i = 1; i < nodes.length; i++) turned.add(step(nodes[i - 1], nodes[i]));
    const { points } = densified(
      isBackwards ? reversed(drawn) : drawn,
      Math.max(2 * grid.cellM, detailM / 6),
    );
    return { points, heights: neverRising(heightsAlong(grid, points)) };
  });
  const lines = pieces.map((piece): LooseLine => {
    const { tags, nodes } = piece;
    site.use('streams', piece);
    const { points }: Chain = turned.has(step(nodes[0], nodes[1])) ? reversed(piece) : piece;
    const kind = tags.intermittent === 'yes' || tags.waterway === 'wadi' ? 'gully' : 'stream';
    const span = spanOf(tags) && 'tunnel';
    return {
      kind,
      points,
      width: metresWithin(tags.width, 0.5, 12) ?? widthOf(tags)!,
      span,
      name: nameOf(tags),
    };
  });
  return { lines, courses };
}

/** The nearest list, by least squares, that never rises: neighbours that do are pooled into their mean. */
export function neverRising(heights: number[]): number[] {
  const pools: { mean: number; count: number }[] = [];
  for (const height of heights) {
    let pool = { mean: height, count: 1 };
    while (pools.length > 0 && pools[pools.length - 1].mean < pool.mean) {
      const { mean, count } = pools.pop()!;
      pool = { mean: lerp(mean, pool.mean, pool.count / (count + pool.count)), count: count + pool.count };
    }
    pools.push(pool);
  }
  return pools.flatMap(({ mean, count }) => Array.from({ length: count }, () => mean));
}

/** Eases the humps and hollows that a coarse model has along a valley floor. */
export function gradeBeds({ grid, detailM }: Elevation, courses: Course[]): void {
  if (courses.length === 0) return;
  const { values, cellM } = grid;
  const reach = Math.max(3 * cellM, 0.45 * detailM);
  const pulls = new Float32Array(values.length);
  const changes = new Float32Array(values.length);
  const nearest = new Float32Array(values.length).fill(reach);
  for (const { points, heights } of courses) {
    const needed = heightsAlong(grid, points).map((ground, i) =>
      clamp(heights[i] - ground, -MOST_CHANGE_M, MOST_CHANGE_M),
    );
    eachNear(grid, points, reach, (sample, distance, at) => {
      const from = Math.min(Math.floor(at), needed.length - 2);
      // The nearest stretch has by far the most say, with no crease where another takes over.
      const pull = smoothstep(reach, 0, distance) / (distance * distance + cellM) ** 2;
      pulls[sample] += pull;
      changes[sample] += pull * valueAt(needed, { from, share: at - from });
      nearest[sample] = Math.min(nearest[sample], distance);
    });
  }
  for (let sample = 0; sample < values.length; sample++) {
    if (pulls[sample] > 0)
      values[sample] += (changes[sample] / pulls[sample]) * smoothstep(reach, cellM, nearest[sample]);
  }
}
