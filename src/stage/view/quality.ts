import type { TerrainFineness } from '../terrain/build-chunk.ts';

/** From the cheapest. The first two are meant for software rendering. */
export const QUALITY_NAMES = ['lowest', 'low', 'medium', 'default'] as const;
export type QualityName = (typeof QUALITY_NAMES)[number];

export interface Quality {
  /** The most pixels drawn; a larger canvas is drawn smaller and stretched. */
  pixels: number;
  /** See `Outlook`. */
  reach: number;
  coarseness: number;
  terrain: TerrainFineness;
  /** Plants nearer than this are models, and the rest are pictures of this many texels each way. */
  plantModelsM: number;
  plantTexels: number;
  /** How thick the grass is, from 0 to 1. */
  grass: number;
  /** Along each side of the shadow map, or 0 for baked shadows alone. */
  shadowTexels: number;
  /** How far the shadows of all that stands still are mapped, on a map of the same size. */
  farShadowsM: number;
  /** Whether surfaces get their finer layers, and the far view its own depth range. */
  rich: boolean;
  /** Whether water mirrors the far land and the clouds, which takes a copy of each frame. It needs `rich`. */
  mirrors: boolean;
  /** Whether the ground and the sky lose all but their first layer. */
  plain: boolean;
  /** Whether the sky leaves its heaped clouds to the game, since painted ones can never be reached. */
  isAloft?: boolean;
}

export const QUALITIES: Record<QualityName, Quality> = {
  lowest: {
    pixels: 400 * 225,
    reach: 0.3,
    coarseness: 4,
    terrain: { texels: 128, tolerance: 1 / 90, shrubsM: 64, everyTreeM: 130, treesM: 512 },
    plantModelsM: 14,
    plantTexels: 96,
    grass: 0,
    shadowTexels: 0,
    farShadowsM: 0,
    rich: false,
    mirrors: false,
    plain: true,
  },
  low: {
    pixels: 640 * 360,
    reach: 0.5,
    coarseness: 2,
    terrain: { texels: 128, tolerance: 1 / 170, shrubsM: 128, everyTreeM: 256, treesM: 1024 },
    plantModelsM: 22,
    plantTexels: 96,
    grass: 0,
    shadowTexels: 0,
    farShadowsM: 0,
    rich: false,
    mirrors: false,
    plain: false,
  },
  medium: {
    pixels: 1440 * 810,
    reach: 0.7,
    coarseness: 1,
    terrain: { texels: 192, tolerance: 1 / 400, shrubsM: 256, everyTreeM: 512, treesM: 2048 },
    plantModelsM: 55,
    plantTexels: 192,
    grass: 0.4,
    shadowTexels: 1024,
    farShadowsM: 300,
    rich: true,
    mirrors: false,
    plain: false,
  },
  default: {
    pixels: 2560 * 1440,
    reach: 0.85,
    coarseness: 1,
    terrain: { texels: 256, tolerance: 1 / 600, shrubsM: 256, everyTreeM: 700, treesM: 2048 },
    plantModelsM: 60,
    plantTexels: 256,
    grass: 1,
    shadowTexels: 2048,
    farShadowsM: 560,
    rich: true,
    mirrors: true,
    plain: false,
  },
};

/** From the air, what is saved on grass and on the finest ground is spent on sharper land further off. */
export function aloft(quality: Quality): Quality {
  return { ...quality, reach: 1.5 * quality.reach, grass: 0, mirrors: false, isAloft: true };
}

const SLOW_FRAME_MS = 26;
/** The lowest level gives up so much that it waits for frames this slow. */
const CRAWLING_FRAME_MS = 55;
/** The middle one of at least this many frames is judged, so that a hitch or a pause counts for nothing. */
const FEWEST_FRAMES = 7;
const WATCH_MS = 2000;
/** A step down must cut the frame time to this share, or something else is holding the frame rate. */
const WORTHWHILE = 0.88;

/** Steps quality down while frames are slow, and back up if that did not help. */
export class QualityGovernor {
  private readonly frames: number[] = [];
  private watchedMs = 0;
  private steppedFrom: { name: QualityName; frameMs: number } | undefined;
  private capped = false;

  constructor(public name: QualityName) {}

  /** Takes the time since the frame before, and returns whether `name` has changed. */
  frame(ms: number): boolean {
    if (this.capped) return false;
    this.frames.push(ms);
    this.watchedMs += ms;
    if (this.watchedMs < WATCH_MS || this.frames.length < FEWEST_FRAMES) return false;
    const frameMs = this.frames.sort((a, b) => a - b)[this.frames.length >> 1];
    this.frames.length = this.watchedMs = 0;

    const before = this.name;
    const next = QUALITY_NAMES[QUALITY_NAMES.indexOf(before) - 1];
    const lower = next === 'lowest' && frameMs < CRAWLING_FRAME_MS ? undefined : next;
    if (frameMs <= SLOW_FRAME_MS) this.steppedFrom = undefined;
    else if (lower) {
      this.steppedFrom ??= { name: before, frameMs };
      this.name = lower;
    } else if (this.steppedFrom && frameMs > WORTHWHILE * this.steppedFrom.frameMs) {
      this.name = this.steppedFrom.name;
      this.capped = true;
    }
    return this.name !== before;
  }
}
