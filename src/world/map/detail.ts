import { clamp } from '../../kit/sim/exact-math.ts';
import type { Box } from '../format/features.ts';
import { grownBox } from '../format/plane.ts';
import { tilesIn, type TileKey, type Tiling } from '../format/tile.ts';
import type { SymbolGroup } from './symbol-groups.ts';

/** How much a map shows. Each step leaves out more than the one before. */
export const ORIENTEERING = 0;
export const WALKING = 1;
export const TOPOGRAPHIC = 2;
export const OVERVIEW = 3;

const STEPS = [
  { mostUnitM: 21, step: ORIENTEERING, contourM: 5, coverInk: 1, shade: 0 },
  { mostUnitM: 45, step: WALKING, contourM: 10, coverInk: 0.85, shade: 0.45 },
  { mostUnitM: 105, step: TOPOGRAPHIC, contourM: 20, coverInk: 0.62, shade: 0.9 },
  { mostUnitM: 280, step: OVERVIEW, contourM: 50, coverInk: 0.62, shade: 1 },
  { mostUnitM: Infinity, step: OVERVIEW, contourM: 100, coverInk: 0.62, shade: 1 },
];

export interface Detail {
  /** The ground under one millimetre of a symbol: 15 m on a standard orienteering map. */
  unitM: number;
  step: number;
  contourM: number;
  /** The strength of the area colours, which pale to let relief and names through. */
  coverInk: number;
  /** The strength of the relief shading. */
  shade: number;
  /** If given, no other symbols are drawn. */
  only?: SymbolGroup[];
}

const STANDARD_UNIT_M = 15;
const PIXELS_PER_UNIT = { least: 6, most: 11 };
const MOST_ENLARGEMENT = 1.5;
/** No symbol reaches farther than this from what it stands for, nor crowds out another from farther. */
const REACH_UNITS = 9;

export function detailFor(unitM: number): Detail {
  const { step, contourM, coverInk, shade } = STEPS.find(({ mostUnitM }) => unitM <= mostUnitM)!;
  return { unitM, step, contourM, coverInk, shade };
}

/** As the standard asks, 1:10,000 is the 1:15,000 map enlarged, symbols and all. */
export function paperDetail(scale: number): Detail {
  return detailFor(clamp(STANDARD_UNIT_M, scale / 1000, (MOST_ENLARGEMENT * scale) / 1000));
}

export function screenDetail(metresPerPixel: number): Detail {
  const { least, most } = PIXELS_PER_UNIT;
  return detailFor(clamp(STANDARD_UNIT_M, least * metresPerPixel, most * metresPerPixel));
}

/** The finest level whose cells are not too small to see. */
function levelFor({ cellM, levels }: Tiling, { unitM, step }: Detail): number {
  const leastCellM = unitM * (step === ORIENTEERING ? 0.2 : 0.35);
  return clamp(Math.ceil(Math.log2(leastCellM / cellM)), 0, levels - 1);
}

/** The tiles that the map of a box is drawn from. */
export function mapTiles(tiling: Tiling, box: Box, detail: Detail): TileKey[] {
  return tilesIn(tiling, levelFor(tiling, detail), grownBox(box, REACH_UNITS * detail.unitM));
}

/** The longest round length, of 1, 2 or 5 times a power of ten, that is no longer than `mostM`. */
export function roundLength(mostM: number): number {
  const power = 10 ** Math.floor(Math.log10(mostM));
  return power * ([5, 2].find((factor) => factor * power <= mostM) ?? 1);
}

/** The standard's 300 m, and a round spacing where that would be too close. */
export function northLineSpacing({ step, unitM }: Detail): number {
  return step === ORIENTEERING ? 300 : roundLength(64 * unitM);
}
