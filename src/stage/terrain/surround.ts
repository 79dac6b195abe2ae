/** What lies past the land's edge, where there are no tiles. It is scenery only: nothing is built or mapped there. */
import { clamp, lerp, smoothstep } from '../../kit/sim/exact-math.ts';
import type { LandHeader } from '../../world/format/land.ts';
import type { Tile } from '../../world/format/tile.ts';
import type { CoverRaster } from '../../world/ground/cover-raster.ts';
import { COVER_CODES } from '../../world/ground/covers.ts';
import { eachSampleIn, latticeBox } from '../../world/ground/lattice.ts';
import { smoothHeight } from '../../world/ground/stored-height.ts';
import { smoothNoise } from '../models/smooth-noise.ts';
import { distanceToBox, landBox } from './chunk.ts';

/** The edge's own heights give way to invented hills over this distance. */
const BLEND_OUT_M = 900;
const HILLS_M = 70;
const SEA_DEPTH_M = 60;

/** `edge` is the tile nearest the point, and `top` the one that holds the whole land. */
export function surroundHeight(header: LandHeader, edge: Tile, top: Tile, x: number, y: number): number {
  const edgeX = clamp(x, 0, header.widthM);
  const edgeY = clamp(y, 0, header.heightM);
  const broad = smoothHeight(top, edgeX, edgeY);
  const sea = header.seaLevel ?? -Infinity;
  const hills = smoothNoise(x / 2300, y / 2300, 1) + 0.35 * smoothNoise(x / 610, y / 610, 2);
  const invented =
    broad < sea
      ? Math.min(broad, sea - SEA_DEPTH_M)
      : broad + HILLS_M * hills * smoothstep(0, 90, broad - sea);
  const outside = distanceToBox(landBox(header), x, y);
  return lerp(smoothHeight(edge, edgeX, edgeY), invented, smoothstep(0, BLEND_OUT_M, outside));
}

/** Makes up woods and meadows for the part of a raster that is outside the land. */
export function coverSurround(header: LandHeader, raster: CoverRaster): CoverRaster {
  const land = landBox(header);
  const box = latticeBox(raster);
  if (box.west >= 0 && box.south >= 0 && box.east <= land.east && box.north <= land.north) return raster;
  const wood = COVER_CODES[header.climate === 'temperate' ? 'forest' : 'pines'];
  eachSampleIn(raster, box, (sample, x, y) => {
    if (distanceToBox(land, x, y) === 0) return;
    const wooded = smoothNoise(x / 640, y / 640, 5) + 0.45 * smoothNoise((x + y) / 230, (x - y) / 230, 6);
    raster.cover[sample] = wooded > 0.25 ? wood : COVER_CODES[wooded > -0.25 ? 'rough' : 'meadow'];
    raster.area[sample] = -1;
  });
  return raster;
}
