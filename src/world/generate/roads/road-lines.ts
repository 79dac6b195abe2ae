import { essentialPoints, pickPoints } from '../../format/plane.ts';
import type { Draft } from '../draft.ts';
import { STEP_M } from './alignment.ts';
import { ROAD_CLASSES } from './classes.ts';
import type { Way } from './network.ts';

const PLAN_TOLERANCE_M = 0.12;
const HEIGHT_TOLERANCE_M = 0.05;

/** Puts the ways on the island, cut at each junction and at both ends of each bridge. */
export function addRoadLines(draft: Draft, ways: Way[]): void {
  for (const { kind, points, heights, bridged, junctions } of ways) {
    for (let first = 0, last = 1; last < heights.length; last++) {
      if (bridged[last] === bridged[first] && !junctions.has(last)) continue;
      const piece = points.slice(2 * first, 2 * last + 2);
      const levels = heights.slice(first, last + 1);
      const profile = levels.flatMap((height, i) => [i * STEP_M, height]);
      const needed = [
        ...essentialPoints(piece, PLAN_TOLERANCE_M),
        ...essentialPoints(profile, HEIGHT_TOLERANCE_M),
      ];
      const kept = [...new Set(needed)].sort((a, b) => a - b);
      draft.addLine({
        kind,
        points: pickPoints(piece, kept),
        heights: kept.map((i) => levels[i]),
        width: ROAD_CLASSES[kind].width,
        span: bridged[first] ? 'bridge' : undefined,
      });
      first = last;
    }
  }
}
