import { atan2, length, lerp } from '../../kit/sim/exact-math.ts';
import type { Points } from '../format/features.ts';
import { distanceToSegment, shareAlong } from '../format/plane.ts';
import { STEP_SECONDS, type WalkCommand, type Walker } from '../ground/walker.ts';

const LOOK_AHEAD_M = 1.2;
const ARRIVED_M = 1;
const ASTRAY_M = 0.7;
/** Less headway than this, in m/s, means that something is in the way. */
const HEADWAY = 0.9;
/** After so many steps of getting no nearer, jumping has not helped, and it goes round. */
const PATIENCE = 25;
const GAIN_M = 0.2;
const SIDESTEPS = 8;

/** Runs a line with the commands that a person could give: it jumps what stops it, and steps round what it cannot jump. */
export class RouteFollower {
  private segment = 0;
  private readonly lengthsLeft: number[];
  private leftM = Infinity;
  private leastLeftM = Infinity;
  private highest = -Infinity;
  private stalled = 0;

  constructor(private readonly points: Points) {
    this.lengthsLeft = Array.from({ length: points.length / 2 }, () => 0);
    for (let i = this.lengthsLeft.length - 2; i >= 0; i--) {
      const run = length(points[2 * i + 2] - points[2 * i], points[2 * i + 3] - points[2 * i + 1]);
      this.lengthsLeft[i] = this.lengthsLeft[i + 1] + run;
    }
  }

  /** The command for the next step, or undefined on arrival. */
  next({ x, y, z, medium }: Walker): WalkCommand | undefined {
    const { points, lengthsLeft } = this;
    if (length(points.at(-2)! - x, points.at(-1)! - y) < ARRIVED_M) return undefined;
    const offBy = (i: number) => distanceToSegment(points, 2 * i, 2 * i + 2, x, y);
    const leftAt = (i: number) =>
      lerp(lengthsLeft[i], lengthsLeft[i + 1], shareAlong(points, 2 * i, 2 * i + 2, x, y));
    const horizon = leftAt(this.segment) - 2 * LOOK_AHEAD_M;
    for (let i = this.segment + 1; i + 1 < lengthsLeft.length && lengthsLeft[i] > horizon; i++) {
      if (offBy(i) <= offBy(this.segment) + 0.05) this.segment = i;
    }
    const leftM = leftAt(this.segment);
    // Sliding along a fence makes headway, but leads off the line.
    const isChecked = this.leftM - leftM < HEADWAY * STEP_SECONDS || offBy(this.segment) > ASTRAY_M;
    this.leftM = leftM;
    // A scramble up a steep bank gains height, and little else.
    const hasClimbed = medium === 'ground' && z > this.highest + GAIN_M;
    if (leftM < this.leastLeftM - GAIN_M) [this.leastLeftM, this.highest, this.stalled] = [leftM, z, 0];
    else if (hasClimbed) [this.highest, this.stalled] = [z, 0];
    else this.stalled++;

    const [aimX, aimY] = this.pointWith(Math.max(0, leftM - LOOK_AHEAD_M));
    // Each try goes further out than the last, and to the other side.
    const tries = Math.floor(Math.sqrt(this.stalled / PATIENCE));
    const isSidestepping = tries > 0 && this.stalled - PATIENCE * tries * tries < SIDESTEPS * tries;
    const turn = isSidestepping ? (tries % 2 ? 1.5 : -1.5) : 0;
    const heading = atan2(aimX - x, aimY - y) + turn;
    return { heading, pitch: 0, forward: 1, right: 0, run: true, jump: isChecked, stance: 'stand' };
  }

  private pointWith(leftM: number): [x: number, y: number] {
    const { points, lengthsLeft } = this;
    let i = this.segment;
    while (lengthsLeft[i + 1] > leftM) i++;
    const share = (lengthsLeft[i] - leftM) / (lengthsLeft[i] - lengthsLeft[i + 1] || 1);
    return [lerp(points[2 * i], points[2 * i + 2], share), lerp(points[2 * i + 1], points[2 * i + 3], share)];
  }
}
