/** How a club's symbols are drawn. A `colour` is an index into the map's colours. */
import type { Path } from './club-map.ts';

/** Draws nothing. */
export const NO_COLOUR = -1;

export interface Nib {
  colour: number;
  width: number;
  cap: 'flat' | 'round' | 'square';
  join: 'bevel' | 'miter' | 'round';
}

export type Element =
  | { kind: 'dot'; colour: number; x: number; y: number; radius: number }
  | { kind: 'stroke'; nib: Nib; paths: Path[] }
  | { kind: 'fill'; colour: number; paths: Path[] };

/** A small drawing about its own origin. On a line, its x axis points the way that the line runs. */
export interface Figure {
  elements: Element[];
  /** Whether it turns with its object or its line. */
  turns: boolean;
}

/** Dashes and gaps by turns. The dashes stretch so that a whole number fits between corners. */
export interface Rhythm {
  length: number;
  gap: number;
  /** Of the dash at an end or a corner. */
  endLength: number;
  /** Of the dash on each side of a dash point. */
  jointLength: number;
  /** A dash may be a group of several pieces. */
  pieces: number;
  innerGap: number;
  /** The inner gap of a dash at an end or a corner. */
  endInnerGap: number;
  leastGaps: number;
}

export interface LineStroke extends Nib {
  /** To the left of the path. */
  offset: number;
  dashes?: Rhythm;
  /** The lengths over which it comes to a point. */
  taper?: [start: number, end: number];
}

/** Figures that repeat along a line, such as a fence's tags. */
export interface Ornament {
  figure: Figure;
  rhythm: Rhythm;
  on: 'gap' | 'dash' | 'piece';
  /** How many stand together, and how far apart. */
  count: number;
  spacing: number;
  /** Their size at the start and at the end, where 1 is their size in the middle or at an unshrunk start. */
  shrink?: [start: number, end: number];
}

export interface LineStyle {
  strokes: LineStroke[];
  ornaments: Ornament[];
  /** Strokes and ornaments stop this far short of the ends. */
  trim: [start: number, end: number];
  start?: Figure;
  end?: Figure;
  corner?: Figure;
  /** Whether an end that is marked as a corner gets the corner figure. */
  hasCornersAtEnds: boolean;
}

/** Rows of lines or of figures. */
export interface Pattern {
  /** Of the rows, from the x axis. It does not turn the figures in them. */
  angle: number;
  spacing: number;
  /** Shifts the rows to their left. */
  offset: number;
  /** Whether it turns with its object. */
  turns: boolean;
  hatch?: { colour: number; width: number };
  dots?: {
    figure: Figure;
    step: number;
    /** Shifts the figures along their rows. */
    shift: number;
    /** Figures are cut at the area's edge, or else drawn whole if all, the middle or any of them is inside. */
    edge: 'cut' | 'all' | 'middle' | 'any';
  };
}

export interface AreaStyle {
  colour: number;
  patterns: Pattern[];
}

export interface TextStyle {
  colour: number;
  family: string;
  /** Of the em. */
  size: number;
  isBold: boolean;
  isItalic: boolean;
  /** From one baseline to the next. */
  leading: number;
  /** Added after each letter, in widths of a space. */
  letterSpacing: number;
  /** An outline that reaches `width` beyond the letters, or a shadow shifted by `x` and `y`. */
  frame?: { colour: number; width: number; x: number; y: number };
}

export function evenRhythm(length: number, gap: number, more: Partial<Rhythm> = {}): Rhythm {
  const plain = { pieces: 1, innerGap: 0, endInnerGap: 0, leastGaps: 0 };
  return { length, gap, endLength: length, jointLength: length / 2, ...plain, ...more };
}

export function plainLine(strokes: LineStroke[]): LineStyle {
  return { strokes, ornaments: [], trim: [0, 0], hasCornersAtEnds: false };
}
