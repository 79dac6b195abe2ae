/** What a town builds for its people. */
import { clamp } from '../../../../kit/sim/exact-math.ts';
import { about, TRIM } from '../draft.ts';
import { railAround } from '../parts/access.ts';
import { archedWall } from '../parts/arches.ts';
import { block, partOf, rooms } from '../parts/block.ts';
import { portico } from '../parts/crowns.ts';
import { FOOTING_M } from '../parts/footings.ts';
import { hipRoof } from '../parts/hip-roof.ts';
import { chimneyStack, clock, column, disc, dome, quoins } from '../parts/ornaments.ts';
import { cupola, PAINTS, posts, signboard, walkIn, yard } from '../parts/props.ts';
import { battlements, cornice, gableRoof } from '../parts/roofs.ts';
import { arcade, NARROWEST_TOWER_M, squareTower } from '../parts/towers.ts';
import { cornersOf, polygon, rectangle } from '../rings.ts';
import { BRICK, COPPER, finish, GLASS, GOLD, IRON, LEAD, RED, WATER, WHITE, type Plan } from '../style.ts';

export function clockTower({ draft, style, width, depth, height }: Plan): void {
  const wide = Math.max(NARROWEST_TOWER_M, 0.86 * Math.min(width, depth));
  const [floor, deck] = [height - 4.4, rectangle(wide + 1, wide + 1)];
  const look = style.pick('masonry', [BRICK, BRICK, style.ashlar]);
  squareTower(draft, style, wide, { floor, finish: look, deck });
  quoins(draft, rectangle(wide, wide), floor - 0.3, WHITE);
  cornice(draft, rectangle(wide, wide), floor - 0.25, 0.4);
  battlements(draft, deck, floor, look);
  const radius = Math.min(0.32 * wide, 0.15 * floor);
  for (const { side } of draft.sides(rectangle(wide + 0.1, wide + 0.1))) {
    const face = side.at(wide / 2 + 0.05, 0);
    face.face(about(2.5 * radius), -0.02, about(2.5 * radius, floor - 1 - 1.25 * radius), WHITE);
    if (!draft.near) disc(face, -0.2, floor - 1 - 1.25 * radius, radius, LEAD);
    clock(face, floor - 1 - 1.25 * radius, radius);
  }
  // An iron cage carries the hour bell.
  for (const [x, y] of cornersOf(rectangle(wide, wide))) {
    draft.beam([x, y, floor], [0.7 * x, 0.7 * y, floor + 2.7], 0.14, IRON);
    draft.beam([0.7 * x, 0.7 * y, floor + 2.7], [0, 0, height - 0.5], 0.14, IRON);
  }
  dome(draft, 0.5, [floor + 2.6, floor + 3.5], GOLD);
  draft.sheet(
    [
      [0, 0, height - 0.5],
      [0.9, 0, height - 0.25],
      [0, 0, height],
    ],
    GOLD,
  );
}

export function fireStation(plan: Plan): void {
  const { draft, style, width, depth, height } = plan;
  const towerM = clamp(0.24 * width, NARROWEST_TOWER_M, 5);
  const hall = partOf(plan, [-width / 2, width / 2 - towerM], about(depth), Math.max(5.6, 0.48 * height));
  const { entrance, eaves } = block(hall, {
    ridge: 'back',
    pitch: 0.35,
    finish: BRICK,
    hall: true,
    windows: 'framed',
    suite: 'store',
    blind: [3],
    door: { width: 3, height: 3.2 },
  });
  hall.draft.visit(0, depth / 2 + 1.4);
  const [tower, floor, ring] = [
    draft.at((width - towerM) / 2, (depth - towerM) / 2),
    height - 3.9,
    rectangle(towerM, towerM),
  ];
  squareTower(tower, style, towerM, { floor, finish: BRICK });
  arcade(tower, ring, [floor, height - 1.3], WHITE);
  hipRoof(tower, ring, [height - 1.3, height], { ...RED, pattern: 'ribs' }, 0.5);
  if (!entrance || !draft.near) return;
  for (const x of [-2.3, 2.3])
    entrance.box(
      about(1.6, x),
      [-0.12, 0],
      [0, Math.min(3.2, eaves - 0.25)],
      { ...RED, pattern: 'slats' },
      TRIM,
    );
  signboard(entrance, 4, [eaves - 0.1, eaves + 0.5], RED);
  // The engine waits beside the way in.
  const engine = hall.draft.at(1.7 - hall.width / 2, -0.5);
  if (!draft.inside) return;
  engine.box(about(1.7), about(4), [0.35, 1.9], { ...RED, indoors: true });
  engine.box(about(1.74), [1.1, 2.02], [1.25, 1.75], GLASS, TRIM);
  for (const y of [-1.2, 1.2]) engine.beam([-0.9, y, 0.33], [0.9, y, 0.33], 0.66, IRON);
  for (const x of [-0.25, 0.25]) engine.beam([x, -2, 2], [x, 2.1, 2.3], 0.08, WHITE);
}

export function bandstand(plan: Plan): void {
  const { draft, style, width, depth, height } = plan;
  const [reach, floor, eaves] = [0.44 * Math.min(width, depth), 0.22, Math.max(2.9, 0.55 * height)];
  const ring = polygon(8, reach - 0.2);
  draft.prism(polygon(8, reach), -FOOTING_M, floor, style.timber, { edges: style.ashlar });
  posts(draft, ring, [floor, eaves], 0.15, WHITE);
  railAround(draft, ring, floor, WHITE, 1.5);
  cornice(draft, ring, eaves, 0.25);
  const cover = style.pick('cover', [COPPER, finish(style.pick('paint', PAINTS), 'stripes')]);
  const rise = Math.max(1, height - eaves);
  draft.lathe(
    [0, eaves, reach + 0.7, eaves, 0.5 * reach, eaves + 0.25 * rise, 0.12 * reach, eaves + 0.7 * rise],
    cover,
  );
  draft.lathe(
    [0.12 * reach, eaves + 0.7 * rise, 0.05, eaves + 0.76 * rise, 0.18, eaves + 0.85 * rise, 0, eaves + rise],
    GOLD,
  );
  walkIn(plan, 0, floor);
}

export function washHouse(plan: Plan): void {
  const { draft, style, width, depth, height } = plan;
  const eaves = Math.max(2.8, 0.7 * height);
  yard(plan);
  draft.box(about(width), [-depth / 2, 0.35 - depth / 2], [-0.1, eaves], style.rubble);
  archedWall(draft.at(0, depth / 2 - 0.2), about(width), {
    bays: 3,
    pier: 0.4,
    thick: 0.4,
    base: -0.1,
    top: eaves,
    look: style.ashlar,
  });
  gableRoof(draft, width, depth, [eaves, Math.max(height, eaves + 0.7)], style.roof, style.timber);
  walkIn(plan, depth / 2 - 0.9);
  if (!draft.near) return;
  draft.box(about(0.8 * width), [0.35 - depth / 2, 0], [-0.1, 0.62], style.ashlar);
  draft.box(about(0.8 * width - 0.5), [0.5 - depth / 2, -0.25], [0.62, 0.63], WATER, TRIM);
  draft.beam([-width / 2, 0.2, 2.3], [width / 2, 0.2, 2.3], 0.03, IRON);
  for (const [i, x] of [-0.36, -0.22, 0.24, 0.37].entries())
    draft.box(
      about(0.11 * width, x * width),
      about(0.02, 0.2),
      [1.3 + 0.4 * style.roll('hem', i), 2.3],
      i % 2 ? WHITE : finish(style.pick('cloth', PAINTS, i)),
      TRIM,
    );
}

export function bathhouse(plan: Plan): void {
  const { draft, style, width, depth, height } = plan;
  const eaves = Math.max(3.3, 0.5 * height);
  const { entrance } = rooms(plan, eaves, {
    finish: style.ashlar,
    windows: 'tall',
    hall: true,
    suite: 'none',
    bay: 3.6,
    door: { central: true, width: 1.3 },
  });
  flatTop(plan, eaves);
  const radius = Math.min(0.22 * width, 0.4 * depth);
  cupola(draft, radius, [eaves + 0.2, height], style.ashlar, LEAD);
  for (const [x, y] of cornersOf(rectangle(0.72 * width, 0.5 * depth)))
    dome(draft.at(x, y), 0.52 * radius, [eaves + 0.2, eaves + 0.2 + 0.5 * radius], LEAD);
  chimneyStack(draft.at(0, 0.5 - depth / 2), [eaves + 0.2, height], BRICK);
  if (entrance && draft.near) portico(entrance, style, 3, 2.6);
  if (!draft.inside) return;
  const pool = rectangle(0.5 * width, 0.34 * depth);
  const at = draft.at(0, -0.14 * depth);
  at.prism(pool, 0, 0.4, { ...WHITE, indoors: true });
  at.prism(
    rectangle(0.5 * width - 0.6, 0.34 * depth - 0.6),
    0.4,
    0.41,
    { ...WATER, pattern: 'cells', indoors: true },
    TRIM,
  );
  for (const [x, y] of cornersOf(pool)) column(at.at(x, y), [0, eaves], 0.2, { ...WHITE, indoors: true });
}

/** A flat roof with a moulded edge, over a hall. */
export function flatTop({ draft, style, width, depth }: Plan, eaves: number, look = style.ashlar): void {
  draft.prism(rectangle(width + 0.3, depth + 0.3), eaves, eaves + 0.25, look, {
    underside: { ...WHITE, pattern: 'plaster', indoors: true },
  });
}
