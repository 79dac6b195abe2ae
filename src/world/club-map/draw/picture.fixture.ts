import { createCanvas } from '@napi-rs/canvas';
import type { Box } from '../../format/features.ts';
import { CanvasPen } from '../../map/canvas-pen.ts';
import { boxRing, landToPage } from '../../map/pen.ts';
import { asContext, measure, NODE_KIT } from '../../map/sheet/node-kit.ts';
import type { SymbolGroup } from '../../map/symbol-groups.ts';
import { ClubDrawing, type Drawable } from './club-drawing.ts';

/** A box of paper as pixels, with the colour at any point of it. */
export function pictureOf(map: Drawable, box: Box, perMm = 10, only?: SymbolGroup[]) {
  const [width, height] = [box.east - box.west, box.north - box.south].map((mm) => Math.round(mm * perMm));
  const context = createCanvas(width, height).getContext('2d');
  const pen = new CanvasPen(asContext(context), NODE_KIT);
  pen.transformed(landToPage(box, 0, 0, perMm), () => {
    pen.fill([boxRing(box)], '#ffffff');
    new ClubDrawing(map, measure).draw(pen, { box, pixelMm: 1 / perMm }, only);
  });
  const data = Buffer.from(context.getImageData(0, 0, width, height).data);
  const at = (x: number, y: number) => {
    const start = 4 * (Math.floor((box.north - y) * perMm) * width + Math.floor((x - box.west) * perMm));
    return `#${data.toString('hex', start, start + 3)}`;
  };
  return { data, at };
}
