/** Small parts that many kinds share. Those that hang on a wall work in its frame. */
import { cos, lerp, sin, TAU } from '../../../../kit/sim/exact-math.ts';
import type { Points } from '../../../format/features.ts';
import { about, slope, TRIM, type Draft, type Span } from '../draft.ts';
import { cornersOf, polar, rectangle } from '../rings.ts';
import type { Finish, Point3 } from '../shapes.ts';
import { finish, GOLD, IRON, LEAVES, SHADE, TERRACOTTA, WHITE, type Style } from '../style.ts';
import { railing } from './access.ts';
import { FOOTING_M } from './footings.ts';

export function chimneyStack(at: Draft, [bottom, top]: Span, look: Finish, width = 0.62): void {
  if (!at.near) return;
  at.box(about(width), about(width), [bottom, top - 0.36], look, TRIM);
  at.box(about(width + 0.16), about(width + 0.16), [top - 0.36, top - 0.26], WHITE, TRIM);
  at.lathe([0.16, top - 0.26, 0.12, top + 0.05, 0, top], TERRACOTTA);
}

export function cross(at: Draft, [bottom, top]: Span, look = GOLD): void {
  const tall = top - bottom;
  at.beam([0, 0, bottom - 0.2], [0, 0, top], 0.09 * tall, look);
  at.beam([-0.28 * tall, 0, top - 0.3 * tall], [0.28 * tall, 0, top - 0.3 * tall], 0.085 * tall, look);
}

export function dome(at: Draft, radius: number, [bottom, top]: Span, look: Finish): void {
  const bands = at.near ? 5 : 3;
  const profile = at.near ? [0, bottom] : [];
  for (let i = 0; i < bands; i++) {
    const angle = (i * TAU) / 4 / bands;
    profile.push(radius * cos(angle), lerp(bottom, top, sin(angle)));
  }
  at.lathe([...profile, 0, top], look);
}

export function disc(side: Draft, y: number, z: number, radius: number, look: Finish): void {
  const corners = Array.from({ length: side.near ? 14 : 6 }, (_, i): Point3 => {
    const [x, up] = polar((-i * TAU) / (side.near ? 14 : 6), radius);
    return [x, y, z + up];
  });
  side.panel(corners, look);
}

export function clock(side: Draft, z: number, radius: number): void {
  if (!side.near) return;
  disc(side, -0.12, z, radius, WHITE);
  disc(side, -0.06, z, 1.16 * radius, IRON);
  side.beam([0, -0.15, z], [0.62 * radius, -0.15, z + 0.5 * radius], 0.08 * radius, IRON);
  side.beam([0, -0.15, z], [-0.45 * radius, -0.15, z + 0.28 * radius], 0.11 * radius, IRON);
}

export function roseWindow(side: Draft, z: number, radius: number): void {
  if (!side.near) return;
  disc(side, -0.04, z, 1.25 * radius, WHITE);
  disc(side, -0.08, z, radius, finish(0x35507a, 'glass'));
  for (let spoke = 0; spoke < 3; spoke++) {
    const [x, up] = polar((spoke * TAU) / 6, radius);
    side.beam([-x, -0.08, z - up], [x, -0.08, z + up], 0.05, WHITE);
  }
}

/** It hangs from the height `top`. */
export function bell(at: Draft, top: number, radius: number): void {
  if (!at.near) return;
  const profile = [0, -1.3, 1, -1.7, 0.66, -1.2, 0.52, -0.5, 0.15, -0.25, 0.1, 0.3];
  at.lathe(
    profile.map((value, i) => value * radius + (i % 2 ? top : 0)),
    finish(0x8a6f3c),
  );
}

export function flag(at: Draft, [bottom, top]: Span, colour: number, size = 0.22 * (top - bottom)): void {
  at.beam([0, 0, bottom], [0, 0, top], at.near ? 0.09 : 0.2, WHITE);
  const folds = at.near ? 6 : 2;
  // A long pennant with a white hoist.
  const on = (fold: number, edge: number): Point3 => {
    const out = fold / folds;
    const down = 0.5 + 0.5 * edge * (1 - 0.8 * out) + 0.2 * out * out;
    return [2.1 * size * out, 0.14 * size * sin(8 * out), top - 0.1 - size * down];
  };
  for (let fold = 0; fold < folds; fold++) {
    at.sheet(
      [on(fold, 1), on(fold + 1, 1), on(fold + 1, -1), on(fold, -1)],
      fold === 0 && at.near ? WHITE : finish(colour),
    );
  }
}

export function column(at: Draft, [bottom, top]: Span, radius: number, look: Finish): void {
  if (!at.near) return at.beam([0, 0, bottom], [0, 0, top], 1.7 * radius, look);
  at.round([bottom, top - radius], radius, 0.82 * radius, look);
  at.lathe([0.82 * radius, top - radius, 1.25 * radius, top - 0.45 * radius], look);
  at.box(about(2.5 * radius), about(2.5 * radius), [top - 0.45 * radius, top], look, TRIM);
}

/** An ornament only: no door opens on to it. */
export function balcony(side: Draft, across: Span, z: number): void {
  if (!side.near) return;
  side.box(across, [-0.75, 0], [z - 0.14, z], WHITE);
  railing(side.at(0, -0.7), across, z, IRON);
  for (const x of across) side.beam([x, -0.7, z + 1], [x, 0, z + 1], 0.06, IRON);
}

/** A little roof or awning that falls outwards from the height `top`. */
export function canopy(side: Draft, across: Span, out: number, top: number, look: Finish): void {
  if (!side.near && out < 1.3) return;
  const [run, low]: [Span, number] = [[-out, 0], top - 0.36 * out];
  side.box(across, run, [slope(run, low - 0.1, top - 0.1), slope(run, low, top)], look, TRIM);
  if (!side.near) return;
  for (const x of [across[0] + 0.06, across[1] - 0.06])
    side.beam([x, 0, low - 0.5], [x, 0.1 - out, low - 0.08], 0.05, IRON);
}

export function flowerPot(at: Draft, style: Style): void {
  if (!at.inside) return;
  at.lathe([0.15, -1, 0.16, -0.1, 0.25, 0.3, 0, 0.3], TERRACOTTA);
  lump(at.at(0, 0, 0.25), 0.3, 0.6, LEAVES);
  for (let i = 0; i < 3; i++) lump(at.at(...polar(2.2 * i, 0.19), 0.45 + 0.1 * i), 0.13, 0.22, style.blossom);
}

/** A rounded mass that rests on the origin: a stone or a bush. */
export function lump(at: Draft, radius: number, tall: number, look: Finish): void {
  at.lathe(
    [0.55, 0, 0.92, 0.2, 1, 0.5, 0.82, 0.8, 0.45, 0.96, 0, 1].map(
      (value, i) => value * (i % 2 ? tall : radius),
    ),
    look,
  );
}

/** Dressed stones up the corners of a rectangle. */
export function quoins(draft: Draft, ring: Points, top: number, look: Finish): void {
  if (!draft.near) return;
  const buried = ['top', 'bottom'] as const;
  for (const { side } of draft.sides(ring))
    side.box([-0.04, 0.29], [-0.04, 0.29], [-FOOTING_M, top], look, { ...TRIM, buried });
}

/** Four legs braced in tiers, narrowing between two half-widths. Tiers take the finishes in turn. */
export function lattice(draft: Draft, [base, top]: Span, height: number, leg: number, looks: Finish[]): void {
  const tiers = Math.min(12, Math.max(2, Math.round(height / (base + top + 1))));
  const corners = cornersOf(rectangle(2, 2));
  const on = (corner: number, z: number): Point3 => {
    const reach = lerp(base, top, z / height);
    return [corners[corner % 4][0] * reach, corners[corner % 4][1] * reach, z];
  };
  // From afar the bars are thickened, or they would fall between the pixels.
  const weight = draft.near ? leg : 2 * leg;
  for (let corner = 0; corner < 4; corner++) {
    const [x, y] = on(corner, 0);
    if (draft.near) draft.at(x, y).round([-4, 0.5], leg + 0.2, leg + 0.1, finish(0xcfc6b2, 'plaster'));
    for (let tier = 0; tier < tiers; tier++) {
      const [low, high, look] = [
        (height * tier) / tiers,
        (height * (tier + 1)) / tiers,
        looks[tier % looks.length],
      ];
      draft.beam(on(corner, tier === 0 ? -3 : low), on(corner, high), weight, look);
      draft.beam(on(corner, low), on(corner + 1, high), 0.45 * weight, look);
      if (!draft.near) continue;
      draft.beam(on(corner + 1, low), on(corner, high), 0.44 * weight, look);
      draft.beam(on(corner, high), on(corner + 1, high), 0.55 * weight, look);
    }
  }
}

/** A small wall with a bell in its opening, on a ridge. */
export function bellGable(at: Draft, [bottom, top]: Span, look: Finish, cover: Finish): void {
  const [thick, head] = [about(0.4), top - 0.55];
  const sill = Math.max(bottom + 0.1, head - 1);
  at.box(about(1.5), thick, [bottom - 0.8, sill], look, TRIM);
  for (const hand of [-1, 1]) {
    at.box(about(0.36, hand * 0.57), thick, [sill, head], look, TRIM);
    const half = at.turned((hand * Math.PI) / 2);
    half.box(about(0.5), [0, 0.88], [head, slope([0, 0.88], top, head + 0.1)], cover, {
      ...TRIM,
      edges: look,
      underside: SHADE,
    });
  }
  bell(at, head, 0.3);
}
