import type { Box } from '../../format/features.ts';
import { boxOf, grownBox } from '../../format/plane.ts';
import { tilesIn, type TileSource } from '../../format/tile.ts';
import { storedHeight } from '../../ground/stored-height.ts';
import { landBox } from '../draw-map.ts';
import { overlap } from '../drawing.ts';

const LEVELS_FROM_TOP = 3;
const SEA_MARGIN_SHARE = 0.02;

/** The box around all that stands above the sea or has a name, with a little sea to spare. */
export function dryLandBox(source: TileSource): Box {
  const { header } = source;
  const whole = landBox(header);
  const points = header.places.flatMap(({ x, y }) => [x, y]);
  for (const { level, column, row } of tilesIn(
    header,
    Math.max(0, header.levels - 1 - LEVELS_FROM_TOP),
    whole,
  )) {
    const tile = source.tile(level, column, row)!;
    for (let y = tile.box.south; y <= tile.box.north; y += tile.cellM) {
      for (let x = tile.box.west; x <= tile.box.east; x += tile.cellM) {
        if (storedHeight(tile, x, y) >= (header.seaLevel ?? -Infinity)) points.push(x, y);
      }
    }
  }
  if (points.length === 0) return whole;
  return overlap(whole, grownBox(boxOf(points), SEA_MARGIN_SHARE * Math.max(header.widthM, header.heightM)));
}
