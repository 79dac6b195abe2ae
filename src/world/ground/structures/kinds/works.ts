/** Buildings for work and storage. */
import { lerp } from '../../../../kit/sim/exact-math.ts';
import { about, TRIM } from '../draft.ts';
import { vault } from '../parts/arches.ts';
import { rooms } from '../parts/block.ts';
import { FOOTING_M } from '../parts/footings.ts';
import { table } from '../parts/furniture.ts';
import { canopy } from '../parts/ornaments.ts';
import { gableRoof, profileRoof, ROOF_M } from '../parts/roofs.ts';
import { LOWEST_EAVES_M } from '../parts/storeys.ts';
import { rectangle } from '../rings.ts';
import type { Point3 } from '../shapes.ts';
import { BRICK, finish, GLAZING, indoors, LAMP, RED, SHADE, WHITE, type Plan, type Style } from '../style.ts';

export function sheetMetal(style: Style, question = 'metal') {
  return finish(style.pick(question, [0x8fa5a8, 0xa9b39f, 0xb6704c, 0xc9c3ae, 0x7793a8]), 'ribs');
}

export function barn(plan: Plan): void {
  const { draft, style, width, depth, height } = plan;
  const eaves = Math.max(2.9, 0.48 * height);
  const look = style.southern && style.roll('bare') < 0.4 ? style.rubble : style.timber;
  const { entrance } = rooms(plan, eaves, {
    finish: look,
    windows: 'high',
    hall: true,
    suite: 'barn',
    door: { width: 3, height: 3 },
  });
  const [top, knee] = [height - ROOF_M, lerp(eaves, height, 0.68)];
  const profile = [-depth / 2, eaves, -0.3 * depth, knee, 0, top, 0.3 * depth, knee, depth / 2, eaves];
  const cover = style.roll('tin') < 0.5 ? sheetMetal(style) : style.roof;
  profileRoof(draft, { long: width, profile, eaves, finish: cover, ends: style.timber });
  if (!draft.near || !entrance) return;
  for (const turn of [Math.PI / 2, -Math.PI / 2]) {
    const end = draft.turned(turn).facade(width / 2);
    end.face(about(1.4), -0.05, [eaves + 0.3, eaves + 1.5], SHADE);
    end.beam([0, 0, knee + 0.2], [0, -1.1, knee + 0.2], 0.16, style.timber);
  }
  const head = Math.min(3, eaves - 0.25);
  for (const x of [-2.25, 2.25]) {
    for (const hand of [-0.68, 0.68])
      entrance.beam([x - hand, -0.09, 0.15], [x + hand, -0.09, head - 0.1], 0.1, WHITE);
  }
  if (!draft.inside) return;
  for (const x of [-0.3, 0, 0.3])
    draft.beam(
      [x * width, 0.2 - depth / 2, eaves],
      [x * width, depth / 2 - 0.2, eaves],
      0.2,
      indoors(0x6b4c32),
    );
}

export function shed(plan: Plan): void {
  const { draft, style, width, depth, height } = plan;
  rooms(plan, LOWEST_EAVES_M, {
    finish: style.timber,
    windows: 'high',
    hall: true,
    suite: 'store',
    bay: 3.4,
    door: { width: 0.95, central: true, alone: true },
  });
  const profile = [-depth / 2, LOWEST_EAVES_M, depth / 2, Math.max(LOWEST_EAVES_M + 0.25, height - 0.25)];
  profileRoof(draft, {
    long: width,
    profile,
    eaves: LOWEST_EAVES_M,
    finish: sheetMetal(style),
    ends: style.timber,
    overhang: 0.3,
  });
  draft.box(
    about(width - 0.02),
    [depth / 2 - 0.3, depth / 2 - 0.005],
    [LOWEST_EAVES_M, profile[3]],
    style.timber,
  );
}

export function warehouse(plan: Plan): void {
  const { draft, style, width, depth, height } = plan;
  const eaves = 0.7 * height;
  const look = style.pick('cladding', [BRICK, style.wall, sheetMetal(style, 'walls')]);
  const { entrance } = rooms(plan, eaves, {
    finish: look,
    windows: 'high',
    hall: true,
    suite: 'store',
    door: { width: 3.4, height: 3.4 },
  });
  if (entrance) canopy(entrance, about(7.4), 1.4, Math.min(eaves, 4.4), sheetMetal(style));
  const teeth = Math.round(width / 5.5);
  const tooth = width / teeth;
  for (let i = 0; i < teeth; i++) {
    const bay = draft.at(i * tooth - width / 2, 0, 0, Math.PI / 2);
    const top = height - ROOF_M;
    profileRoof(bay, {
      long: depth,
      profile: [0, eaves, tooth, top],
      eaves,
      finish: sheetMetal(style),
      ends: look,
      overhang: 0.15,
    });
    bay.box(
      about(depth - 0.1),
      [tooth - 0.1, tooth - 0.02],
      [eaves, top - 0.02],
      { ...LAMP, colour: 0xbcd6ee },
      { lining: GLAZING },
    );
  }
}

export function hangar(plan: Plan): void {
  const { draft, style, width, depth, height } = plan;
  const eaves = 0.46 * height;
  const look = finish(style.pick('cladding', [0xcfd2c8, 0xb9c4bd, 0xd8d0b8]), 'ribs');
  rooms(plan, eaves, {
    finish: look,
    windows: 'high',
    hall: true,
    suite: 'store',
    bay: 4,
    door: { width: 0.72 * width, height: eaves },
  });
  vault(draft.turned(Math.PI / 2), depth, width, [eaves, height], sheetMetal(style), look, {
    sweep: 1.15,
    overhang: 0.7,
    facets: draft.near ? 12 : 6,
  });
  const front = draft.facade(depth / 2);
  front.face(about(0.5 * width), -0.08, [eaves + 0.9, lerp(eaves, height, 0.5)], GLAZING);
  front.box(
    about(0.9 * width),
    [-0.2, 0],
    [eaves - 0.05, eaves + 0.45],
    { ...RED, pattern: 'stripes' },
    TRIM,
  );
}

export function tent({ draft, style, width, depth, height }: Plan): void {
  const canvas = finish(style.pick('canvas', [0xe6d8b4, 0xd9853b, 0x8c9468, 0xe9dfc6]), 'plaster');
  const [wall, top] = [0.42 * height, Math.max(2.6, height)];
  const lengthwise = draft.turned(Math.PI / 2);
  gableRoof(lengthwise, depth, width, [wall, top], canvas, undefined, 0.2);
  const lining = { ...canvas, indoors: true };
  const sides = draft.sides(rectangle(width, depth));
  for (const { side, span } of sides.slice(1)) side.box([0, span], [0, 0.06], [-1, wall], canvas, { lining });
  const ridge: Point3 = [0, 0, top - ROOF_M];
  draft.at(0, -depth / 2).sheet([[-width / 2, 0, wall], [width / 2, 0, wall], ridge], canvas);
  for (const hand of [-1, 1]) {
    const eave: Point3 = [(hand * width) / 2, 0, wall];
    const tie: Point3 = [hand * 0.36 * width, 0, 0.5 * wall];
    draft.at(0, depth / 2).sheet([eave, ridge, tie], canvas);
    draft.at(0, depth / 2).sheet([[eave[0], 0, -1], eave, tie, [tie[0], 0, -1]], canvas);
    for (let i = -1; i <= 1 && draft.near; i++) {
      draft.beam(
        [(hand * width) / 2, 0.48 * i * depth, wall],
        [hand * (width / 2 + 1.2), 0.52 * i * depth, -0.4],
        0.03,
        WHITE,
      );
    }
  }
  if (!draft.inside) return;
  draft.box(about(width - 0.1), about(depth - 0.1), [-FOOTING_M, 0], indoors(0x9a8462, 'planks'));
  table(draft, about(1.5), [0.3 - depth / 2, 1.1 - depth / 2], 0.76);
  draft.box(about(0.8), about(0.55, 0.7 - depth / 2), [0.76, 0.77], indoors(0xf2ecd8), TRIM);
  draft.at(0, 0, top - 0.75).lathe([0, 0, 0.09, 0.03, 0.09, 0.2, 0.01, 0.26, 0.01, 0.6], LAMP);
  draft.box([0.15 - width / 2, 0.85 - width / 2], about(1.9), [0, 0.35], indoors(0x62734f));
  draft.facade(depth / 2).opening('door', 0, 0.5 * width, [0, 1.9]);
  draft.visit(0, depth / 2 + 1.4);
  draft.visit(0, 0);
}
