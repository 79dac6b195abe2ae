/** Monasteries, domes and tombs. */
import { about, TRIM, type Span } from '../draft.ts';
import { railAround } from '../parts/access.ts';
import { archedWall, archHead, vault } from '../parts/arches.ts';
import { block, partOf, rooms } from '../parts/block.ts';
import { belfry, belfryHeight, BLUE_DOME, portico } from '../parts/crowns.ts';
import { FOOTING_M } from '../parts/footings.ts';
import { bellGable, cross, dome, lump, roseWindow } from '../parts/ornaments.ts';
import { cupola, posts, yard } from '../parts/props.ts';
import { cornice, profileRoof } from '../parts/roofs.ts';
import { roundTower, squareTower } from '../parts/towers.ts';
import { cornersOf, polygon, rectangle } from '../rings.ts';
import {
  COPPER,
  finish,
  GOLD,
  indoors,
  IRON,
  LAMP,
  LEAD,
  LEAVES,
  STEEL,
  WHITE,
  WHITEWASH,
  type Plan,
} from '../style.ts';
import { flatTop } from './amenities.ts';
import { MARBLE } from './ancient.ts';
import { churchWalls, nave, pews } from './sacred.ts';
import { corbels, radii } from './stair-towers.ts';

export const GREEN_TILES = finish(0x3f9488, 'plaster');

/** A church, a dormitory and a cloister walk round a garth, behind a gate. */
export function monastery(plan: Plan): void {
  const { draft, style, width, depth, height } = plan;
  const look = churchWalls(style);
  const [left, right, back] = [-0.25 * width, width / 2, -0.24 * depth];
  const aside = { ...plan, draft: draft.offRoute() };
  yard(plan);
  nave(partOf(aside, [-width / 2, left], about(depth), Math.max(6, 0.5 * height)), look);
  const [gate, towerM] = [(left + right) / 2, 4];
  draft.visit(gate, depth / 2 + 1.4);
  draft.visit(gate, 0.1 * depth);
  block(partOf(plan, [left + 0.4, right], [-depth / 2, back], Math.max(5, 0.44 * height)), {
    ridge: 'along',
    finish: look,
    chimneys: 2,
    bay: 3.4,
    blind: [1],
    suite: 'bunks',
    door: { central: true },
  });
  const [tower, floor] = [
    aside.draft.at(left + 0.4 + towerM / 2, (depth - towerM) / 2),
    height - belfryHeight(style, towerM, height),
  ];
  squareTower(tower, style, towerM, { floor, finish: look });
  belfry(tower, style, towerM, [floor, height], look);

  const front = draft.at(0, depth / 2 - 0.25);
  const doorway = about(2.4, gate);
  for (const across of [
    [left + 0.4 + towerM, doorway[0]],
    [doorway[1], right],
  ] as Span[])
    front.box(across, about(0.5), [-FOOTING_M, 3], style.roof, { edges: look });
  archHead(front, doorway, 0.5, [2.2, 3.3], 3.3, look);
  front.box(about(3.4, gate), about(0.54), [3.3, 3.9], style.roof, { edges: look });
  cross(front.at(gate, 0), [3.9, 4.9], IRON);
  const walk = draft.at(right, (back + depth / 2 - 0.5) / 2, 0, -Math.PI / 2);
  const long = depth / 2 - 0.5 - back;
  walk.box(about(long), [0, 0.4], [-FOOTING_M, 3.9], look);
  profileRoof(walk, { long, profile: [0.1, 3.9, 3, 3], eaves: 3, finish: style.roof, overhang: 0.2 });
  if (!draft.near) return;
  archedWall(walk.at(0, 2.8), about(long), {
    bays: Math.round(long / 3),
    pier: 0.35,
    thick: 0.35,
    base: -0.1,
    top: 3,
    look: style.ashlar,
  });
  for (const x of [gate - 3, gate + 3]) lump(draft.at(x, 0.16 * depth), 0.8, 6, finish(0x3f5f3c, 'leaves'));
  for (const x of [gate - 3, gate + 3])
    draft.box(about(2.6, x), about(0.26 * depth, 0.16 * depth), [-0.1, 0.3], LEAVES);
}

export function domedChurch(plan: Plan): void {
  const { draft, style, width, depth, height } = plan;
  const eaves = Math.max(3.6, 0.38 * height);
  const radius = 0.3 * Math.min(width, depth);
  const crossing = eaves + Math.min(0.75 * radius, 0.16 * height);
  rooms(plan, eaves, {
    finish: WHITEWASH,
    windows: 'tall',
    hall: true,
    suite: 'none',
    bay: 3.6,
    door: { central: true, alone: true, width: 1.5, height: 2.6 },
  });
  flatTop(plan, eaves, WHITEWASH);
  pews(plan);
  roseWindow(draft.facade(depth / 2), eaves + 0.3 * (crossing - eaves) + 0.3, 0.25 * (crossing - eaves));
  if (draft.near) portico(draft.facade(depth / 2), style, 3.6, 2.9);
  // Two vaults cross under the dome.
  const cap = style.roll('cap') < 0.8 ? BLUE_DOME : finish(0xb5533a, 'plaster');
  vault(draft, width, 2 * radius, [eaves + 0.25, crossing], WHITEWASH, WHITEWASH);
  vault(draft.turned(Math.PI / 2), depth, 2 * radius, [eaves + 0.25, crossing], WHITEWASH, WHITEWASH);
  cupola(draft, radius, [eaves + 0.25, height - 0.9], WHITEWASH, cap);
  cross(draft, [height - 1.2, height], WHITE);
  for (const x of [-1, 1])
    bellGable(draft.at(x * (width / 2 - 0.9), depth / 2 - 0.25), [eaves + 1, eaves + 2.9], WHITEWASH, cap);
}

export function mosque(plan: Plan): void {
  const { draft, style, width, depth, height } = plan;
  const [eaves, porch] = [Math.max(4.2, 0.42 * height), depth / 2 - 3];
  const hall = partOf(plan, about(width), [-depth / 2, porch], eaves);
  const cap = style.pick('cap', [GREEN_TILES, GREEN_TILES, LEAD]);
  rooms(hall, eaves, {
    windows: 'tall',
    hall: true,
    suite: 'none',
    door: { central: true, width: 1.6, height: 2.6 },
  });
  flatTop(hall, eaves);
  cupola(hall.draft, 0.4 * Math.min(width, hall.depth), [eaves + 0.25, height], style.wall, cap);
  yard(plan);
  archedWall(draft.at(0, depth / 2 - 0.25), about(width), {
    bays: 3,
    pier: 0.5,
    thick: 0.5,
    base: -0.1,
    top: 3.8,
    look: WHITEWASH,
  });
  draft.box(about(width + 0.2), [porch, depth / 2 + 0.1], [3.8, 4], style.ashlar);
  for (const x of [-1, 0, 1]) dome(draft.at((x * width) / 3, porch + 1.55), 1.35, [4, 5.3], cap);
  if (!draft.inside) return;
  const room = hall.draft;
  for (let y = 1.2 - hall.depth / 2, row = 0; y < hall.depth / 2 - 1.6; y += 1.4, row++)
    room.box(
      about(width - 1.4),
      about(1.2, y),
      [0, 0.015],
      indoors(row % 2 ? 0x9c3a32 : 0x2f6a62, 'stripes'),
      TRIM,
    );
  room.at(0, 0, eaves - 1.2).lathe([0, 0.1, 0.9, 0, 0.9, 0.12, 0.03, 0.2, 0.03, 1.2], LAMP);
}

export function minaret(plan: Plan): void {
  const { draft, style, height } = plan;
  const [base, top] = radii(plan, 0.46, 0.36);
  const spire = Math.min(0.2 * height, 6);
  const floor = height - spire - 2.8;
  const cap = style.pick('cap', [GREEN_TILES, GREEN_TILES, LEAD]);
  roundTower(draft, style, [base, top], { floor, finish: WHITEWASH, deck: polygon(12, top + 0.95) });
  corbels(draft, top, top + 0.9, floor, style.ashlar);
  railAround(draft, polygon(12, top + 0.88), floor, WHITE);
  draft.lathe([top + 0.25, 0.8 * floor, top + 0.25, 0.8 * floor + 0.6, top, 0.8 * floor + 0.7], cap);
  for (const [x, y] of cornersOf(polygon(draft.near ? 8 : 4, 1.55)))
    draft.beam([x, y, floor], [x, y, floor + 2.4], 0.22, WHITE);
  draft.lathe([0, floor + 2.3, 1.8, floor + 2.3, 1.8, floor + 2.8], WHITEWASH);
  draft.lathe([1.95, floor + 2.8, 0.1, height - 0.7], cap);
  draft.lathe([0.1, height - 0.7, 0.25, height - 0.45, 0, height], GOLD);
}

export function mausoleum(plan: Plan): void {
  const { draft, style, width, depth, height } = plan;
  const eaves = Math.max(3.3, 0.42 * height);
  const tomb = partOf(plan, about(width), [-depth / 2, depth / 2 - 1.2], eaves);
  const { entrance } = rooms(tomb, eaves, {
    finish: MARBLE,
    windows: 'tall',
    hall: true,
    suite: 'none',
    bay: 4,
    door: { central: true, alone: true },
  });
  flatTop(tomb, eaves, MARBLE);
  if (entrance) portico(entrance, style, Math.min(4.3, 0.7 * width), eaves - 0.6);
  // A ring of columns carries a stepped cone.
  const [reach, lintel] = [0.34 * Math.min(width, tomb.depth), eaves + 0.5 * (height - eaves)];
  tomb.draft.round([eaves + 0.2, lintel], 0.6 * reach, 0.6 * reach, style.ashlar);
  posts(tomb.draft, polygon(draft.near ? 10 : 5, reach), [eaves + 0.25, lintel], 0.3, MARBLE);
  const steps = [0, 1, 2, 3].flatMap((i) =>
    [i, i + 1].flatMap((up) => [(reach + 0.5) * (1 - i / 4), lintel + (up * (height - 0.6 - lintel)) / 4]),
  );
  tomb.draft.lathe([0, lintel, ...steps, 0.1, height - 0.6], MARBLE);
  tomb.draft.lathe([0.1, height - 0.6, 0.3, height - 0.25, 0, height], COPPER);
  if (!draft.inside) return;
  const coffin = tomb.draft.at(0, 0.85 - tomb.depth / 2);
  coffin.prism(rectangle(2.1, 0.8), 0, 0.9, { ...MARBLE, indoors: true });
  cornice(coffin, rectangle(2.1, 0.8), 0.92, 0.08, { ...GOLD, indoors: true });
}

export function summitCross({ draft, style, width, height }: Plan): void {
  const look = style.pick('metal', [WHITE, STEEL, style.timber]);
  for (const step of [0, 1, 2])
    draft.prism(
      polygon(8, width * (0.48 - 0.13 * step)),
      step ? 0 : -FOOTING_M,
      0.35 * (step + 1),
      style.rubble,
    );
  const [arm, bar] = [0.22 * height, draft.near ? 0.36 : 0.5];
  draft.beam([0, 0, 0], [0, 0, height], bar, look);
  draft.beam([-arm, 0, 0.74 * height], [arm, 0, 0.74 * height], 0.95 * bar, look);
  if (!draft.near) return;
  for (const [x, y] of cornersOf(rectangle(width, width)))
    draft.beam([x, y, -0.5], [0, 0, 0.6 * height], 0.03, IRON);
  for (const x of [-1, 1])
    for (const z of [-1, 1])
      draft.beam([0.5 * x * arm, 0, 0.74 * height], [0, 0, 0.74 * height + 0.5 * z * arm], 0.1, GOLD);
}
