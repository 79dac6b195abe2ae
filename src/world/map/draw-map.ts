import type { Area, Box, Points, Spot, Structure } from '../format/features.ts';
import type { LandHeader } from '../format/land.ts';
import { grownBox } from '../format/plane.ts';
import { owns, type Tile, type TileSource } from '../format/tile.ts';
import { mapTiles, northLineSpacing, WALKING, type Detail } from './detail.ts';
import { areasInView, drawCovers } from './draw-covers.ts';
import { drawLines, linesInView } from './draw-lines.ts';
import { drawContours, drawSea, drawShading } from './draw-relief.ts';
import { chooseSpots, drawSpot } from './draw-spots.ts';
import {
  chooseIcons,
  drawFootprints,
  drawIcon,
  drawIconPlates,
  isAmongBuildings,
  type Icon,
} from './draw-structures.ts';
import { isEmptyBox, overlap, type Drawing, type SymbolId } from './drawing.ts';
import { BLUE, tint } from './inks.ts';
import { TOP_LAYER } from './line-symbols.ts';
import type { Obstacle } from './names.ts';
import { boxRing, type Pen } from './pen.ts';
import { reliefOf } from './relief.ts';
import { shows } from './symbol-groups.ts';

export interface MapContents {
  used: Set<SymbolId>;
  /** The icons and buildings, for names to keep clear of. */
  obstacles: Obstacle[];
}

export const landBox = ({ widthM, heightM }: Pick<LandHeader, 'widthM' | 'heightM'>): Box => ({
  west: 0,
  south: 0,
  east: widthM,
  north: heightM,
});

export const structuresShown = (tile: Tile, detail: Detail): Structure[] =>
  shows(detail, 'structure') ? tile.structures : [];

/** The tiles for a box, and the spots and icons in them, each once. */
export function gather(
  source: TileSource,
  box: Box,
  detail: Detail,
): { tiles: Tile[]; spots: Spot[]; structures: Structure[]; icons: Icon[] } {
  const tiles = mapTiles(source.header, box, detail).flatMap(
    ({ level, column, row }) => source.tile(level, column, row) ?? [],
  );
  const owned = <T extends Spot | Structure>(list: (tile: Tile) => T[]) =>
    tiles.flatMap((tile) => list(tile).filter(({ x, y }) => owns(tile, x, y)));
  const near = { box: grownBox(box, 2 * detail.unitM) };
  const structures = owned((tile) => structuresShown(tile, detail));
  return {
    tiles,
    structures,
    spots: chooseSpots(
      owned((tile) => tile.spots).filter(({ kind }) => shows(detail, `spot.${kind}`)),
      detail,
    ).filter(({ x, y }) => owns(near, x, y)),
    icons: chooseIcons(structures, detail).filter(({ structure: { x, y } }) => owns(near, x, y)),
  };
}

/**
 * Draws a box of land, all but its names. The pen must take land coordinates, north up, and the source must
 * hold the tiles that `mapTiles` lists. What lies beyond the land is left untouched.
 */
export function drawMap(
  pen: Pen,
  source: TileSource,
  wanted: Box,
  detail: Detail,
  onProgress?: (done: number) => void,
): MapContents {
  const box = overlap(wanted, landBox(source.header));
  const drawing: Drawing = { pen, detail, box, used: new Set() };
  if (isEmptyBox(box)) return { used: drawing.used, obstacles: [] };
  const { tiles, spots, structures, icons } = gather(source, box, detail);
  pen.inside([boxRing(box)], () => {
    for (const [index, tile] of tiles.entries()) {
      const part = overlap(box, tile.box);
      if (!isEmptyBox(part)) pen.panel(part, () => drawTile({ ...drawing, box: part }, source.header, tile));
      onProgress?.((index + 1) / tiles.length);
    }
    for (const spot of spots) drawSpot(drawing, spot);
    const plated = icons.filter((icon) => isAmongBuildings(icon, structures));
    drawIconPlates(drawing, plated);
    for (const icon of icons) drawIcon(drawing, icon);
  });
  if (!shows(detail, 'cover.forest')) drawing.used.delete('cover.forest');
  const obstacles = [
    ...icons.map(({ structure: { x, y }, sizeM }) => ({ x, y, radiusM: sizeM / 2, isIcon: true })),
    ...structures.map((it) => ({
      x: it.x,
      y: it.y,
      radiusM: Math.min(it.width, it.depth) / 2,
      isIcon: false,
    })),
  ];
  return { used: drawing.used, obstacles: obstacles.filter(({ x, y }) => owns(drawing, x, y)) };
}

function drawTile(drawing: Drawing, { seaLevel }: LandHeader, tile: Tile): void {
  const { detail, box } = drawing;
  const relief = reliefOf(tile, detail);
  const lines = linesInView(drawing, tile.lines);
  if (relief.highest >= (seaLevel ?? -Infinity)) {
    const areas = areasInView(drawing, tile.areas);
    const waters = !shows(detail, 'cover.water')
      ? []
      : areas.splice(areas.findLastIndex(({ cover }) => cover !== 'water') + 1);
    const covers: Area[] = [{ cover: 'rough', rings: [boxRing(grownBox(box, detail.unitM))] }, ...areas];
    // Forest is the bare paper.
    drawCovers(
      drawing,
      covers.map((area) => (shows(detail, `cover.${area.cover}`) ? area : { ...area, cover: 'forest' })),
    );
    if (detail.shade > 0) drawShading(drawing, tile);
    if (shows(detail, 'contour')) drawContours(drawing, tile, seaLevel);
    drawLines(drawing, lines, 0, 0);
    drawCovers(drawing, waters);
  }
  if (seaLevel !== null) drawSea(drawing, tile, seaLevel);
  if (shows(detail, 'north-line')) drawNorthLines(drawing);
  drawLines(drawing, lines, 1, TOP_LAYER - 1);
  drawFootprints(drawing, structuresShown(tile, detail));
  drawLines(drawing, lines, TOP_LAYER);
}

export function drawNorthLines({ pen, detail, box, used }: Drawing): void {
  const spacingM = northLineSpacing(detail);
  const { west, south, east, north } = grownBox(box, detail.unitM / 2);
  const lines: Points[] = [];
  for (let x = Math.ceil(west / spacingM) * spacingM; x <= east; x += spacingM)
    lines.push([x, south, x, north]);
  if (lines.length > 0) used.add('north-line');
  pen.stroke(lines, { colour: tint(BLUE, detail.step <= WALKING ? 1 : 0.7), width: 0.12 * detail.unitM });
}
