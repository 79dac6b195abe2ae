/** Ways up, and what keeps people from falling. */
import type { Points } from '../../../format/features.ts';
import { about, slope, type Draft, type Span } from '../draft.ts';
import { polygon } from '../rings.ts';
import type { Finish } from '../shapes.ts';

const RAIL_M = 1;
const RUNG_M = 0.33;
const RISER_M = 0.19;
/** A flight's run for each metre of rise. */
export const GOING = 1.25;

/** A railing along x. */
export function railing(side: Draft, [from, to]: Span, z: number, finish: Finish): void {
  if (!side.near || to - from < 0.1) return;
  side.beam([from, 0, z + RAIL_M], [to, 0, z + RAIL_M], 0.06, finish);
  const posts = Math.ceil((to - from) / (side.inside ? 0.45 : 1.6));
  for (let i = 0; i <= posts; i++) {
    const x = from + ((to - from) * i) / posts;
    side.beam([x, 0, z], [x, 0, z + RAIL_M], 0.04, finish);
  }
  if (side.inside) side.box([from, to], about(0.06), [z, z + RAIL_M], finish, { role: 'barrier' });
}

/** A railing round a ring, perhaps with a gap in the middle of its front. */
export function railAround(draft: Draft, ring: Points, z: number, finish: Finish, gap = 0): void {
  draft.sides(ring).forEach(({ side, span }, i) => {
    if (i > 0 || gap === 0) return railing(side, [0, span], z, finish);
    railing(side, [0, (span - gap) / 2], z, finish);
    railing(side, [(span + gap) / 2, span], z, finish);
  });
}

/** Straight stairs that rise along y from the origin. */
export function flight(draft: Draft, width: number, rise: number, tread: Finish, edges: Finish): void {
  const run: Span = [0, GOING * rise];
  const steps = Math.round(rise / RISER_M);
  draft.box(about(width), run, [slope(run, -0.18, rise - 0.18), slope(run, 0, rise)], tread, {
    steps,
    edges,
    underside: edges,
  });
}

/** A ladder at the origin, climbed looking along y, with the route up it. */
export function ladder(draft: Draft, top: number, finish: Finish): void {
  if (!draft.near) return;
  for (const x of [-0.27, 0.27]) draft.beam([x, 0, -1.5], [x, 0, top + RAIL_M], 0.06, finish);
  if (!draft.inside) return;
  for (let z = top; z > -1.5; z -= RUNG_M) draft.beam([-0.27, 0, z], [0.27, 0, z], 0.035, finish);
  draft.climb([0, top]);
  draft.visit(0, -0.65);
  draft.visit(0, 0.6, top);
}

export interface Deck {
  sides: number;
  /** From the middle to each edge. */
  reach: number;
  z: number;
  finish: Finish;
  /** How far from the middle the ladder's stays find something to hold, at a height. */
  anchor: (z: number) => number;
}

/** A railed platform, with a ladder up to its front from the ground. */
export function ladderDeck(draft: Draft, { sides, reach, z, finish, anchor }: Deck): void {
  const ring = polygon(sides, reach);
  draft.prism(ring, z - 0.18, z, finish);
  railAround(draft, ring, z, finish, 1);
  draft.visit(0, reach + 2);
  ladder(draft.facade(reach + 0.05), z, finish);
  if (!draft.near) return;
  for (let at = z - 3; at > 2; at -= Math.max(4, z / 10)) {
    for (const x of [-0.27, 0.27]) draft.beam([x, reach + 0.05, at], [x, anchor(at) - 0.1, at], 0.05, finish);
  }
}
