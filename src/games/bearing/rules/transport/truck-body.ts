import { pointBy } from '../../../../world/ground/structures/footprint.ts';
import type { Walker } from '../../../../world/ground/walk.ts';
import type { Station } from '../layer.ts';
import type { Field } from '../player.ts';
import { canTouch, type Gaze } from '../reach.ts';

export const TRUCK_HALF_WIDTH_M = 1;
export const TRUCK_HALF_LENGTH_M = 2.5;
/** A passenger stands this far to the left of its middle, which is the side of the road. */
export const DOOR_M = 2.6;
/** The bonnet, the cab and the bed, in metres ahead of the middle. */
const HANDHOLDS_M = [1.6, 0, -1.6];

/** The point that lies `right` of a truck's middle and `ahead` of it. */
export function byTruck({ x, y, heading }: Omit<Station, 'z'>, right: number, ahead: number) {
  const point = pointBy({ x, y, angle: heading }, right, ahead);
  return { x: point[0], y: point[1] };
}

export function canTouchTruck(field: Field, walker: Walker, gaze: Gaze, truck: Station): boolean {
  return HANDHOLDS_M.some((ahead) =>
    canTouch(field, walker, gaze, { ...byTruck(truck, 0, ahead), z: truck.z }),
  );
}
