import { distance } from '../../../../kit/sim/exact-math.ts';
import type { MapView } from '../../../../stage/map/map-view.ts';
import type { Hint } from '../../rules/guides/state.ts';

/** Where a hint is on the screen. A small print is pinned to its rim, so that nothing marks the middle. */
export interface Pin {
  post: number;
  hint: Hint;
  radiusPx: number;
  px: number;
  py: number;
  /** For a circle off the sheet, whose print waits at the edge: the way to it, clockwise from up. */
  pointing?: number;
}

const LEAST_RADIUS_PX = 16;
const ABOVE_RIM_PX = 9;
/** Prints at the edge keep this far in, clear of the map's buttons. */
const MARGIN_PX = { across: 42, down: 76 };
const MOST_AT_EDGE = 3;

/** Nearest the middle of the sheet first. */
export function pinsOf(map: MapView, hints: Record<number, Hint>): Pin[] {
  const [middleX, middleY] = map.toScreen(map.view.x, map.view.y);
  let atEdge = 0;
  return Object.entries(hints)
    .sort(([, a], [, b]) => distance(a, map.view) - distance(b, map.view))
    .flatMap(([id, hint]): Pin | [] => {
      const radiusPx = Math.max(LEAST_RADIUS_PX, hint.radiusM / map.view.metresPerPixel);
      const [px, py] = map.toScreen(hint.x, hint.y);
      const [right, down] = [px - middleX, py - middleY];
      const pin = { post: Number(id), hint, radiusPx };
      if (Math.abs(right) < middleX + radiusPx && Math.abs(down) < middleY + radiusPx)
        return { ...pin, px, py: py - radiusPx - ABOVE_RIM_PX };
      if (++atEdge > MOST_AT_EDGE) return [];
      const share = Math.min(
        (middleX - MARGIN_PX.across) / Math.abs(right),
        Math.max(middleY / 2, middleY - MARGIN_PX.down) / Math.abs(down),
      );
      return {
        ...pin,
        px: middleX + share * right,
        py: middleY + share * down,
        pointing: Math.atan2(right, -down),
      };
    });
}
