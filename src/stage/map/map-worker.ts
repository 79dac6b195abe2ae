/** Draws pictures of the map and names its symbols, off the page's thread. */
import type { Box } from '../../world/format/features.ts';
import { boxAround } from '../../world/format/plane.ts';
import type { WorldManifest } from '../../world/format/tile.ts';
import { CanvasPen } from '../../world/map/canvas-pen.ts';
import { mapTiles, screenDetail, type Detail } from '../../world/map/detail.ts';
import { drawMap } from '../../world/map/draw-map.ts';
import type { Obstacle } from '../../world/map/names.ts';
import { landToPage } from '../../world/map/pen.ts';
import { symbolAt, type MapSymbol } from '../../world/map/symbol-at.ts';
import { TileStore } from '../terrain/tile-store.ts';
import { BROWSER_KIT } from './browser-kit.ts';

export interface PictureOrder {
  /** A square. */
  box: Box;
  pixels: number;
  /** The zoom that it is for, which sets its detail. */
  metresPerPixel: number;
}

export interface Picture {
  box: Box;
  bitmap: ImageBitmap;
  obstacles: Obstacle[];
}

export type Question = { picture: PictureOrder } | { symbol: [x: number, y: number, metresPerPixel: number] };

let tiles: TileStore;

const load = (box: Box, detail: Detail) =>
  Promise.all(mapTiles(tiles.header, box, detail).map((key) => tiles.load(key)));

async function drawPicture({ box, pixels, metresPerPixel }: PictureOrder): Promise<Picture> {
  const detail = screenDetail(metresPerPixel);
  await load(box, detail);
  const canvas = new OffscreenCanvas(pixels, pixels);
  // Drawn in software, so that the work stays on this thread and off the GPU's, which the game needs.
  const pen = new CanvasPen(canvas.getContext('2d', { willReadFrequently: true })!, BROWSER_KIT);
  const toPixels = landToPage(box, 0, 0, pixels / (box.east - box.west));
  const { obstacles } = pen.transformed(toPixels, () => drawMap(pen, tiles, box, detail));
  return { box, bitmap: canvas.transferToImageBitmap(), obstacles };
}

async function findSymbol(x: number, y: number, metresPerPixel: number): Promise<MapSymbol | undefined> {
  const detail = screenDetail(metresPerPixel);
  await load(boxAround(x, y, detail.unitM), detail);
  return symbolAt(tiles, x, y, detail);
}

async function answer(id: number, question: Question): Promise<void> {
  if ('symbol' in question) return postMessage([id, await findSymbol(...question.symbol)]);
  const picture = await drawPicture(question.picture);
  postMessage([id, picture], { transfer: [picture.bitmap] });
}

addEventListener('message', ({ data }: MessageEvent<WorldManifest | [id: number, question: Question]>) => {
  if (Array.isArray(data)) answer(...data).catch(reportError);
  else tiles = new TileStore(data);
});
