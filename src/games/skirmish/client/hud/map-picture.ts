import { clamp } from '../../../../kit/sim/exact-math.ts';
import type { Ground } from '../../rules/field/grounds.ts';
import { CELL_M, HexGrid } from '../../rules/field/hex-grid.ts';
import type { BattleMap } from '../../rules/field/map.ts';

const WASHES: Record<Ground, number> = {
  grass: 0xdcd9a4,
  meadow: 0xe6d998,
  earth: 0xdcc398,
  road: 0xf8efd6,
  paving: 0xe9e1cf,
  bridge: 0xf8efd6,
  sand: 0xf0e0ac,
  scrub: 0xbfc48c,
  marsh: 0x9fbfa0,
  ford: 0xa8d6d2,
  water: 0x58a8bc,
  chasm: 0x4a4440,
  fence: 0x9a7c54,
  forest: 0x7d9a62,
  rock: 0xa59c8a,
  wall: 0x5e5446,
};

/** A map in washes, with its slopes shaded and its cliffs inked. It is `pixels` along its longer side. */
export function mapPicture(map: BattleMap, pixels: number): HTMLCanvasElement {
  const grid = new HexGrid(map);
  const perM = pixels / Math.max(grid.widthM, grid.heightM);
  const [width, height] = [Math.round(perM * grid.widthM), Math.round(perM * grid.heightM)];
  const image = new ImageData(width, height);
  for (let at = 0; at < width * height; at++) {
    const [x, y] = [(at % width) / perM, grid.heightM - Math.floor(at / width) / perM];
    const [cell, sunward] = [grid.cellAt(x, y), grid.cellAt(x - CELL_M, y + CELL_M)];
    const isBrink = grid.isCliff(cell, grid.cellAt(x + 0.5, y - 0.5));
    const light = isBrink
      ? 0.45
      : clamp(1 + 0.12 * (grid.heightOf(cell) - grid.heightOf(sunward)), 0.8, 1.08);
    const wash = WASHES[grid.groundOf(cell)];
    for (let part = 0; part < 3; part++)
      image.data[4 * at + part] = light * ((wash >> (16 - 8 * part)) & 255);
    image.data[4 * at + 3] = 255;
  }
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  canvas.getContext('2d')!.putImageData(image, 0, 0);
  return canvas;
}
