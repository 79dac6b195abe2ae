/** What the Romans left, and what later people built to look like it. */
import { lerp, TAU } from '../../../../kit/sim/exact-math.ts';
import { about, TRIM } from '../draft.ts';
import { archedWall, archHead } from '../parts/arches.ts';
import { FOOTING_M, footingUnder } from '../parts/footings.ts';
import { column, lump } from '../parts/ornaments.ts';
import { signboard, walkIn, yard } from '../parts/props.ts';
import { cornice } from '../parts/roofs.ts';
import { polar, rectangle } from '../rings.ts';
import { finish, GOLD, LEAVES, type Plan } from '../style.ts';
import { MARBLE } from './ancient.ts';

const SEAT_M = 0.42;

export function aqueduct(plan: Plan): void {
  const { draft, style, width, depth, height } = plan;
  const [look, bays, tier] = [style.rubble, 2 * Math.round(width / 14 - 0.5) + 1, 0.66 * height];
  const base = -footingUnder(rectangle(width, depth));
  archedWall(draft, about(width), { bays, pier: 1.5, thick: 0.8 * depth, base, top: tier, look });
  draft.box(about(width + 0.3), about(0.8 * depth + 0.3), [tier, tier + 0.25], style.ashlar);
  // The upper tier has fallen at one end.
  const hand = style.roll('hand') < 0.5 ? 0 : Math.PI;
  const standing = 2 * bays - 2 - Math.floor(2 * style.roll('fallen'));
  const end = width * (standing / (2 * bays) - 0.5);
  archedWall(draft.turned(hand), [-width / 2, end], {
    bays: standing,
    pier: 0.9,
    thick: 0.55 * depth,
    base: tier,
    top: height - 0.4,
    look,
  });
  draft.turned(hand).box([-width / 2, end - 1], about(0.62 * depth), [height - 0.4, height], style.ashlar);
  if (draft.near) lump(draft.turned(hand).at(end + 1.6, 0, tier), 1, 1.3, LEAVES);
  walkIn(plan);
}

/** Half a ring of seats, which can be climbed, round a stage with a broken colonnade. */
export function amphitheatre({ draft, style, width, depth, height }: Plan): void {
  const outer = Math.min(width / 2, 0.78 * depth);
  const [inner, rows] = [0.32 * outer, Math.floor(outer / 1.3)];
  const [middle, wedges, footing] = [
    draft.at(0, outer - depth / 2),
    draft.near ? 10 : 5,
    footingUnder(rectangle(width, depth)),
  ];
  const stone = { ...MARBLE, pattern: 'paving' } as const;
  const on = (wedge: number, row: number) =>
    polar(TAU / 4 + (wedge * TAU) / 2 / wedges, lerp(inner, outer, row / rows));
  const arc = (row: number) => Array.from({ length: wedges + 1 }, (_, wedge) => on(wedge, row));
  for (let row = 0; row < rows; row += draft.near ? 1 : 3) {
    const next = Math.min(rows, row + (draft.near ? 1 : 3));
    middle.slab([[...arc(row), ...arc(next).reverse()].flat()], [-footing, next * SEAT_M], stone, {
      edges: row % 2 ? style.ashlar : style.rubble,
    });
  }
  middle.box(about(2 * outer), [0, depth - outer], [-footing, 0], stone, { edges: style.rubble });
  middle.prism(arc(0).reverse().flat(), -footing, 0, finish(0xd9c08e, 'paving'));
  for (const [i, x] of [-0.62, -0.42, -0.22, 0.22, 0.42, 0.62].entries()) {
    const isWhole = i < 3 || style.roll('whole', i) < 0.3;
    const top = isWhole ? height - 0.7 : height * lerp(0.2, 0.6, style.roll('stump', i));
    column(draft.at(x * outer, depth / 2 - 1), [0, top], 0.42, { ...MARBLE, pattern: 'ribs' });
  }
  draft.box(
    [-0.62 * outer - 0.6, -0.22 * outer + 0.6],
    about(1, depth / 2 - 1),
    [height - 0.7, height],
    MARBLE,
  );
  draft.visit(0, depth / 2 + 1.4);
  for (let row = 0; row < rows; row++) middle.visit(...on(wedges / 2, row + 0.5), (row + 1) * SEAT_M);
}

export function triumphalArch(plan: Plan): void {
  const { draft, style, width, depth, height } = plan;
  const [gap, thick, frieze] = [0.36 * width, 0.7 * depth, 0.72 * height];
  const look = style.pick('stone', [MARBLE, style.ashlar]);
  const [wide, crown] = [0.94 * width, 0.62 * height];
  yard(plan);
  archHead(draft, about(gap), thick, [Math.max(2.2, crown - gap / 2), crown], frieze, look);
  for (const hand of [-1, 1])
    draft.box(about((wide - gap) / 2, (hand * (wide + gap)) / 4), about(thick), [-0.1, frieze], look);
  draft.prism(rectangle(width, 0.94 * depth), frieze, frieze + 0.04 * height, look);
  draft.prism(rectangle(wide, thick), frieze, height, look);
  cornice(draft, rectangle(wide, thick), height - 0.02, 0.22, look);
  for (const turn of draft.near ? [0, Math.PI] : []) {
    const side = draft.turned(turn).facade(thick / 2);
    signboard(side, 0.55 * width, [0.81 * height, 0.92 * height], finish(0xb9a888, 'plaster'));
    for (const share of [-0.43, -0.24, 0.24, 0.43]) {
      side.box(about(0.9, share * width), [-0.14 * depth, 0], [0, 0.15 * height], look);
      column(side.at(share * width, -0.06 * depth), [0.15 * height, frieze], 0.3, {
        ...MARBLE,
        pattern: 'ribs',
      });
    }
  }
  walkIn(plan);
}

/** A rider on a rearing horse. */
export function statue({ draft, style, width, depth, height }: Plan): void {
  const bronze = finish(style.pick('patina', [0x4f8573, 0x6b5a3a, 0x5d9482]));
  const [top, unit] = [0.42 * height, 0.145 * height];
  draft.prism(rectangle(width, depth), -FOOTING_M, 0.3, style.ashlar);
  draft.prism(rectangle(0.72 * width, 0.55 * depth), 0.3, top - 0.2, MARBLE);
  draft.prism(rectangle(0.8 * width, 0.66 * depth), top - 0.2, top, MARBLE);
  if (draft.near)
    draft.facade(0.275 * depth).box(about(0.36 * width), [-0.04, 0], [0.4 * top, 0.7 * top], GOLD, TRIM);
  const limb = (thick: number, y: number, ...joints: number[]) => {
    for (let i = 2; i < joints.length; i += 2)
      draft.beam(
        [joints[i - 2] * unit, y * unit, top + joints[i - 1] * unit],
        [joints[i] * unit, y * unit, top + joints[i + 1] * unit],
        (thick - 0.006 * i) * unit,
        bronze,
      );
  };
  limb(0.66, 0, -0.95, 1.25, 0.65, 1.8);
  limb(0.38, 0, 0.5, 1.75, 0.92, 2.7);
  limb(0.28, 0, 0.8, 2.72, 1.42, 2.38);
  limb(0.44, 0, -0.12, 1.85, -0.05, 2.85);
  limb(0.28, 0, -0.04, 2.9, -0.02, 3.25);
  limb(0.15, 0.28, -0.05, 2.7, 0.4, 3.05, 0.62, 4);
  for (const y of [-0.2, 0.2]) {
    limb(0.22, y, -0.75, 1.2, -0.5, 0.65, -0.85, 0);
    limb(0.18, y, 0.55, 1.65, 1.15, 1.6 + y, 1.15, 1.1 + y);
    if (draft.near) limb(0.2, 1.9 * y, -0.12, 2, 0.22, 1.6, 0.1, 1.1);
  }
  if (draft.near) limb(0.18, 0, -0.95, 1.4, -1.35, 1.15, -1.4, 0.3);
}
