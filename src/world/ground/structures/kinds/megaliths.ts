/** The oldest things on the land. */
import { lerp, TAU } from '../../../../kit/sim/exact-math.ts';
import { about, slope, type Draft, type Span } from '../draft.ts';
import { FOOTING_M } from '../parts/footings.ts';
import { lump } from '../parts/ornaments.ts';
import { walkIn } from '../parts/props.ts';
import { parapet } from '../parts/roofs.ts';
import { roundTower } from '../parts/towers.ts';
import { polar, polygon } from '../rings.ts';
import { finish, LEAVES, type Plan, type Style } from '../style.ts';

/** A rough block, which each `number` shapes and weathers differently. */
function megalith(
  at: Draft,
  style: Style,
  number: number,
  [wide, thick]: Span,
  [bottom, top]: Span,
  tilt = 0.3,
): void {
  const look = finish(style.pick('lichen', [0xb0ab9c, 0xbcb29a, 0xa5a694, 0xc2b9a0], number), 'plaster');
  const ring = polygon(at.near ? 7 : 4, 0.5).map(
    (value, i) => value * (i % 2 ? thick : wide) * lerp(0.88, 1.12, style.roll('chip', 16 * number + i)),
  );
  const lean = tilt * (style.roll('lean', number) - 0.5);
  at.prism(ring, bottom, { ...slope(about(thick), top, top - 0.2 * tilt), perX: (2 * lean) / wide }, look);
}

export function dolmen(plan: Plan): void {
  const { draft, style, width, depth, height } = plan;
  const under = Math.max(2, 0.7 * height);
  for (const [i, [x, y]] of [
    [-1, 0.22],
    [1, 0.22],
    [-1, -0.18],
    [1, -0.18],
  ].entries())
    megalith(
      draft.at(0.3 * x * width, y * depth, 0, Math.PI / 2),
      style,
      i,
      [0.36 * depth, 0.8],
      [-FOOTING_M, under + 0.1],
      0,
    );
  megalith(draft.at(0, -0.38 * depth), style, 4, [0.55 * width, 0.5], [-FOOTING_M, under + 0.1], 0);
  const [reach, thick] = [0.5 * Math.max(width, depth), Math.max(0.9, height - under)];
  megalith(draft, style, 5, [0.8 * width, 0.8 * depth], [under + 0.05, under + 0.4], 0);
  lump(draft.at(0, 0, under - 0.25), reach, thick + 0.25, finish(0xb0ab9c, 'plaster'));
  for (let i = 0; i < 7 && draft.near; i++) {
    const stone = draft.at(...polar(1 + 0.72 * i, 0.5 * width), -0.4);
    lump(stone, 0.4 + 0.35 * style.roll('kerb', i), 0.9, i % 3 ? finish(0xa8a08c, 'plaster') : LEAVES);
  }
  walkIn(plan);
}

export function stoneCircle(plan: Plan): void {
  const { draft, style, width, depth, height } = plan;
  const [radius, stones] = [0.45 * Math.min(width, depth), 12];
  for (let i = 0; i < stones; i++) {
    const bearing = (TAU * (i + 0.5)) / stones;
    const tall = height * (style.roll('fallen', i) < 0.12 ? 0.14 : lerp(0.42, 0.7, style.roll('tall', i)));
    megalith(draft.at(...polar(bearing, radius), 0, bearing), style, i, [1.3, 0.7], [-FOOTING_M, tall], 0.7);
  }
  const trilithon = draft.at(0, -0.35 * radius);
  for (const hand of [-1, 1])
    megalith(trilithon.at(1.1 * hand, 0), style, 20 + hand, [1.2, 0.9], [-FOOTING_M, height - 0.65], 0);
  megalith(trilithon, style, 20, [3.9, 1.1], [height - 0.7, height], 0.1);
  walkIn(plan);
}

/** A great cone of boulders, with lesser ones built against it. */
export function nuraghe({ draft, style, width, depth, height }: Plan): void {
  const across = Math.min(width, depth);
  const [base, top, floor] = [0.34 * across, Math.max(2.4, 0.21 * across), height - 0.9];
  const basalt = finish(style.pick('basalt', [0xa39580, 0xac9070, 0x9a9486]), 'stone');
  const [keep, deck] = [draft.at(0, depth / 2 - base), polygon(draft.near ? 12 : 8, top)];
  roundTower(keep, style, [base, top], { floor, finish: basalt, deck, bare: true });
  parapet(keep, deck, [floor, height], basalt);
  for (const hand of [-1, 1]) {
    const [lobe, tall] = [
      keep.at(1.02 * hand * base, -0.6 * base),
      height * lerp(0.34, 0.55, style.roll('lobe', hand)),
    ];
    lobe.round([-FOOTING_M, tall], 0.6 * base, 0.42 * base, basalt);
    if (draft.near) lump(lobe.at(0.3 * hand, 0, tall - 0.2), 0.25 * base, 1.1, LEAVES);
  }
}
