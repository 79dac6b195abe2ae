import type { CanvasKit } from '../../world/map/canvas-pen.ts';
import { familyList } from '../../world/map/pen.ts';

/** The faces that the theme loads. */
const FONTS = {
  plain: ['400', '"Alegreya Sans", system-ui, sans-serif'],
  bold: ['700', '"Alegreya Sans", system-ui, sans-serif'],
  italic: ['italic 400', 'Alegreya, Georgia, serif'],
};

export const BROWSER_KIT: CanvasKit = {
  font: (face, size, family) =>
    `${FONTS[face][0]} ${size}px ${family === undefined ? FONTS[face][1] : `${familyList(family)}, sans-serif`}`,
  path: (data) => new Path2D(data),
  image({ side, pixels }) {
    const canvas = new OffscreenCanvas(side, side);
    canvas.getContext('2d', { willReadFrequently: true })!.putImageData(new ImageData(pixels, side), 0, 0);
    return canvas;
  },
};
