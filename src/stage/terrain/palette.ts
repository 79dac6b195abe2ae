import type { Cover } from '../../world/format/features.ts';
import type { Climate } from '../../world/ground/structures/blueprint.ts';

export interface CoverLook {
  /** sRGB, on ridges and in hollows. */
  dry: number;
  lush: number;
  /** From -1 for bare rock, through 0 for bare earth, to 1 for tall grass. */
  growth: number;
  /** The colour from so far off that its trees are not drawn. */
  canopy?: number;
}

const look = (dry: number, lush: number, growth: number, canopy?: number) => ({ dry, lush, growth, canopy });

const MEDITERRANEAN: Record<Cover, CoverLook> = {
  rough: look(0xc2ad7e, 0x9a9c72, 0.62),
  meadow: look(0xbdb07a, 0x949d6c, 0.72),
  field: look(0xd2b566, 0xc2b064, 0.8),
  orchard: look(0xbf9a6e, 0xb09f72, 0.42, 0x94946c),
  vineyard: look(0xb08c60, 0xa08a5a, 0.22, 0x8c9150),
  parkland: look(0xbaa974, 0x939a68, 0.6, 0x969464),
  scrub: look(0xb4a277, 0x8d9068, 0.45, 0x929068),
  forest: look(0xa6936a, 0x868860, 0.48, 0x56623f),
  pines: look(0xc29668, 0xa89864, 0.46, 0x52623f),
  'light-green': look(0x9c9468, 0x80875a, 0.5, 0x606c46),
  'middle-green': look(0x838653, 0x697c48, 0.5, 0x546340),
  'dark-green': look(0x5c683d, 0x485f34, 0.5, 0x3e5833),
  rock: look(0xbcb09a, 0xa39a86, -1),
  stony: look(0xbdab82, 0xa39d70, -0.45),
  sand: look(0xe6d3a3, 0xdcc896, 0),
  salt: look(0xf1ebe0, 0xe9dfd8, 0),
  marsh: look(0x8f9656, 0x5f8050, 1),
  water: look(0x8a8560, 0x8a8560, 0),
  paved: look(0xbdb3a0, 0xb5ab99, -0.04),
  town: look(0xbfb088, 0xa2a474, 0.42),
};

const TEMPERATE: Record<Cover, CoverLook> = {
  ...MEDITERRANEAN,
  rough: look(0x9aa35a, 0x6f9247, 0.66),
  meadow: look(0x8fa558, 0x70954e, 0.7),
  field: look(0xc7b464, 0xb0ad5c, 0.8),
  orchard: look(0x8aa250, 0x6c9346, 0.6, 0x648744),
  vineyard: look(0x94895a, 0x858a50, 0.35, 0x748c48),
  parkland: look(0x84a04e, 0x669245, 0.5, 0x668a44),
  scrub: look(0x8a9655, 0x668446, 0.66, 0x668045),
  forest: look(0x998b58, 0x718848, 0.42, 0x446634),
  pines: look(0x9a835c, 0x738248, 0.4, 0x36573a),
  rock: look(0xa39d90, 0x8c8a7e, -1),
  stony: look(0xa5a083, 0x8b9468, -0.45),
  paved: look(0xa5a29a, 0x9c9a93, -0.04),
  town: look(0x97a262, 0x7a9954, 0.36),
};

export interface Palette {
  covers: Record<Cover, CoverLook>;
  /** Each field takes one of these: its colour and its growth. */
  crops: [colour: number, growth: number][];
  rock: number;
  dirt: number;
  asphalt: number;
  setts: number;
}

export const PALETTES: Record<Climate, Palette> = {
  mediterranean: {
    covers: MEDITERRANEAN,
    crops: [
      [0xdcbb66, 0.9],
      [0xcfb678, 0.4],
      [0xa87e58, 0.05],
      [0x9fa46c, 0.6],
      [0xd0a954, 0.9],
    ],
    rock: 0xb8b0a0,
    dirt: 0xd6bd92,
    asphalt: 0x958d80,
    setts: 0xbfb096,
  },
  temperate: {
    covers: TEMPERATE,
    crops: [
      [0xd3ba66, 0.9],
      [0x86a256, 0.75],
      [0x8f7354, 0.05],
      [0xb5b35a, 0.8],
    ],
    rock: 0xa39d90,
    dirt: 0xbba785,
    asphalt: 0x7a7873,
    setts: 0x9c968a,
  },
};

/** An sRGB colour made lighter or darker. */
export function shaded(colour: number, light: number): number {
  return [16, 8, 0].reduce(
    (sum, shift) => sum | (Math.min(255, ((colour >> shift) & 255) * light) << shift),
    0,
  );
}
