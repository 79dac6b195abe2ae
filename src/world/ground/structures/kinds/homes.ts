import { about, slope, TRIM, type Span } from '../draft.ts';
import { railing } from '../parts/access.ts';
import { block, partOf, rooms } from '../parts/block.ts';
import { FOOTING_M } from '../parts/footings.ts';
import { table } from '../parts/furniture.ts';
import { hipRoof } from '../parts/hip-roof.ts';
import { balcony, canopy, chimneyStack, column, flowerPot } from '../parts/ornaments.ts';
import { cornice, parapet, profileRoof } from '../parts/roofs.ts';
import { type Built } from '../parts/shell.ts';
import { LOWEST_EAVES_M } from '../parts/storeys.ts';
import { arcade } from '../parts/towers.ts';
import { rectangle } from '../rings.ts';
import { finish, LEAVES, WHITE, WHITEWASH, type Plan, type Style } from '../style.ts';

export const TERRACE = finish(0xcbb08e, 'paving');

/** A hood over the door and a pot beside it. */
export function homelyDoor({ entrance, storey }: Built, style: Style): void {
  if (!entrance) return;
  if (storey > 2.7 && style.roll('hood') < 0.6) canopy(entrance, about(2), 0.75, 2.72, style.roof);
  flowerPot(entrance.at(style.roll('pot') < 0.5 ? 1.3 : -1.3, -0.36), style);
}

/** Balconies before some of the front's windows. */
function balconies({ walls: [front], storey, storeys }: Built, style: Style, share: number): void {
  const bay = front.span / front.bays;
  for (let column = 0; column < front.bays; column++) {
    if (style.roll('balcony', column) > share) continue;
    for (let level = 1; level < storeys; level++)
      balcony(front.side, about(0.72 * bay, (column + 0.5) * bay), level * storey + 0.12);
  }
}

export function building(plan: Plan): void {
  const { draft, style, width, depth, height } = plan;
  const [ring, eaves] = [rectangle(width, depth), height - 0.9];
  const built = rooms(plan, eaves, {
    windows: style.pick('windows', ['framed', 'shuttered']),
    terrace: TERRACE,
    door: { width: 1.4 },
  });
  parapet(draft, ring, [eaves, height], style.wall);
  cornice(draft, ring, eaves + 0.1, 0.2);
  cornice(draft, ring, built.storey, 0.05);
  balconies(built, style, 0.45);
}

export function house(plan: Plan): void {
  const { style } = plan;
  const built = block(plan, { ridge: style.roll('hipped') < 0.35 ? 'hipped' : 'along', chimneys: 1 });
  homelyDoor(built, style);
  balconies(built, style, 0.15);
}

export function cottage(plan: Plan): void {
  const { draft, style, width, height } = plan;
  const look = style.roll('bare') < 0.45 ? style.rubble : WHITEWASH;
  const { entrance } = block(
    { ...plan, height: height - 0.45 },
    { ridge: 'along', finish: look, bay: 2.5, door: { width: 1 } },
  );
  const breast = draft.at((style.roll('chimney') < 0.5 ? 1 : -1) * (width / 2 + 0.16), 0);
  chimneyStack(breast, [-FOOTING_M, height], style.rubble, 0.85);
  if (entrance) flowerPot(entrance.at(1.25, -0.36), style);
}

export function townhouse(plan: Plan): void {
  const { draft, style, width, depth } = plan;
  const built = block(plan, { ridge: style.roll('ridge') < 0.7 ? 'back' : 'along', chimneys: 1, bay: 2.6 });
  for (let level = 1; level < built.storeys; level++)
    cornice(draft, rectangle(width, depth), level * built.storey + 0.1, 0.04);
  if (built.storeys > 1) balcony(built.walls[0].side, about(0.78 * width, width / 2), built.storey + 0.12);
  if (built.entrance) flowerPot(built.entrance.at(1.2, -0.36), style);
}

export function villa(plan: Plan): void {
  const { draft, style, width, depth, height } = plan;
  const porch: Span = [depth / 2 - 2, depth / 2];
  const body = partOf(plan, about(width), [-depth / 2, porch[0]], height - 0.7);
  const { storey, storeys, eaves } = block(body, {
    ridge: 'hipped',
    pitch: 0.42,
    chimneys: 2,
    door: { central: true, width: 1.4 },
  });
  const belvedere = rectangle(2.6, 2.6);
  const sill = Math.max(eaves, height - 2.1);
  body.draft.prism(belvedere, eaves, sill, style.wall);
  arcade(body.draft, belvedere, [sill, height - 0.45], style.wall);
  hipRoof(body.draft, belvedere, [height - 0.45, height + 0.2], style.roof, 0.35);
  const across = about(0.8 * width);
  draft.box(across, porch, [-FOOTING_M, -0.005], TERRACE, { edges: style.ashlar });
  draft.box(across, porch, [storey - 0.25, storey + 0.05], TERRACE, { edges: WHITE, underside: WHITE });
  for (const share of [-0.38, -0.14, 0.14, 0.38])
    column(draft.at(share * width, porch[1] - 0.3), [0, storey - 0.25], 0.19, WHITE);
  if (storeys > 1) railing(draft.at(0, porch[1] - 0.1), across, storey + 0.05, WHITE);
  for (const hand of [-1, 1]) flowerPot(draft.at(hand * 0.26 * width, porch[1] - 0.3), style);
}

export function farmhouse(plan: Plan): void {
  const { draft, style, width, depth, height } = plan;
  const join = 0.18 * width;
  const look = style.roll('bare') < 0.6 ? style.rubble : style.wall;
  const main = block(partOf(plan, [-width / 2, join], about(depth), height), {
    ridge: 'back',
    finish: look,
    chimneys: 1,
  });
  homelyDoor(main, style);

  // A cart shed leans on the house, with a vine over the yard before it.
  const [wide, deep] = [width / 2 - join, 0.62 * depth];
  const [high, low] = [Math.max(LOWEST_EAVES_M + 0.2, Math.min(2.9, main.eaves - 0.3)), 2.1];
  const shed = draft.at(join, (deep - depth) / 2, 0, Math.PI / 2);
  profileRoof(shed, {
    long: deep,
    profile: [0.3, high, wide, low],
    eaves: low,
    finish: style.roof,
    overhang: 0.3,
  });
  shed.box(about(deep), [wide - 0.3, wide], [-FOOTING_M, low], look);
  shed.box([deep / 2 - 0.3, deep / 2], [0, wide - 0.3], [-FOOTING_M, slope([0.3, wide], high, low)], look);
  if (!draft.near) return;
  draft.box([join, width / 2], about(depth), [-FOOTING_M, -0.03], style.rubble);
  const [front, back] = [depth / 2 - 0.2, deep - depth / 2 + 0.3];
  draft.beam([width / 2 - 0.2, front, -1], [width / 2 - 0.2, front, 2.3], 0.14, style.timber);
  draft.beam([join, front, 2.3], [width / 2, front, 2.3], 0.12, style.timber);
  for (let i = 0; i < 5; i++) {
    const x = join + ((i + 0.7) * wide) / 5;
    draft.beam([x, back, 2.4], [x, front + 0.3, 2.4], 0.08, style.timber);
    draft.box(
      about(0.5, x),
      [back, front - 0.7 * style.roll('vine', i)],
      [2.44, 2.52 + 0.1 * (i % 2)],
      LEAVES,
      TRIM,
    );
  }
  if (draft.inside) table(draft, about(1.5, join + wide / 2), about(0.8, (front + back) / 2), 0.75);
}
