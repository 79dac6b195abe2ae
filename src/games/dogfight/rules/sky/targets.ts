import { atan2, clamp, cos, distance, sin, wrapAngle } from '../../../../kit/sim/exact-math.ts';
import { STEP_S } from '../flight/flight.ts';
import type { Target } from './bodies.ts';
import type { Sky } from './sky.ts';
import { surfaceAt } from './terrain.ts';

/** It turns on a circle of this many times its own radius. */
const TURNING_RADII = 2;

/** Drives or sails a target along its path. */
export function moveTarget(sky: Sky, target: Target): void {
  const { id, position, velocity, path, speed } = target;
  if (target.waypoint >= path.length || speed === 0) return;
  const goal = path[target.waypoint];
  const turningM = TURNING_RADII * target.radiusM;
  const off = wrapAngle(atan2(goal.x - position.x, goal.y - position.y) - target.heading);
  const most = (speed * STEP_S) / turningM;
  target.heading = wrapAngle(target.heading + clamp(off, -most, most));
  velocity.set(speed * sin(target.heading), speed * cos(target.heading), 0);
  position.add(velocity, STEP_S).z = surfaceAt(sky.terrain, position.x, position.y);

  // A point inside its turning circle could be rounded for ever.
  const reach = Math.abs(off) > 1 ? 2 * turningM : target.radiusM + speed * STEP_S;
  if (distance(position, goal) > reach) return;
  sky.events.push({ kind: 'reachedWaypoint', id, index: target.waypoint });
  if (++target.waypoint < path.length) return;
  sky.events.push({ kind: 'finishedPath', id });
  if (target.loops && path.length > 1) target.waypoint = 0;
  else velocity.set(0, 0, 0);
}
