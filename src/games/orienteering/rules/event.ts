/** What is run: a course, whose format is point to point or score, and perhaps a drill. */
import { distance } from '../../../kit/sim/exact-math.ts';
import { controlsOf, type Course } from '../../../world/course/course.ts';

/** `locate` is "where am I?". */
export const DRILLS = ['none', 'contours', 'memory', 'corridor', 'locate'] as const;
export type Drill = (typeof DRILLS)[number];

export interface RunEvent {
  course: Course;
  drill: Drill;
}

/** A clean runner's speed along the straight lines, in m/s. Only the best then clear a score course. */
const SCORE_SPEED = 4;
const PENALTY_SHARE = 0.1;

/** Map memory and the corridor go leg by leg, and a score course has no legs. */
export const drillsFor = ({ format }: Pick<Course, 'format'>): Drill[] =>
  DRILLS.filter((drill) => format === 'line' || (drill !== 'memory' && drill !== 'corridor'));

/** A score course's time limit, and the points lost for each minute begun after it. */
export function scoreTerms(course: Course): { limitSeconds: number; penaltyPerMinute: number; most: number } {
  const left = controlsOf(course);
  const most = left.reduce((sum, { points = 1 }) => sum + points, 0);
  let [at, tourM] = [course.stops[0], 0];
  while (left.length > 0) {
    const from = at;
    left.sort((a, b) => distance(from, b) - distance(from, a));
    at = left.pop()!;
    tourM += distance(from, at);
  }
  tourM += distance(at, course.stops.at(-1)!);
  const limitSeconds = 60 * Math.max(2, Math.round(tourM / SCORE_SPEED / 60));
  return { limitSeconds, penaltyPerMinute: Math.max(1, Math.round(PENALTY_SHARE * most)), most };
}
