import type { Box, Cover, LineKind, Points, SpotKind, StructureKind } from '../format/features.ts';
import type { Detail } from './detail.ts';
import type { Pen } from './pen.ts';

export type SymbolId =
  | `cover.${Cover}`
  | `line.${LineKind}`
  | `spot.${SpotKind}`
  | `structure.${StructureKind}`
  | 'contour'
  | 'index-contour'
  | 'sea'
  | 'bridge'
  | 'tunnel'
  | 'north-line';

/** The message that names a symbol. */
export const symbolKey = (symbol: SymbolId): string =>
  symbol.startsWith('structure.') ? symbol : `map.symbol.${symbol}`;

/** A drawing in hand. The pen works in land coordinates, with north up. */
export interface Drawing {
  pen: Pen;
  detail: Detail;
  /** What lies outside this need not be drawn. */
  box: Box;
  /** Gathers the symbols drawn, for a legend. */
  used: Set<SymbolId>;
}

/** The length of a dot, in symbol millimetres. Some renderers skip a line with no length at all. */
export const DOT = 0.02;

export function dot(x: number, y: number, { unitM }: Detail): Points {
  return [x - (DOT * unitM) / 2, y, x + (DOT * unitM) / 2, y];
}

export function overlap(a: Box, b: Box): Box {
  return {
    west: Math.max(a.west, b.west),
    south: Math.max(a.south, b.south),
    east: Math.min(a.east, b.east),
    north: Math.min(a.north, b.north),
  };
}

export const isEmptyBox = (box: Box): boolean => box.west >= box.east || box.south >= box.north;
