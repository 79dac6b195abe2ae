import type { Point } from '../../debug-shapes.ts';
import { clamp, length, lerp } from '../../sim/exact-math.ts';
import type { Reach } from './options.ts';

/** In spacings: between samples, to each side of one for its direction, and kept clear of walls. */
const SAMPLE = 0.5;
const SMOOTHING = 2;
const MARGIN = 0.55;
/** How quickly a formation narrows towards a gap, and widens after it, for each unit along. */
const FUNNEL = 0.8;
const MOST_SAMPLES = 100_000;

export interface Station {
  x: number;
  y: number;
  /** The direction of travel. */
  east: number;
  north: number;
  /** How far a member may be to each side. */
  left: number;
  right: number;
}

export const newStation = (): Station => ({ x: 0, y: 0, east: 0, north: 1, left: 0, right: 0 });

export interface TrackPlan {
  /** It has at least one point. */
  path: readonly Point[];
  /** The way that the formation came, up to the path's start, if its rear is to follow that. */
  trail: readonly Point[];
  /** Serves if the path has no length. */
  direction: Point;
  /** How far the formation reaches from its centre, and how long it is in single file. */
  radius: number;
  fileLength: number;
  spacing: number;
  reach: Reach;
}

/** A path with the room beside it, run on past both ends for the ranks that are ahead of the centre and behind. */
export class Track {
  /** Distances along it count from the path's start, so `first` is not above 0, nor `last` below `length`. */
  readonly first: number;
  readonly length: number;
  readonly last: number;
  private readonly stations: Station[];
  private readonly gap: number;

  constructor({ path, trail, direction, radius, fileLength, spacing, reach }: TrackPlan) {
    const line = [...trail, ...path];
    const runOn = (points: readonly Point[], sign: number, most: number): Point => {
      const [x, y] = points[0];
      const inner = points.find((point) => length(point[0] - x, point[1] - y) > spacing) ?? points.at(-1)!;
      const apart = length(x - inner[0], y - inner[1]);
      const [east, north] =
        apart > 1e-6 * spacing
          ? [(x - inner[0]) / apart, (y - inner[1]) / apart]
          : [sign * direction[0], sign * direction[1]];
      const far = most + MARGIN * spacing;
      const clear = Math.max(0, far * reach(x, y, x + east * far, y + north * far) - MARGIN * spacing);
      return [x + east * clear, y + north * clear];
    };
    const before = runOn(line, -1, radius + fileLength);
    const whole = [before, ...line, runOn(line.toReversed(), 1, radius + SMOOTHING * spacing)];
    const marks = distancesAlong(whole);
    const start = marks[1 + trail.length];
    this.first = -start;
    this.length = marks.at(-2)! - start;
    this.last = marks.at(-1)! - start;
    const count = clamp(Math.ceil(marks.at(-1)! / (SAMPLE * spacing)), 1, MOST_SAMPLES);
    this.gap = marks.at(-1)! / count || spacing;
    const points = resample(whole, count);
    const window = SMOOTHING / SAMPLE;
    this.stations = points.map(([x, y], i) => {
      const [from, to] = [points[Math.max(0, i - window)], points[Math.min(count, i + window)]];
      const span = length(to[0] - from[0], to[1] - from[1]);
      const [east, north] = span > 0 ? [(to[0] - from[0]) / span, (to[1] - from[1]) / span] : direction;
      const far = radius + MARGIN * spacing;
      const room = (side: number) =>
        Math.max(0, far * reach(x, y, x + side * north * far, y - side * east * far) - MARGIN * spacing);
      return { x, y, east, north, left: room(-1), right: room(1) };
    });
    for (const run of [this.stations, this.stations.toReversed()])
      for (let i = 1; i <= count; i++) {
        run[i].left = Math.min(run[i].left, run[i - 1].left + FUNNEL * this.gap);
        run[i].right = Math.min(run[i].right, run[i - 1].right + FUNNEL * this.gap);
      }
  }

  read(along: number, into: Station): Station {
    const { stations } = this;
    const at = clamp((along - this.first) / this.gap, 0, stations.length - 1);
    const index = Math.min(Math.floor(at), stations.length - 2);
    const from = stations[index];
    const to = stations[index + 1];
    const share = at - index;
    const east = lerp(from.east, to.east, share);
    const north = lerp(from.north, to.north, share);
    const size = length(east, north);
    into.x = lerp(from.x, to.x, share);
    into.y = lerp(from.y, to.y, share);
    into.east = size > 0 ? east / size : to.east;
    into.north = size > 0 ? north / size : to.north;
    into.left = lerp(from.left, to.left, share);
    into.right = lerp(from.right, to.right, share);
    return into;
  }

  /** Points from one distance along it to another, about `apart` from each other. */
  between(from: number, to: number, apart: number): Point[] {
    const start = Math.max(from, this.first);
    const count = Math.max(1, Math.ceil((to - start) / apart));
    const station = newStation();
    return Array.from({ length: count + 1 }, (_, i) => {
      const { x, y } = this.read(lerp(start, to, i / count), station);
      return [x, y];
    });
  }
}

export function distancesAlong(points: readonly Point[]): number[] {
  let sum = 0;
  return points.map(([x, y], i) => (sum += i > 0 ? length(x - points[i - 1][0], y - points[i - 1][1]) : 0));
}

/** The line in `count` equal parts. */
export function resample(points: readonly Point[], count: number): Point[] {
  const marks = distancesAlong(points);
  let end = 1;
  return Array.from({ length: count + 1 }, (_, i) => {
    const along = (marks.at(-1)! * i) / count;
    while (end < points.length - 1 && marks[end] < along) end++;
    const share = clamp((along - marks[end - 1]) / (marks[end] - marks[end - 1] || 1), 0, 1);
    return [lerp(points[end - 1][0], points[end][0], share), lerp(points[end - 1][1], points[end][1], share)];
  });
}
