/** The large shapes: hulls, wings, fins, rods and boxes. */
import { Vector3 } from 'three';
import { clamp, lerp, TAU } from '../../../../kit/sim/exact-math.ts';
import { steps, type Patch, type Patches, type Triple } from './patches.ts';
import type { Shape } from './schema.ts';

type Stations = readonly (readonly number[])[];

/** A smooth curve through the stations that never overshoots one. `u` counts them from 0. */
function eased(stations: Stations, u: number): number[] {
  const i = clamp(Math.floor(u), 0, stations.length - 2);
  const t = u - i;
  return stations[i].map((from, axis) => {
    const rise = (at: number) => {
      const k = clamp(at, 0, stations.length - 2);
      return stations[k + 1][axis] - stations[k][axis];
    };
    const slope = (a: number, b: number) => (a * b > 0 ? (2 * a * b) / (a + b) : 0);
    const [start, whole, end] = [slope(rise(i - 1), rise(i)), rise(i), slope(rise(i), rise(i + 1))];
    return from + t * (start + t * (3 * whole - 2 * start - end + t * (start + end - 2 * whole)));
  });
}

export function hull(
  out: Patches,
  { stations, right, square, coat }: Omit<Shape<'hull'>, 'is' | 'pair'>,
): void {
  const last = stations.length - 1;
  const squared = (value: number) => Math.sign(value) * Math.abs(value) ** (1 - square);
  const [middleY, middleZ] = eased(stations, last / 2);
  for (const side of [0, 1]) {
    const at = (u: number, v: number): Triple => {
      const [y, z, halfWidth, halfHeight] = eased(stations, u);
      const turn = Math.PI * v;
      return [
        right + (side ? -1 : 1) * halfWidth * squared(Math.sin(turn)),
        y,
        z + halfHeight * squared(Math.cos(turn)),
      ];
    };
    out.add({
      us: steps(last * out.segments(3), 0, last),
      vs: steps(out.segments(10)),
      at,
      inside: [right, middleY, middleZ],
      coat,
      side: coat === 'body' ? side : 0,
      place: (u, v) => [at(u, v)[1], at(u, v)[2] - eased(stations, u)[1]],
    });
  }
}

/** The right half of a wing, or a fin, which is a wing on end. */
export function aerofoil(out: Patches, shape: Shape<'wing' | 'fin'>): void {
  const { stations, round, thickness, hinge, moves, coat } = shape;
  const isFin = shape.is === 'fin';
  const [root, tip] = [stations[0][0], stations.at(-1)![0]];
  const section = (along: number) => {
    const i = Math.max(0, stations.findIndex((it) => it[0] >= along) - 1);
    const share = (along - stations[i][0]) / (stations[i + 1][0] - stations[i][0]);
    const [, edge, level, full] = stations[i].map((from, axis) => lerp(from, stations[i + 1][axis], share));
    const past = round > 0 ? clamp((along - tip + round) / round, 0, 1) : 0;
    const chord = full * Math.max(0.02, (1 - past ** 2.3) ** (1 / 2.3));
    const lead = edge - 0.55 * (full - chord);
    return {
      lead,
      level,
      chord,
      middle: edge - full / 2,
      hinged: clamp((lead - edge + hinge * full) / chord, 0.02, 0.98),
    };
  };
  const oriented = (along: number, y: number, level: number): Triple =>
    isFin ? [level, y, along] : [along, y, level];
  const rounded = steps(out.segments(7, 2)).map((it) => tip - round * (1 - Math.sin((it * Math.PI) / 2)));
  const split = moves ? clamp(shape.movesFrom, root, tip) : tip;
  const corners = [...stations.map((it) => it[0]), ...rounded, split];
  const rows = (from: number, to: number) =>
    [...new Set(corners.filter((it) => it >= from && it <= to))].sort((a, b) => a - b);
  const pieces = [
    { us: rows(root, tip), vs: steps(out.segments(7, 2)), isAft: false },
    { us: rows(root, split), vs: [0, 1], isAft: true },
    { us: rows(split, tip), vs: out.isCoarse ? [0, 1] : [0, 0.1, 1], isAft: true, moves },
  ];
  for (const face of [1, -1]) {
    for (const { us, vs, isAft, moves: mover } of pieces.filter((it) => it.us.length > 1)) {
      const at = (u: number, v: number): Triple => {
        const { lead, level, chord, hinged } = section(u);
        const share = isAft ? lerp(hinged, 1, v) : hinged * v * v;
        const half = 1.3 * thickness * chord * Math.sqrt(share) * (1 - share);
        const camber = isFin || moves === 'elevator' ? 0 : 0.13 * chord * share * (1 - share);
        return oriented(u, lead - share * chord, level + camber + face * half);
      };
      const midU = (us[0] + us.at(-1)!) / 2;
      const [x, y, z] = at(midU, 0.5);
      out.add({
        us,
        vs,
        at,
        inside: isFin ? [x - face, y, z] : [x, y, z - face],
        coat: face < 0 && (coat === 'wing' || coat === 'lower') ? 'under' : coat,
        side: isFin && face < 0 ? 1 : 0,
        place: (u, v) =>
          isFin ? [at(u, v)[1], u] : [u * out.transform.elements[0], at(u, v)[1] - section(u).middle],
        shade: (_, v) => (mover && v === 0 ? 0.3 : 1),
        moves: mover,
        pivot(u) {
          const { lead, level, chord, hinged } = section(u);
          return oriented(u, lead - hinged * chord, level);
        },
      });
    }
  }
}

export function rod(
  out: Patches,
  {
    through,
    radius,
    faired,
    coat,
  }: { through: readonly Triple[]; radius: number; faired: number; coat: string },
): void {
  for (let i = 1; i < through.length; i++) {
    const [from, to] = [new Vector3(...through[i - 1]), new Vector3(...through[i])];
    const axis = to.clone().sub(from).normalize();
    const wide = new Vector3(0, 1, 0.001).cross(axis).normalize();
    const long = axis.clone().cross(wide);
    out.add({
      us: [0, 1],
      vs: steps(out.isCoarse || radius < 0.015 ? 3 : 8),
      at: (u, v) =>
        from
          .clone()
          .lerp(to, u)
          .addScaledVector(wide, radius * Math.cos(TAU * v))
          .addScaledVector(long, faired * radius * Math.sin(TAU * v))
          .toArray(),
      inside: from.clone().lerp(to, 0.5).toArray(),
      coat,
    });
  }
}

export function box(out: Patches, { at, size, coat }: { at: Triple; size: Triple; coat: string }): void {
  for (const axis of [0, 1, 2]) {
    for (const face of [-0.5, 0.5]) {
      const corner = (u: number, v: number, k: number) =>
        at[k] + size[k] * [face, u - 0.5, v - 0.5][(k + 3 - axis) % 3];
      out.add({
        us: [0, 1],
        vs: [0, 1],
        at: (u, v) => [corner(u, v, 0), corner(u, v, 1), corner(u, v, 2)],
        inside: at,
        coat,
      });
    }
  }
}

export function ball(
  out: Patches,
  [x, y, z]: Triple,
  [wide, long, high]: Triple,
  coat: string,
  more?: Partial<Patch>,
): void {
  out.add({
    us: steps(out.segments(6, 2)),
    vs: steps(out.segments(10, 4)),
    at(u, v) {
      const ring = Math.sin(Math.PI * u);
      return [
        x + wide * ring * Math.cos(TAU * v),
        y + long * ring * Math.sin(TAU * v),
        z + high * Math.cos(Math.PI * u),
      ];
    },
    inside: [x, y, z],
    coat,
    ...more,
  });
}
