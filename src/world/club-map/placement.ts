/** From a club map's paper to metres, and back. */
import type { Box } from '../format/features.ts';
import type { Transform } from '../format/georeference.ts';
import type { ClubMap } from './club-map.ts';

/** Where the paper lies in some metres: a land's, or a national grid's. */
export interface Placement {
  /** The position of the paper's origin. */
  x: number;
  y: number;
  metresPerMm: number;
  /** The bearing of the top of the paper, which is magnetic north. */
  north: number;
}

/** What everyone is told of the club's map that a world has. */
export interface HeldMap {
  /** Of the asset that holds its drawing. */
  hash: string;
  scale: number;
  /** The interval of its contours, if the heights were rebuilt from them. */
  contourM?: number;
  /** In the land's metres. */
  placement: Placement;
  /** In the map's own eastings and northings, if it has any. Course files give their controls in them. */
  onGrid?: Placement;
  /** The part that is shown, in millimetres. It may reach beyond the land, to take in a title or a legend. */
  paper: Box;
}

export function fromPaper({ x, y, metresPerMm, north }: Placement): Transform {
  const [cos, sin] = [metresPerMm * Math.cos(north), metresPerMm * Math.sin(north)];
  return (right, up) => [x + right * cos + up * sin, y + up * cos - right * sin];
}

export function toPaper({ x, y, metresPerMm, north }: Placement): Transform {
  const [cos, sin] = [Math.cos(north) / metresPerMm, Math.sin(north) / metresPerMm];
  return (east, up) => [(east - x) * cos - (up - y) * sin, (east - x) * sin + (up - y) * cos];
}

/** In ground metres, with magnetic north along y and a point of the paper at 0, 0. */
export function upright({ scale }: Pick<ClubMap, 'scale'>, leftMm = 0, bottomMm = 0): Placement {
  const metresPerMm = scale / 1000;
  return { x: 0 - leftMm * metresPerMm, y: 0 - bottomMm * metresPerMm, metresPerMm, north: 0 };
}

/** In the map's own eastings and northings. A map with no grid lies upright. */
export function onGrid({ scale, grid }: Pick<ClubMap, 'scale' | 'grid'>): Placement {
  if (!grid) return upright({ scale });
  return { x: grid.east, y: grid.north, metresPerMm: (grid.factor * scale) / 1000, north: grid.angle };
}
