/** Points spread over a structure's surface, which stand for it when asking whether any of it shows. */
import { clamp, lerp } from '../../../kit/sim/exact-math.ts';
import type { Points, Structure } from '../../format/features.ts';
import { planeHeight, type Point3, type Shape } from '../structures/shapes.ts';
import { apart, between } from './vectors.ts';

export interface Marks {
  /** The highest first, then each as far as can be from those before, so any first few are well spread. */
  points: Point3[];
  /** For something made of bars, such as a mast: how far from a mark is still within it. Otherwise 0. */
  latticeM: number;
}

const MOST_MARKS = 48;
/** Marks keep below this share of the height: a weathervane over a ridge is not a fair part. */
const HIGHEST_SHARE = 0.94;
const LOWEST_M = 0.5;
const WIDEST_LATTICE_M = 1.5;
const MOST_DIVISIONS = 8;

export function spreadMarks({ x, y, z, width, depth, height }: Structure, shapes: Shape[]): Marks {
  const stepM = Math.max(width, depth, height) / MOST_DIVISIONS;
  const cloud = shapes
    .flatMap((shape) => pointsOn(shape, stepM))
    .filter((point) => point[2] > Math.min(LOWEST_M, height / 4) && point[2] <= HIGHEST_SHARE * height);
  if (cloud.length === 0) cloud.push([0, 0, height / 2]);

  const gaps = new Float64Array(cloud.length).fill(Infinity);
  const points: Point3[] = [];
  let next = cloud.reduce((highest, point, i) => (point[2] > cloud[highest][2] ? i : highest), 0);
  do {
    const mark = cloud[next];
    points.push([x + mark[0], y + mark[1], z + mark[2]]);
    for (let i = 0; i < cloud.length; i++) gaps[i] = Math.min(gaps[i], apart(cloud[i], mark));
    for (let i = 0; i < cloud.length; i++) if (gaps[i] > gaps[next]) next = i;
  } while (points.length < MOST_MARKS && gaps[next] > 0);
  const isLattice = shapes.filter(({ type }) => type === 'beam').length > shapes.length / 2;
  return { points, latticeM: isLattice ? Math.min(WIDEST_LATTICE_M, Math.max(gaps[next], stepM / 2)) : 0 };
}

function pointsOn(shape: Shape, stepM: number): Point3[] {
  switch (shape.type) {
    case 'beam':
      return pointsAlong(shape.from, shape.to, stepM);
    case 'panel': {
      const { corners } = shape;
      return pointsOnQuad(corners[0], corners[1], corners[2], corners.at(-1)!, stepM);
    }
    case 'round':
      return [-1, 1].flatMap((side) =>
        [0, 1].flatMap((axis) => {
          const at = (radius: number, z: number): Point3 => [
            shape.x + 0.8 * side * radius * axis,
            shape.y + 0.8 * side * radius * (1 - axis),
            z,
          ];
          return pointsAlong(at(shape.bottomRadius, shape.bottom), at(shape.topRadius, shape.top), stepM);
        }),
      );
    case 'prism':
      return pointsOnSides(
        shape.ring,
        (x, y) => [planeHeight(shape.bottom, x, y), planeHeight(shape.top, x, y)],
        stepM,
      );
    case 'slab':
      return pointsOnSides(shape.rings[0], () => [shape.bottom, shape.top], stepM);
    default:
      return [];
  }
}

function pointsOnSides(ring: Points, heightsAt: (x: number, y: number) => number[], stepM: number): Point3[] {
  const points: Point3[] = [];
  const upright = (i: number) =>
    heightsAt(ring[i], ring[i + 1]).map((z): Point3 => [ring[i], ring[i + 1], z]);
  for (let i = 0, j = ring.length - 2; i < ring.length; j = i, i += 2) {
    const [[a, d], [b, c]] = [upright(j), upright(i)];
    points.push(...pointsOnQuad(a, b, c, d, stepM));
  }
  return points;
}

function pointsOnQuad(a: Point3, b: Point3, c: Point3, d: Point3, stepM: number): Point3[] {
  return shares(apart(a, b), stepM).flatMap((share) =>
    pointsAlong(between(a, b, share), between(d, c, share), stepM),
  );
}

function pointsAlong(from: Point3, to: Point3, stepM: number): Point3[] {
  return shares(apart(from, to), stepM).map((share) => between(from, to, share));
}

/** From near one end to near the other. */
function shares(lengthM: number, stepM: number): number[] {
  const gaps = clamp(Math.round(lengthM / stepM), 0, MOST_DIVISIONS);
  return gaps === 0 ? [0.5] : Array.from({ length: gaps + 1 }, (_, i) => lerp(0.08, 0.92, i / gaps));
}
