import type { Random } from '../../../../../kit/sim/random.ts';
import type { Point3 } from '../../../../../world/ground/structures/shapes.ts';
import { TEXTURES, type Looks } from '../../../rules/looks.ts';

/** A finish with its colour chosen, as the bytes that a vertex holds. */
export interface Coat {
  /** Colour and gloss; then the accent and the texture's layer. */
  paint: number[];
  accent: number[];
  glow: number;
  peels: number;
  sizeM: number;
}

const bytesOf = (colour: string): number[] =>
  [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));

export function coatOf(looks: Looks, id: string, random: Random): Coat {
  const { texture, colours, accent, sizeM, gloss, glow, peels } =
    looks.finishes[id] ?? looks.finishes.concrete;
  const colour = random.pick(colours);
  return {
    paint: [...bytesOf(colour), 255 * gloss],
    accent: [...bytesOf(accent ?? colour), TEXTURES.indexOf(texture)],
    glow: 255 * glow,
    peels: 255 * peels,
    sizeM,
  };
}

export const linearOf = (colour: string): Point3 =>
  bytesOf(colour).map((part) => (part / 255) ** 2.2) as Point3;
