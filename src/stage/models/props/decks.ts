/** Bridges, piers and railway track. */
import type { Line } from '../../../world/format/features.ts';
import { DECK_THICKNESS_M, PIER_RISE_M } from '../../../world/ground/obstacles.ts';
import type { Finish } from '../../../world/ground/structures/shapes.ts';
import { PALETTES } from '../../terrain/palette.ts';
import { WEATHERED_WOOD } from './barriers.ts';
import { eachStride, holdsMark, valueAt, type Stride } from './strides.ts';
import { beside, block, type Yard } from './yard.ts';

const MASONRY: Finish = { colour: 0xcbbda3, pattern: 'ashlar' };
const BOARDS: Finish = { colour: 0xab9577, pattern: 'planks' };
const STEEL: Finish = { colour: 0x6b625b, pattern: 'plain' };
const BALLAST: Finish = { colour: 0x8f877b, pattern: 'plaster' };
const STRIDE_M = 3;
/** Low enough to step over, as nothing stops a walker at a deck's edge. */
const KERB_M = 0.38;
const HALF_GAUGE_M = 0.72;
const SLEEPER_M = 0.8;
const RAILS_M = 600;

function deckHeights(yard: Yard, { heights }: Line, { places, points }: Stride): [number, number] {
  const sea = yard.site.header.seaLevel ?? -Infinity;
  const at = (side: 0 | 1) =>
    heights ? valueAt(heights, places[side]) : Math.max(sea + PIER_RISE_M, yard.ground(...points[side]));
  return [at(0), at(1)];
}

export function writeDeck(yard: Yard, line: Line): void {
  const { kind, width } = line;
  const half = width / 2;
  const { asphalt, dirt } = PALETTES[yard.site.header.climate];
  const timber = kind === 'pier' || kind === 'path';
  const sides = timber ? WEATHERED_WOOD : MASONRY;
  const paving: Finish = { colour: kind === 'track' ? dirt : asphalt, pattern: 'plain' };
  const top = timber ? BOARDS : kind === 'railway' ? BALLAST : paving;
  // Lifted clear of the road that it meets, and further in wide chunks, whose ground is less exact.
  const lift = 0.02 + yard.sizeM / 2500;
  const strideM = Math.max(STRIDE_M, yard.sizeM / 48);
  eachStride(yard.site, line, strideM, (_x, _y, stride) => {
    const heights = deckHeights(yard, line, stride);
    yard.sweep(
      stride,
      heights,
      [
        [half, lift],
        [-half, lift],
      ],
      top,
    );
    yard.sweep(
      stride,
      heights,
      [
        [-half, lift],
        [-half, -DECK_THICKNESS_M],
        [half, -DECK_THICKNESS_M],
        [half, lift],
      ],
      sides,
    );
    if (kind !== 'pier') {
      for (const side of [-1, 1]) {
        const thick = timber ? 0.07 : 0.2;
        yard.sweep(stride, heights, block(side * (half + thick), thick, -DECK_THICKNESS_M, KERB_M), sides);
      }
    }
    if (!holdsMark(stride, Math.max(strideM, timber ? 4 : 12))) return;
    for (const side of [-1, 1]) {
      const head = beside(
        stride,
        0,
        side * (timber ? half : 0.6 * half),
        heights[0] + (timber ? 0.55 : -0.1),
      );
      const foot = yard.ground(head[0], head[1]) - 1;
      if (foot < head[2] - 1.2) yard.bar([head[0], head[1], foot], head, timber ? 0.22 : 0.35 * half, sides);
    }
  });
}

export function writeRails(yard: Yard, line: Line): void {
  if (yard.sizeM > RAILS_M) return;
  const far = yard.detail === 'far';
  const under = (stride: Stride): [number, number] =>
    line.span
      ? deckHeights(yard, line, stride)
      : [yard.ground(...stride.points[0]), yard.ground(...stride.points[1])];
  eachStride(yard.site, line, Math.max(STRIDE_M, yard.sizeM / 48), (_x, _y, stride) => {
    const heights = under(stride);
    yard.sweep(
      stride,
      heights,
      [
        [2.1, -0.5],
        [1.5, 0.07],
        [-1.5, 0.07],
        [-2.1, -0.5],
      ],
      BALLAST,
    );
    for (const side of [-1, 1]) {
      yard.sweep(stride, heights, block(side * HALF_GAUGE_M, far ? 0.09 : 0.035, 0.07, 0.24), STEEL);
    }
  });
  if (far) return;
  eachStride(yard.site, line, SLEEPER_M, (_x, _y, stride) => {
    const z = under(stride)[0] + 0.03;
    yard.bar(beside(stride, 0, -1.2, z), beside(stride, 0, 1.2, z), 0.22, WEATHERED_WOOD);
  });
}
