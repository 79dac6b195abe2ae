/** The small works of farms and hillsides. */
import { lerp, TAU } from '../../../../kit/sim/exact-math.ts';
import { about, TRIM } from '../draft.ts';
import { archHead, vault } from '../parts/arches.ts';
import { rooms } from '../parts/block.ts';
import { FOOTING_M } from '../parts/footings.ts';
import { lattice, lump } from '../parts/ornaments.ts';
import { PAINTS } from '../parts/props.ts';
import { cornice } from '../parts/roofs.ts';
import { LOWEST_EAVES_M } from '../parts/storeys.ts';
import { cornersOf, polar, rectangle } from '../rings.ts';
import type { Point3 } from '../shapes.ts';
import {
  finish,
  indoors,
  LAMP,
  LEAVES,
  SHADE,
  STEEL,
  TERRACOTTA,
  WATER,
  WHITE,
  WHITEWASH,
  type Plan,
} from '../style.ts';
import { flatTop } from './amenities.ts';

export const PANES = finish(0xa9d2cc, 'windows');

export function dovecote(plan: Plan): void {
  const { draft, style, width, depth, height } = plan;
  const [ring, eaves, top] = [rectangle(width, depth), 2.7, height - 0.9];
  rooms(plan, eaves, {
    finish: WHITEWASH,
    windows: 'high',
    hall: true,
    suite: 'barn',
    door: { central: true, alone: true, width: 0.95 },
  });
  flatTop(plan, eaves, WHITEWASH);
  draft.prism(ring, eaves + 0.25, top, WHITEWASH);
  for (const [x, y] of cornersOf(rectangle(width - 0.6, depth - 0.6)))
    draft.at(x, y).round([top, height], 0.42, 0, WHITEWASH, 'trim');
  // Rows of three-cornered nest holes make a lace of the loft.
  const row = (top - eaves - 0.6) / 3;
  for (let level = 0; level < 3; level++) {
    const z = eaves + 0.5 + level * row;
    cornice(draft, ring, z + row, 0.1, finish(style.woodwork.colour));
    const holes = draft.near ? 5 + ((level + style.pick('lace', [0, 1])) % 2) * 2 : 2;
    for (const { side, span } of draft.sides(ring)) {
      for (let i = 0; i < holes; i++) {
        const [left, right] = about((0.7 * span) / holes, (span * (i + 1)) / (holes + 1));
        side.panel(
          [
            [left, -0.03, z + 0.1],
            [right, -0.03, z + 0.1],
            [(left + right) / 2, -0.03, z + 0.66 * row],
          ],
          SHADE,
        );
      }
    }
  }
}

export function greenhouse(plan: Plan): void {
  const { draft, style, width, depth, height } = plan;
  const eaves = LOWEST_EAVES_M + 0.1;
  rooms(plan, eaves, {
    finish: WHITE,
    windows: 'ribbon',
    hall: true,
    suite: 'none',
    bay: 2.4,
    door: { central: true },
  });
  for (const x of [-0.25, 0.25])
    vault(
      draft.at(x * width, 0, 0, Math.PI / 2),
      depth,
      width / 2,
      [eaves, Math.max(height, eaves + 0.7)],
      PANES,
      PANES,
      { sweep: 1.2 },
    );
  if (!draft.inside) return;
  for (const x of [-0.3 * width, 0.3 * width]) {
    draft.box(about(0.2 * width, x), about(depth - 1.4), [0, 0.4], indoors(0x5a4230, 'plaster'), {
      edges: TERRACOTTA,
    });
    for (let y = 1.4 - depth / 2; y < depth / 2 - 1; y += depth / 7) {
      lump(draft.at(x, y, 0.35), 0.55, 0.9 + 0.6 * style.roll('plant', Math.round(y + x)), {
        ...LEAVES,
        indoors: true,
      });
      lump(draft.at(0.8 * x, y, 0.8), 0.1, 0.2, indoors(0xd8402c));
    }
  }
}

export function beehives({ draft, style, width, depth, height }: Plan): void {
  draft.box(about(width), [-depth / 2, 0.4 - depth / 2], [-FOOTING_M, 0.6 * height], style.rubble);
  draft.box(about(width), about(0.8, 0.15 * depth), [-FOOTING_M, 0.25], style.ashlar);
  const hives = Math.floor(width / 1.1);
  for (let i = 0; i < hives; i++) {
    const hive = draft.at(width * ((i + 0.5) / hives - 0.5), 0.15 * depth);
    const top = Math.min(1.6, height) * (style.roll('supers', i) < 0.5 ? 0.72 : 0.95);
    hive.box(
      about(0.6),
      about(0.6),
      [0.25, top],
      finish(style.pick('paint', [...PAINTS, 0xe9d27a, 0xf1ede2], i), 'slats'),
    );
    if (!draft.near) continue;
    hive.box(about(0.74), about(0.74), [top, top + 0.08], STEEL, TRIM);
    hive.facade(0.31).face(about(0.3), 0, [0.3, 0.36], SHADE);
  }
}

export function haystack({ draft, style, width, depth, height }: Plan): void {
  const hay = finish(style.pick('hay', [0xd6b45c, 0xc9a653, 0xdcc276]), 'slats');
  for (const [x, y, share] of [
    [-0.2, -0.05, 1],
    [0.29, 0.12, 0.7],
  ]) {
    const [at, radius, tall] = [
      draft.at(x * width, y * depth),
      share * Math.min(0.29 * width, 0.45 * depth),
      0.82 * share * height,
    ];
    at.round([-1.5, 0.42 * tall], 0.78 * radius, radius, hay);
    at.lathe([radius, 0.4 * tall, 1.06 * radius, 0.42 * tall, 0.72 * radius, 0.72 * tall, 0, tall], hay);
    at.beam([0, 0, 0.9 * tall], [0.1, 0, share * height], 0.1, style.timber);
    if (draft.near) at.beam([0.2, 1.35 * radius, -0.3], [0.1, 0.8 * radius, 0.75 * tall], 0.07, style.timber);
  }
}

export function windPump({ draft, style, width, depth, height }: Plan): void {
  const reach = 0.17 * height;
  const hub = height - reach;
  lattice(draft.at(0, -0.1 * depth), [0.28 * width, 0.14], hub - 0.2, 0.1, [STEEL]);
  draft.at(0, -0.1 * depth).round([-1, hub], 0.07, 0.07, STEEL);
  draft.box(about(0.8 * width), [0.28 * depth, depth / 2], [-FOOTING_M, 0.55], WATER, {
    edges: style.ashlar,
  });
  const head = draft.at(0, -0.1 * depth, hub);
  const paint = finish(style.pick('paint', PAINTS));
  head.beam([0, 0.8, 0], [0, -1.2 * reach, 0], 0.12, STEEL);
  head.sheet(
    [
      [0, -0.5 * reach, 0],
      [0, -1.6 * reach, -0.45 * reach],
      [0, -1.6 * reach, 0.45 * reach],
    ],
    paint,
  );
  const [rotor, blades] = [head.at(0, 0.8).spinning(1.6 + style.roll('wind')), draft.near ? 16 : 8];
  const on = (blade: number, out: number): Point3 => {
    const [x, z] = polar((TAU * blade) / blades, out * reach);
    return [x, 0, z];
  };
  for (let i = 0; i < blades; i++)
    rotor.sheet([on(i + 0.35, 0.08), on(i, 1), on(i + 0.7, 1)], i % 2 ? WHITE : paint);
}

export function limeKiln({ draft, style, width, depth, height }: Plan): void {
  const [radius, neck] = [0.44 * Math.min(width, depth), 0.72 * height];
  const kiln = draft.at(0, radius - depth / 2);
  kiln.round([-FOOTING_M, 0], radius, radius, style.rubble);
  kiln.round([0, 0.36 * height], radius, 0.94 * radius, style.rubble);
  kiln.round([0.36 * height, neck], 0.94 * radius, 0.36 * radius, style.rubble);
  kiln.lathe([0.36 * radius, neck, 0.3 * radius, 0.92 * height], TERRACOTTA);
  kiln.lathe([0.3 * radius, 0.92 * height, 0.36 * radius, height, 0, height - 0.2], SHADE);
  if (!draft.near) return;
  const mouth = kiln.at(0, radius);
  for (const x of [-0.95, 0.95]) mouth.box(about(0.5, x), about(1), [-FOOTING_M, 2.1], style.ashlar);
  archHead(mouth, about(1.4), 1, [1.1, 1.8], 2.1, style.ashlar);
  mouth.facade(0.05).face(about(1.4), 0, [-0.5, 1.8], SHADE);
  mouth.facade(0.08).face(about(0.7), 0, [0.1, 0.5], { ...LAMP, colour: 0xff8a34 });
  lump(draft.at(0.38 * width, 0.38 * depth, -0.3), 0.8, lerp(0.8, 1.3, style.roll('lime')), WHITEWASH);
}
