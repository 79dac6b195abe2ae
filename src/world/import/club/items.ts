/** A club map's objects as things with a meaning, on paper or on the land. */
import {
  GAP,
  shownObjects,
  type ClubMap,
  type ClubObject,
  type ClubSymbol,
} from '../../club-map/club-map.ts';
import { flattenPath } from '../../club-map/paths.ts';
import { fromPaper, type Placement } from '../../club-map/placement.ts';
import type { Box, Points } from '../../format/features.ts';
import { boxOf } from '../../format/plane.ts';
import { spreadOf } from '../extent.ts';
import { meaningsOf, type Meaning } from './symbols/meanings.ts';
import type { Role } from './symbols/standards.ts';

export interface Item extends Meaning {
  object: ClubObject;
  symbol: ClubSymbol;
  /** A closed path ends with its first point. */
  paths: Points[];
  /** For each point, the flags of `Path`. */
  flags: number[][];
  box: Box;
  /** The bearing of the top of a point symbol, or of an area's pattern. */
  angle: number;
}

/** How closely curves are followed on the ground. */
const TOLERANCE_M = 0.15;

export function itemsOnPaper(map: ClubMap): Item[] {
  const meanings = meaningsOf(map);
  return shownObjects(map).map((object) => {
    const flat = object.paths.map((path) => flattenPath(path, (1000 * TOLERANCE_M) / map.scale));
    const paths = flat.map(({ points }) => points);
    return {
      ...meanings[object.symbol],
      object,
      symbol: map.symbols[object.symbol],
      paths,
      flags: flat.map(({ flags }) => flags),
      box: boxOfPaths(paths),
      angle: object.rotation,
    };
  });
}

export const boxOfPaths = (paths: Points[]): Box => spreadOf(paths.map(boxOf));

export function placedPaths(paths: Points[], placement: Placement): Points[] {
  const toLand = fromPaper(placement);
  return paths.map((points) => {
    const moved = points.slice();
    for (let i = 0; i < moved.length; i += 2) [moved[i], moved[i + 1]] = toLand(points[i], points[i + 1]);
    return moved;
  });
}

export function placedItem(item: Item, placement: Placement): Item {
  const paths = placedPaths(item.paths, placement);
  return { ...item, paths, box: boxOfPaths(paths), angle: item.angle + placement.north };
}

export function withRole(items: Item[], shape: ClubSymbol['kind'], ...roles: Role[]): Item[] {
  return items.filter(({ role, symbol }) => symbol.kind === shape && roles.includes(role));
}

/** An area's rings, which do not repeat their first points. */
export function ringsOf({ paths }: Item): Points[] {
  return paths.filter((path) => path.length >= 8).map((path) => path.slice(0, -2));
}

/** The stretches of a line that are printed. */
export function drawnStretches({ paths, flags }: Item): Points[] {
  return paths.flatMap((points, path) => {
    const stretches: Points[] = [[]];
    for (const [i, flag] of flags[path].entries()) {
      const stretch = stretches.at(-1)!;
      const [x, y] = [points[2 * i], points[2 * i + 1]];
      if (x !== stretch.at(-2) || y !== stretch.at(-1)) stretch.push(x, y);
      if (flag & GAP) stretches.push([]);
    }
    return stretches.filter((stretch) => stretch.length >= 4);
  });
}
