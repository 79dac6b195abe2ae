import { clamp } from '../../../../kit/sim/exact-math.ts';
import type { Shell } from '../../../../stage/shell/shell.ts';
import type { Controls } from '../../rules/battle/types.ts';
import { copy } from '../../rules/battle/vector.ts';
import type { Action } from './bindings.ts';
import type { Chase } from './chase.ts';
import type { Sighting } from './sight.ts';

const RADIANS_PER_PX = 0.0022;
const PAD_RADIANS_PER_SECOND = { right: 3, up: 1.5 };
/** A stick turns the view this much more slowly while it is on an enemy. */
const PAD_STICKINESS = 0.45;
/** A stick that is pushed over to steer is still taken to be fully forward. */
const THROTTLE_GAIN = 2.2;

export function look({ settings }: Shell<Action>, chase: Chase, rightPx: number, downPx: number): void {
  const { sensitivity, invertLook } = settings.peek();
  const gain = RADIANS_PER_PX * sensitivity;
  chase.turn(gain * rightPx, gain * downPx * (invertLook ? 1 : -1));
}

/** Squaring the push gives fine aim near the middle. */
export function lookByPad(shell: Shell<Action>, chase: Chase, isOnEnemy: boolean, seconds: number): void {
  const { right, up } = shell.pad.right;
  const gain = (Math.hypot(right, up) * seconds * (isOnEnemy ? PAD_STICKINESS : 1)) / RADIANS_PER_PX;
  if (gain > 0)
    look(shell, chase, gain * right * PAD_RADIANS_PER_SECOND.right, -gain * up * PAD_RADIANS_PER_SECOND.up);
}

/** What the player's hands ask of the vehicle in this step. */
export function controlsOf(
  { controls, pad }: Shell<Action>,
  sighting: Sighting | undefined,
  aimMode: boolean,
): Controls {
  const { right, up } = pad.left;
  const target = sighting?.machine;
  return {
    throttle: clamp(controls.axis('back', 'forward') + THROTTLE_GAIN * up, -1, 1),
    steer: clamp(controls.axis('left', 'right') + 1.3 * right * Math.abs(right) ** 0.5, -1, 1),
    brake: controls.isHeld('brake'),
    fire: controls.isHeld('fire'),
    firePlasma: controls.isHeld('firePlasma'),
    aim: sighting?.at ?? null,
    aimVelocity: target && target.base !== 'fixed' ? copy(target.velocity) : undefined,
    aimMode,
    recover: controls.isHeld('recover'),
  };
}
