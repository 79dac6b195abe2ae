import { clamp, lerp } from '../../../../kit/sim/exact-math.ts';
import type { Points } from '../../../format/features.ts';
import { about, slope, TRIM, type Draft, type Span } from '../draft.ts';
import { flight, GOING } from '../parts/access.ts';
import { block, partOf } from '../parts/block.ts';
import { FOOTING_M, footingUnder } from '../parts/footings.ts';
import { column, flag, lump } from '../parts/ornaments.ts';
import { battlements, cornice, crenellate, gableRoof } from '../parts/roofs.ts';
import { squareTower } from '../parts/towers.ts';
import { cornersOf, isClear, polygon, rectangle, reversed } from '../rings.ts';
import { finish, LEAVES, SHADE, type Plan, type Style } from '../style.ts';

export const MARBLE = finish(0xeadfc6, 'ashlar');
const FLUTED = finish(0xeadfc6, 'ribs');
const CURTAIN_M = 2.2;
const GATE = { width: 3.4, height: 3.8 };

/** Roofless walls round a ring, with a gap in the one numbered `front`. */
export function brokenWalls(draft: Draft, style: Style, ring: Points, height: number, front = 0): void {
  const look = style.rubble;
  const sides = draft.sides(ring);
  sides.forEach(({ side, span }, number) => {
    const wall = (number + sides.length - front) % sides.length;
    const pieces = 2 * Math.min(draft.near ? 6 : 2, Math.floor(span / 2.6)) + 1;
    const along = side.at(0, 0.26, 0, Math.PI / 2);
    // One gable still stands. The other walls have fallen away from it.
    const crest = (piece: number) => {
      const share = piece / pieces;
      const whole = [lerp(0.2, 0.62, share), 1 - 0.85 * Math.abs(share - 0.5), lerp(0.62, 0.15, share), 0.2][
        wall % 4
      ];
      return height * clamp(whole + 0.26 * (style.roll('crest', 20 * wall + piece) - 0.5), 0.08, 1);
    };
    for (let piece = 0; piece < pieces; piece++) {
      const run: Span = [(span * piece) / pieces, (span * (piece + 1)) / pieces];
      const top = slope(run, crest(piece), lerp(crest(piece), crest(piece + 1), 0.6));
      const middle = 2 * piece + 1 === pieces;
      if (middle && wall === 0) {
        if (
          !isClear([ring], draft.locate(side, span / 2, 0.9), draft.locate(side, span / 2, 1.2), 0.85) ||
          span < 2
        )
          continue;
        side.opening('door', span / 2, run[1] - run[0], [0, 2]);
        side.visit(span / 2, -1.4);
        side.visit(span / 2, 1.2);
      } else if (middle && wall === 1 && pieces > 2) {
        along.box(about(0.5), run, [-FOOTING_M, 0.28 * height], look);
        along.box(about(0.5), run, [0.6 * height, top], look);
      } else along.box(about(0.5), run, [-FOOTING_M, top], look);
    }
  });
}

export function ruin({ draft, style, width, depth, height }: Plan): void {
  brokenWalls(draft, style, rectangle(width, depth), height);
  for (let i = 0; i < 7 && draft.near; i++) {
    const [x, y] = [
      (style.roll('x', i) - 0.5) * (width - 2),
      (0.45 * style.roll('y', i) - 0.5) * (depth - 2),
    ];
    const [heap, size] = [draft.at(x, y, 0, 3 * style.roll('turn', i)), 0.45 + 0.5 * style.roll('size', i)];
    if (i % 3 === 0) lump(heap.at(0, 0, -0.3), size, 1.5 * size, LEAVES);
    else heap.box(about(size), about(0.7 * size), [-1, slope(about(size), 0.3, 0.05)], style.ashlar, TRIM);
  }
}

export function temple(plan: Plan): void {
  const { draft, style, width, depth, height } = plan;
  const [floor, eaves] = [0.66, 0.78 * height];
  const capitals = 0.66 * height;
  for (let step = 0; step < 3; step++) {
    draft.prism(
      rectangle(width - 0.9 * step, depth - 0.9 * step),
      step === 0 ? -FOOTING_M : 0,
      0.22 * (step + 1),
      MARBLE,
    );
  }
  const radius = Math.min(0.05 * height, 0.042 * width);
  const [wide, long] = [width - 1.8 - 2.6 * radius, depth - 1.8 - 2.6 * radius];
  const colonnade = rectangle(wide, long);
  for (const { side, span } of draft.sides(colonnade)) {
    const gaps = 2 * Math.floor(span / (2 * (2 * radius + 1.05)) - 0.5) + 1;
    for (let i = 0; i < gaps; i++) column(side.at((span * i) / gaps, 0), [floor, capitals], radius, FLUTED);
  }
  const beams = rectangle(wide + 2 * radius, long + 2 * radius);
  draft.slab([beams, reversed(rectangle(wide - 2 * radius, long - 2 * radius))], [capitals, eaves], MARBLE);
  cornice(draft, beams, eaves, 0.2, MARBLE);
  cornice(draft, beams, lerp(capitals, eaves, 0.5), 0.05, MARBLE);
  gableRoof(
    draft.turned(Math.PI / 2),
    long + 2 * radius,
    wide + 2 * radius,
    [eaves, height],
    style.roof,
    MARBLE,
    0.4,
  );
  const cella = draft.sides(rectangle(Math.max(2.4, wide - 3.6), 0.55 * long)).slice(1);
  for (const { side, span } of cella) side.box([0, span - 0.01], [0, 0.4], [floor, eaves], MARBLE);
  if (draft.near) draft.at(0, -0.19 * long, floor).round([0, 1], 0.55, 0.45, FLUTED);
  draft.visit(0, depth / 2 + 1.4);
  draft.visit(0, 0, floor);
}

/** A solid round tower under a cone or battlements. */
export function bastion(at: Draft, style: Style, radius: number, [bottom, top]: Span): void {
  at.round([bottom, top], 1.06 * radius, radius, style.rubble);
  at.lathe([radius, top - 1, radius + 0.4, top - 0.3, radius + 0.4, top, 0, top + 0.02], style.ashlar);
  if (style.southern) battlements(at, polygon(at.near ? 8 : 6, radius + 0.25), top, style.rubble);
  else at.round([top, top + 1.9 * radius], radius + 0.6, 0, style.roof);
}

export function castle(plan: Plan): void {
  const { draft, style, width, depth, height } = plan;
  const radius = 0.08 * Math.min(width, depth);
  const [wide, deep] = [width - radius, depth - radius];
  const ring = rectangle(wide, deep);
  const [walk, footing] = [Math.max(GATE.height + 0.8, 0.32 * height), footingUnder(ring)];
  const look = style.rubble;
  draft.prism(
    rectangle(wide - 0.1, deep - 0.1),
    -footing,
    0,
    { ...style.ashlar, pattern: 'paving' },
    { edges: look },
  );
  draft.sides(ring).forEach(({ side, span }, wall) => {
    const [left, right] = about(GATE.width, span / 2);
    const curtain = (across: Span, bottom: number) =>
      side.box(across, [0, CURTAIN_M], [bottom, walk], style.ashlar, { edges: look });
    crenellate(side, span, walk, look);
    if (wall > 0) return curtain([0, span - CURTAIN_M], -footing);
    curtain([0, left], -footing);
    curtain([right, span - CURTAIN_M], -footing);
    curtain([left, right], GATE.height);
    side.opening('door', span / 2, GATE.width, [0, GATE.height]);
    for (const x of [left - 1.5, right + 1.5]) bastion(side.at(x, -0.3), style, 1.35, [-footing, walk + 2.2]);
    for (let x = left + 0.35; x < right && side.near; x += 0.45)
      side.beam([x, 0.4, 2.9], [x, 0.4, GATE.height], 0.08, SHADE);
    if (side.inside)
      flight(
        side.at(left - 1 - GOING * walk, CURTAIN_M + 0.7, 0, Math.PI / 2),
        1.4,
        walk,
        style.ashlar,
        look,
      );
    if (side.inside)
      side.box([left - 1, left + 0.4], [CURTAIN_M, CURTAIN_M + 1.4], [walk - 0.3, walk], style.ashlar);
  });
  for (const [x, y] of cornersOf(ring)) bastion(draft.at(x, y), style, radius, [-footing, 1.55 * walk]);

  const [keepM, back] = [clamp(0.2 * width, 6, 10), CURTAIN_M - deep / 2];
  const hall = partOf(plan, [keepM / 2 + 0.6, wide / 2 - radius - 0.6], [back + 0.1, back + 8], 1.5 * walk);
  block(
    { ...hall, draft: hall.draft.offRoute() },
    { ridge: 'along', finish: style.ashlar, windows: 'framed', chimneys: 1 },
  );
  draft.visit(0, depth / 2 + 1.4);
  const [keep, floor] = [draft.at(0, back + keepM / 2 + 1), 0.84 * height];
  const deck = rectangle(keepM + 0.7, keepM + 0.7);
  squareTower(keep, style, keepM, { floor, finish: look, deck });
  battlements(keep, deck, floor, look);
  flag(keep.at(0.4 * keepM, -0.4 * keepM), [floor, height + 0.5], 0xb8402f, 1.3);
}
