import { length, lerp } from '../../kit/sim/exact-math.ts';
import type { Area, Points } from '../format/features.ts';
import { grownBox, insideRings, lineLength, simplify } from '../format/plane.ts';
import { owns, type Tile } from '../format/tile.ts';
import { closedLine, eachRunInside, nearestSample } from '../ground/lattice.ts';

const SAMPLES = 513;
const WAY_STEP_M = 1;
const CODES = { 'off-ways': 1, wholly: 2 };
const MARGIN_M = 4;

/** The last of the areas over a point has the say. */
export function forbiddenAreaAt({ areas }: Tile, x: number, y: number): Area | undefined {
  if (!areas.some(({ forbidden }) => forbidden)) return undefined;
  const area = areas.findLast(({ rings }) => insideRings(rings, x, y));
  return area?.forbidden && area;
}

interface Way {
  points: Points;
  heights?: number[];
}

interface Forbidden {
  /** Those parts of any area's outline that have it on one side and not on the other. */
  outlines: { points: Points; hasGates: boolean }[];
  /** Whether it lies all about a point, leaving aside the ways through it. */
  surrounds(x: number, y: number): boolean;
  /** Cuts a way into the parts that do and do not lead through it. */
  cut(way: Way): (Way & { isFenced?: boolean })[];
}

export function forbiddenIn(tile: Tile): Forbidden {
  const first = tile.areas.findIndex(({ forbidden }) => forbidden);
  if (first < 0) return { outlines: [], surrounds: () => false, cut: (way) => [way] };
  const areas = tile.areas.slice(first);
  const { west, south, east } = grownBox(tile.box, 3 * MARGIN_M);
  const stepM = (east - west) / (SAMPLES - 1);
  const lattice = { west, south, stepM, samples: SAMPLES };
  const codes = new Uint8Array(SAMPLES * SAMPLES);
  for (const { rings, forbidden } of areas) {
    eachRunInside(lattice, rings, (from, to) => codes.fill(forbidden ? CODES[forbidden] : 0, from, to));
  }
  const near = { box: grownBox(tile.box, MARGIN_M) };
  const codeAt = (x: number, y: number) => codes[nearestSample(lattice, x, y)];
  const outlines: Forbidden['outlines'] = [];
  for (const line of areas.flatMap(({ rings }) => rings.map(closedLine))) {
    let open = 0;
    for (let i = 0; i + 2 < line.length; i += 2) {
      const [ax, ay, bx, by] = line.slice(i, i + 4);
      const run = length(bx - ax, by - ay);
      const [sideX, sideY] = [(0.8 * stepM * (by - ay)) / run, (0.8 * stepM * (ax - bx)) / run];
      const pieces = Math.ceil(run / (2 * stepM));
      const pointAt = (piece: number) => [lerp(ax, bx, piece / pieces), lerp(ay, by, piece / pieces)];
      for (let piece = 0; piece < pieces; piece++) {
        const [x, y] = pointAt(piece + 0.5);
        const [right, left] = owns(near, x, y)
          ? [codeAt(x + sideX, y + sideY), codeAt(x - sideX, y - sideY)]
          : [0, 0];
        const code = right === left ? 0 : Math.max(right, left);
        // Each outline runs on a piece at both ends, so that no gap opens where two of them meet.
        if (code && code !== open)
          outlines.push({ points: pointAt(Math.max(0, piece - 0.5)), hasGates: code === 1 });
        if (code) outlines.at(-1)!.points.push(...pointAt(piece + 1));
        else if (open) outlines.at(-1)!.points.push(x, y);
        open = code;
      }
    }
  }
  const margin = { box: grownBox(tile.box, 2 * MARGIN_M) };
  return {
    outlines: outlines.map(({ points, hasGates }) => ({ points: simplify(points, 0.25), hasGates })),
    // Far out in the margin, the neighbouring tile knows better.
    cut: (way) => cutWay(way, (x, y) => !owns(margin, x, y) || codeAt(x, y) > 0),
    surrounds: (x, y) =>
      owns(margin, x, y) && [-1, 1].every((by) => codeAt(x + by, y + by) && codeAt(x + by, y - by)),
  };
}

/** The cuts fall just outside what is closed. */
function cutWay({ points, heights }: Way, isClosed: (x: number, y: number) => boolean) {
  const valuesAt = (from: number, share: number) => [
    lerp(points[2 * from], points[2 * from + 2], share),
    lerp(points[2 * from + 1], points[2 * from + 3], share),
    heights ? lerp(heights[from], heights[from + 1], share) : 0,
  ];
  const parts = [{ bends: [valuesAt(0, 0)], isFenced: isClosed(points[0], points[1]) }];
  for (let from = 0; 2 * from + 2 < points.length; from++) {
    const steps = Math.ceil(lineLength(points.slice(2 * from, 2 * from + 4)) / WAY_STEP_M);
    for (let step = 1; step <= steps; step++) {
      const [x, y] = valuesAt(from, step / steps);
      const isFenced = isClosed(x, y);
      if (isFenced === parts.at(-1)!.isFenced) continue;
      const cut = valuesAt(from, (isFenced ? step - 1 : step) / steps);
      parts.at(-1)!.bends.push(cut);
      parts.push({ bends: [cut], isFenced });
    }
    parts.at(-1)!.bends.push(valuesAt(from, 1));
  }
  return parts.map(({ bends, isFenced }) => ({
    points: bends.flatMap(([x, y]) => [x, y]),
    heights: heights && bends.map(([, , z]) => z),
    isFenced,
  }));
}
