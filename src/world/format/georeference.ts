/** Where a land lies on the Earth. Degrees are WGS 84, and a box of degrees has longitudes for west and east. */
import proj4 from 'proj4';
import { boxOf } from './plane.ts';
import type { Box, Points } from './features.ts';

export type Transform = (x: number, y: number) => [x: number, y: number];

export interface Georeference {
  /** From longitude and latitude to x and y. A point that the projection cannot hold gives NaN. */
  toLand: Transform;
  /** From x and y to longitude and latitude. */
  toDegrees: Transform;
}

/** `projection` is a PROJ string, such as a land's own, or well-known text. */
export function georeference(projection: string): Georeference {
  const converter = proj4('WGS84', projection);
  const along =
    (direction: 'forward' | 'inverse'): Transform =>
    (x, y) => {
      if (!Number.isFinite(x + y)) return [NaN, NaN];
      const point: number[] | null = converter[direction]([x, y]);
      return point && Number.isFinite(point[0] + point[1]) ? [point[0], point[1]] : [NaN, NaN];
    };
  return { toLand: along('forward'), toDegrees: along('inverse') };
}

const STEPS_ALONG_EDGE = 8;

/** Points round a box, close enough together to follow its edges when a transform bends them. */
export function outlineOf({ west, south, east, north }: Box): Points {
  const outline: Points = [];
  for (let step = 0; step <= STEPS_ALONG_EDGE; step++) {
    const x = west + ((east - west) * step) / STEPS_ALONG_EDGE;
    const y = south + ((north - south) * step) / STEPS_ALONG_EDGE;
    outline.push(x, south, x, north, west, y, east, y);
  }
  return outline;
}

export function transformPoints(points: Points, transform: Transform): Points {
  const moved: Points = [];
  for (let i = 0; i < points.length; i += 2) moved.push(...transform(points[i], points[i + 1]));
  return moved;
}

export function transformBox(box: Box, transform: Transform): Box {
  return boxOf(transformPoints(outlineOf(box), transform));
}

/** The least land that holds some longitudes and latitudes, in a transverse Mercator through their middle. */
export function landAround(degrees: Points): { projection: string; widthM: number; heightM: number } {
  const { west, south, east, north } = boxOf(degrees);
  const middle = (low: number, high: number) => ((low + high) / 2).toFixed(6);
  const projectionFrom = (x: number, y: number) =>
    `+proj=tmerc +lat_0=${middle(south, north)} +lon_0=${middle(west, east)} +k=1 +x_0=${x} +y_0=${y} +datum=WGS84 +units=m`;
  const box = boxOf(transformPoints(degrees, georeference(projectionFrom(0, 0)).toLand));
  const x = Math.ceil(-box.west);
  const y = Math.ceil(-box.south);
  return {
    projection: projectionFrom(x, y),
    widthM: Math.ceil(box.east + x),
    heightM: Math.ceil(box.north + y),
  };
}
