import { cos, sin, TAU, wrapAngle } from '../../../../kit/sim/exact-math.ts';
import { tileSize } from '../../../../world/format/tile.ts';
import type { Ground } from '../../../../world/ground/ground.ts';
import { storedHeight } from '../../../../world/ground/stored-height.ts';
import type { Position } from '../../rules/layer.ts';

const BEARINGS = 24;
const EYE_M = 1.65;
/** Ground nearer than this is only foreground. */
const FOREGROUND_M = 120;
const FARTHEST_M = 5000;
const COARSE_LEVEL = 2;
/** A view is as good as it gets when what lies beyond the foreground fills this angle. */
const FULL_VIEW_RADIANS = 0.2;
const SCREEN_HALF_RADIANS = 0.7;

/** The way to face for the finest view, and how fine it is, from 0 to about 2. `sights` are bearings worth facing. */
export function bestView(
  ground: Ground,
  from: Position,
  sights: number[],
): { heading: number; merit: number } {
  const rays = Array.from({ length: BEARINGS }, (_, i) => {
    const bearing = (TAU * i) / BEARINGS;
    return { bearing, merit: meritAlong(ground, from, bearing) };
  });
  const views = rays.map(({ bearing: heading }) => {
    const isOnScreen = (bearing: number) => Math.abs(wrapAngle(bearing - heading)) < SCREEN_HALF_RADIANS;
    const seen = rays.filter(({ bearing }) => isOnScreen(bearing));
    const scenery = seen.reduce((sum, { merit }) => sum + merit, 0) / seen.length;
    return { heading, merit: scenery + 0.25 * Math.min(2, sights.filter(isOnScreen).length) };
  });
  return views.sort((a, b) => b.merit - a.merit)[0];
}

/** From tiles so large that a whole island is cheap to look over. Undefined off the land. */
export function coarseHeightAt({ header, tiles }: Ground, x: number, y: number): number | undefined {
  const level = Math.min(COARSE_LEVEL, header.levels - 1);
  const size = tileSize(header, level);
  const tile = tiles.tile(level, Math.floor(x / size), Math.floor(y / size));
  return tile && storedHeight(tile, x, y);
}

function meritAlong(ground: Ground, from: Position, bearing: number): number {
  const seaLevel = ground.header.seaLevel ?? -Infinity;
  const [east, north] = [sin(bearing), cos(bearing)];
  let skyline = -1;
  let filled = 0;
  let showsSea = false;
  for (let rangeM = 8; rangeM < FARTHEST_M; rangeM *= 1.15) {
    const [x, y] = [from.x + rangeM * east, from.y + rangeM * north];
    const height = rangeM < FOREGROUND_M ? ground.roughHeightAt(x, y) : coarseHeightAt(ground, x, y);
    if (height === undefined) break;
    const slope = (Math.max(height, seaLevel) - from.z - EYE_M) / rangeM;
    if (slope <= skyline) continue;
    if (rangeM > FOREGROUND_M) filled += slope - skyline;
    showsSea ||= height < seaLevel;
    skyline = slope;
  }
  return Math.min(1, filled / FULL_VIEW_RADIANS) + (showsSea ? 0.4 : 0);
}
