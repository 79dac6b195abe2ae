import type { Box } from '../format/features.ts';
import { boxAround, boxesTouch, boxOf, grownBox } from '../format/plane.ts';
import type { Tile } from '../format/tile.ts';
import { boundingRadius } from './structures/footprint.ts';

/** Further than this and a stored cell from its own edge, no feature shapes the ground or stops a foot. */
const INFLUENCE_M = 16;

const boxesOfTiles = new WeakMap<Tile, Record<'areas' | 'lines', Box[]>>();

/** A tile with only those features that bear on a part of it. */
export function featuresNear(tile: Tile, part: Box): Tile {
  const { level, column, row, box, cellM, heights, areas, lines, spots, structures } = tile;
  let boxes = boxesOfTiles.get(tile);
  if (!boxes) {
    boxes = {
      areas: areas.map(({ rings }) => boxOf(rings.length === 1 ? rings[0] : rings.flat())),
      lines: lines.map(({ points, width }) => grownBox(boxOf(points), width)),
    };
    boxesOfTiles.set(tile, boxes);
  }
  const reach = grownBox(part, INFLUENCE_M + cellM);
  return {
    level,
    column,
    row,
    box,
    cellM,
    heights,
    areas: areas.filter((_, i) => boxesTouch(reach, boxes.areas[i])),
    lines: lines.filter((_, i) => boxesTouch(reach, boxes.lines[i])),
    spots: spots.filter(({ x, y, size }) => boxesTouch(reach, boxAround(x, y, size))),
    structures: structures.filter((it) => boxesTouch(reach, boxAround(it.x, it.y, boundingRadius(it)))),
  };
}
