/** Tall structures that are climbed by a ladder. */
import { lerp, TAU } from '../../../../kit/sim/exact-math.ts';
import { about, TRIM } from '../draft.ts';
import { ladderDeck } from '../parts/access.ts';
import { FOOTING_M } from '../parts/footings.ts';
import { hipRoof } from '../parts/hip-roof.ts';
import { disc, dome, lattice } from '../parts/ornaments.ts';
import { cornersOf, polar, rectangle } from '../rings.ts';
import type { Finish, Point3 } from '../shapes.ts';
import {
  BRICK,
  CONCRETE,
  finish,
  IRON,
  LAMP,
  RED,
  SHADE,
  STEEL,
  WHITE,
  WHITEWASH,
  type Plan,
} from '../style.ts';
import { sheetMetal } from './works.ts';

/** The width of a walkway round a shaft. */
const WALKWAY_M = 1.15;
const BEACON = { ...LAMP, colour: 0xff4a30 };

const half = ({ width, depth }: Plan) => Math.min(width, depth) / 2;

/** A tapering shaft on a footing, with a gallery at the height `z`. */
function shaftWithGallery(
  { draft }: Plan,
  [base, top]: [number, number],
  tall: number,
  z: number,
  look: Finish,
  rails = IRON,
): void {
  const anchor = (at: number) => lerp(base, top, at / tall);
  draft.round([draft.near ? 0 : -FOOTING_M, tall], base, top, look);
  if (draft.near) draft.round([-FOOTING_M, 0.3], base + 0.06, base + 0.06, CONCRETE);
  ladderDeck(draft, {
    sides: 8,
    reach: Math.max(base + 0.2, anchor(z) + WALKWAY_M),
    z,
    finish: rails,
    anchor,
  });
}

export function mast(plan: Plan): void {
  const { draft, height } = plan;
  const [base, top, tall] = [0.9 * half(plan), 0.35, 0.86 * height];
  const anchor = (z: number) => lerp(base, top, z / tall);
  lattice(draft, [base, top], tall, 0.2, [RED, RED, WHITE, WHITE]);
  draft.round([-FOOTING_M, tall], 0.2, 0.2, STEEL);
  draft.beam([0, 0, tall], [0, 0, height - 0.4], draft.near ? 0.2 : 0.45, RED);
  dome(draft, 0.3, [height - 0.4, height], BEACON);
  const z = 0.62 * height;
  ladderDeck(draft, {
    sides: 4,
    reach: Math.max(base + 0.1, anchor(z) + WALKWAY_M),
    z,
    finish: STEEL,
    anchor,
  });
  for (const [i, share] of [0.42, 0.62, 0.82].entries()) {
    const at = lerp(z + 1, tall, share);
    const side = draft.turned((i * TAU) / 4).facade(anchor(at));
    side.beam([0, 0, at], [0, -0.4, at], 0.5, WHITE);
    disc(side, -0.45, at, 0.85, WHITE);
    disc(side.turned(Math.PI), 0.4, at, 0.85, STEEL);
  }
}

export function silo(plan: Plan): void {
  const { draft, style, height } = plan;
  const radius = half(plan) - 0.2;
  const shoulder = height - 0.8 * radius;
  const look = style.pick('cladding', [finish(0xc4cbcb, 'ribs'), finish(0xe2d9c2, 'ribs')]);
  shaftWithGallery(plan, [radius, radius], shoulder, shoulder - 1.4, look, STEEL);
  dome(
    draft,
    radius + 0.08,
    [shoulder, height],
    style.pick('cap', [RED, STEEL, finish(0x4f7f8f, 'plaster')]),
  );
  for (let z = 2.6; z < shoulder - 2 && draft.near; z += Math.max(2.6, height / 10)) {
    draft.lathe([radius, z - 0.12, radius + 0.07, z, radius, z + 0.12], STEEL);
  }
  draft.beam([-radius - 0.2, 0, -1], [-radius - 0.2, 0, shoulder + 0.6], 0.4, sheetMetal(style));
  draft.beam([-radius - 0.2, 0, shoulder + 0.6], [0, 0, height], 0.34, sheetMetal(style));
}

export function waterTower(plan: Plan): void {
  const { draft, style, height } = plan;
  const radius = 0.9 * half(plan);
  const eaves = height - 0.5 * radius;
  const floor = Math.max(0.5 * height, eaves - 1.35 * radius);
  const paint = style.pick('paint', [WHITEWASH, finish(0x9fc3c6, 'plaster'), CONCRETE]);
  const anchor = (z: number) => lerp(radius, 0.66 * radius, z / floor);
  lattice(draft, [radius, 0.66 * radius], floor - 0.1, 0.3, [STEEL]);
  draft.round([-FOOTING_M, floor], 0.4, 0.4, STEEL);
  draft.lathe([0.4, floor - 0.6 * radius, 0.7 * radius, floor - 0.4 * radius, radius, floor - 0.1], paint);
  draft.round([floor, eaves], radius, radius, paint);
  draft.lathe(
    [radius + 0.04, lerp(floor, eaves, 0.55), radius + 0.04, lerp(floor, eaves, 0.75)],
    finish(style.woodwork.colour),
  );
  draft.round([eaves, height], radius + 0.35, 0, RED);
  ladderDeck(draft, { sides: 12, reach: radius + WALKWAY_M, z: floor, finish: STEEL, anchor });
}

export function chimney(plan: Plan): void {
  const { draft, height } = plan;
  const base = 0.92 * half(plan);
  const [top, neck] = [0.6 * base, height - 1.4];
  shaftWithGallery(plan, [base, top], neck, 0.8 * height - 1.5, BRICK);
  draft.lathe([top, neck, top + 0.28, neck + 0.4, top + 0.28, neck + 0.8, top, neck + 1], BRICK);
  draft.lathe([top, neck + 1, top, height, 0, height - 0.3], SHADE);
  for (const share of [0.12, 0.88]) {
    const radius = lerp(base, top, share) + 0.08;
    draft.lathe([radius, share * neck, radius - 0.02, share * neck + 0.9], WHITEWASH);
  }
}

export function lookout(plan: Plan): void {
  const { draft, style, height } = plan;
  const reach = half(plan);
  const [floor, eaves] = [height - 3.7, height - 1.35];
  const anchor = (z: number) => lerp(reach - 0.2, 0.66 * reach, z / floor);
  lattice(draft, [anchor(0), anchor(floor)], floor - 0.1, 0.24, [style.timber]);
  ladderDeck(draft, { sides: 4, reach, z: floor, finish: style.timber, anchor });
  const cabin = rectangle(2 * reach - 0.1, 2 * reach - 0.1);
  for (const [x, y] of cornersOf(cabin))
    draft.beam([x, y, floor], [x, y, eaves], draft.near ? 0.15 : 0.3, style.timber);
  for (const { side, span } of draft.sides(cabin).slice(1))
    side.box([0, span], [-0.1, 0], [floor - 0.2, floor + 0.95], style.timber);
  hipRoof(draft, cabin, [eaves, height], style.roof, 0.55);
}

export function windTurbine(plan: Plan): void {
  const { draft, style, height } = plan;
  const [hub, reach, base] = [0.65 * height, 0.35 * height, 0.9 * half(plan)];
  const size = height / 75;
  // The ladder is at the back, clear of the blades.
  shaftWithGallery(
    { ...plan, draft: draft.turned(Math.PI) },
    [base, 0.55 * base],
    hub,
    hub - 1.3 * size - 2.3,
    WHITE,
    WHITE,
  );
  const nose = Math.max(base, 0.55 * base + WALKWAY_M) + 1.1;
  draft.box(about(2.6 * size), [-5 * size, nose - 0.8 * size], about(2.6 * size, hub), WHITE);
  draft.box(about(2.66 * size), [-4.4 * size, 0], about(0.6 * size, hub), RED, TRIM);
  const rotor = draft.at(0, nose, hub).spinning(0.9 + 0.3 * style.roll('wind'));
  rotor.beam([0, -0.8 * size, 0], [0, 0.9 * size, 0], 1.7 * size, WHITE);
  for (let blade = 0; blade < 3; blade++) {
    const [x, z] = polar((TAU * (blade + style.roll('rest'))) / 3, reach);
    const on = (out: number, aside: number, y = 0): Point3 => [
      out * x + aside * z,
      y * size,
      out * z - aside * x,
    ];
    rotor.beam(on(0, 0), on(0.2, 0), 0.7 * size, WHITE);
    const [root, shoulder, tip] = [on(0.06, -0.015), on(0.2, 0.085, -0.5), on(0.86, -0.015)];
    rotor.sheet([root, shoulder, on(0.86, 0.022), tip], WHITE);
    rotor.sheet([tip, on(0.86, 0.022), on(1, 0), on(1, -0.012)], RED);
  }
}

export function solarTower(plan: Plan): void {
  const { draft, height } = plan;
  const base = 0.9 * half(plan);
  const [top, neck] = [0.55 * base, 0.82 * height];
  shaftWithGallery(plan, [base, top], neck, neck - 0.05 * height - 2, WHITEWASH, STEEL);
  const [wide, low, high] = [1.6 * top, 0.85 * height, 0.95 * height];
  draft.lathe([top, neck - 0.03 * height, wide + 0.3, low, wide, low], IRON);
  draft.round([low, high], wide, wide, LAMP);
  draft.lathe(
    [wide, high, wide + 0.3, high, wide + 0.3, high + 0.015 * height, 0.2, 0.98 * height, 0, height],
    WHITEWASH,
  );
}
