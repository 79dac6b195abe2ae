import { length, lerp } from '../../kit/sim/exact-math.ts';
import type { Points } from '../format/features.ts';
import { grownBox, simplify } from '../format/plane.ts';
import { owns, type Tile } from '../format/tile.ts';
import { closedLine, eachRunInside, nearestSample } from '../ground/lattice.ts';

const SAMPLES = 513;
const CODES = { 'off-ways': 1, wholly: 2 };
const MARGIN_M = 4;

interface Forbidden {
  /** Those parts of any area's outline that have it on one side and not on the other. */
  outlines: { points: Points; hasGates: boolean }[];
  /** Whether it lies all about a point, leaving aside the ways through it. */
  surrounds(x: number, y: number): boolean;
}

export function forbiddenIn(tile: Tile): Forbidden {
  const first = tile.areas.findIndex(({ forbidden }) => forbidden);
  if (first < 0) return { outlines: [], surrounds: () => false };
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
    surrounds: (x, y) =>
      owns(margin, x, y) && [-1, 1].every((by) => codeAt(x + by, y + by) && codeAt(x + by, y - by)),
  };
}
