import type { LineKind } from '../format/features.ts';
import { PAVING } from './cover-symbols.ts';
import { ORIENTEERING, OVERVIEW, TOPOGRAPHIC, WALKING } from './detail.ts';
import { DOT } from './drawing.ts';
import { BLACK, BLUE, BROWN, DARK_GREEN, tint, WHITE } from './inks.ts';

/** Sizes are in symbol millimetres. */
export interface LineInk {
  colour: string;
  width: number;
  dash?: number[];
  /** Where the line is wider on the ground than `width`, it is drawn at its true width. */
  trueWidth?: boolean;
}

/** Short strokes out from a line's right side. */
export interface Tags {
  width: number;
  length: number;
  spacing: number;
  /** From the line's own direction. */
  angle: number;
}

export interface LineSymbol {
  /** Lines are drawn from layer 0 up. */
  layer: number;
  /** The last step of detail that shows it. */
  until: number;
  ink: LineInk;
  /** A black edge of this width on each side. The edges of a layer go under all its inks, so junctions are open. */
  casing?: number;
  /** Drawn over the ink. */
  trim?: LineInk;
  tags?: Tags;
  /** The length of a bar across the line at each of its points. */
  bars?: number;
  /** What changes on a topographic sheet. */
  far?: Partial<LineSymbol>;
}

export const TOP_LAYER = 5;
const black = (width: number, dash?: number[]): LineInk => ({ colour: BLACK, width, dash });
const paved = (width: number, colour = PAVING): LineInk => ({ colour, width, trueWidth: true });

/** The numbers are those of ISOM 2017-2. */
export const LINE_SYMBOLS: Record<LineKind, LineSymbol> = {
  'main-road': {
    layer: 3,
    until: OVERVIEW,
    ink: paved(0.6, tint(BROWN, 0.58)),
    casing: 0.14,
    far: { ink: paved(0.5, '#e2622b'), casing: 0.09 },
  }, // 502
  road: {
    layer: 3,
    until: OVERVIEW,
    ink: paved(0.3),
    casing: 0.14,
    far: { ink: paved(0.3, '#ffe37a'), casing: 0.09 },
  },
  track: {
    layer: 2,
    until: TOPOGRAPHIC,
    ink: black(0.35, [3, 0.25]),
    far: { ink: { colour: tint(BLACK, 0.8), width: 0.14 } },
  }, // 504
  path: { layer: 2, until: TOPOGRAPHIC, ink: black(0.18, [1, 0.25]), far: { ink: black(0.1, [0.6, 0.3]) } }, // 506
  railway: {
    layer: 4,
    until: OVERVIEW,
    ink: black(0.45),
    trim: { colour: WHITE, width: 0.25, dash: [1, 1.5] },
  }, // 509
  runway: { layer: 2, until: OVERVIEW, ink: paved(0.6), casing: 0.1 }, // 501
  pier: { layer: 2, until: TOPOGRAPHIC, ink: paved(0.25, tint(BLACK, 0.24)), casing: 0.12 },
  stream: {
    layer: 0,
    until: OVERVIEW,
    ink: { colour: BLUE, width: 0.26, trueWidth: true },
    far: { ink: { colour: BLUE, width: 0.16 } },
  }, // 304
  gully: { layer: 0, until: ORIENTEERING, ink: { colour: BROWN, width: 0.28, dash: [DOT, 0.45 - DOT] } }, // 108
  'earth-bank': {
    layer: 0,
    until: ORIENTEERING,
    ink: { colour: BROWN, width: 0.18 },
    tags: { width: 0.14, length: 0.5, spacing: 0.5, angle: Math.PI / 2 },
  }, // 104
  'earth-wall': {
    layer: 0,
    until: ORIENTEERING,
    ink: { colour: BROWN, width: 0.18 },
    trim: { colour: BROWN, width: 0.45, dash: [DOT, 2 - DOT] },
  }, // 105
  wall: { layer: 1, until: WALKING, ink: black(0.14), trim: black(0.4, [DOT, 2 - DOT]) }, // 513
  fence: {
    layer: 1,
    until: ORIENTEERING,
    ink: black(0.14),
    tags: { width: 0.14, length: 0.47, spacing: 2, angle: Math.PI / 3 },
  }, // 516
  hedge: { layer: 1, until: ORIENTEERING, ink: { colour: DARK_GREEN, width: 0.3, trueWidth: true } }, // 410
  'power-line': {
    layer: TOP_LAYER,
    until: TOPOGRAPHIC,
    ink: black(0.14),
    bars: 0.74,
    far: { ink: { colour: tint(BLACK, 0.55), width: 0.08 }, bars: undefined },
  }, // 510
  cliff: {
    layer: 1,
    until: TOPOGRAPHIC,
    ink: black(0.35),
    tags: { width: 0.12, length: 0.58, spacing: 0.5, angle: Math.PI / 2 },
    far: { ink: black(0.16), tags: { width: 0.08, length: 0.35, spacing: 0.35, angle: Math.PI / 2 } },
  }, // 201
};
