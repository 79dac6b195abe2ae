/** From a club map's paper to longitude and latitude, and back. */
import { InputError } from '../../kit/input-error.ts';
import { georeference, type Transform } from '../format/georeference.ts';
import { resolveCrs, type Crs } from '../import/elevation/crs.ts';
import { shownObjects, type ClubMap } from './club-map.ts';
import { paperBox } from './paths.ts';
import { fromPaper, onGrid, toPaper, type Placement } from './placement.ts';

export interface OnEarth {
  toDegrees: Transform;
  toPaper: Transform;
}

/** Half the length of paper over which a placement is fitted. */
const BASELINE_MM = 50;

/**
 * Undefined for a map with no grid, or with a grid that names no system. `given` is a system that a person
 * named, and takes the place of the file's own. A stated system that is unknown is an `InputError`.
 */
export function onEarth(map: Pick<ClubMap, 'scale' | 'grid'>, given?: Crs): OnEarth | undefined {
  const stated = map.grid?.crs;
  if (!map.grid || !(given ?? stated)) return undefined;
  const crs = given ?? resolveCrs(stated!);
  if (crs?.unitM === undefined) {
    const name = given
      ? 'given'
      : 'epsg' in stated!
        ? `EPSG:${stated.epsg}`
        : JSON.stringify(stated!.definition);
    throw new InputError(
      `The map's coordinate system, ${name}, is not a known grid. Name one with --crs EPSG:N.`,
    );
  }
  const { toDegrees, toLand } = georeference(crs.definition);
  const [toGrid, fromGrid] = [fromPaper(onGrid(map)), toPaper(onGrid(map))];
  return {
    toDegrees: (x, y) => toDegrees(...toGrid(x, y)),
    toPaper: (longitude, latitude) => fromGrid(...toLand(longitude, latitude)),
  };
}

/** Where the paper lies on a land whose metres are those of `projection`, fitted about the map's middle. */
export function placedIn(projection: string, map: ClubMap, earth: OnEarth): Placement {
  const { west, south, east, north } = paperBox(shownObjects(map));
  const [x, y] = [(west + east) / 2, (south + north) / 2];
  const { toLand } = georeference(projection);
  const [below, middle, above] = [-BASELINE_MM, 0, BASELINE_MM].map((up) =>
    toLand(...earth.toDegrees(x, y + up)),
  );
  const [dx, dy] = [above[0] - below[0], above[1] - below[1]];
  const turned = {
    x: 0,
    y: 0,
    metresPerMm: Math.hypot(dx, dy) / (2 * BASELINE_MM),
    north: Math.atan2(dx, dy),
  };
  const [offEast, offNorth] = fromPaper(turned)(x, y);
  return { ...turned, x: middle[0] - offEast, y: middle[1] - offNorth };
}
