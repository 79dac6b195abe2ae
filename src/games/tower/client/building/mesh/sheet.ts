/** A flat surface of a room, with holes and bands of paint, of which any rectangle can be written. */
import type { Point3 } from '../../../../../world/ground/structures/shapes.ts';
import type { Coat } from './coats.ts';
import { cross, dot, plus, scaled } from './vectors.ts';
import type { MeshWriter } from './writer.ts';

export interface Patch {
  left: number;
  right: number;
  bottom: number;
  top: number;
}

export const overlaps = (a: Patch, b: Patch): boolean =>
  a.left < b.right && b.left < a.right && a.bottom < b.top && b.bottom < a.top;

export const grown = ({ left, right, bottom, top }: Patch, by: number): Patch => ({
  left: left - by,
  right: right + by,
  bottom: bottom - by,
  top: top + by,
});

const SLIVER_M = 0.002;

function cuts(low: number, high: number, edges: number[], stepM: number): number[] {
  const steps = [];
  for (let at = Math.ceil(low / stepM) * stepM; at < high; at += stepM) steps.push(at);
  const inside = [...edges, ...steps].filter((at) => at > low + SLIVER_M && at < high - SLIVER_M);
  return [low, ...inside.sort((a, b) => a - b), high].filter((at, i, all) => !(at - all[i - 1] < SLIVER_M));
}

/** Its u and v are the site's own coordinates along its tangent and up it, so that neighbours match. */
export class Sheet {
  readonly up: Point3;
  readonly holes: Patch[] = [];
  /** Each runs up to its `top`, from the one before. */
  bands: { top: number; coat: Coat }[] = [];
  readonly extent: Patch;
  private readonly origin: Point3;

  constructor(
    readonly normal: Point3,
    readonly tangent: Point3,
    corner: Point3,
    opposite: Point3,
  ) {
    this.up = cross(normal, tangent);
    this.origin = scaled(normal, dot(corner, normal));
    this.extent = this.patchOf(corner, opposite);
  }

  patchOf(a: Point3, b: Point3): Patch {
    const [left, right] = [dot(a, this.tangent), dot(b, this.tangent)].sort((p, q) => p - q);
    const [bottom, top] = [dot(a, this.up), dot(b, this.up)].sort((p, q) => p - q);
    return { left, right, bottom, top };
  }

  /** The point that is `out` in front of it. */
  at(u: number, v: number, out = 0): Point3 {
    return plus(plus(plus(this.origin, this.tangent, u), this.up, v), this.normal, out);
  }

  /** How far a point is in front of it. */
  clearance(point: Point3): number {
    return dot(plus(point, this.origin, -1), this.normal);
  }

  /** The stretches of a level strip that no hole breaks. */
  spans(bottom: number, top: number): [number, number][] {
    const strip = { ...this.extent, bottom, top };
    const breaks = this.holes.filter((hole) => overlaps(hole, strip)).sort((a, b) => a.left - b.left);
    const starts = [strip.left, ...breaks.map(({ right }) => right)];
    return starts
      .map((start, i): [number, number] => [start, breaks[i]?.left ?? strip.right])
      .filter(([start, end]) => end - start > SLIVER_M);
  }

  write(writer: MeshWriter, part = this.extent, stepM = writer.stepM): void {
    const { extent, holes, bands, normal, tangent } = this;
    const [left, right] = [Math.max(part.left, extent.left), Math.min(part.right, extent.right)];
    const [bottom, top] = [Math.max(part.bottom, extent.bottom), Math.min(part.top, extent.top)];
    if (left >= right || bottom >= top) return;
    // Every strip is cut at every hole's sides, so that no vertex lies on another's edge.
    const us = cuts(
      left,
      right,
      holes.flatMap((hole) => [hole.left, hole.right]),
      stepM,
    );
    const edges = [...holes.flatMap((hole) => [hole.bottom, hole.top]), ...bands.map((band) => band.top)];
    const levels = cuts(bottom, top, edges, Infinity);
    for (let i = 1; i < levels.length; i++) {
      const vs = cuts(levels[i - 1], levels[i], [], stepM);
      const middle = (levels[i - 1] + levels[i]) / 2;
      writer.coat = bands.find((band) => middle < band.top)!.coat;
      for (const [start, end] of this.spans(middle, middle)) {
        const run = us.filter((u) => u > start - SLIVER_M && u < end + SLIVER_M);
        if (run.length < 2) continue;
        writer.grid(run.length, vs.length, (column, row) => {
          const [u, v] = [run[column], vs[row]];
          return { at: this.at(u, v), normal, tangent, u, v };
        });
      }
    }
  }
}
