import type { Points } from '../../format/features.ts';
import { HANDLE, type Path } from '../club-map.ts';
import { flattenPath, isClosed } from '../paths.ts';

/** Less than a pixel at the closest zoom. */
const TOLERANCE_MM = 0.003;
/** The outside of a sharp corner reaches at most this many offsets from it. */
const LONGEST_MITER = 3;

/** A place on a line, and the unit vector along it. */
export type Pose = [x: number, y: number, alongX: number, alongY: number];

/** A path as straight lines, on which places are found by their distance from its start. */
export class Track {
  readonly points: Points = [];
  readonly flags: number[] = [];
  readonly distances: number[] = [];
  readonly isClosed: boolean;
  readonly length: number;

  constructor(path: Path) {
    const { points, flags } = flattenPath(path, TOLERANCE_MM);
    let length = 0;
    for (let i = 0; i < flags.length; i++) {
      const step = i && Math.hypot(points[2 * i] - points[2 * i - 2], points[2 * i + 1] - points[2 * i - 1]);
      if (i > 0 && step === 0) {
        this.flags[this.flags.length - 1] |= flags[i];
        continue;
      }
      this.points.push(points[2 * i], points[2 * i + 1]);
      this.flags.push(flags[i]);
      this.distances.push((length += step));
    }
    this.length = length;
    this.isClosed = isClosed(this);
  }

  poseAt(distance: number): Pose {
    const i = this.segmentAt(distance);
    const [alongX, alongY] = this.heading(i);
    const past = distance - this.distances[i];
    return [this.points[2 * i] + past * alongX, this.points[2 * i + 1] + past * alongY, alongX, alongY];
  }

  /** At a corner it faces half way between the segments that meet there. */
  poseOfPoint(i: number): Pose {
    const [x, y] = this.bisector(i);
    const size = Math.hypot(x, y);
    return [this.points[2 * i], this.points[2 * i + 1], x / size, y / size];
  }

  /** The line between two distances, moved to the left by an offset that may vary along it. */
  slice(from: number, to: number, offsetAt: (distance: number) => number): Points {
    const line: Points = [];
    const addEnd = (distance: number) => {
      const isSeam = this.isClosed && (distance <= 0 || distance >= this.length);
      if (isSeam) return addPoint(0, distance);
      const [x, y, alongX, alongY] = this.poseAt(distance);
      line.push(x - offsetAt(distance) * alongY, y + offsetAt(distance) * alongX);
    };
    const addPoint = (i: number, distance: number) => {
      const offset = offsetAt(distance);
      const [x, y] = offset === 0 ? [0, 0] : this.bisector(i);
      line.push(this.points[2 * i] - offset * y, this.points[2 * i + 1] + offset * x);
    };
    addEnd(from);
    for (let i = this.segmentAt(from) + 1; this.distances[i] < to; i++) addPoint(i, this.distances[i]);
    addEnd(to);
    return line;
  }

  /** The stretches that start at a point with one of some flags, each as far as the next point that was drawn. */
  flagged(mask: number): [from: number, to: number][] {
    return this.flags.flatMap((flags, i): [number, number][] => {
      if (!(flags & mask) || i === this.flags.length - 1) return [];
      let next = i + 1;
      while (this.flags[next] === HANDLE) next++;
      return [[this.distances[i], this.distances[next] ?? this.length]];
    });
  }

  private heading(segment: number): [number, number] {
    const { points, distances } = this;
    const [i, length] = [2 * segment, distances[segment + 1] - distances[segment]];
    return length > 0
      ? [(points[i + 2] - points[i]) / length, (points[i + 3] - points[i + 1]) / length]
      : [1, 0];
  }

  /** Between the headings on each side of a point, and as long as the miter of a line one unit to the side. */
  private bisector(i: number): [number, number] {
    const last = this.distances.length - 2;
    const [ax, ay] = this.heading(i > 0 ? i - 1 : this.isClosed ? last : 0);
    const [bx, by] = this.heading(i <= last ? i : this.isClosed ? 0 : last);
    const size = Math.hypot(ax + bx, ay + by);
    if (size < 1e-6) return [ax, ay];
    const stretch = Math.min(LONGEST_MITER, 2 / size) / size;
    return [(ax + bx) * stretch, (ay + by) * stretch];
  }

  private segmentAt(distance: number): number {
    let [low, high] = [0, this.distances.length - 2];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (this.distances[middle] <= distance) low = middle;
      else high = middle - 1;
    }
    return low;
  }
}
