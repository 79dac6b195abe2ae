/** Drones: nothing holds one up but the thrust of each rotor that is left, along its own axis. */
import { clamp } from '../../../../kit/sim/exact-math.ts';
import type { Forces } from './driving.ts';
import type { Field } from './field.ts';
import type { Rig } from './rig.ts';
import {
  cross,
  dot,
  FORWARD,
  grow,
  minus,
  plus,
  rotate,
  scaled,
  size,
  unit,
  unrotate,
  UP,
  vec,
} from './vector.ts';

export const DRONE_SPEED = 17;
const TURN_RATE = 2.2;
const MOST_SIDE_PULL = 7;
const LOOK_AHEAD_S = 0.7;
const AIR_DRAG = 0.15;
const DOWN = vec(0, 0, -1);

export function hover({ land, armoury: { tuning } }: Field, rig: Rig): Forces {
  const { position, rotation, velocity, inertia, controls } = rig;
  const { massKg, centre } = rig.totals;
  const rotors = rig.layout.parts.filter(({ part }, index) => part.pushN > 0 && rig.health[index] > 0);
  const [force, torque] = [scaled(velocity, -AIR_DRAG * massKg), vec()];
  if (rotors.length === 0) return { force, torque };

  const ahead = plus(position, velocity, LOOK_AHEAD_S);
  const below = position.z - (land.cast(position, DOWN, 20)?.timeOfImpact ?? 20);
  const height = Math.max(below, land.heightAt(ahead.x, ahead.y)) + tuning.hoverM;
  const nose = rotate(rotation, FORWARD);
  const lag = minus(
    scaled(unit(vec(nose.x, nose.y)), controls.throttle * DRONE_SPEED),
    vec(velocity.x, velocity.y),
  );
  const pull = scaled(unit(lag), Math.min(MOST_SIDE_PULL, 1.3 * size(lag)));
  pull.z = tuning.gravity + clamp(5 * (height - position.z) - 3.5 * velocity.z, -6, 12);

  const up = rotate(rotation, UP);
  const lift = Math.max(0, dot(pull, up)) * massKg;
  const [lean, spin] = [unrotate(rotation, cross(up, unit(pull))), unrotate(rotation, rig.spin)];
  const hub = vec();
  for (const rotor of rotors) grow(hub, rotor.centre, 1 / rotors.length);
  const pitch = inertia.x * (30 * lean.x - 8 * spin.x) - lift * (hub.y - centre.y);
  const roll = inertia.y * (30 * lean.y - 8 * spin.y) + lift * (hub.x - centre.x);
  const spread = vec(1e-3, 1e-3);
  for (const {
    centre: { x, y },
  } of rotors)
    grow(spread, vec((x - hub.x) * (x - hub.x), (y - hub.y) * (y - hub.y)));

  let total = 0;
  for (const { centre: at, part } of rotors) {
    const wanted =
      lift / rotors.length + (pitch * (at.y - hub.y)) / spread.y - (roll * (at.x - hub.x)) / spread.x;
    const thrust = clamp(wanted, 0, part.pushN * rig.powered);
    total += thrust;
    grow(torque, cross(minus(at, centre), UP), thrust);
  }
  // It turns by the rotors' drag, so no harder than they are working.
  torque.z = clamp(inertia.z * 6 * (-controls.steer * TURN_RATE - spin.z), -0.3 * total, 0.3 * total);
  return { force: plus(force, up, total), torque: rotate(rotation, torque) };
}
