/** Roofs over rectangles, and the edges of flat ones. */
import type { Points } from '../../../format/features.ts';
import { about, slope, TRIM, type Draft, type Span } from '../draft.ts';
import { cornersOf, offset, reversed } from '../rings.ts';
import type { Finish, Point3 } from '../shapes.ts';
import { CEILING, finish, WHITE } from '../style.ts';
import { WALL_M } from './walls.ts';

export const ROOF_M = 0.16;
const MOST_MERLONS = 14;

export interface Roof {
  /** Along x, between the outer faces of the end walls. */
  long: number;
  /** The roof's underside as y, z pairs, from one wall to the other. */
  profile: Points;
  /** The height that the end walls are filled in from. */
  eaves: number;
  finish: Finish;
  /** The end walls' finish. Without it the ends are open. */
  ends?: Finish;
  overhang?: number;
}

/** A roof of one cross-section: gabled, lean-to, gambrel, vaulted or saw-toothed. */
export function profileRoof(draft: Draft, roof: Roof): void {
  const { long, eaves, ends, overhang = 0.45 } = roof;
  const points = cornersOf(roof.profile);
  const [x0, x1] = about(long + 1.3 * overhang);
  const underside = roof.finish.pattern === 'windows' ? { ...roof.finish, indoors: true } : CEILING;
  for (let i = 1; i < points.length; i++) {
    const [[y0, z0], [y1, z1]] = [points[i - 1], points[i]];
    const under = slope([y0, y1], z0, z1);
    const top = { ...under, z: under.z + ROOF_M };
    const reach = overhang / Math.max(1, Math.abs(under.perY));
    const run: Span = [y0 - (i === 1 ? reach : 0), y1 + (i === points.length - 1 ? reach : 0)];
    const on = (x: number, y: number): Point3 => [x, y, top.z + top.perY * y];
    if (draft.near) {
      draft.box([x0, x1], run, [under, top], roof.finish, { underside, edges: darker(roof.finish) });
    } else {
      draft.panel([on(x0, run[0]), on(x1, run[0]), on(x1, run[1]), on(x0, run[1])], roof.finish);
    }
    if (!ends) continue;
    const outline = [
      [y0, eaves],
      [y1, eaves],
      [y1, z1],
      [y0, z0],
    ].filter(([, z], corner) => corner < 2 || z > eaves);
    const gable = (x: number, look: Finish, hand: number) => {
      const corners = outline.map(([y, z]): Point3 => [x, y, z]);
      draft.panel(hand > 0 ? corners : corners.reverse(), look);
    };
    for (const hand of [-1, 1]) {
      gable((hand * long) / 2, ends, hand);
      if (!draft.inside) continue;
      gable(hand * (long / 2 - WALL_M), { ...ends, indoors: true }, -hand);
      const buried = [0, 1, 2, 3, 'top', 'bottom'] as const;
      draft.box(about(WALL_M, (hand * (long - WALL_M)) / 2), [y0, y1], [eaves, under], ends, { buried });
    }
  }
}

/** Its ridge runs along x, at the height `top`. */
export function gableRoof(
  draft: Draft,
  long: number,
  span: number,
  [eaves, top]: Span,
  cover: Finish,
  ends?: Finish,
  overhang = 0.45,
): void {
  const profile = [-span / 2, eaves, 0, top - ROOF_M, span / 2, eaves];
  profileRoof(draft, { long, profile, eaves, finish: cover, ends, overhang });
  const [x0, x1] = about(long + 1.3 * overhang + 0.06);
  if (draft.near)
    draft.beam([x0, 0, top - 0.04], [x1, 0, top - 0.04], Math.min(0.2, 0.1 * span), darker(cover));
}

export function darker({ colour }: Finish): Finish {
  return finish(colour - ((colour >> 3) & 0x1f1f1f), 'plaster');
}

/** A moulding that runs round a building, under the height `top`. */
export function cornice(draft: Draft, ring: Points, top: number, out = 0.12, look = WHITE): void {
  if (!draft.near) return;
  draft.slab([offset(ring, out), reversed(offset(ring, -0.05))], [top - 0.1 - out, top], look, TRIM);
}

/** A low wall round a flat roof. */
export function parapet(draft: Draft, ring: Points, [floor, top]: Span, look: Finish): void {
  for (const { side, span } of draft.sides(ring)) {
    if (draft.near)
      side.box([0, span], [0, 0.25], [floor, top], WHITE, { edges: look, buried: ['bottom', 1, 3] });
    else side.face([0, span], 0, [floor, top], look);
  }
}

export function battlements(draft: Draft, ring: Points, floor: number, look: Finish): void {
  for (const { side, span } of draft.sides(ring)) crenellate(side, span, floor, look);
}

/** A parapet with merlons, in a wall's frame. */
export function crenellate(side: Draft, span: number, floor: number, look: Finish): void {
  const merlons = Math.min(MOST_MERLONS, Math.max(1, Math.round(span / 1.9)));
  const block = (across: Span, heights: Span) => {
    if (side.near) return side.box(across, [0, 0.4], heights, look);
    side.face(across, 0, heights, look);
    side.turned(Math.PI).face([-across[1], -across[0]], 0, heights, look);
  };
  block([0, span], [floor, floor + 0.85]);
  for (let i = 0; i < merlons; i++) {
    block(about((0.55 * span) / merlons, ((i + 0.5) * span) / merlons), [floor + 0.85, floor + 1.6]);
  }
}
