/** How keys, a mouse, sticks and thumbs steer someone on foot. */
import type { FirstPersonCamera } from '../camera/first-person.ts';
import type { Settings } from '../ui/settings.ts';
import type { Controls } from './controls.ts';

export const RADIANS_PER_PIXEL = 0.0022;
export const KEY_TURN_PER_SECOND = 1.8;
/** At a stick's full push, in the pixels that a mouse would move. */
const LOOK_PER_SECOND = 1100;
const FULL_WALK_PUSH = 0.6;
const RUNNING_PUSH = 0.95;

type Legs = Pick<Controls<string>, 'stick'> & {
  axis(less: 'back' | 'left', more: 'forward' | 'right'): number;
};

/** `isAtRim` is for a stick that is pushed all the way. */
export function pushOf(controls: Legs): { forward: number; right: number; isAtRim: boolean } {
  const { stick } = controls;
  const push = Math.hypot(stick.right, stick.forward);
  // A stick walks at full pace well short of its rim, which leaves room to run.
  const walked = (axis: number) => axis / Math.max(push, FULL_WALK_PUSH);
  return {
    forward: controls.axis('back', 'forward') || walked(stick.forward),
    right: controls.axis('left', 'right') || walked(stick.right),
    isAtRim: push > RUNNING_PUSH,
  };
}

/** Turns a view by pixels of a mouse's movement. */
export function lookBy(
  camera: Pick<FirstPersonCamera, 'turn'>,
  settings: Settings,
  right: number,
  down: number,
): void {
  const perPixel = RADIANS_PER_PIXEL * settings.sensitivity;
  camera.turn(right * perPixel, down * perPixel * (settings.invertLook ? 1 : -1));
}

/** The pixels that a stick is worth in a frame. Squaring the push gives fine aim near the middle. */
export function stickLook({ right, up }: { right: number; up: number }, seconds: number): [number, number] {
  const gain = Math.hypot(right, up) * seconds * LOOK_PER_SECOND;
  return [right * gain, -up * gain];
}
