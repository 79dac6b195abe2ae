/** Lakes, rivers and the sea, each as one body with a level surface. */
import { lerp, smoothstep } from '../../../../kit/sim/exact-math.ts';
import type { Points } from '../../../format/features.ts';
import type { HeightGrid } from '../../../format/land.ts';
import { lineLength } from '../../../format/plane.ts';
import { evened } from '../../../generate/polyline.ts';
import { closedLine } from '../../../ground/lattice.ts';
import { innerPoint, PolygonIndex } from '../../features/polygon-index.ts';
import { eachNear, heightsAlong, samplesInside } from '../../terrain/grid.ts';
import { isRing } from '../heights/curves.ts';
import { ringsOf, withRole, type Item } from '../items.ts';
import { joined, polygonsOf, sizeOf } from '../shapes.ts';

export interface Water {
  /** The outer ring, anticlockwise, and then the islands. */
  rings: Points[];
  sizeM2: number;
  /** Its place in the order of printing. */
  depth: number;
  /** Contours cross it, so it falls with the ground. */
  isRiver: boolean;
  levelM?: number;
}

const HAIRLINE_M = 0.15;
/** A contour that only strays over the bank is within this of it. */
const BANK_M = 2;
/** A river is at least this many times as long as it is wide. */
const RIVER_WIDTHS = 5;
const WIDEST_RIVER_M = 50;
/** In cells: how far up the bank the level holds, and where the ground is its own again. */
const RIM = { level: 0.7, free: 1.6 };

/** The uncrossable waters. `beyond` carries on those that the map's edge cuts. */
export function findWaters(items: Item[], beyond: Points[]): Water[] {
  const drawn = withRole(items, 'area', 'deep-water');
  if (drawn.length === 0) return [];
  const depth = drawn.reduce((least, { look }) => Math.min(least, look.depth), Infinity);
  const bodiesOf = (areas: Points[][], byM: number) =>
    polygonsOf(joined(areas, byM)).map((rings): Water => ({
      rings,
      sizeM2: sizeOf(rings),
      depth,
      isRiver: false,
    }));
  const bodies = bodiesOf(drawn.map(ringsOf), HAIRLINE_M);
  markRivers(bodies, withRole(items, 'line', 'contour', 'index-contour'));
  if (beyond.length === 0) return bodies;
  const still = bodies.filter(({ isRiver }) => !isRiver);
  const widened = new PolygonIndex(bodiesOf([...still.map(({ rings }) => rings), beyond], HAIRLINE_M));
  return [
    ...bodies.filter(({ isRiver }) => isRiver),
    ...new Set(still.flatMap(({ rings }) => widened.at(...innerPoint(rings)))),
  ];
}

/** Contours cross a river, or else stop at its banks. */
function markRivers(waters: Water[], contours: Item[]): void {
  const index = new PolygonIndex(waters);
  const met = new Map(waters.map((water) => [water, { wetM: 0, ends: 0 }]));
  const around = (x: number, y: number) =>
    [
      index.at(x + BANK_M, y),
      index.at(x - BANK_M, y),
      index.at(x, y + BANK_M),
      index.at(x, y - BANK_M),
    ].flat();
  for (const { paths } of contours) {
    const points = evened(paths[0], 2 * BANK_M);
    for (let i = 0; i < points.length; i += 2) {
      const isEnd = (i === 0 || i === points.length - 2) && !isRing({ points });
      if (!isEnd && index.at(points[i], points[i + 1]).length === 0) continue;
      const near = around(points[i], points[i + 1]);
      if (near.length === 4) met.get(near[0])!.wetM += 2 * BANK_M;
      if (near.length > 0 && isEnd) met.get(near[0])!.ends++;
    }
  }
  for (const [water, { wetM, ends }] of met) {
    const shoreM = lineLength(closedLine(water.rings[0]));
    const widthM = (2 * water.sizeM2) / shoreM;
    water.isRiver =
      shoreM > RIVER_WIDTHS * 2 * widthM && (wetM > widthM / 2 || (ends >= 2 && widthM < WIDEST_RIVER_M));
  }
}

export function levelWaters(grid: HeightGrid, waters: Pick<Water, 'rings' | 'isRiver' | 'levelM'>[]): void {
  const { values, cellM } = grid;
  for (const { rings, isRiver, levelM } of waters) {
    if (isRiver) continue;
    const inside = samplesInside(grid, rings);
    const heights = Float32Array.from(
      inside.length >= 4 ? inside.map((sample) => values[sample]) : heightsAlong(grid, rings[0]),
    ).sort();
    const level = levelM ?? heights[Math.floor(0.35 * heights.length)];
    const gaps = new Map<number, number>();
    // Heights that were rebuilt with this shore already come down to it.
    for (const ring of levelM === undefined ? rings : []) {
      eachNear(grid, closedLine(ring), RIM.free * cellM, (sample, gap) =>
        gaps.set(sample, Math.min(gap, gaps.get(sample) ?? gap)),
      );
    }
    for (const [sample, gap] of gaps)
      values[sample] = lerp(values[sample], level, smoothstep(RIM.free, RIM.level, gap / cellM));
    for (const sample of inside) values[sample] = level;
  }
}
