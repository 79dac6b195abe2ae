import { wrapAngle } from '../../../kit/sim/exact-math.ts';
import type { Person } from './person.ts';
import type { Place } from '../../../world/ground/walker.ts';
import type { Prop } from '../../view/cast.ts';

/** Nobody blocks the player, and someone this near would be seen from inside. */
export const TOO_CLOSE_M = 0.9;
export const EASE_PER_SECOND = 6;

export function placed<Thing extends Prop>(thing: Thing, { x, y, z }: Place, heading: number): Thing {
  thing.object.position.set(x, z, -y);
  thing.object.rotation.y = -heading;
  return thing;
}

export function turn({ object: { rotation } }: Person, heading: number, ease: number): void {
  rotation.y += wrapAngle(-heading - rotation.y) * ease;
}
