/** What stands on roofs and tower tops, and tells one kind from another at a distance. */
import { about, TRIM, type Draft, type Span } from '../draft.ts';
import { polygon, rectangle } from '../rings.ts';
import type { Finish } from '../shapes.ts';
import { COPPER, finish, GOLD, WHITEWASH, type Style } from '../style.ts';
import { FOOTING_M } from './footings.ts';
import { hipRoof } from './hip-roof.ts';
import { bell, clock, column, cross, dome } from './ornaments.ts';
import { cornice, gableRoof } from './roofs.ts';
import { arcade } from './towers.ts';

export const BLUE_DOME = finish(0x2f6fb0, 'plaster');
const SLATE = finish(0x555c66, 'shingles');

/** The height that a belfry of this width needs, from its floor to its cross. */
export function belfryHeight(style: Style, width: number, tower: number): number {
  return Math.min(0.55 * tower, 4.6 + (style.southern ? 0.75 : 1.5) * width);
}

/** A bell chamber under a spire, a dome or an onion. */
export function belfry(
  draft: Draft,
  style: Style,
  width: number,
  [floor, top]: Span,
  look: Finish,
  crossed = true,
): void {
  const ring = rectangle(width, width);
  const eaves = floor + Math.min(3.6, 0.6 * (top - floor));
  const tip = top - (crossed ? Math.min(1.3, 0.12 * (top - floor)) : 0);
  arcade(draft, ring, [floor, eaves], look, 0.27);
  cornice(draft, ring, floor, 0.14);
  cornice(draft, ring, eaves, 0.2);
  bell(draft, eaves, 0.55);
  const cap = crossed ? style.pick('cap', ['spire', 'spire', 'round']) : 'spire';
  if (cap === 'spire') {
    hipRoof(
      draft,
      ring,
      [eaves, tip],
      style.southern ? style.roof : style.pick('spire', [SLATE, SLATE, COPPER]),
      0.3,
    );
  } else {
    const [r, rise] = [0.46 * width, tip - eaves];
    draft.box(about(width), about(width), [eaves, eaves + 0.1], look);
    if (style.southern) {
      draft.round([eaves, eaves + 0.3 * rise], r, r, WHITEWASH, 'trim');
      dome(draft, r, [eaves + 0.3 * rise, tip], BLUE_DOME);
    } else {
      const onion = [1, 0, 0.72, 0.1, 1.08, 0.24, 1.02, 0.38, 0.5, 0.54, 0.16, 0.7, 0, 1];
      draft.lathe(
        onion.map((value, i) => (i % 2 ? eaves + value * rise : value * r)),
        COPPER,
      );
    }
  }
  if (crossed) cross(draft, [tip, top]);
}

/** A turret with a clock on each side, under a little cupola. */
export function clockTurret(draft: Draft, width: number, [bottom, top]: Span, look: Finish): void {
  const ring = rectangle(width, width);
  const shoulder = top - 1.05 * width;
  draft.prism(ring, bottom, shoulder, look);
  cornice(draft, ring, shoulder, 0.18);
  for (const { side, span } of draft.sides(ring))
    clock(side.at(span / 2, 0), shoulder - 0.46 * width, 0.28 * width);
  const drum = shoulder + 0.45 * width;
  arcade(draft, polygon(draft.near ? 6 : 4, 0.3 * width), [shoulder, drum], look);
  dome(draft, 0.4 * width, [drum, top - 0.2 * width], COPPER);
  draft.beam([0, 0, drum], [0, 0, top], 0.1, GOLD);
}

/** The tanks and vents of a flat roof. */
export function roofClutter(at: Draft, style: Style, floor: number, top: number): void {
  if (!at.near) return;
  at.box([-1.2, 0.3], about(1.3), [floor, top - 0.1], style.wall);
  at.box([-1.3, 0.4], about(1.5), [top - 0.1, top], style.ashlar, TRIM);
  at.at(1, 0).round([floor, floor + 0.75 * (top - floor)], 0.45, 0.45, finish(0xb7bdbd, 'ribs'));
}

/** A pediment on pairs of columns, before a door. It works in the frame of the door's wall. */
export function portico(side: Draft, style: Style, width: number, tall: number): void {
  const [out, stone] = [Math.min(2, 0.25 * width), finish(style.ashlar.colour, 'plaster')];
  const [columns, radius] = [2 * Math.max(1, Math.floor(width / 4.4)), Math.min(0.4, 0.055 * tall)];
  for (let i = 0; i < columns; i++) {
    column(side.at((width - 0.6) * (i / (columns - 1) - 0.5), 0.3 - out), [-FOOTING_M, tall], radius, stone);
  }
  side.box(about(width), [-out, 0], [tall, tall + 0.25], stone);
  gableRoof(
    side.at(0, -out / 2, 0, Math.PI / 2),
    out,
    width,
    [tall + 0.25, tall + 0.4 + 0.2 * width],
    style.roof,
    stone,
    0.15,
  );
}
