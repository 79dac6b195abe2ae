/** What a track shows: where the runner was, how fast they went, and which way they chose. */
import { clamp, length, lerp } from '../../../../kit/sim/exact-math.ts';
import type { Position } from '../../../../world/course/course.ts';
import type { Track } from '../../../../world/course/track.ts';
import type { Points } from '../../../../world/format/features.ts';
import { distanceToLine, lineLength } from '../../../../world/format/plane.ts';

/** It has at least one fix. */
export type Fixes = Pick<Track, 'points' | 'seconds'>;

const ROUTE_SAMPLES = 24;

/** The last fix at or before a second, or else the first. */
function fixAt({ seconds }: Fixes, second: number): number {
  let [low, high] = [0, seconds.length - 1];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (seconds[middle] <= second) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** Between fixes the runner goes straight; before the first and after the last they stand still. */
export function positionAt(track: Fixes, second: number): Position {
  const { points, seconds } = track;
  const fix = fixAt(track, second);
  const next = Math.min(fix + 1, seconds.length - 1);
  const share = clamp((second - seconds[fix]) / (seconds[next] - seconds[fix] || 1), 0, 1);
  return {
    x: lerp(points[2 * fix], points[2 * next], share),
    y: lerp(points[2 * fix + 1], points[2 * next + 1], share),
  };
}

/** The part between two seconds, such as one leg. */
export function trackBetween(track: Fixes, from: number, to: number): Fixes {
  const between = track.seconds
    .slice(fixAt(track, from), fixAt(track, to) + 1)
    .filter((second) => second > from && second < to);
  const seconds = [from, ...between, to];
  return { seconds, points: seconds.flatMap((second) => Object.values(positionAt(track, second))) };
}

/** In m/s at each fix. It is the headway over a window of time, so that a watch's jitter is not taken for running. */
export function speedsAlong(track: Fixes, windowSeconds = 4): number[] {
  const { seconds } = track;
  return seconds.map((second) => {
    const from = Math.max(seconds[0], second - windowSeconds / 2);
    const to = Math.min(seconds.at(-1)!, second + windowSeconds / 2);
    const [a, b] = [positionAt(track, from), positionAt(track, to)];
    return to > from ? length(b.x - a.x, b.y - a.y) / (to - from) : 0;
  });
}

/** The ends of a colour scale for a run: the speeds that it was below for a twentieth of its time, and above. */
export function speedRange({ seconds }: Fixes, speeds: number[]): { slow: number; fast: number } {
  const spans = speeds
    .map((speed, fix) => ({
      speed,
      span: (seconds[fix + 1] ?? seconds[fix]) - (seconds[fix - 1] ?? seconds[fix]),
    }))
    .sort((a, b) => a.speed - b.speed);
  const [slow, fast] = [0.05, 0.95].map((share) => {
    let left = 2 * share * (seconds.at(-1)! - seconds[0]);
    return spans.find(({ span }) => (left -= span) <= 0)?.speed ?? 0;
  });
  return { slow, fast };
}

/** Which of a leg's routes a runner kept to, or null if they went a way of their own. */
export function routeTaken(leg: Fixes, routes: readonly { points: Points }[]): number | null {
  const [from, to] = [leg.seconds[0], leg.seconds.at(-1)!];
  const places = Array.from({ length: ROUTE_SAMPLES }, (_, i) =>
    positionAt(leg, lerp(from, to, (i + 0.5) / ROUTE_SAMPLES)),
  );
  const strays = routes.map(
    ({ points }) => places.reduce((sum, { x, y }) => sum + distanceToLine(points, x, y), 0) / ROUTE_SAMPLES,
  );
  const nearest = strays.indexOf(Math.min(...strays));
  return nearest >= 0 && strays[nearest] < Math.max(10, lineLength(routes[nearest].points) / 15)
    ? nearest
    : null;
}
