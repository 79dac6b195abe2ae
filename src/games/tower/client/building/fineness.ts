import type { QualityName } from '../../../../stage/view/quality.ts';

/** What each level of quality spends on the building. */
export interface Fineness {
  pixels: number;
  samples: number;
  /** A cheap stand-in for multisampling. */
  smoothsEdges: boolean;
  /** How many lights cast shadows, and the texels along each of a lamp's six faces. */
  shadows: number;
  shadowTexels: number;
  softShadows: boolean;
  /** Only the foremost beam and lamp are worked out at each pixel. */
  keyLights: boolean;
  /** How many of those lights follow figures and fans as they move. Doors are followed by all. */
  liveShadows: number;
  /** How many lights are seen in the air, with how many steps each, on a picture how many times smaller. */
  hazeLights: number;
  hazeSteps: number;
  hazeShrink: number;
  parallaxSteps: number;
  /** The share of the dust that is drawn. */
  dust: number;
  /** Along each side of a texture, and how sharp it stays at a glancing angle. */
  texels: number;
  anisotropy: number;
}

const LOW: Fineness = {
  pixels: 640 * 360,
  samples: 0,
  smoothsEdges: true,
  shadows: 6,
  shadowTexels: 224,
  softShadows: false,
  keyLights: true,
  liveShadows: 2,
  hazeLights: 3,
  hazeSteps: 4,
  hazeShrink: 4,
  parallaxSteps: 4,
  dust: 0.4,
  texels: 256,
  anisotropy: 0,
};

const DEFAULT: Fineness = {
  pixels: 2560 * 1440,
  samples: 4,
  smoothsEdges: false,
  shadows: 10,
  shadowTexels: 384,
  softShadows: true,
  keyLights: false,
  liveShadows: 4,
  hazeLights: 6,
  hazeSteps: 8,
  hazeShrink: 3,
  parallaxSteps: 12,
  dust: 1,
  texels: 512,
  anisotropy: 8,
};

export const FINENESS: Record<QualityName, Fineness> = {
  lowest: {
    ...LOW,
    pixels: 448 * 252,
    smoothsEdges: false,
    shadows: 4,
    shadowTexels: 160,
    hazeLights: 2,
    hazeSteps: 3,
    dust: 0.2,
  },
  low: LOW,
  medium: {
    ...DEFAULT,
    pixels: 1440 * 810,
    samples: 0,
    smoothsEdges: true,
    shadows: 8,
    liveShadows: 3,
    hazeLights: 4,
    hazeSteps: 6,
    parallaxSteps: 8,
    anisotropy: 4,
  },
  default: DEFAULT,
};
