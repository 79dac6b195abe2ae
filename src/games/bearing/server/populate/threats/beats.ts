import { cos, distance, sin, TAU } from '../../../../../kit/sim/exact-math.ts';
import type { Random } from '../../../../../kit/sim/random.ts';
import { ROAD_KINDS, type Points } from '../../../../../world/format/features.ts';
import type { Ground } from '../../../../../world/ground/ground.ts';
import type { MapPoint } from '../../../rules/survey.ts';
import type { Pylon } from '../../../rules/threats/state.ts';
import type { Airspace } from './airspace.ts';

const LOOP_CORNERS = 8;
const SHORTEST_BEAT_M = 16;

/** A Watchdog's beat within `sizeM` of a place: along a road if one is there, or else a loop or a straight line. */
export function beatAbout(
  ground: Ground,
  airspace: Airspace,
  middle: MapPoint,
  sizeM: number,
  random: Random,
): Pylon['beat'] {
  const road = ground
    .tileAt(middle.x, middle.y)
    ?.lines.filter(({ kind, span }) => !span && (ROAD_KINDS as readonly string[]).includes(kind))
    .map(({ points }) => stretchNear(points, middle, sizeM))
    .find(
      (corners) =>
        corners.length > 1 && distance(corners[0], corners.at(-1)!) > Math.max(sizeM, SHORTEST_BEAT_M),
    );
  const alongRoad = road && airspace.along(road);
  if (alongRoad) return { points: alongRoad, isLoop: false };

  const bearing = random.between(0, TAU);
  const narrowing = random.between(0.5, 1);
  const isLoop = random.chance(0.7);
  const count = isLoop ? LOOP_CORNERS : 2;
  const corners = Array.from({ length: count }, (_, i) => {
    const [ahead, right] = [sizeM * cos((TAU * i) / count), sizeM * narrowing * sin((TAU * i) / count)];
    return {
      x: middle.x + ahead * sin(bearing) + right * cos(bearing),
      y: middle.y + ahead * cos(bearing) - right * sin(bearing),
    };
  });
  const points = airspace.along(isLoop ? [...corners, corners[0]] : corners);
  return points && { points: isLoop ? points.slice(0, -1) : points, isLoop };
}

/** The first unbroken run of a line's points that lie near a place. */
function stretchNear(points: Points, middle: MapPoint, withinM: number): MapPoint[] {
  const run: MapPoint[] = [];
  for (let i = 0; i < points.length; i += 2) {
    const point = { x: points[i], y: points[i + 1] };
    if (distance(point, middle) <= withinM) run.push(point);
    else if (run.length > 0) break;
  }
  return run;
}
