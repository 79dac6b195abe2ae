/** Paints the picture of each species that stands in for it far away. */

import { growPlant, type Vector } from './plant-model.ts';
import { SPECIES, type Species } from './species.ts';
import { leafLayer, paintSprays, SPRAY_TEXELS } from './spray-pictures.ts';

export interface PlantPictures {
  sprays: Uint8Array;
  /** A layer for each species: brightness, the normal's right and up, and alpha. Bark has no brightness. */
  impostors: Uint8Array;
  texels: number;
}

/** An impostor reaches from a little below the foot to a little above the top, and this far to each side. */
export const IMPOSTOR_SPAN = { below: 0.08, above: 1.12 };
export const impostorHalfWidth = ({ spread, spray, bend }: Species) => spread + 0.9 * spray + bend;

export function paintPlants(texels: number): PlantPictures {
  const sprays = paintSprays();
  const impostors = new Uint8Array(4 * texels * texels * SPECIES.length);
  for (const [number, species] of SPECIES.entries()) {
    const spray = sprays.subarray(4 * SPRAY_TEXELS ** 2 * leafLayer(species.leaves));
    paintImpostor(impostors.subarray(4 * texels * texels * number), texels, species, number, spray);
  }
  return { sprays, impostors, texels };
}

function paintImpostor(bytes: Uint8Array, texels: number, species: Species, seed: number, spray: Uint8Array) {
  const { limbs, sprays } = growPlant(species, seed);
  const half = impostorHalfWidth(species);
  const { below, above } = IMPOSTOR_SPAN;
  const perX = texels / (2 * half);
  const perY = texels / (below + above);
  /** Visits the texels of a square about a point, with their offsets from it in radii. */
  const stamp = ([x, y]: Vector, radius: number, visit: (at: number, right: number, up: number) => void) => {
    const lastRow = Math.min(texels - 2, (y + below + radius) * perY);
    const lastColumn = Math.min(texels - 2, (x + half + radius) * perX);
    for (let row = Math.max(0, Math.ceil((y + below - radius) * perY)); row <= lastRow; row++) {
      for (let column = Math.max(1, Math.ceil((x + half - radius) * perX)); column <= lastColumn; column++) {
        const at = 4 * (row * texels + column);
        visit(at, (column / perX - half - x) / radius, (row / perY - below - y) / radius);
      }
    }
  };
  const put = (at: number, brightness: number, right: number, up: number) => {
    bytes[at] = brightness;
    bytes[at + 1] = 127.5 * (1 + right);
    bytes[at + 2] = 127.5 * (1 + up);
    bytes[at + 3] = 255;
  };
  for (const { from, to, fromRadius, toRadius } of limbs) {
    for (let share = 0; share <= 1; share += 1 / 96) {
      const at = from.map((start, i) => start + share * (to[i] - start)) as Vector;
      const radius = Math.max(0.6 / perY, fromRadius + share * (toRadius - fromRadius));
      stamp(at, radius, (texel, right) => put(texel, 0, 0.8 * right, 0));
    }
  }
  for (const { at, normal, radius, turn, shade } of sprays.toSorted((a, b) => a.at[2] - b.at[2])) {
    const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
    stamp(at, radius, (texel, right, up) => {
      if (right * right + up * up >= 1) return;
      const column = Math.floor(((1 + right * cos + up * sin) * SPRAY_TEXELS) / 2);
      const leaf =
        4 * (Math.floor(((1 + up * cos - right * sin) * SPRAY_TEXELS) / 2) * SPRAY_TEXELS + column);
      if (spray[leaf + 3] > 0) put(texel, Math.min(255, shade * spray[leaf]), normal[0], normal[1]);
    });
  }
}
