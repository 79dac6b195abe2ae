/** Boxes, rods and turned shapes, written in the writer's frame. */
import { clamp, lerp, TAU } from '../../../../../kit/sim/exact-math.ts';
import type { Point3 } from '../../../../../world/ground/structures/shapes.ts';
import { cross, dot, plus, scaled, sizeOf, unit, UP } from './vectors.ts';
import type { MeshWriter } from './writer.ts';

/** Each face's normal and tangent. */
const FACES: [Point3, Point3][] = [
  [
    [0, -1, 0],
    [1, 0, 0],
  ],
  [
    [0, 1, 0],
    [-1, 0, 0],
  ],
  [
    [1, 0, 0],
    [0, 1, 0],
  ],
  [
    [-1, 0, 0],
    [0, -1, 0],
  ],
  [
    [0, 0, 1],
    [1, 0, 0],
  ],
  [
    [0, 0, -1],
    [1, 0, 0],
  ],
];
const LEAST_ROUND_M = 0.0075;
/** The outline of a turned shape has an edge where it bends more than this. */
const SMOOTH_COSINE = 0.62;

function stops(half: number, round: number, stepM: number): number[] {
  const flat = half - round;
  const count = Math.ceil((2 * flat) / stepM);
  const inner = Array.from({ length: count + 1 }, (_, i) => lerp(-flat, flat, i / (count || 1)));
  return round > 0 ? [-half, ...inner, half] : inner;
}

export function writeBox(writer: MeshWriter, middle: Point3, size: Point3, radius = 0): void {
  const half = scaled(size, 0.5);
  const round = writer.isFine && radius >= LEAST_ROUND_M ? Math.min(radius, ...half) : 0;
  const reach = (way: Point3) => Math.abs(dot(half, way));
  const shift = dot(writer.frame.origin, [1.3, 0.7, 0.4]);
  for (const [normal, tangent] of FACES) {
    const up = cross(normal, tangent);
    const [us, vs] = [tangent, up].map((way) => stops(reach(way), round, 1.8 * writer.stepM));
    const centre = scaled(normal, reach(normal));
    writer.grid(us.length, vs.length, (column, row) => {
      const sharp = plus(plus(centre, tangent, us[column]), up, vs[row]);
      const [u, v] = [us[column] + dot(middle, tangent) + shift, vs[row] + dot(middle, up)];
      if (round === 0) return { at: plus(middle, sharp), normal, tangent, u, v };
      const core = sharp.map((at, axis) => clamp(at, round - half[axis], half[axis] - round)) as Point3;
      const out = unit(plus(sharp, core, -1));
      return { at: plus(plus(middle, core), out, round), normal: out, tangent, u, v };
    });
  }
}

export function writeBetween(writer: MeshWriter, a: Point3, b: Point3, radius = 0): void {
  writeBox(writer, scaled(plus(a, b), 0.5), plus(a, b, -1).map(Math.abs) as Point3, radius);
}

const sidesFor = (writer: MeshWriter, radius: number) =>
  writer.isFine ? clamp(Math.round(3 + 26 * Math.sqrt(radius)), 4, 24) : radius > 0.1 ? 8 : 4;

export function writeRod(writer: MeshWriter, corners: Point3[], radius: number): void {
  const points = corners.flatMap((to, i) => {
    if (i === 0) return [to];
    const step = plus(to, corners[i - 1], -1);
    const count = Math.ceil(sizeOf(step) / (3 * writer.stepM));
    return Array.from({ length: count }, (_, k) => plus(corners[i - 1], step, (k + 1) / count));
  });
  if (points.length < 2) return;
  const legs = points.slice(1).map((to, i) => unit(plus(to, points[i], -1)));
  let side = unit(cross(legs[0], Math.abs(legs[0][2]) > 0.9 ? [1, 0, 0] : UP));
  let gone = dot(points[0], [1, 1, 1]);
  const rings = points.map((at, i) => {
    const after = legs[i] ?? legs[i - 1];
    const mean = plus(legs[i - 1] ?? after, after);
    const ahead = sizeOf(mean) < 0.1 ? after : unit(mean);
    side = unit(plus(side, ahead, -dot(side, ahead)));
    if (i > 0) gone += sizeOf(plus(at, points[i - 1], -1));
    return { at, side, other: cross(ahead, side), ahead, gone, width: radius, cap: 0 };
  });
  if (radius > 0.015) {
    rings.unshift({ ...rings[0], width: 0, cap: -2 });
    rings.push({ ...rings.at(-1)!, width: 0, cap: 2 });
  }
  const sides = sidesFor(writer, radius);
  writer.grid(sides + 1, rings.length, (column, row) => {
    const ring = rings[row];
    const angle = (TAU * column) / sides;
    const out = plus(scaled(ring.side, Math.cos(angle)), ring.other, Math.sin(angle));
    return {
      at: plus(ring.at, out, ring.width),
      normal: plus(out, ring.ahead, ring.cap),
      tangent: cross(ring.ahead, out),
      u: angle * radius,
      v: ring.gone,
    };
  });
}

export function writeLathe(writer: MeshWriter, outline: [number, number][]): void {
  const normals = outline.slice(1).map(([r, z], i) => unit([z - outline[i][1], 0, outline[i][0] - r]));
  let gone = 0;
  const rings = outline.flatMap(([radius, z], i) => {
    const [before, after] = [normals[i - 1] ?? normals[i], normals[i] ?? normals[i - 1]];
    if (i > 0) gone += Math.hypot(radius - outline[i - 1][0], z - outline[i - 1][1]);
    const leans = dot(before, after) > SMOOTH_COSINE ? [plus(before, after)] : [before, after];
    return leans.map((lean) => ({ radius, z, lean, gone }));
  });
  const widest = Math.max(...outline.map(([radius]) => radius));
  const sides = sidesFor(writer, widest);
  writer.grid(sides + 1, rings.length, (column, row) => {
    const { radius, z, lean, gone: v } = rings[row];
    const angle = (TAU * column) / sides;
    const [x, y] = [Math.cos(angle), Math.sin(angle)];
    return {
      at: [radius * x, radius * y, z],
      normal: [lean[0] * x, lean[0] * y, lean[2]],
      tangent: [-y, x, 0],
      u: angle * widest,
      v,
    };
  });
}
