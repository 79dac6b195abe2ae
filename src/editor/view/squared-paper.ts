import type { MapBackdrop } from '../plugin.ts';

const LEAST_SQUARE_PX = 12;

/** The map of a level that has none of its own. */
export const SQUARED_PAPER: MapBackdrop = {
  draw(context, { view: { metresPerPixel }, box: { west, south, east, north } }) {
    const sideM = 10 ** Math.ceil(Math.log10(LEAST_SQUARE_PX * metresPerPixel));
    context.fillStyle = '#f6efdd';
    context.fillRect(west, south, east - west, north - south);
    context.fillStyle = '#c9bb9880';
    for (let x = Math.ceil(west / sideM) * sideM; x < east; x += sideM)
      context.fillRect(x, south, metresPerPixel, north - south);
    for (let y = Math.ceil(south / sideM) * sideM; y < north; y += sideM)
      context.fillRect(west, y, east - west, metresPerPixel);
  },
};
