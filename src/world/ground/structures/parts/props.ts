/** What stands in yards and on terraces, and the frames and wheels of machines. */
import { TAU } from '../../../../kit/sim/exact-math.ts';
import type { Points } from '../../../format/features.ts';
import { about, TRIM, type Draft, type Span } from '../draft.ts';
import { cornersOf, polar, polygon, rectangle } from '../rings.ts';
import type { Finish, Point3, Role } from '../shapes.ts';
import { finish, GOLD, TERRACOTTA, WHITE, type Plan } from '../style.ts';
import { footingUnder } from './footings.ts';
import { dome } from './ornaments.ts';

export const PAINTS = [0xb8402f, 0x2f6ea5, 0x3f7d5a, 0xd08a28];

/** Paves a whole plan, just under its floors. */
export function yard(
  { draft, style, width, depth }: Plan,
  look: Finish = { ...style.ashlar, pattern: 'paving' },
): void {
  const ring = rectangle(width, depth);
  draft.prism(ring, -footingUnder(ring), -0.03, look, { edges: style.rubble });
}

/** The route into an open structure, from before its front. */
export function walkIn({ draft, depth }: Plan, ahead = 0, floor = 0): void {
  draft.visit(0, depth / 2 + 1.4);
  draft.visit(0, ahead, floor);
}

/** A post at each corner of a ring. */
export function posts(draft: Draft, ring: Points, [bottom, top]: Span, width: number, look: Finish): void {
  for (const [x, y] of cornersOf(ring))
    draft.box(about(width, x), about(width, y), [bottom, top], look, { buried: ['top', 'bottom'] });
}

/** A spoked wheel about the y axis. */
export function wheel(at: Draft, radius: number, bar: number, look: Finish, spokes = at.near ? 12 : 6): void {
  const rim = (i: number): Point3 => {
    const [x, z] = polar((TAU * i) / spokes, radius);
    return [x, 0, z];
  };
  for (let i = 0; i < spokes; i++) {
    at.beam(rim(i), rim(i + 1), bar, look);
    if (2 * i < spokes) at.beam(rim(i), rim(i + spokes / 2), 0.7 * bar, look);
  }
}

/** A dome on a drum with little windows, under a gilt finial. */
export function cupola(
  at: Draft,
  radius: number,
  [bottom, top]: Span,
  drum: Finish,
  cap: Finish,
  role: Role = 'solid',
): void {
  const tip = top - Math.min(0.9, 0.3 * radius);
  const spring = Math.max(bottom + 0.15, tip - 1.05 * radius);
  at.round([bottom, spring], radius, radius, drum, role);
  dome(at, radius + 0.08, [spring, Math.max(tip, spring + 0.3)], cap);
  if (!at.near) return;
  at.lathe([0.05 * radius, tip - 0.05, 0.09 * radius, (tip + top) / 2, 0, top], GOLD);
  if (spring - bottom < 1.3) return;
  for (const { side, span } of at.sides(polygon(8, radius + 0.02)))
    side.face(about(0.2 * span, span / 2), 0, [spring - 1.1, spring - 0.3], finish(0x35507a, 'glass'));
}

/** A storage jar. */
export function jar(at: Draft, tall: number, look = TERRACOTTA): void {
  const profile = [0.14, -0.1, 0.32, 0.35, 0.37, 0.65, 0.17, 0.9, 0.22, 1, 0, 0.96];
  if (at.near)
    at.lathe(
      profile.map((value) => value * tall),
      look,
    );
}

/** An open boat that points along y. */
export function boat(at: Draft, long: number, paint: Finish): void {
  if (!at.near) return;
  const stations = [
    [-0.5, 0.11, 0.66],
    [-0.15, 0.18, 0.58],
    [0.22, 0.15, 0.64],
    [0.5, 0, 0.88],
  ];
  for (let i = 1; i < stations.length; i++) {
    for (const hand of [-1, 1]) {
      const on = ([y, out, sheer]: number[], up: number): Point3 => [
        hand * out * long * (0.35 + 0.65 * up),
        y * long * (0.86 + 0.14 * up),
        sheer * up - 0.05,
      ];
      const [aft, fore] = [stations[i - 1], stations[i]];
      at.sheet([on(aft, 0), on(fore, 0), on(fore, 1)], WHITE);
      at.sheet([on(aft, 0), on(fore, 1), on(aft, 1)], WHITE);
      at.beam(on(aft, 1), on(fore, 1), 0.13, paint);
    }
    const [y, out, sheer] = stations[i - 1];
    at.box(
      about(1.7 * out * long),
      about(0.25, y * long + 0.12),
      [i === 1 ? 0 : sheer - 0.2, sheer - 0.12],
      paint,
      TRIM,
    );
  }
}

/** A painted board with a row of gilt studs for its lettering, in a wall's frame. */
export function signboard(side: Draft, wide: number, [bottom, top]: Span, paint: Finish): void {
  if (!side.near) return;
  side.box(about(wide), [-0.14, 0], [bottom, top], paint, TRIM);
  for (let i = -2; i <= 2; i++)
    side.face(
      about(0.09 * wide, 0.16 * i * wide),
      -0.17,
      about(0.45 * (top - bottom), (bottom + top) / 2),
      GOLD,
    );
}
