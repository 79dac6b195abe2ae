/** A world as a shaded map. It is plain data, made in a worker. */
import { clamp, lerp, smoothstep } from '../../../kit/sim/exact-math.ts';
import type { Box } from '../../../world/format/features.ts';
import { visitAround, type Ground } from '../rules/worlds/ground.ts';
import type { Land } from '../rules/worlds/land-schema.ts';
import { Landform } from '../rules/worlds/landform.ts';
import type { Look } from '../rules/worlds/look-schema.ts';
import { Road } from '../rules/worlds/road.ts';

const MARGIN_M = 450;
const MOST_SAMPLES = 450_000;
const FINEST_M = 1;
/** What varies slowly is worked out about this far apart. */
const SLOW_M = 16;
const CONTOUR_M = 10;

export interface Relief extends Ground {
  /** Four bytes a sample. */
  pixels: Uint8ClampedArray<ArrayBuffer>;
}

export function boxAbout(places: readonly { x: number; y: number }[], marginM: number): Box {
  const [xs, ys] = [places.map(({ x }) => x), places.map(({ y }) => y)];
  const [west, south] = [Math.min(...xs) - marginM, Math.min(...ys) - marginM];
  return { west, south, east: Math.max(...xs) + marginM, north: Math.max(...ys) + marginM };
}

const rgbOf = (colour: string) => [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));

/** Of a box, or else of all the road. */
export function reliefOf(land: Land, look: Look, box?: Box): Relief {
  const road = new Road(land);
  const { west, south, east, north } = box ?? boxAbout(road.stations, MARGIN_M);
  const cellM = Math.max(FINEST_M, Math.sqrt(((east - west) * (north - south)) / MOST_SAMPLES));
  const [columns, rows] = [east - west, north - south].map((sideM) => Math.ceil(sideM / cellM) + 1);
  const grid = { west, south, cellM, columns, rows };
  const heights = new Landform(land, road).heights(grid, Math.ceil(SLOW_M / cellM));
  const painted = new Float32Array(heights.length);
  for (const { at, radiusM } of land.strokes.filter(({ brush }) => brush === 'paint'))
    visitAround(grid, { x: at[0], y: at[1] }, radiusM, (i, _east, _north, awayM) => {
      painted[i] = Math.max(painted[i], smoothstep(radiusM, 0.3 * radiusM, awayM));
    });

  const [soil, rock, paint, shallow, deep] = [look.soil[0], look.rock[0], look.painted, ...look.liquid].map(
    rgbOf,
  );
  const surface = land.liquid?.z ?? -Infinity;
  const pixels = new Uint8ClampedArray(4 * heights.length).fill(255);
  for (let i = 0; i < heights.length; i++) {
    const z = heights[i];
    const toEast = (i + 1) % columns === 0 ? z : heights[i + 1];
    const toNorth = heights[i + columns] ?? z;
    const [perEast, perNorth] = [(toEast - z) / cellM, (toNorth - z) / cellM];
    const steep = smoothstep(0.25, 0.9, Math.hypot(perEast, perNorth));
    const band = Math.floor(z / CONTOUR_M);
    const isContour = band !== Math.floor(toEast / CONTOUR_M) || band !== Math.floor(toNorth / CONTOUR_M);
    // Lit from the north-west, as maps are.
    const light = clamp(1 + 0.3 * (perEast - perNorth), 0.6, 1.25) * (isContour ? 0.93 : 1);
    for (let channel = 0; channel < 3; channel++) {
      const dry = lerp(lerp(soil[channel], rock[channel], steep), paint[channel], painted[i]);
      // Pale, so that what is drawn over it stands out.
      pixels[4 * i + channel] =
        z < surface
          ? lerp(shallow[channel], deep[channel], smoothstep(0, 4, surface - z))
          : lerp(dry, 250, 0.4 - 0.3 * painted[i]) * light;
    }
  }
  return { ...grid, heights: heights.map((z) => Math.max(z, surface)), pixels };
}
