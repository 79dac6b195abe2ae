/** Cuts, joins and grows areas. Rings go in by the even-odd rule. */
import * as clipper from 'clipper2-ts';
import { contours } from 'd3-contour';
import type { Points } from '../../format/features.ts';
import { ringArea, simplify } from '../../format/plane.ts';

const STEPS_PER_M = 100;
const { EvenOdd, NonZero } = clipper.FillRule;

const toPaths = (rings: Points[]): clipper.Paths64 =>
  // The library throws on an empty path.
  rings
    .filter((ring) => ring.length >= 4)
    .map((ring) =>
      Array.from({ length: ring.length / 2 }, (_, i) => ({
        x: Math.round(ring[2 * i] * STEPS_PER_M),
        y: Math.round(ring[2 * i + 1] * STEPS_PER_M),
      })),
    );

const toRings = (paths: clipper.Paths64): Points[] =>
  paths.map((path) => path.flatMap(({ x, y }) => [x / STEPS_PER_M, y / STEPS_PER_M]));

const tidy = (rings: Points[]) => clipper.union(toPaths(rings), EvenOdd);

export const common = (a: Points[], b: Points[]): Points[] =>
  toRings(clipper.intersect(toPaths(a), toPaths(b), EvenOdd));

export const without = (a: Points[], b: Points[]): Points[] =>
  toRings(clipper.difference(toPaths(a), toPaths(b), EvenOdd));

/** Each is grown by `byM` first, which closes the hairlines between areas that were drawn edge to edge. */
export function joined(areas: Points[][], byM: number): Points[] {
  const { JoinType, EndType } = clipper;
  const grown = areas.flatMap((rings) =>
    clipper.inflatePaths(tidy(rings), byM * STEPS_PER_M, JoinType.Miter, EndType.Polygon),
  );
  return toRings(clipper.union(grown, NonZero));
}

export function strip(lines: Points[], widthM: number): Points[] {
  const { JoinType, EndType } = clipper;
  return toRings(
    clipper.inflatePaths(toPaths(lines), (widthM / 2) * STEPS_PER_M, JoinType.Miter, EndType.Butt),
  );
}

/** Separate pieces, each as its anticlockwise outer ring and then its holes. */
export function polygonsOf(rings: Points[]): Points[][] {
  const tree = new clipper.PolyTree64();
  const engine = new clipper.Clipper64();
  engine.addSubject(toPaths(rings));
  engine.execute(clipper.ClipType.Union, EvenOdd, tree);
  const children = (node: clipper.PolyPath64) => Array.from({ length: node.count }, (_, i) => node.child(i));
  const within = (node: clipper.PolyPath64): Points[][] =>
    children(node).flatMap((outer) => [
      toRings([outer, ...children(outer)].map((it) => it.poly!)),
      ...children(outer).flatMap(within),
    ]);
  return within(tree);
}

export const sizeOf = ([outer, ...holes]: Points[]): number =>
  holes.reduce((size, hole) => size - Math.abs(ringArea(hole)), Math.abs(ringArea(outer)));

/** Rings round the marked cells of a raster, measured in cells from its corner. */
export function outlineOfCells(marked: Uint8Array, columns: number): Points[] {
  const { coordinates } = contours()
    .size([columns, marked.length / columns])
    .contour(marked as unknown as number[], 0.5);
  return coordinates
    .flat()
    .map((ring) => simplify(ring.flat(), 0.7).slice(0, -2))
    .filter((ring) => ring.length >= 6);
}

export function disc(x: number, y: number, radius: number): Points {
  return Array.from({ length: 12 }, (_, i) => (i * Math.PI) / 6).flatMap((angle) => [
    x + radius * Math.cos(angle),
    y + radius * Math.sin(angle),
  ]);
}
