import { InputError } from '../../kit/input-error.ts';
import { georeference, transformBox } from '../format/georeference.ts';
import { grownBox } from '../format/plane.ts';
import { openTiles, type World } from '../format/world.ts';
import { Ground } from '../ground/ground.ts';
import { holds } from './degrees.ts';

/** Lets a corner of the box that was imported count as inside, after rounding. */
const EDGE_M = 1;

/** The height that the contours show, or the sea's surface: the land before roads and floors are cut into it. */
export function heightAtDegrees(world: World, { lat, lon }: { lat: number; lon: number }): number {
  const { name, projection, widthM, heightM, seaLevel } = world.header;
  if (!projection) {
    throw new InputError(
      `${name} has no latitude or longitude: it was generated, or imported with no coordinate system.`,
    );
  }
  const { toLand, toDegrees } = georeference(projection);
  const box = { west: 0, south: 0, east: widthM, north: heightM };
  const [x, y] = toLand(lon, lat);
  if (!holds(grownBox(box, EDGE_M), x, y)) {
    const { west, south, east, north } = transformBox(box, toDegrees);
    const range = (low: number, high: number) => `${low.toFixed(4)} to ${high.toFixed(4)}`;
    throw new InputError(
      `Latitude ${lat}, longitude ${lon} is outside ${name}, which spans latitudes ${range(south, north)} and longitudes ${range(west, east)}.`,
    );
  }
  return Math.max(new Ground(openTiles(world)).roughHeightAt(x, y), seaLevel ?? -Infinity);
}
