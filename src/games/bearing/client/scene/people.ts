import { wrapAngle } from '../../../../kit/sim/exact-math.ts';
import type { Person } from '../../../../stage/models/people/person.ts';
import type { Position } from '../../rules/layer.ts';
import type { Prop } from './cast.ts';

/** Nobody blocks the player, and someone this near would be seen from inside. */
export const TOO_CLOSE_M = 0.9;
export const EASE_PER_SECOND = 6;

export function placed<Thing extends Prop>(thing: Thing, { x, y, z }: Position, heading: number): Thing {
  thing.object.position.set(x, z, -y);
  thing.object.rotation.y = -heading;
  return thing;
}

export function turn({ object: { rotation } }: Person, heading: number, ease: number): void {
  rotation.y += wrapAngle(-heading - rotation.y) * ease;
}
