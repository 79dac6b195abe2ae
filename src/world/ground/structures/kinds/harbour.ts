import { about, TRIM, type Span } from '../draft.ts';
import { ladderDeck } from '../parts/access.ts';
import { archedWall } from '../parts/arches.ts';
import { block, partOf, rooms } from '../parts/block.ts';
import { FOOTING_M } from '../parts/footings.ts';
import { disc, dome, flag, lattice } from '../parts/ornaments.ts';
import { boat, cupola, PAINTS, yard } from '../parts/props.ts';
import { cornice, profileRoof, ROOF_M } from '../parts/roofs.ts';
import { rectangle } from '../rings.ts';
import { CONCRETE, COPPER, finish, GLAZING, GOLD, IRON, LAMP, RED, WHITE, type Plan } from '../style.ts';
import { TERRACE } from './homes.ts';

export function boathouse(plan: Plan): void {
  const { draft, style, width, depth, height } = plan;
  const eaves = 2.9;
  const paint = finish(style.pick('paint', PAINTS), 'planks');
  rooms(plan, eaves, {
    finish: paint,
    windows: 'framed',
    hall: true,
    suite: 'none',
    door: { width: 0.45 * width + 0.2, height: 2.6 },
  });
  // The roof is pointed like an upturned hull.
  const [half, rise] = [width / 2, Math.max(1, height - ROOF_M - eaves)];
  const profile = [
    -half,
    eaves,
    -0.62 * half,
    eaves + 0.6 * rise,
    0,
    eaves + rise,
    0.62 * half,
    eaves + 0.6 * rise,
    half,
    eaves,
  ];
  profileRoof(draft.turned(Math.PI / 2), {
    long: depth,
    profile,
    eaves,
    finish: finish(0x5b5d60, 'planks'),
    ends: { ...WHITE, pattern: 'planks' },
  });
  if (!draft.near) return;
  const gable = draft.facade(depth / 2);
  for (const [i, look] of [RED, WHITE, GLAZING].entries())
    disc(gable, -0.04 - 0.02 * i, eaves + 0.42 * rise, 0.2 * rise * (1 - 0.22 * i), look);
  if (draft.inside) boat(draft.at(0, -0.16 * depth, 0.15), 0.5 * depth, paint);
  for (const x of [-0.5, 0.5]) draft.beam([x, -0.4 * depth, 0], [x, depth / 2, 0], 0.14, style.timber);
}

export function harbourCrane(plan: Plan): void {
  const { draft, style, width, depth, height } = plan;
  const paint = finish(style.pick('paint', [0xe0a526, 0xc8512f, 0x3f7fa8]));
  const [reach, z] = [Math.max(2, 0.46 * Math.min(width, depth)), 0.36 * height];
  lattice(draft, [reach, 0.75 * reach], z - 0.1, 0.34, [paint]);
  ladderDeck(draft.turned(Math.PI), {
    sides: 4,
    reach: reach + 0.3,
    z,
    finish: IRON,
    anchor: () => 0.8 * reach,
  });
  draft.box(about(2.2), [-0.9, 1.7], [z, z + 2.5], paint);
  draft.box(about(2.26), [0.5, 1.73], [z + 1.1, z + 2.1], GLAZING, TRIM);
  const [tip, post] = [0.5 * height, z + 0.38 * height];
  const weight = draft.near ? 0.24 : 0.42;
  for (const x of [-0.9, 0.9]) {
    draft.beam([x, 1.5, z + 2.4], [0, tip, height], weight, paint);
    draft.beam([x, -0.7, z + 2.4], [0, -0.4, post], weight, paint);
  }
  for (let i = 0; i < 7 && draft.near; i++) {
    const on = (step: number): [number, number, number] => [
      (step % 2 ? 0.9 : -0.9) * (1 - step / 8),
      1.5 + ((tip - 1.5) * step) / 8,
      z + 2.4 + ((height - z - 2.4) * step) / 8,
    ];
    draft.beam(on(i), on(i + 1), 0.12, paint);
  }
  draft.box(about(1.8), [-2.4, -0.9], [z + 2.3, z + 3.5], CONCRETE, TRIM);
  draft.beam([0, -2, z + 3.5], [0, -0.4, post], 0.1, IRON);
  draft.beam([0, -0.4, post], [0, tip, height], 0.1, IRON);
  draft.beam([0, tip, height], [0, tip, 0.5 * height], 0.07, IRON);
  draft
    .at(0, tip, 0, style.roll('load'))
    .box(about(1.3), about(1.3), [0.5 * height - 1.2, 0.5 * height], style.timber, TRIM);
}

export function harbourLight({ draft, style, width, depth, height }: Plan): void {
  const paint = style.pick('hand', [RED, finish(0x2e8a55, 'plaster')]);
  const [base, z] = [0.3 * Math.min(width, depth), height - 2.3];
  draft.round([-FOOTING_M, 0.4], base + 0.2, base + 0.2, CONCRETE);
  draft.round([0.4, 0.45 * z], base, 0.78 * base, paint);
  draft.round([0.45 * z, 0.65 * z], 0.78 * base, 0.68 * base, WHITE);
  draft.round([0.65 * z, z + 1], 0.68 * base, 0.4, paint);
  ladderDeck(draft, { sides: 8, reach: base + 0.75, z, finish: paint, anchor: () => 0.7 * base });
  draft.round([z + 1, z + 1.7], 0.42, 0.42, LAMP);
  dome(draft, 0.6, [z + 1.7, height], paint);
}

export function customsHouse(plan: Plan): void {
  const { draft, style, width, depth, height } = plan;
  const loggia: Span = [depth / 2 - 2.8, depth / 2];
  const body = partOf(plan, about(width), [-depth / 2, loggia[0]], 0.7 * height);
  const look = finish(style.pick('render', [0xd98a6a, 0xe3b456, 0xc9705c]), 'plaster');
  const { storey, eaves, top } = block(body, {
    ridge: 'hipped',
    finish: look,
    quoined: true,
    windows: 'framed',
    suite: 'office',
    door: { central: true, width: 1.6 },
  });
  yard(plan);
  const deck = Math.max(3, storey);
  archedWall(draft.at(0, loggia[1] - 0.25), about(width), {
    bays: 5,
    pier: 0.5,
    thick: 0.5,
    base: -0.1,
    top: deck,
    look: style.ashlar,
  });
  draft.box(about(width), loggia, [deck, deck + 0.2], TERRACE, { edges: WHITE });
  cornice(draft.at(0, depth / 2 - 1.4), rectangle(width, 2.8), deck + 0.25, 0.15);
  cupola(body.draft, 1.2, [(eaves + top) / 2, height - 0.8], WHITE, COPPER);
  // A gilt globe is the sign of the customs.
  body.draft.lathe(
    [0, height - 1.2, 0.45, height - 0.95, 0.58, height - 0.6, 0.45, height - 0.22, 0, height],
    GOLD,
  );
  for (const x of draft.near ? [-0.46, 0.46] : [])
    flag(draft.at(x * width, depth / 2 - 0.3), [deck, deck + 4], style.pick('flag', PAINTS, 10 * x), 0.7);
}
