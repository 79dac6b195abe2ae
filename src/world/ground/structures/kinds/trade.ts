/** Where travellers eat, sleep, shop and fill up. */
import { about, TRIM, type Span } from '../draft.ts';
import { archedWall } from '../parts/arches.ts';
import { block, partOf, rooms } from '../parts/block.ts';
import { table } from '../parts/furniture.ts';
import { hipRoof } from '../parts/hip-roof.ts';
import { balcony, canopy, flag, lump } from '../parts/ornaments.ts';
import { PAINTS, posts, signboard, walkIn, yard } from '../parts/props.ts';
import { cornice, parapet } from '../parts/roofs.ts';
import { arcade } from '../parts/towers.ts';
import { cornersOf, rectangle } from '../rings.ts';
import {
  CEILING,
  CONCRETE,
  COPPER,
  finish,
  GLASS,
  IRON,
  LAMP,
  LEAVES,
  WHITE,
  WHITEWASH,
  type Plan,
} from '../style.ts';
import { WARES } from './civic.ts';
import { TERRACE } from './homes.ts';

export function hotel(plan: Plan): void {
  const { draft, style, width, depth, height } = plan;
  const [ring, eaves] = [rectangle(width, depth), height - 3.6];
  const paint = finish(style.pick('paint', PAINTS));
  const { walls, storey, storeys, entrance } = rooms(plan, eaves, {
    bay: 3.6,
    terrace: TERRACE,
    suite: 'inn',
    door: { central: true, width: 1.8 },
  });
  parapet(draft, ring, [eaves, eaves + 0.8], style.wall);
  cornice(draft, ring, eaves + 0.1, 0.3);
  cornice(draft, ring, storey + 0.1, 0.08);
  for (let level = 2; level < storeys; level++)
    balcony(walls[0].side, about(0.56 * width, width / 2), level * storey + 0.12);
  // The corner turrets hang outside the walls, so the roof can be walked to its edge.
  for (const [x, y] of cornersOf(ring).slice(0, 2)) {
    const turret = draft.at(x, y);
    turret.lathe([0, eaves - 2.6, 1.25, eaves - 0.8, 1.25, eaves + 0.9, 1.5, eaves + 1.2], WHITEWASH);
    turret.lathe([1.5, eaves + 1.2, 1.2, eaves + 2.1, 0.3, eaves + 2.8, 0, height], COPPER);
  }
  const crest = draft.facade(depth / 2);
  crest.box(about(0.36 * width), [0, 0.25], [eaves + 0.8, eaves + 2.3], WHITE);
  signboard(crest, 0.32 * width, [eaves + 1, eaves + 2.1], paint);
  if (entrance)
    canopy(entrance, about(4.6), 1.7, Math.min(3.3, storey + 0.3), { ...paint, pattern: 'stripes' });
  if (draft.near) flag(draft.at(0, depth / 2 - 0.1), [eaves + 2.3, height + 1], paint.colour, 0.7);
}

export function taverna(plan: Plan): void {
  const { draft, style, width, depth, height } = plan;
  const terrace: Span = [0.1 * depth, depth / 2 - 0.15];
  const house = partOf(plan, about(width), [-depth / 2, terrace[0]], height);
  const { entrance, eaves } = block(house, {
    ridge: 'along',
    chimneys: 1,
    suite: 'inn',
    door: { central: true, width: 1.4 },
  });
  const [paint, beams] = [finish(style.pick('paint', PAINTS)), Math.min(2.75, eaves - 0.1)];
  yard(plan, TERRACE);
  for (let i = 0; i < 4; i++) {
    const x = (width - 0.3) * (i / 3 - 0.5);
    draft.box(about(0.24, x), about(0.24, terrace[1]), [0, beams], WHITEWASH);
    if (!draft.near) continue;
    draft.beam([x, terrace[0], beams], [x, terrace[1] + 0.4, beams], 0.14, style.timber);
    for (let clump = 0; clump < (draft.inside ? 3 : 1); clump++) {
      const roll = style.roll('vine', 3 * i + clump);
      const vine = draft.at(0.86 * x + roll - 0.5, terrace[1] - 0.5 - 1.2 * clump, beams + 0.05);
      lump(vine, 0.9 + 0.4 * roll, 0.4, roll < 0.2 ? style.blossom : LEAVES);
    }
    draft.at(x, terrace[1] + 0.3).round([beams - 0.4, beams - 0.12], 0.12, 0.07, LAMP, 'trim');
  }
  draft.beam(
    [-width / 2, terrace[1], beams - 0.08],
    [width / 2, terrace[1], beams - 0.08],
    0.2,
    style.timber,
  );
  if (!entrance || !draft.near) return;
  signboard(draft.facade(terrace[1]), 0.36 * width, [beams - 0.25, beams + 0.35], paint);
  for (const x of draft.inside ? [-0.33 * width, 0.33 * width] : []) {
    for (const y of [terrace[0] + 1.1, terrace[1] - 0.8]) {
      table(draft, about(0.9, x), about(0.9, y), 0.75);
      draft.box(about(1, x), about(1, y), [0.66, 0.77], { ...paint, pattern: 'stripes' }, TRIM);
      for (const seat of [-0.85, 0.85])
        draft.box(about(0.38, x + seat), about(0.38, y), [0, 0.45], style.woodwork, TRIM);
    }
  }
}

export function marketHall(plan: Plan): void {
  const { draft, style, width, depth, height } = plan;
  const [ring, eaves] = [rectangle(width - 0.6, depth - 0.6), Math.max(3.6, 0.5 * height)];
  const ridge = eaves + 0.55 * (height - eaves);
  yard(plan);
  for (const { side, span } of draft.sides(ring))
    archedWall(side, [0.3, span + 0.3], {
      bays: 2 * Math.round(span / 7 - 0.5) + 1,
      pier: 0.6,
      thick: 0.6,
      base: -0.1,
      top: eaves,
      look: style.ashlar,
    });
  hipRoof(draft, rectangle(width, depth), [eaves, ridge], style.roof, 0.7);
  const lantern = rectangle(0.45 * width, 0.22 * depth);
  arcade(draft, lantern, [eaves + 0.6 * (ridge - eaves), height - 0.8], WHITE, 0.08);
  hipRoof(draft, lantern, [height - 0.8, height], COPPER, 0.4);
  walkIn(plan);
  for (const [i, [x, y]] of draft.near ? cornersOf(rectangle(0.5 * width, 0.4 * depth)).entries() : []) {
    draft.box(about(2.6, x), about(1, y), [0, 0.8], style.timber);
    for (const tray of [-1, 0, 1])
      draft.box(
        about(0.7, x + 0.82 * tray),
        about(0.8, y),
        [0.8, 0.95],
        finish(style.pick('wares', WARES, 3 * i + tray), 'stone'),
        TRIM,
      );
  }
}

export function fuelStation(plan: Plan): void {
  const { draft, style, width, depth, height } = plan;
  const paint = finish(style.pick('paint', [0xd23b2c, 0xe8b422, 0x2e8a55]));
  const kiosk = partOf(plan, about(0.6 * width), [-depth / 2, -0.12 * depth], 3);
  rooms(kiosk, 2.8, { finish: WHITEWASH, windows: 'ribbon', suite: 'store', door: { central: true } });
  kiosk.draft.prism(rectangle(kiosk.width + 0.5, kiosk.depth + 0.5), 2.81, 3.2, CONCRETE, { edges: paint });
  yard(plan, finish(0x9b978e, 'plaster'));
  const [roof, forecourt] = [Math.max(3.4, 0.58 * height), 0.22 * depth];
  draft.box(about(0.8 * width), about(0.52 * depth, forecourt), [roof, roof + 0.6], WHITE, {
    edges: paint,
    underside: CEILING,
  });
  posts(draft.at(0, forecourt), rectangle(0.44 * width, 2), [0, roof], 0.25, WHITE);
  for (const x of draft.near ? [-0.22 * width, 0.22 * width] : []) {
    draft.box(about(0.9, x), about(2.8, forecourt), [-0.1, 0.15], CONCRETE);
    draft.box(about(0.5, x), about(0.9, forecourt), [0.15, 1.7], paint);
    draft.box(about(0.54, x), about(0.6, forecourt), [1.1, 1.5], GLASS, TRIM);
    draft.beam([x, forecourt + 0.48, 1.4], [x, forecourt + 0.62, 0.5], 0.06, IRON);
  }
  const pole = draft.at(0.46 * width, 0.46 * depth);
  pole.round([0, height - 1.6], 0.14, 0.14, WHITE);
  pole.box(about(1.6), about(0.3), [height - 1.7, height], paint, TRIM);
  pole.box(about(1), about(0.36), [height - 1.2, height - 0.5], LAMP, TRIM);
}
