/** The small shapes that make an aircraft: wheels, engines, propellers and pilots. */
import { lerp, TAU } from '../../../../kit/sim/exact-math.ts';
import { ball, rod } from './airframe.ts';
import { steps, type Patches, type Triple } from './patches.ts';
import type { Shape } from './schema.ts';

const [RUBBER, IRON, STEEL, BRASS] = ['#2a2827', '#34363a', '#9a9ea3', '#c99a3c'];
const [LEATHER, HELMET, SKIN, GLASS, WELL] = ['#4d2f1c', '#7a4a28', '#e0a884', '#a9d6e0', '#15120f'];
const CYLINDERS = 9;

/** A ring about `centre`, where `lay` turns a point of a ring in the first two axes into the model's. */
function ring(
  out: Patches,
  radius: number,
  tube: number,
  coat: string,
  lay: (a: number, b: number, c: number) => Triple,
) {
  out.add({
    us: steps(out.segments(16, 6)),
    vs: steps(out.segments(6, 3)),
    at(u, v) {
      const reach = radius + tube * Math.cos(TAU * v);
      return lay(reach * Math.cos(TAU * u), reach * Math.sin(TAU * u), tube * Math.sin(TAU * v));
    },
    inside: lay(-radius, 0, 0),
    coat,
  });
}

export function wheel(out: Patches, { at: [x, y, z], radius, coat }: Shape<'wheel'>): void {
  ring(out, 0.75 * radius, 0.25 * radius, RUBBER, (a, b, c) => [x + c, y + a, z + b]);
  ball(out, [x, y, z], [0.24 * radius, 0.62 * radius, 0.62 * radius], coat);
}

export function radial(out: Patches, { at: [x, y, z], radius }: Shape<'radial'>): void {
  ball(out, [x, y - 0.14, z], [radius, 0.04, radius], WELL);
  if (out.isCoarse) return;
  ball(out, [x, y + 0.05, z], [0.4 * radius, 0.26, 0.4 * radius], STEEL);
  for (const turn of steps(CYLINDERS, 0, TAU).slice(1)) {
    const spoke = (share: number, ahead = 0): Triple => [
      x + share * radius * Math.sin(turn),
      y + ahead,
      z + share * radius * Math.cos(turn),
    ];
    rod(out, { through: [spoke(0.3), spoke(0.95)], radius: 0.15 * radius, faired: 1, coat: IRON });
    rod(out, { through: [spoke(0.35, 0.16), spoke(0.92, 0.1)], radius: 0.014, faired: 1, coat: STEEL });
    ball(out, spoke(0.92), [0.15 * radius, 0.17 * radius, 0.15 * radius], IRON, {
      us: steps(3),
      vs: steps(6),
    });
  }
}

export function propeller(out: Patches, { at, radius, blades, coat }: Shape<'propeller'>): void {
  const [x, y, z] = at;
  ball(out, at, [0.1, 0.17, 0.1], STEEL);
  if (out.isCoarse) return;
  for (const turn of steps(blades, 0, TAU).slice(1)) {
    const lay = (reach: number, side: number, ahead: number): Triple => [
      x + reach * Math.sin(turn) + side * Math.cos(turn),
      y + ahead,
      z + reach * Math.cos(turn) - side * Math.sin(turn),
    ];
    for (const [from, to, colour] of [
      [0, 0.88, coat],
      [0.88, 1, BRASS],
    ] as const) {
      out.add({
        us: steps(from ? 3 : 6, from, to),
        vs: steps(6),
        at(u, v) {
          const half = 0.03 * (1 - u) + 0.095 * Math.max(0, Math.sin(Math.PI * u ** 1.3)) ** 0.55;
          const [twist, wide, thick] = [
            lerp(1, 0.3, u),
            half * Math.cos(TAU * v),
            0.022 * (1.1 - u) * Math.sin(TAU * v),
          ];
          return lay(u * radius, wide * Math.cos(twist), wide * Math.sin(twist) + thick);
        },
        inside: lay(((from + to) / 2) * radius, 0, 0),
        coat: colour,
        moves: 'propeller',
        pivot: () => at,
      });
    }
  }
}

export function pilot(out: Patches, { at: [x, y, z], scarf, isEnclosed }: Shape<'pilot'>): void {
  const from = (right: number, ahead: number, up: number): Triple => [x + right, y + ahead, z + up];
  if (out.isCoarse && isEnclosed) return;
  ball(out, from(0, -0.08, 0.29), [0.128, 0.138, 0.138], HELMET);
  if (out.isCoarse) return;
  ball(out, from(0, -0.1, 0.01), [0.24, 0.15, 0.15], LEATHER);
  ball(out, from(0, -0.025, 0.255), [0.095, 0.105, 0.105], SKIN);
  ring(out, 0.125, 0.017, RUBBER, (a, b, c) => from(a, 1.08 * b - 0.08, c + 0.31));
  for (const side of [-1, 1]) {
    ball(out, from(0.052 * side, 0.055, 0.31), [0.048, 0.026, 0.04], GLASS);
    ball(out, from(0.125 * side, -0.07, 0.26), [0.025, 0.05, 0.055], LEATHER);
  }
  if (isEnclosed) return;
  ball(out, from(0, 0, -0.03), [0.29, 0.41, 0.055], WELL);
  ring(out, 0.28, 0.04, LEATHER, (a, b, c) => from(a, 1.45 * b, c - 0.7 * a * a));
  ring(out, 0.085, 0.042, scarf, (a, b, c) => from(a, b - 0.08, c + 0.16));
  const screen = (u: number, v: number) =>
    from(
      0.24 * Math.sin(u) * (1 - 0.25 * v),
      0.36 + 0.24 * Math.cos(u) - 0.12 * v,
      -0.04 + v * (0.13 + 0.14 * Math.cos(u)),
    );
  for (const inside of [from(0, 0, 0), from(0, 2, 0)])
    out.add({
      us: steps(6, -1.3, 1.3),
      vs: [0, 1],
      at: (u, v) => [screen(u, v)[0], screen(u, v)[1] - 0.004 * Math.sign(inside[1] - y), screen(u, v)[2]],
      inside,
      coat: GLASS,
    });
  rod(out, { through: steps(6, -1.3, 1.3).map((u) => screen(u, 1)), radius: 0.012, faired: 1, coat: BRASS });
  out.add({
    us: steps(14),
    vs: steps(4),
    at: (u, v) =>
      from(
        0.08 + 0.16 * u + 0.06 * Math.cos(TAU * v),
        -0.14 - 1.15 * u,
        0.18 + 0.2 * u + 0.014 * Math.sin(TAU * v),
      ),
    inside: from(0.16, -0.715, 0.28),
    coat: scarf,
    moves: 'scarf',
    pivot: () => from(0, -0.14, 0),
  });
}
