/** Towers with a winding stair. */
import { clamp, TAU } from '../../../../kit/sim/exact-math.ts';
import { about, TRIM, type Draft } from '../draft.ts';
import { railAround } from '../parts/access.ts';
import { dome, flag } from '../parts/ornaments.ts';
import { battlements, cornice, parapet } from '../parts/roofs.ts';
import { arcade, NARROWEST_TOWER_M, roundTower, squareTower } from '../parts/towers.ts';
import { cornersOf, polar, polygon, rectangle } from '../rings.ts';
import type { Point3 } from '../shapes.ts';
import { CEILING, COPPER, finish, GLAZING, IRON, LAMP, RED, WHITE, WHITEWASH, type Plan } from '../style.ts';

const SLIMMEST_M = NARROWEST_TOWER_M / 2;

export function radii({ width, depth }: Plan, base: number, top: number): [number, number] {
  const across = Math.min(width, depth);
  return [Math.max(SLIMMEST_M + 0.2, base * across), Math.max(SLIMMEST_M, top * across)];
}

export function windmill(plan: Plan): void {
  const { draft, style, height } = plan;
  const [base, top] = radii(plan, 0.48, 0.38);
  const hub = 0.64 * height;
  const floor = Math.max(3.4, hub - 2.6);
  const look = style.pick('masonry', [WHITEWASH, WHITEWASH, style.rubble]);
  roundTower(draft, style, [base, top], { floor, finish: look, deck: polygon(8, top + 0.12) });
  const eaves = floor + 2.3;
  arcade(draft, polygon(8, top + 0.12), [floor, eaves], style.southern ? look : style.timber, 0.3);
  const cap = style.southern ? finish(0xb69a62, 'planks') : { ...style.timber, pattern: 'shingles' as const };
  draft.round([eaves, eaves + 1.05 * top], top + 0.6, 0, cap);
  const axle = draft.at(0, base + 0.35, Math.max(hub, eaves + 0.2));
  axle.beam([0, -base, 0], [0, 0.5, 0], 0.3, style.timber);
  const [rotor, reach] = [axle.spinning(0.45 + 0.25 * style.roll('wind')), 0.36 * height];
  const arms = style.southern ? 8 : 4;
  const cloth = finish(0xf6efdc, style.southern ? 'plaster' : 'paving');
  for (let arm = 0; arm < arms; arm++) {
    const on = (out: number, aside: number, y = 0): Point3 => {
      const [x, z] = polar((TAU * (arm + style.roll('rest'))) / arms, reach);
      return [out * x + aside * z, y, out * z - aside * x];
    };
    rotor.beam(on(0, 0), on(1, 0), draft.near ? 0.12 : 0.2, style.timber);
    if (style.southern) rotor.sheet([on(0.22, 0), on(0.98, 0), on(0.8, 0.42, -0.25)], cloth);
    else rotor.sheet([on(0.2, 0), on(1, 0), on(1, 0.26, -0.2), on(0.2, 0.22, -0.2)], cloth);
  }
}

/** Stone brackets under an overhanging deck. */
export function corbels(draft: Draft, wall: number, deck: number, floor: number, look = WHITEWASH): void {
  draft.lathe([wall, floor - 0.25 - 1.2 * (deck - wall), deck, floor - 0.25], look);
}

export function lighthouse(plan: Plan): void {
  const { draft, style, height } = plan;
  const [base, top] = radii(plan, 0.48, 0.3);
  const floor = height - 4.9;
  const paint = style.pick('paint', [RED, RED, finish(0x2c3b4d, 'plaster')]);
  const deck = polygon(12, top + 1.05);
  const bands = [WHITEWASH, paint, WHITEWASH, paint, WHITEWASH];
  roundTower(draft, style, [base, top], { floor, finish: WHITEWASH, deck }, bands);
  corbels(draft, top, top + 1, floor);
  railAround(draft, polygon(12, top + 0.98), floor, IRON);
  const eaves = floor + 3.1;
  for (const [x, y] of cornersOf(polygon(draft.near ? 8 : 4, 1.62)))
    draft.beam([x, y, floor], [x, y, eaves], 0.12, WHITE);
  draft.lathe([0.16, floor + 1, 0.16, floor + 1.8, 0.5, floor + 1.9], IRON);
  draft.lathe([0.5, floor + 1.9, 0.9, floor + 2.2, 0.9, floor + 2.75, 0.5, eaves], LAMP);
  dome(draft, 2, [eaves, height - 0.5], paint === RED ? RED : COPPER);
  draft.lathe([0.08, height - 0.6, 0.22, height - 0.35, 0, height], IRON);
}

export function watchtower(plan: Plan): void {
  const { draft, style, height } = plan;
  const [base, top] = radii(plan, 0.49, 0.37);
  const floor = height - 1.6;
  const deck = polygon(draft.near ? 12 : 8, top + 0.6);
  roundTower(draft, style, [base, top], { floor, finish: style.rubble, deck });
  corbels(draft, top, top + 0.56, floor, style.ashlar);
  battlements(draft, deck, floor, style.rubble);
}

export function controlTower({ draft, style, width, depth, height }: Plan): void {
  const across = Math.min(width, depth);
  const shaft = clamp(0.56 * across, NARROWEST_TOWER_M, 6);
  const [floor, eaves] = [height - 5, height - 2.2];
  const reach = Math.max(2.9, 0.45 * across);
  const [deck, head] = [polygon(8, reach), polygon(8, reach + 0.5)];
  squareTower(draft, style, shaft, { floor, finish: WHITEWASH, deck });
  cornice(draft, rectangle(shaft, shaft), 0.55 * floor, 0.1, RED);
  corbels(draft, shaft / 2, reach, floor);
  parapet(draft, deck, [floor, floor + 0.95], { ...RED, pattern: 'stripes' });
  const [low, high] = [cornersOf(deck), cornersOf(head)];
  low.forEach((corner, i) => {
    const next = (i + 1) % low.length;
    draft.panel(
      [
        [...corner, floor + 0.95],
        [...low[next], floor + 0.95],
        [...high[next], eaves],
        [...high[i], eaves],
      ],
      GLAZING,
    );
    if (draft.near) draft.beam([...corner, floor + 0.95], [...high[i], eaves], 0.12, WHITE);
  });
  draft.prism(polygon(8, reach + 0.8), eaves, eaves + 0.35, WHITE, { underside: CEILING });
  dome(draft.at(-0.3 * reach, 0), 0.9, [eaves + 0.35, eaves + 1.5], WHITE);
  flag(draft.at(0.5 * reach, 0), [eaves, height], 0xe0702c, 0.55);
  draft.box(about(shaft), [shaft / 2, shaft / 2 + 1.1], [2.6, 2.75], WHITE, TRIM);
}
