import { about, TRIM, type Span } from '../draft.ts';
import { block, partOf, rooms } from '../parts/block.ts';
import { clockTurret } from '../parts/crowns.ts';
import { FOOTING_M } from '../parts/footings.ts';
import { bellGable, canopy, clock, column, disc, flag } from '../parts/ornaments.ts';
import { PAINTS } from '../parts/props.ts';
import { cornice, gableRoof, parapet } from '../parts/roofs.ts';
import { rectangle } from '../rings.ts';
import { finish, GOLD, WHITE, type Plan } from '../style.ts';
import { TERRACE } from './homes.ts';

export const WARES = [0xe08a2c, 0xc23f33, 0x7fa344, 0xe3c64a];

export function shop(plan: Plan): void {
  const { draft, style, width, depth, height } = plan;
  const eaves = height - 1.4;
  const { walls, storey, entrance } = rooms(plan, eaves, {
    windows: 'framed',
    suite: 'store',
    terrace: TERRACE,
    door: { central: true, width: 1.4 },
  });
  const front = walls[0].side;
  const paint = finish(style.pick('awning', PAINTS));
  parapet(draft, rectangle(width, depth), [eaves, eaves + 0.7], style.wall);
  front.box(about(0.7 * width, width / 2), [0, 0.25], [eaves + 0.7, height - 0.35], WHITE, {
    edges: style.wall,
  });
  front.box(about(0.36 * width, width / 2), [0, 0.25], [height - 0.35, height], WHITE, { edges: style.wall });
  canopy(front, [0.3, width - 0.3], 1.7, Math.min(storey + 0.3, 3.3), { ...paint, pattern: 'stripes' });
  if (!draft.near || !entrance) return;
  entrance.box(about(0.55 * width), [-0.08, 0], [eaves + 0.1, eaves + 0.75], paint, TRIM);
  for (const x of [-0.6, 0, 0.6]) disc(entrance.at(x, 0), -0.12, eaves + 0.42, x === 0 ? 0.24 : 0.12, GOLD);
  for (const [i, x] of [-2.6, -1.8, 1.8, 2.6].entries()) {
    entrance.box(about(0.7, x), [-0.7, -0.12], [-1, 0.5], style.timber);
    entrance.box(
      about(0.6, x),
      [-0.65, -0.17],
      [0.5, 0.6],
      finish(style.pick('wares', WARES, i), 'stone'),
      TRIM,
    );
  }
}

export function school(plan: Plan): void {
  const { draft, style, width, depth, height } = plan;
  const options = {
    windows: 'framed',
    suite: 'office',
    bay: 2.4,
    door: { central: true, width: 1.6 },
  } as const;
  const { eaves, top, walls } = block(
    { ...plan, height: height - 0.9 },
    { ...options, ridge: 'hipped', pitch: 0.42 },
  );
  // A gable with a clock and a bell marks the entrance.
  const [bayDepth, bayWidth] = [depth / 2 + 0.5, (3 * width) / walls[0].bays + 0.4];
  const gable = draft.at(0, bayDepth / 2, 0, Math.PI / 2);
  gableRoof(gable, bayDepth, bayWidth, [eaves, top], style.roof, WHITE, 0.25);
  clock(draft.facade(bayDepth), eaves + 0.36 * (top - eaves), 0.24 * (top - eaves));
  bellGable(draft.at(0, depth / 2), [top - 0.2, height + 0.5], WHITE, style.roof);
  for (const hand of [-1, 1])
    draft.box(
      about(0.4, hand * (bayWidth / 2 - 0.2)),
      [depth / 2, bayDepth],
      [-FOOTING_M, eaves],
      style.ashlar,
    );
}

export function townHall(plan: Plan): void {
  const { draft, style, width, depth, height } = plan;
  const porch: Span = [depth / 2 - 1.9, depth / 2];
  const body = partOf(plan, about(width), [-depth / 2, porch[0]], 0.62 * height);
  const options = {
    windows: 'framed',
    suite: 'office',
    door: { central: true, width: 1.8, height: 2.5 },
  } as const;
  const { eaves, top, storey } = block(body, { ...options, ridge: 'hipped', pitch: 0.5 });
  cornice(body.draft, rectangle(body.width, body.depth), storey + 0.1, 0.06);
  clockTurret(body.draft, 0.2 * height, [eaves, height], style.wall);
  const wide = Math.max(6, 0.44 * width);
  draft.box(about(wide), porch, [-FOOTING_M, -0.005], TERRACE, { edges: style.ashlar });
  draft.box(about(wide), porch, [eaves - 0.5, eaves], WHITE);
  for (const share of [-0.44, -0.19, 0.19, 0.44])
    column(draft.at(share * wide, porch[1] - 0.45), [0, eaves - 0.5], 0.3, WHITE);
  const long = depth / 2 + 0.95;
  gableRoof(
    draft.at(0, depth / 2 - long / 2, 0, Math.PI / 2),
    long,
    wide,
    [eaves, Math.min(top, eaves + 0.22 * wide)],
    style.roof,
    WHITE,
    0.25,
  );
  if (draft.near) flag(draft.at(0, depth / 2 - 0.2), [eaves + 1, eaves + 4.4], style.woodwork.colour, 0.9);
}
