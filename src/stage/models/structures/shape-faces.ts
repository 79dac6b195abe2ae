import earcut from 'earcut';
import {
  planeHeight,
  type Beam,
  type Detail,
  type Lathe,
  type Plane,
  type Point3,
  type Prism,
  type Shape,
  type Slab,
} from '../../../world/ground/structures/shapes.ts';
import { writeFace, writePanel } from './flat-face.ts';
import type { MeshWriter } from './mesh-writer.ts';

/** A bar thinner than this is left open at its ends. */
const CAPPED_BEAM_M = 0.11;
/** The cosine of the sharpest bend in a turned profile that is shaded as a curve. */
const SMOOTH_BEND = 0.8;

export function writeShape(writer: MeshWriter, shape: Shape, detail: Detail): void {
  if (shape.role === 'barrier') return;
  writer.spin = shape.spin;
  switch (shape.type) {
    case 'prism':
      return writePrism(writer, shape, detail);
    case 'slab':
      return writeSlab(writer, shape, detail);
    case 'beam':
      return writeBeam(writer, shape, detail);
    case 'panel':
      return writePanel(writer, shape);
    case 'lathe':
      return writeLathe(writer, shape, detail);
    case 'round': {
      const { bottom, top, bottomRadius, topRadius } = shape;
      const side = [bottomRadius, bottom, topRadius, top, 0, top];
      return writeLathe(writer, { ...shape, profile: bottom > 0 ? [0, bottom, ...side] : side }, detail);
    }
  }
}

function lift(ring: number[], plane: Plane): Point3[] {
  const points: Point3[] = [];
  for (let i = 0; i < ring.length; i += 2) {
    points.push([ring[i], ring[i + 1], planeHeight(plane, ring[i], ring[i + 1])]);
  }
  return points;
}

function writePrism(writer: MeshWriter, prism: Prism, detail: Detail): void {
  const { finish, edges = finish, lining = edges, underside = finish, steps, buried = [] } = prism;
  const low = lift(prism.ring, prism.bottom);
  const high = lift(prism.ring, prism.top);
  for (let i = 0; i < low.length; i++) {
    const next = (i + 1) % low.length;
    if (!buried.includes(i))
      writeFace(writer, [low[i], low[next], high[next], high[i]], i === 2 ? lining : edges);
  }
  if (steps) writeSteps(writer, high, steps, prism);
  else if (!buried.includes('top')) writeFace(writer, high, finish);
  if (detail !== 'far' && !buried.includes('bottom') && low.some(([, , z]) => z > 0))
    writeFace(writer, low.toReversed(), underside);
}

function writeSteps(
  writer: MeshWriter,
  ramp: Point3[],
  steps: number,
  { finish, edges = finish }: Prism,
): void {
  const along = (from: Point3, to: Point3, step: number, height: number): Point3 => [
    from[0] + ((to[0] - from[0]) * step) / steps,
    from[1] + ((to[1] - from[1]) * step) / steps,
    from[2] + ((to[2] - from[2]) * height) / steps,
  ];
  for (let step = 0; step < steps; step++) {
    const [left, right] = [0, 1].map((side) => ({
      foot: along(ramp[side], ramp[3 - side], step, step),
      nose: along(ramp[side], ramp[3 - side], step, step + 1),
      back: along(ramp[side], ramp[3 - side], step + 1, step + 1),
    }));
    writeFace(writer, [left.foot, right.foot, right.nose, left.nose], edges);
    writeFace(writer, [left.nose, right.nose, right.back, left.back], finish);
    writeFace(writer, [left.foot, left.nose, left.back], edges);
    writeFace(writer, [right.foot, right.back, right.nose], edges);
  }
}

function writeSlab(writer: MeshWriter, slab: Slab, detail: Detail): void {
  const { rings, finish, edges = finish, lining = edges, underside = finish } = slab;
  const low = rings.map((ring) => lift(ring, { z: slab.bottom, perX: 0, perY: 0 }));
  const high = rings.map((ring) => lift(ring, { z: slab.top, perX: 0, perY: 0 }));
  const holes: number[] = [];
  let count = 0;
  low.forEach((ring, r) => {
    if (r > 0) holes.push(count);
    count += ring.length;
    if (slab.top === slab.bottom) return;
    for (let i = 0; i < ring.length; i++) {
      const next = (i + 1) % ring.length;
      writeFace(writer, [ring[i], ring[next], high[r][next], high[r][i]], r > 0 ? lining : edges);
    }
  });
  // Earcut's triangles run anticlockwise, whichever way the rings run.
  const triangles = earcut(rings.flat(), holes);
  writeFace(writer, high.flat(), finish, { triangles, normal: [0, 0, 1] });
  if (detail === 'far' || slab.bottom <= 0 || slab.top === slab.bottom) return;
  writeFace(writer, low.flat(), underside, { triangles: triangles.toReversed(), normal: [0, 0, -1] });
}

function writeBeam(writer: MeshWriter, { from, to, width, finish }: Beam, detail: Detail): void {
  const [x, y, z] = [to[0] - from[0], to[1] - from[1], to[2] - from[2]];
  const level = Math.sqrt(x * x + y * y);
  const size = Math.sqrt(level * level + z * z);
  const [east, north] = level < 1e-6 ? [1, 0] : [x / level, y / level];
  const corner = (at: Point3, i: number): Point3 => {
    const side = ((i === 0 || i === 3 ? 1 : -1) * width) / 2;
    const up = ((i < 2 ? 1 : -1) * width) / 2 / size;
    return [at[0] - side * north - up * east * z, at[1] + side * east - up * north * z, at[2] + up * level];
  };
  const start = [0, 1, 2, 3].map((i) => corner(from, i));
  const end = [0, 1, 2, 3].map((i) => corner(to, i));
  for (let i = 0; i < 4; i++)
    writeFace(writer, [start[i], start[(i + 1) % 4], end[(i + 1) % 4], end[i]], finish);
  if (detail === 'far' || width < CAPPED_BEAM_M) return;
  writeFace(writer, start.toReversed(), finish);
  writeFace(writer, end, finish);
}

function writeLathe(
  writer: MeshWriter,
  { x, y, profile, finish }: Pick<Lathe, 'x' | 'y' | 'profile' | 'finish'>,
  detail: Detail,
): void {
  const widest = Math.max(...profile.filter((_, i) => i % 2 === 0));
  const sides = { far: widest > 0.8 ? 8 : 5, near: widest > 0.8 ? 14 : 6, inside: widest > 0.8 ? 24 : 10 }[
    detail
  ];
  const slopes: [out: number, up: number, size: number][] = [];
  for (let i = 2; i < profile.length; i += 2) {
    const [out, up] = [profile[i + 1] - profile[i - 1], profile[i - 2] - profile[i]];
    const size = Math.sqrt(out * out + up * up);
    slopes.push([out / size, up / size, size]);
  }
  writer.use(finish);
  let v = profile[1];
  slopes.forEach(([out, up, size], band) => {
    if (size === 0) return;
    const [low, high] = [0, 1].map((end) => {
      const [nextOut, nextUp] = slopes[band + 2 * end - 1] ?? [out, up];
      const smooth = out * nextOut + up * nextUp > SMOOTH_BEND;
      const [normalOut, normalUp] = smooth ? [(out + nextOut) / 2, (up + nextUp) / 2] : [out, up];
      const radius = profile[2 * (band + end)];
      const z = profile[2 * (band + end) + 1];
      let last = 0;
      for (let side = 0; side <= sides; side++) {
        const angle = (2 * Math.PI * side) / sides;
        const [east, north] = [Math.cos(angle), Math.sin(angle)];
        const at: Point3 = [x + radius * east, y + radius * north, z];
        const normal: Point3 = [normalOut * east, normalOut * north, normalUp];
        if (Math.abs(up) > 0.99) last = writer.vertex(at, normal, at[0], at[1]);
        else last = writer.vertex(at, normal, angle * widest, v + end * size);
      }
      return { first: last - sides, radius };
    });
    for (let side = 0; side < sides; side++) {
      if (low.radius > 0) writer.triangle(low.first + side, low.first + side + 1, high.first + side + 1);
      if (high.radius > 0) writer.triangle(low.first + side, high.first + side + 1, high.first + side);
    }
    v += size;
  });
}
