import { clamp } from '../../../../kit/sim/exact-math.ts';
import type { WalkCommand, Walker } from '../../../../world/ground/walk.ts';
import { wishOf } from '../../../../world/ground/walking/wish.ts';
import type { Station } from '../../rules/layer.ts';
import { byTruck, TRUCK_HALF_LENGTH_M, TRUCK_HALF_WIDTH_M } from '../../rules/transport/truck-body.ts';

const TRUCK_HEIGHT_M = 2.3;
/** A player stops this far from a truck, and slows over that much more. */
const CLEAR_M = 0.4;
const SLOWING_M = 0.6;
/** How far ahead a runner's speed is allowed for. */
const BRAKING_SECONDS = 0.2;

/**
 * Takes out of a command whatever would walk the player into a truck, so that they slide along it. An unfound truck
 * is a secret, and so cannot be part of the ground that stops feet.
 */
export function keptOutOf(trucks: Station[], walker: Walker, command: WalkCommand): WalkCommand {
  for (const truck of trucks) {
    if (Math.abs(walker.z - truck.z) > TRUCK_HEIGHT_M) continue;
    const [east, north] = [walker.x - truck.x, walker.y - truck.y];
    const [sin, cos] = [Math.sin(truck.heading), Math.cos(truck.heading)];
    const side = byTruck(
      truck,
      clamp(east * cos - north * sin, -TRUCK_HALF_WIDTH_M, TRUCK_HALF_WIDTH_M),
      clamp(east * sin + north * cos, -TRUCK_HALF_LENGTH_M, TRUCK_HALF_LENGTH_M),
    );
    const gapM = Math.hypot(side.x - walker.x, side.y - walker.y);
    if (gapM < 0.01) continue;
    const [inX, inY] = [(side.x - walker.x) / gapM, (side.y - walker.y) / gapM];
    const roomM = gapM - CLEAR_M - BRAKING_SECONDS * (walker.vx * inX + walker.vy * inY);
    const { x, y, aheadX, aheadY } = wishOf(command, command.heading);
    const excess = x * inX + y * inY - Math.max(0, roomM / SLOWING_M);
    if (excess <= 0) continue;
    const [keptX, keptY] = [x - excess * inX, y - excess * inY];
    return { ...command, forward: keptX * aheadX + keptY * aheadY, right: keptX * aheadY - keptY * aheadX };
  }
  return command;
}
