import { createCanvas } from '@napi-rs/canvas';
import type { Box } from '../format/features.ts';
import type { TileSource } from '../format/tile.ts';
import { CanvasPen } from './canvas-pen.ts';
import { paperDetail } from './detail.ts';
import { drawMap } from './draw-map.ts';
import { landToPage } from './pen.ts';
import { asContext, NODE_KIT } from './sheet/node-kit.ts';

/** The map of a box as pixels, with the colour at any point of the land. */
export function pictureOf(tiles: TileSource, box: Box, perMetre = 1, detail = paperDetail(15_000)) {
  const [width, height] = [box.east - box.west, box.north - box.south].map((m) => Math.round(m * perMetre));
  const context = createCanvas(width, height).getContext('2d');
  const pen = new CanvasPen(asContext(context), NODE_KIT);
  const contents = pen.transformed(landToPage(box, 0, 0, perMetre), () => drawMap(pen, tiles, box, detail));
  const { data } = context.getImageData(0, 0, width, height);
  const rgbAt = (x: number, y: number) => {
    const at = 4 * (Math.floor((box.north - y) * perMetre) * width + Math.floor((x - box.west) * perMetre));
    return [...data.subarray(at, at + 3)];
  };
  const colourAt = (x: number, y: number) => `#${Buffer.from(rgbAt(x, y)).toString('hex')}`;
  return { ...contents, data, rgbAt, colourAt };
}
