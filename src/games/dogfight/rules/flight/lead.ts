import { MUZZLE_SPEED } from './guns.ts';
import type { Point, Vector } from './vector.ts';

interface Moving {
  position: Point;
  velocity: Point;
}

/**
 * Puts in `into` the place to aim at, from the shooter, and returns the bullet's time of flight. It is the kit's `lead`
 * for a bullet that outruns everything and does not fall, in a form that allocates nothing.
 */
export function leadOffset(shooter: Moving, target: Moving, into: Vector): number {
  const x = target.velocity.x - shooter.velocity.x;
  const y = target.velocity.y - shooter.velocity.y;
  const z = target.velocity.z - shooter.velocity.z;
  into.between(shooter.position, target.position);
  const spare = MUZZLE_SPEED * MUZZLE_SPEED - (x * x + y * y + z * z);
  const opening = into.x * x + into.y * y + into.z * z;
  const seconds = (opening + Math.sqrt(opening * opening + spare * into.dot(into))) / spare;
  into.set(into.x + x * seconds, into.y + y * seconds, into.z + z * seconds);
  return seconds;
}
