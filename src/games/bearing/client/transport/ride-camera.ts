import { lerp } from '../../../../kit/sim/exact-math.ts';
import { STEP_SECONDS } from '../../../../world/ground/walk.ts';
import type { Position } from '../../rules/layer.ts';
import { lengthOf, stationAlong } from '../../rules/transport/course.ts';
import type { Course } from '../../rules/transport/state.ts';
import type { Tuning } from '../../rules/tuning.ts';

/** The camera looks at this height above the road ahead. */
const LOOK_HEIGHT_M = 1.8;

/** The camera's own place is eased along the road and not across the land, so it cannot cut a corner. */
interface Eased extends Position {
  alongM: number;
}

/** Follows a ride in fixed steps, so that its path does not depend on the frames that show it. */
export class RideCamera {
  private steps = 0;
  private before: Eased;
  private after: Eased;

  constructor(
    private readonly course: Course,
    private readonly tuning: Tuning['transport'],
  ) {
    this.before = this.after = this.targetsAt(0);
  }

  /** `seconds` is the time since the ride began. */
  eyeAt(seconds: number): Position & { heading: number; pitch: number } {
    const { ease, heightM } = this.tuning.camera;
    const step = seconds / STEP_SECONDS;
    while (this.steps < step) {
      this.before = this.after;
      this.after = between(this.before, this.targetsAt(++this.steps), ease);
    }
    const look = between(this.after, this.before, this.steps - step);
    const { x, y, z } = stationAlong(this.course, look.alongM);
    const [east, north, up] = [look.x - x, look.y - y, look.z + LOOK_HEIGHT_M - z - heightM];
    return {
      x,
      y,
      z: z + heightM,
      heading: Math.atan2(east, north),
      pitch: Math.atan2(up, Math.hypot(east, north)),
    };
  }

  private targetsAt(step: number): Eased {
    const { course, tuning } = this;
    const alongM = Math.min(lengthOf(course), step * STEP_SECONDS * tuning.ride.speed);
    const ahead = tuning.camera.aheadM.map((metres) => pointAlong(course, alongM + metres));
    const mean = (axis: keyof Position) => ahead.reduce((sum, point) => sum + point[axis], 0) / ahead.length;
    return { alongM, x: mean('x'), y: mean('y'), z: mean('z') };
  }
}

/** Past either end a course runs straight on. */
export function pointAlong(course: Course, alongM: number): Position {
  const { x, y, z, heading } = stationAlong(course, alongM);
  const beyondM = Math.min(0, alongM) + Math.max(0, alongM - lengthOf(course));
  return { x: x + beyondM * Math.sin(heading), y: y + beyondM * Math.cos(heading), z };
}

function between(from: Eased, to: Eased, share: number): Eased {
  const axis = (name: keyof Eased) => lerp(from[name], to[name], share);
  return { alongM: axis('alongM'), x: axis('x'), y: axis('y'), z: axis('z') };
}
