/** The two kinds of map that the worker draws. Boxes are in the pictures' metres: see `map-frame.ts`. */
import { ClubDrawing } from '../../world/club-map/draw/club-drawing.ts';
import { toPaper, type HeldMap } from '../../world/club-map/placement.ts';
import { decodeClubMap } from '../../world/club-map/stored.ts';
import type { Box } from '../../world/format/features.ts';
import { boxAround } from '../../world/format/plane.ts';
import type { WorldManifest } from '../../world/format/tile.ts';
import { measureWith } from '../../world/map/canvas-pen.ts';
import { mapTiles, screenDetail, type Detail } from '../../world/map/detail.ts';
import { drawMap } from '../../world/map/draw-map.ts';
import { WHITE } from '../../world/map/inks.ts';
import { tidyName, type Obstacle } from '../../world/map/names.ts';
import { boxRing, landToPage, type Pen } from '../../world/map/pen.ts';
import { symbolAt, type MapSymbol } from '../../world/map/symbol-at.ts';
import type { SymbolGroup } from '../../world/map/symbol-groups.ts';
import { fetchAsset } from '../net/own-server.ts';
import { TileStore } from '../terrain/tile-store.ts';
import { BROWSER_KIT } from './browser-kit.ts';
import { scaledBox } from './map-frame.ts';

const REACH_PX = 3;
const LONGEST_LABEL = 80;

export interface PictureOrder {
  /** A square. */
  box: Box;
  pixels: number;
  /** The zoom that it is for, which sets its detail. */
  metresPerPixel: number;
}

export interface MapSource {
  /** The pen works in pixels. */
  draw(pen: Pen, order: PictureOrder, only?: SymbolGroup[]): Promise<Obstacle[]>;
  /** At a point of the land. */
  symbolAt(
    x: number,
    y: number,
    metresPerPixel: number,
    only?: SymbolGroup[],
  ): Promise<MapSymbol | undefined>;
}

const toPixels = (box: Box, pixels: number) => landToPage(box, 0, 0, pixels / (box.east - box.west));

export function ownMap(manifest: WorldManifest): MapSource {
  const tiles = new TileStore(manifest);
  const load = (box: Box, detail: Detail) =>
    Promise.all(mapTiles(tiles.header, box, detail).map((key) => tiles.load(key)));
  return {
    async draw(pen, { box, pixels, metresPerPixel }, only) {
      const detail = { ...screenDetail(metresPerPixel), only };
      await load(box, detail);
      return pen.transformed(toPixels(box, pixels), () => drawMap(pen, tiles, box, detail)).obstacles;
    },
    async symbolAt(x, y, metresPerPixel, only) {
      const detail = { ...screenDetail(metresPerPixel), only };
      await load(boxAround(x, y, detail.unitM), detail);
      return symbolAt(tiles, x, y, detail);
    },
  };
}

export function clubsMap({ hash, placement, paper }: HeldMap): MapSource {
  const measure = measureWith(new OffscreenCanvas(1, 1).getContext('2d')!, BROWSER_KIT);
  const loading = fetchAsset(hash).then((bytes) => new ClubDrawing(decodeClubMap(bytes), measure));
  return {
    async draw(pen, { box: metres, pixels }, only) {
      const drawing = await loading;
      const box = scaledBox(metres, 1 / placement.metresPerMm);
      pen.transformed(toPixels(box, pixels), () =>
        pen.panel(paper, () => {
          pen.fill([boxRing(paper)], WHITE);
          drawing.draw(pen, { box, pixelMm: (box.east - box.west) / pixels }, only);
        }),
      );
      return [];
    },
    async symbolAt(x, y, metresPerPixel, only) {
      const drawing = await loading;
      const reachMm = (REACH_PX * metresPerPixel) / placement.metresPerMm;
      const object = drawing.objectAt(...toPaper(placement)(x, y), reachMm, only);
      return (
        object && {
          key: 'map.symbol.unnamed',
          label: tidyName(drawing.map.symbols[object.symbol].name, LONGEST_LABEL),
          x,
          y,
        }
      );
    },
  };
}
