import type { Detail, Finish, Point3 } from '../../../world/ground/structures/shapes.ts';
import { structureDetail } from '../../terrain/detail.ts';
import { groundAt, type Site } from '../../terrain/site.ts';
import { writeFace } from '../structures/flat-face.ts';
import type { MeshWriter } from '../structures/mesh-writer.ts';
import { writeShape } from '../structures/shape-faces.ts';
import type { Stride } from './strides.ts';

/** A cross-section: for each corner, how far right of a line it is and how far above it. */
export type Profile = [right: number, up: number][];

/** The share of a chunk's width below which a bar would be too thin to see from where the chunk is shown. */
const THINNEST_SHARE = 1 / 3000;

/** One chunk's ground, and the means to build on it. */
export class Yard {
  /** The chunk's width, which grows with its distance from the eye, times the coarseness. */
  readonly sizeM: number;
  readonly detail: Detail;

  constructor(
    readonly writer: MeshWriter,
    readonly site: Site,
    coarseness: number,
  ) {
    this.sizeM = coarseness * (site.box.east - site.box.west);
    this.detail = structureDetail(this.sizeM);
  }

  ground(x: number, y: number): number {
    return groundAt(this.site, x, y);
  }

  bar(from: Point3, to: Point3, widthM: number, finish: Finish): void {
    const width = Math.max(widthM, this.sizeM * THINNEST_SHARE);
    writeShape(this.writer, { type: 'beam', role: 'trim', from, to, width, finish }, this.detail);
  }

  /** Sweeps a profile along a stride. It runs from the right-hand side, over the top, to the left. */
  sweep(stride: Stride, heights: [from: number, to: number], profile: Profile, finish: Finish): void {
    const [start, end] = ([0, 1] as const).map((side) =>
      profile.map(([right, up]) => beside(stride, side, right, heights[side] + up)),
    );
    for (let i = 0; i + 1 < profile.length; i++) {
      writeFace(this.writer, [start[i], end[i], end[i + 1], start[i + 1]], finish);
    }
    if (profile.length < 4) return;
    if (stride.ends[0]) writeFace(this.writer, start, finish);
    if (stride.ends[1]) writeFace(this.writer, end.toReversed(), finish);
  }
}

/** The point that lies `right` of one end of a stride. */
export function beside({ points, rights }: Stride, side: 0 | 1, right: number, z: number): Point3 {
  return [points[side][0] + right * rights[side][0], points[side][1] + right * rights[side][1], z];
}

/** An upright profile, open underneath. */
export function block(right: number, halfWidth: number, bottom: number, top: number): Profile {
  return [
    [right + halfWidth, bottom],
    [right + halfWidth, top],
    [right - halfWidth, top],
    [right - halfWidth, bottom],
  ];
}
