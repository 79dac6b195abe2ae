import type { ROAD_KINDS } from '../../format/features.ts';

export type RoadKind = (typeof ROAD_KINDS)[number];

export interface RoadClass {
  width: number;
  /** A route goes out of its way to stay under this gradient. */
  easy: number;
  /** Cutting and banking keep the surface under this gradient. */
  steepest: number;
  /** The detour that is worth a right-angled bend, and a bridge. */
  bendM: number;
  bridgeM: number;
  /** How many times its line and its heights are smoothed. */
  smoothing: number;
  hairpinRadiusM: number;
}

export const ROAD_CLASSES: Record<RoadKind, RoadClass> = {
  'main-road': {
    width: 7,
    easy: 0.065,
    steepest: 0.1,
    bendM: 150,
    bridgeM: 160,
    smoothing: 40,
    hairpinRadiusM: 14,
  },
  road: { width: 5, easy: 0.085, steepest: 0.13, bendM: 90, bridgeM: 160, smoothing: 24, hairpinRadiusM: 11 },
  track: { width: 3, easy: 0.125, steepest: 0.19, bendM: 55, bridgeM: 200, smoothing: 14, hairpinRadiusM: 9 },
  path: { width: 1.2, easy: 0.22, steepest: 0.38, bendM: 25, bridgeM: 90, smoothing: 7, hairpinRadiusM: 5 },
};
