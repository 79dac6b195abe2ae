/** Lakes, rivers and the sea, each as one body with a level surface. */
import { lerp, smoothstep } from '../../../../kit/sim/exact-math.ts';
import type { Points } from '../../../format/features.ts';
import type { HeightGrid } from '../../../format/land.ts';
import { evened } from '../../../generate/polyline.ts';
import { closedLine } from '../../../ground/lattice.ts';
import { PolygonIndex } from '../../features/polygon-index.ts';
import { eachNear, heightsAlong, samplesInside } from '../../terrain/grid.ts';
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
/** In cells: how far up the bank the level holds, and where the ground is its own again. */
const RIM = { level: 0.7, free: 1.6 };

/** The uncrossable waters. `beyond` carries on those that the map's edge cuts. */
export function findWaters(items: Item[], beyond: Points[]): Water[] {
  const drawn = withRole(items, 'area', 'deep-water');
  if (drawn.length === 0) return [];
  const depth = drawn.reduce((least, { look }) => Math.min(least, look.depth), Infinity);
  const waters = polygonsOf(joined([...drawn.map(ringsOf), beyond], HAIRLINE_M)).map((rings) => ({
    rings,
    sizeM2: sizeOf(rings),
    depth,
    isRiver: false,
  }));
  const index = new PolygonIndex(waters);
  const crossings = new Map<Water, number>();
  for (const { paths } of withRole(items, 'line', 'contour', 'index-contour')) {
    const points = evened(paths[0], 2 * BANK_M);
    for (let i = 0; i < points.length; i += 2) {
      const [x, y] = [points[i], points[i + 1]];
      const [water] = index.at(x, y);
      const isWet = (east: number, north: number) => index.at(x + east, y + north).length > 0;
      if (!water || !(isWet(BANK_M, 0) && isWet(-BANK_M, 0) && isWet(0, BANK_M) && isWet(0, -BANK_M)))
        continue;
      crossings.set(water, (crossings.get(water) ?? 0) + 2 * BANK_M);
    }
  }
  for (const [water, lengthM] of crossings)
    water.isRiver = lengthM > 0.25 * Math.sqrt(water.sizeM2) && !beyond.length;
  return waters;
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
