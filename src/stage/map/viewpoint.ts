import { clamp } from '../../kit/sim/exact-math.ts';
import type { Box } from '../../world/format/features.ts';
import type { LandFacts } from '../../world/format/land.ts';
import { boxOf } from '../../world/format/plane.ts';

/** What a map on screen shows. */
export interface Viewpoint {
  /** The land under the middle of the canvas. */
  x: number;
  y: number;
  /** Per CSS pixel. */
  metresPerPixel: number;
  /** The bearing that points up the screen. */
  rotation: number;
}

/** In CSS pixels. */
export interface Size {
  width: number;
  height: number;
}

export type Pair = [number, number];
type Extent = Pick<LandFacts, 'widthM' | 'heightM'>;

const CLOSEST_METRES_PER_PIXEL = 0.15;
/** At the farthest zoom the land fills this share of the canvas. */
const SMALLEST_SHARE = 0.7;

export function toScreen(view: Viewpoint, size: Size, x: number, y: number): Pair {
  const east = (x - view.x) / view.metresPerPixel;
  const north = (y - view.y) / view.metresPerPixel;
  const cos = Math.cos(view.rotation);
  const sin = Math.sin(view.rotation);
  return [size.width / 2 + east * cos - north * sin, size.height / 2 - east * sin - north * cos];
}

export function toLand(view: Viewpoint, size: Size, px: number, py: number): Pair {
  const right = (px - size.width / 2) * view.metresPerPixel;
  const up = (size.height / 2 - py) * view.metresPerPixel;
  const cos = Math.cos(view.rotation);
  const sin = Math.sin(view.rotation);
  return [view.x + right * cos + up * sin, view.y - right * sin + up * cos];
}

/** The view moved so that a point of the land lies under a point of the screen. */
export function pinned(view: Viewpoint, size: Size, [x, y]: Pair, [px, py]: Pair): Viewpoint {
  const [underX, underY] = toLand(view, size, px, py);
  return { ...view, x: view.x + x - underX, y: view.y + y - underY };
}

export function boxInView(view: Viewpoint, size: Size): Box {
  return boxOf([0, size.width].flatMap((px) => [0, size.height].flatMap((py) => toLand(view, size, px, py))));
}

export function wholeLandView({ widthM, heightM }: Extent, { width, height }: Size): Viewpoint {
  const metresPerPixel = Math.max(widthM / width, heightM / height);
  return { x: widthM / 2, y: heightM / 2, metresPerPixel, rotation: 0 };
}

/** Keeps the land in view. A hidden canvas has no size, and so no farthest zoom. */
export function limited(
  view: Viewpoint,
  size: Size,
  land: Extent & { west?: number; south?: number },
): Viewpoint {
  const { west = 0, south = 0 } = land;
  const farthest = wholeLandView(land, size).metresPerPixel / SMALLEST_SHARE;
  return {
    x: clamp(view.x, west, west + land.widthM),
    y: clamp(view.y, south, south + land.heightM),
    metresPerPixel: Math.max(CLOSEST_METRES_PER_PIXEL, Math.min(view.metresPerPixel, farthest)),
    rotation: view.rotation - 2 * Math.PI * Math.round(view.rotation / (2 * Math.PI)),
  };
}
