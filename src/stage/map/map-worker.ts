/** Draws pictures of the map and names its symbols, off the page's thread. */
import type { Box } from '../../world/format/features.ts';
import type { WorldManifest } from '../../world/format/tile.ts';
import { CanvasPen } from '../../world/map/canvas-pen.ts';
import type { Obstacle } from '../../world/map/names.ts';
import type { SymbolGroup } from '../../world/map/symbol-groups.ts';
import { BROWSER_KIT } from './browser-kit.ts';
import { clubsMap, ownMap, type MapSource, type PictureOrder } from './map-sources.ts';

export type { PictureOrder };

export interface Picture {
  box: Box;
  bitmap: ImageBitmap;
  obstacles: Obstacle[];
}

export type Question = { picture: PictureOrder } | { symbol: [x: number, y: number, metresPerPixel: number] };

type Asked = [id: number, question: Question, only: SymbolGroup[] | undefined];

let source: MapSource;

async function answer(...[id, question, only]: Asked): Promise<void> {
  if ('symbol' in question) return postMessage([id, await source.symbolAt(...question.symbol, only)]);
  const { box, pixels } = question.picture;
  const canvas = new OffscreenCanvas(pixels, pixels);
  // Drawn in software, so that the work stays on this thread and off the GPU's, which the game needs.
  const pen = new CanvasPen(canvas.getContext('2d', { willReadFrequently: true })!, BROWSER_KIT);
  const obstacles = await source.draw(pen, question.picture, only);
  const picture: Picture = { box, bitmap: canvas.transferToImageBitmap(), obstacles };
  postMessage([id, picture], { transfer: [picture.bitmap] });
}

addEventListener('message', ({ data }: MessageEvent<WorldManifest | Asked>) => {
  if (Array.isArray(data)) answer(...data).catch(reportError);
  else source = data.clubMap ? clubsMap(data.clubMap) : ownMap(data);
});
