import { atan2, clamp, length, lerp } from '../../../../kit/sim/exact-math.ts';
import type { Station } from '../layer.ts';
import type { Course } from './state.ts';

const milestones = new WeakMap<number[], Float64Array>();

/** How far along a course each of its points is. */
function milestonesOf({ points }: Course): Float64Array {
  let along = milestones.get(points);
  if (along) return along;
  along = new Float64Array(points.length / 2);
  for (let i = 1; i < along.length; i++)
    along[i] =
      along[i - 1] + length(points[2 * i] - points[2 * i - 2], points[2 * i + 1] - points[2 * i - 1]);
  milestones.set(points, along);
  return along;
}

export function lengthOf(course: Course): number {
  return milestonesOf(course).at(-1)!;
}

/** The place this far along a course, facing the way that it runs. Beyond an end it is that end. */
export function stationAlong(course: Course, alongM: number): Station {
  const { points, heights } = course;
  const along = milestonesOf(course);
  let [from, to] = [0, along.length - 1];
  while (to - from > 1) {
    const middle = (from + to) >> 1;
    if (along[middle] <= alongM) from = middle;
    else to = middle;
  }
  const share = clamp((alongM - along[from]) / (along[to] - along[from] || 1), 0, 1);
  const [east, north] = [points[2 * to] - points[2 * from], points[2 * to + 1] - points[2 * from + 1]];
  return {
    x: points[2 * from] + share * east,
    y: points[2 * from + 1] + share * north,
    z: lerp(heights[from], heights[to], share),
    heading: atan2(east, north),
  };
}

export function reversed({ points, heights }: Course): Course {
  const last = heights.length - 1;
  return {
    points: heights.flatMap((_, i) => points.slice(2 * (last - i), 2 * (last - i) + 2)),
    heights: heights.map((_, i) => heights[last - i]),
  };
}

/** What is left of a course from this far along it. */
export function restOf(course: Course, alongM: number): Course {
  const { x, y, z } = stationAlong(course, alongM);
  const passed = milestonesOf(course).filter((metres) => metres <= alongM).length;
  return {
    points: [x, y, ...course.points.slice(2 * passed)],
    heights: [z, ...course.heights.slice(passed)],
  };
}

/** Each course starts where the one before ends. */
export function joined(courses: Course[]): Course {
  return {
    points: courses.flatMap(({ points }, i) => (i === 0 ? points : points.slice(2))),
    heights: courses.flatMap(({ heights }, i) => (i === 0 ? heights : heights.slice(1))),
  };
}

/** How far along a course lies the point that is `share` of the way along one of its segments. */
export function metresTo(course: Course, segment: number, share: number): number {
  const along = milestonesOf(course);
  return lerp(along[segment], along[segment + 1], share);
}
