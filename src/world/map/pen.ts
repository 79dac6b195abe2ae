import type { Box, Points } from '../format/features.ts';

export interface Stroke {
  colour: string;
  width: number;
  /** Lengths of ink and gap by turns. */
  dash?: number[];
  /** How far into the dashes each line starts. */
  dashOffset?: number;
  /** Round ends, which make a dot of a very short line or dash. */
  round?: boolean;
  /** Ends that reach half the width beyond the line. */
  square?: boolean;
  /** Round unless given. */
  join?: 'round' | 'miter' | 'bevel';
  shape?: Shape;
}

/**
 * A `curve` runs through the middles of segments. A `cubic` is a start, and then two handles and an end for each
 * Bezier curve. Either is closed if it ends at its start.
 */
export type Shape = 'line' | 'ring' | 'curve' | 'cubic';

export type Face = 'plain' | 'bold' | 'italic';

export interface Lettering {
  face: Face;
  size: number;
  colour: string;
  align?: 'left' | 'center' | 'right';
  /** The colour of a rim that keeps it legible over other ink. */
  halo?: string;
  /** The width of that rim's stroke, as a share of the size. */
  haloShare?: number;
  /** One of the machine's typefaces, in place of our own. It holds only letters, digits and spaces. */
  family?: string;
}

/** The width of a text. */
export type Measure = (text: string, lettering: Pick<Lettering, 'face' | 'size' | 'family'>) => number;

/** A square of RGBA pixels, in rows of rising y. */
export interface Wash {
  side: number;
  pixels: Uint8ClampedArray<ArrayBuffer>;
}

export type Matrix = [a: number, b: number, c: number, d: number, e: number, f: number];

/** All that a map needs of a canvas, an SVG file or a PDF page. Shapes fill by the even-odd rule. */
export interface Pen {
  fill(rings: Points[], colour: string, shape?: Shape): void;
  stroke(lines: Points[], stroke: Stroke): void;
  /** Fills SVG path data, over a rim if one is given. */
  path(data: string, colour: string, rim?: Pick<Stroke, 'colour' | 'width'>): void;
  /** `y` is the baseline. Text reads rightly where y runs down. */
  text(text: string, x: number, y: number, lettering: Lettering): void;
  /** Stretches pixels smoothly over a box. */
  wash(wash: Wash, box: Box): void;
  inside(rings: Points[], draw: () => void): void;
  /** Clips to an upright box, so that adjoining boxes meet without a seam. One panel inside another would blur. */
  panel(box: Box, draw: () => void): void;
  /** Prints over what is there as a second ink would, so that dark detail shows through. */
  overprinted(draw: () => void): void;
  transformed<T>(matrix: Matrix, draw: () => T): T;
}

/** An overprint that only darkened would turn brown on green, so it also covers this much. */
export const OVERPRINT_COVER = 0.8;
export const HALO_SHARE = 0.24;
/** The same as SVG's own. */
export const MITER_LIMIT = 4;

/** CSS for a machine's typeface, and then those with the widths of Arial, in which most club maps are lettered. */
export const familyList = (family: string): string => `'${family}', Arial, 'Liberation Sans', Helvetica`;

export const capOf = ({ round, square }: Stroke) => (round ? 'round' : square ? 'square' : 'butt');

export interface Tracer {
  moveTo(x: number, y: number): void;
  lineTo(x: number, y: number): void;
  quadraticCurveTo(viaX: number, viaY: number, x: number, y: number): void;
  bezierCurveTo(ax: number, ay: number, bx: number, by: number, x: number, y: number): void;
  closePath(): void;
}

export function trace(tracer: Tracer, lines: Points[], shape: Shape): void {
  for (const points of lines) {
    const last = points.length - 2;
    if (shape === 'cubic') {
      traceCubic(tracer, points);
      continue;
    }
    if (shape !== 'curve') {
      tracer.moveTo(points[0], points[1]);
      for (let i = 2; i <= last; i += 2) tracer.lineTo(points[i], points[i + 1]);
      if (shape === 'ring') tracer.closePath();
      continue;
    }
    const isClosed = points[0] === points[last] && points[1] === points[last + 1];
    if (isClosed) tracer.moveTo((points[0] + points[last - 2]) / 2, (points[1] + points[last - 1]) / 2);
    else tracer.moveTo(points[0], points[1]);
    for (let i = isClosed ? 0 : 2; i < last; i += 2) {
      const [x, y] = [points[i], points[i + 1]];
      tracer.quadraticCurveTo(x, y, (x + points[i + 2]) / 2, (y + points[i + 3]) / 2);
    }
    if (isClosed) tracer.closePath();
    else tracer.lineTo(points[last], points[last + 1]);
  }
}

/** A curve whose handles lie at its ends is straight. */
function traceCubic(tracer: Tracer, p: Points): void {
  tracer.moveTo(p[0], p[1]);
  for (let i = 2; i < p.length; i += 6) {
    const isStraight =
      p[i] === p[i - 2] && p[i + 1] === p[i - 1] && p[i + 2] === p[i + 4] && p[i + 3] === p[i + 5];
    if (isStraight) tracer.lineTo(p[i + 4], p[i + 5]);
    else tracer.bezierCurveTo(p[i], p[i + 1], p[i + 2], p[i + 3], p[i + 4], p[i + 5]);
  }
  if (p.length > 8 && p[0] === p.at(-2) && p[1] === p.at(-1)) tracer.closePath();
}

export function boxRing({ west, south, east, north }: Box): Points {
  return [west, south, east, south, east, north, west, north];
}

/** Takes a box of land, north up, to a page whose y runs down. */
export function landToPage(box: Box, left: number, top: number, perMetre: number): Matrix {
  return [perMetre, 0, 0, -perMetre, left - box.west * perMetre, top + box.north * perMetre];
}
