import { clamp } from '../../../../kit/sim/exact-math.ts';
import { about, slope, TRIM, type Span } from '../draft.ts';
import { block, partOf } from '../parts/block.ts';
import { belfry, belfryHeight, portico } from '../parts/crowns.ts';
import { FOOTING_M } from '../parts/footings.ts';
import { bellGable, clock, cross, quoins, roseWindow } from '../parts/ornaments.ts';
import { cornice, gableRoof } from '../parts/roofs.ts';
import { NARROWEST_TOWER_M, squareTower } from '../parts/towers.ts';
import { WALL_M } from '../parts/walls.ts';
import { rectangle } from '../rings.ts';
import type { Finish } from '../shapes.ts';
import { finish, GOLD, indoors, IRON, LAMP, WHITEWASH, type Plan, type Style } from '../style.ts';

const PEW = indoors(0x6d4a2e, 'planks');

export function churchWalls(style: Style): Finish {
  return style.pick('masonry', [WHITEWASH, WHITEWASH, style.ashlar]);
}

/** A hall with tall windows, pews either side of an aisle, and an altar. */
export function nave(plan: Plan, look: Finish): { eaves: number; top: number } {
  const { draft, width, depth } = plan;
  const door = { central: true, alone: true, width: 1.3, height: 2.4 };
  const { eaves, top } = block(plan, {
    ridge: 'back',
    hall: true,
    finish: look,
    windows: 'tall',
    suite: 'none',
    quoined: true,
    bay: width > 6 ? 3.4 : 0.6 * width + 0.4,
    door,
  });
  const front = draft.facade(depth / 2);
  roseWindow(front, eaves + 0.25 * (top - eaves), Math.min(0.9, 0.3 * (top - eaves)));
  if (eaves > 5) {
    roseWindow(front, 0.72 * eaves, Math.min(0.13 * width, 0.14 * eaves));
    if (draft.near) portico(front, plan.style, Math.min(3.4, 0.8 * width), 3);
  }
  pews(plan);
  return { eaves, top };
}

export function pews({ draft, width, depth }: Plan): void {
  if (!draft.inside) return;
  const back = WALL_M - depth / 2;
  for (let y = back + 2.6; y < depth / 2 - 1.8; y += 1.25) {
    for (const across of [
      [0.6, width / 2 - WALL_M],
      [WALL_M - width / 2, -0.6],
    ] as Span[]) {
      draft.box(across, [y, y + 0.4], [0, 0.42], PEW);
      draft.box(across, [y + 0.4, y + 0.46], [0, 0.88], PEW, TRIM);
    }
  }
  draft.box(about(0.9), [back + 1, depth / 2 - 0.6], [0, 0.012], indoors(0x9c3a32), TRIM);
  draft.box(about(1.6), [back + 0.3, back + 1], [0, 0.95], indoors(0xf4eee0), {
    edges: indoors(0xd8c8a4, 'ashlar'),
  });
  cross(draft.at(0, back + 0.5), [1.1, 1.9], { ...GOLD, indoors: true });
  for (const x of [-0.55, 0.55]) draft.beam([x, back + 0.6, 0.95], [x, back + 0.6, 1.25], 0.05, LAMP);
}

export function chapel(plan: Plan): void {
  const { draft, style, depth, height } = plan;
  const look = churchWalls(style);
  const { top } = nave({ ...plan, height: height - 2 }, look);
  const gable = draft.at(0, depth / 2 - 0.18);
  bellGable(gable, [top, height - 0.5], look, style.roof);
  cross(gable, [height - 0.5, height + 0.15], IRON);
}

export function church(plan: Plan): void {
  const { draft, style, width, depth, height } = plan;
  const look = churchWalls(style);
  const towerM = clamp(0.37 * width, NARROWEST_TOWER_M, 6);
  const join = width / 2 - towerM;
  const hall = partOf(plan, [-width / 2, join], about(depth), Math.max(5.5, 0.46 * height));
  const { eaves, top } = nave(hall, look);
  cross(hall.draft.at(0, depth / 2), [top, top + 1.1]);
  hall.draft.visit(0, depth / 2 + 1.4);
  campanile(partOf(plan, [join, width / 2], [depth / 2 - towerM, depth / 2], height), look, true);

  // The vestry leans on the nave, behind the tower.
  const [low, high] = [Math.min(2.4, 0.5 * eaves), Math.min(3.6, 0.8 * eaves)];
  const vestry = draft.at(join, 0, 0, Math.PI / 2);
  const [along, out]: Span[] = [
    [towerM - depth / 2, depth / 2],
    [0, towerM],
  ];
  vestry.box(along, out, [-FOOTING_M, slope(out, high, low)], look);
  vestry.box(
    [along[0], along[1] + 0.25],
    [0, towerM + 0.35],
    [slope(out, high, low), slope(out, high + 0.15, low + 0.15)],
    style.roof,
  );
}

function campanile({ draft, style, width, depth, height }: Plan, look: Finish, crossed: boolean): void {
  const wide = Math.min(width, depth);
  const floor = height - belfryHeight(style, wide, height);
  squareTower(draft, style, wide, { floor, finish: look });
  belfry(draft, style, wide, [floor, height], look, crossed);
  quoins(draft, rectangle(wide, wide), floor - 0.2, style.ashlar);
  for (const share of [0.38, 0.72])
    if (floor > 10) cornice(draft, rectangle(wide, wide), share * floor, 0.08, style.ashlar);
  if (floor > 6) clock(draft.facade(wide / 2 + 0.05), floor - 1.4, 0.2 * wide);
}

export function bellTower(plan: Plan): void {
  campanile(plan, plan.style.pick('masonry', [plan.style.ashlar, plan.style.wall]), false);
}

export function shrine({ draft, style, width, depth, height }: Plan): void {
  const [sill, head, top] = [0.4 * height, 0.68 * height, 0.84 * height];
  const [wide, deep] = [0.8 * width, 0.7 * depth];
  draft.box(about(width), about(depth), [-FOOTING_M, 0.12], style.rubble);
  draft.box(about(0.8 * wide), about(0.8 * deep), [0.12, sill - 0.08], WHITEWASH);
  draft.box(about(wide + 0.1), about(deep + 0.1), [sill - 0.08, sill], WHITEWASH);
  draft.box(about(wide), [-deep / 2, 0], [sill, head], WHITEWASH, { lining: finish(0x2f5f9a) });
  for (const hand of [-1, 1])
    draft.box(about(0.14, hand * (wide / 2 - 0.07)), [0, deep / 2], [sill, head], WHITEWASH);
  gableRoof(draft.turned(Math.PI / 2), deep, wide, [head, top], style.roof, WHITEWASH, 0.14);
  cross(draft, [top, height], IRON);
  if (draft.near) draft.at(0, 0.12, sill).lathe([0.09, 0, 0.06, 0.26, 0.025, 0.3, 0.06, 0.36, 0, 0.43], GOLD);
}
