import { length, lerp } from '../../../../kit/sim/exact-math.ts';
import type { Position } from '../../../../world/course/course.ts';
import { shareAlong } from '../../../../world/format/plane.ts';
import type { Fixes } from './along-track.ts';

/**
 * When a watch's track, which has no punches, came to each control and the finish; null where it never came within
 * `withinM`. It takes the passes that keep the course's order and lie nearest in all, so running by a later control
 * on the way to an earlier one does not count.
 */
export function punchesFromTrack(
  { points, seconds }: Fixes,
  stops: readonly Position[],
  withinM = 30,
): (number | null)[] {
  const segments = seconds.length - 1;
  if (segments < 1) return stops.map(() => null);
  const passOf = ({ x, y }: Position, segment: number) => {
    const at = 2 * segment;
    const share = shareAlong(points, at, at + 2, x, y);
    return {
      share,
      offM: length(
        lerp(points[at], points[at + 2], share) - x,
        lerp(points[at + 1], points[at + 3], share) - y,
      ),
    };
  };
  // The least cost of the stops so far using no segment after each, and where the last of them was passed.
  const costs = new Float64Array(segments);
  const passes = stops.map((stop) => {
    const passedAt = new Int32Array(segments);
    let [least, leastAt] = [Infinity, -1];
    for (let segment = 0; segment < segments; segment++) {
      const { offM } = passOf(stop, segment);
      if (offM <= withinM && costs[segment] + offM < least)
        [least, leastAt] = [costs[segment] + offM, segment];
      const missed = costs[segment] + 3 * withinM;
      passedAt[segment] = least <= missed ? leastAt : -1;
      costs[segment] = Math.min(least, missed);
    }
    return passedAt;
  });
  const punches: (number | null)[] = stops.map(() => null);
  for (let stop = stops.length - 1, latest = segments - 1; stop >= 0; stop--) {
    if (passes[stop][latest] < 0) continue;
    latest = passes[stop][latest];
    punches[stop] = lerp(seconds[latest], seconds[latest + 1], passOf(stops[stop], latest).share);
  }
  return punches;
}
