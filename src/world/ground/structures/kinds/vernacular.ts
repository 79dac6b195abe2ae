/** The homes that belong to one district, or to the shore or the hills. */
import { about, TRIM } from '../draft.ts';
import { vault } from '../parts/arches.ts';
import { block, partOf, rooms } from '../parts/block.ts';
import { FOOTING_M } from '../parts/footings.ts';
import { canopy, chimneyStack, flag, flowerPot, lump, quoins } from '../parts/ornaments.ts';
import { boat, jar, PAINTS, posts } from '../parts/props.ts';
import { cornice, gableRoof, parapet } from '../parts/roofs.ts';
import { LOWEST_EAVES_M } from '../parts/storeys.ts';
import { rectangle } from '../rings.ts';
import { finish, IRON, LEAVES, RED, SHADE, WHITE, WHITEWASH, type Plan } from '../style.ts';
import { homelyDoor, TERRACE } from './homes.ts';

export function cubeHouse(plan: Plan): void {
  const { draft, style, width, depth, height } = plan;
  const hand = style.roll('hand') < 0.5 ? 1 : -1;
  const main = partOf(plan, about(0.64 * width, -0.18 * hand * width), about(depth), height);
  const [eaves, look] = [height - 0.7, style.wall];
  const built = rooms(main, eaves, { terrace: WHITEWASH, blind: [hand > 0 ? 3 : 1] });
  parapet(main.draft, rectangle(main.width, depth), [eaves, height], look);
  if (built.entrance) flowerPot(built.entrance.at(1.2, -0.36), style);

  // The store room beside it has a barrel vault, and a climber grows in the corner between them.
  const [wide, deep] = [0.36 * width, 0.72 * depth];
  const store = draft.at(0.32 * hand * width, (deep - depth) / 2);
  store.box(about(wide), about(deep), [-FOOTING_M, LOWEST_EAVES_M], look, { buried: ['top', 'bottom'] });
  const top = Math.min(eaves, LOWEST_EAVES_M + 0.36 * wide);
  vault(
    store.turned(Math.PI / 2),
    deep,
    wide,
    [LOWEST_EAVES_M, top],
    style.roll('painted') < 0.3 ? style.roof : look,
    look,
  );
  if (!draft.near) return;
  store.facade(deep / 2).box(about(1.1), [-0.06, 0], [0.9, 1.9], style.woodwork, TRIM);
  const corner = draft.at(hand * (0.14 * width + 0.5), deep - depth / 2 + 0.55);
  corner.beam([0, 0, -1], [-0.4 * hand, -0.3, 2.4], 0.1, style.timber);
  for (let i = 0; i < (draft.inside ? 5 : 2); i++) {
    const spray = corner.at(-0.42 * hand, 0.42 * (i % 3) - 0.5, 1.7 + 0.38 * i);
    lump(spray, 0.4 + 0.25 * style.roll('spray', i), 0.8, i % 3 === 0 ? LEAVES : style.blossom);
  }
}

export function trullo(plan: Plan): void {
  const { draft, style, width, depth, height } = plan;
  const eaves = 2.6;
  const { entrance } = rooms(plan, eaves, { finish: WHITEWASH, bay: 3.4, door: { central: true, width: 1 } });
  const slabs = finish(style.pick('slabs', [0x9a968c, 0x8d8a84, 0xa59f90]), 'shingles');
  draft.prism(rectangle(width + 0.2, depth + 0.2), eaves + 0.01, eaves + 0.16, slabs);
  const hand = style.roll('hand') < 0.5 ? 1 : -1;
  for (const [x, share, rise] of [
    [-0.21, 0.29, 1],
    [0.28, 0.22, 0.72],
  ]) {
    const cone = draft.at(hand * x * width, 0, eaves + 0.15);
    const [radius, tall] = [Math.min(share * width, depth / 2), rise * (height - eaves - 0.6)];
    cone.lathe(
      [radius, 0, ...(draft.near ? [0.68 * radius, 0.42 * tall] : []), 0.18 * radius, 0.87 * tall],
      slabs,
    );
    const knob = draft.near ? [0.05, tall + 0.1, 0.17, tall + 0.28] : [];
    cone.lathe([0.19 * radius, 0.86 * tall, ...knob, 0, tall + 0.5], WHITEWASH);
  }
  if (!entrance || !draft.near) return;
  gableRoof(entrance.at(0, 0.4, 0, Math.PI / 2), 1, 2.1, [eaves - 0.1, eaves + 0.85], slabs, WHITEWASH, 0.1);
  jar(entrance.at(1.4, -0.45), 0.9);
}

export function towerHouse(plan: Plan): void {
  const { draft, style, width, depth, height } = plan;
  const [ring, eaves] = [rectangle(width, depth), height - 1.6];
  const built = rooms(plan, eaves, { finish: style.rubble, windows: 'tall', terrace: TERRACE });
  parapet(draft, ring, [eaves, eaves + 0.8], style.rubble);
  homelyDoor(built, style);
  if (!draft.near) return;
  posts(draft, rectangle(width - 0.5, depth - 0.5), [eaves, height], 0.6, style.ashlar);
  for (const x of [-1, 1])
    for (const y of [-1, 1])
      draft
        .at((x * (width - 0.5)) / 2, (y * (depth - 0.5)) / 2)
        .round([height, height + 0.4], 0.45, 0, style.roof, 'trim');
  quoins(draft, ring, eaves, style.ashlar);
  cornice(draft, ring, eaves + 0.1, 0.18, style.ashlar);
  draft
    .facade(depth / 2)
    .box(about(1.3), [-0.5, 0], [eaves - 0.6, eaves + 0.9], style.ashlar, { ...TRIM, underside: SHADE });
}

export function fisherHut(plan: Plan): void {
  const { draft, style, width, depth, height } = plan;
  const paint = finish(style.pick('paint', [...PAINTS, 0x58a5a8, 0xe2c35a]), 'planks');
  const hut = partOf(plan, [-width / 2, 0.1 * width], about(depth), height);
  const door = { central: true, alone: true, width: 1 };
  block(hut, {
    ridge: 'back',
    finish: paint,
    cover: finish(0xb69a62, 'planks'),
    pitch: 0.8,
    hall: true,
    suite: 'store',
    windows: 'framed',
    quoined: false,
    door,
  });
  if (!draft.near) return;
  boat(draft.at(0.29 * width, 0.1 * depth), 0.66 * depth, finish(style.pick('boat', PAINTS)));
  const [x, y] = [0.49 * width, 0.42 * depth];
  for (const end of [-y, y]) draft.beam([x, end, -1], [x, end, 2.2], 0.1, style.timber);
  draft.beam([x, -y, 2.1], [x, y, 2.1], 0.07, style.timber);
  draft.sheet(
    [
      [x, -y, 2.1],
      [x, -0.6 * y, 0.9],
      [x, -0.1 * y, 1.1],
      [x, 0.2 * y, 2.1],
    ],
    finish(0xb0603a, 'brick'),
  );
  for (const side of [-1.25, 1.25])
    lump(hut.draft.at(side, depth / 2 + 0.15, 1.5), 0.16, 0.36, finish(0xe8622a));
}

export function mountainHut(plan: Plan): void {
  const { draft, style, width, depth, height } = plan;
  const eaves = 2.6;
  const { entrance } = rooms(plan, eaves, {
    finish: style.rubble,
    hall: true,
    suite: 'bunks',
    door: { central: true },
  });
  const tin = finish(style.pick('tin', [0xb5412f, 0x47705a, 0xb5412f]), 'ribs');
  gableRoof(draft.turned(Math.PI / 2), depth, width, [eaves, height], tin, style.timber, 0.95);
  chimneyStack(
    draft.at(0.22 * width, -0.25 * depth),
    [eaves + 0.45 * (height - eaves), height],
    style.rubble,
    0.8,
  );
  if (draft.inside)
    draft.at(0.22 * width, -0.25 * depth).round([0, eaves + 0.46 * (height - eaves)], 0.1, 0.1, IRON);
  if (draft.inside) draft.at(0.22 * width, -0.25 * depth).round([0, 0.9], 0.35, 0.3, IRON);
  if (!entrance || !draft.near) return;
  const loft = eaves + 0.3 * (height - eaves);
  entrance.box(about(1.5), [-0.05, 0], about(1.1, loft), WHITE, TRIM);
  entrance.face(about(1.3), -0.08, about(0.9, loft), finish(0x44606e, 'windows'));
  canopy(entrance, about(2.4), 0.9, 2.9, tin);
  entrance.box([1.4, 3], [-0.6, -0.1], [-1, 0.42], style.timber);
  flag(draft.at(-width / 2 - 0.8, depth / 2 + 0.6), [-1, 0.85 * height], RED.colour, 0.7);
}
