/**
 * A club's own map, as plain data, whichever program drew it. Lengths are millimetres on paper, with x to the
 * right and y up, which is magnetic north. Angles are radians clockwise.
 */
import type { Points } from '../format/features.ts';
import type { AreaStyle, Figure, LineStyle, TextStyle } from './styles.ts';

export interface ClubMap {
  program: 'mapper' | 'ocad';
  /** Of the file's format. */
  version: number;
  /** 10000 is 1:10,000. */
  scale: number;
  /** Null if nothing ties the paper to the ground. */
  grid: Grid | null;
  /** The first prints on top. */
  colours: Colour[];
  /** Such as `ISOM 2017-2`, if the file says. Mappers renumber and rename symbols freely. */
  symbolSet?: string;
  symbols: ClubSymbol[];
  /** The names of Mapper's map parts. OCAD has none. */
  parts: string[];
  /** Hidden ones too: see `shownObjects`. */
  objects: ClubObject[];
  /** What the mapper wrote in the file's notes. */
  remarks: string;
  /** A sentence for each thing that the reader assumed or left out. */
  notes: string[];
}

/** How the paper lies on a grid of eastings and northings. */
export interface Grid {
  /** The position of the paper's origin. */
  east: number;
  north: number;
  /** From grid north to the top of the paper. It is the declination less the grid's own convergence. */
  angle: number;
  /** Units of the grid in a metre of ground. */
  factor: number;
  /** Null for a local grid, which has offsets but no place on Earth. */
  crs: { epsg: number } | { definition: string } | null;
}

export interface Colour {
  name: string;
  /** Each from 0 to 1. */
  cmyk: [cyan: number, magenta: number, yellow: number, black: number];
  /** As `#rrggbb`. */
  rgb: string;
  opacity: number;
  /** The spot inks that print it, each with its share of full strength. */
  spots: Record<string, number>;
}

export interface ClubSymbol {
  /** Such as `101` or `526.4`. Empty for loose graphics. OCAD's 526004 is `526.4`, and 501100 is `501.100`. */
  code: string;
  name: string;
  /** A combined symbol is an area if any part of it is. */
  kind: 'point' | 'line' | 'area' | 'text';
  /** Switched off by the mapper. */
  isHidden: boolean;
  /** An aid to drawing, which is never printed. */
  isHelper: boolean;
  figure?: Figure;
  lines: LineStyle[];
  areas: AreaStyle[];
  text?: TextStyle;
}

export interface ClubObject {
  /** An index into `symbols`. */
  symbol: number;
  /** An index into `parts`. */
  part: number;
  /** One point for a point or a text. An area's paths are closed, and fill by the even-odd rule. */
  paths: Path[];
  /** Of a point, a text or an area's pattern. */
  rotation: number;
  /** Where an area's pattern starts, if not at the paper's origin. */
  origin?: [x: number, y: number];
  text?: Writing;
  isHidden?: boolean;
}

/** Straight lines and cubic Bezier curves. A closed path ends with its first point. See `flatten`. */
export interface Path {
  points: Points;
  /** For each point, a sum of the constants below. */
  flags: number[];
}

/** One of the two handles of a curve, which lie between its ends. */
export const HANDLE = 1;
/** Dashes start afresh, and a line's corner figure stands here. */
export const CORNER = 2;
/** The middle of a dash. */
export const DASH = 4;
/** As far as the next point, the line or the area's border is not drawn. */
export const GAP = 8;
/** The same for one side of a double line. */
export const GAP_LEFT = 16;
export const GAP_RIGHT = 32;

/** A text stands at its path's one point, or runs along a longer path. */
export interface Writing {
  words: string;
  align: 'left' | 'center' | 'right';
  stand: 'baseline' | 'top' | 'middle' | 'bottom';
  /** If given, the point is the middle of a box of this size, in which the words are wrapped and aligned. */
  box?: [width: number, height: number];
}

/** What would be printed. */
export function shownObjects({ objects, symbols }: Pick<ClubMap, 'objects' | 'symbols'>): ClubObject[] {
  return objects.filter(
    ({ symbol, isHidden }) => !isHidden && !symbols[symbol].isHidden && !symbols[symbol].isHelper,
  );
}
