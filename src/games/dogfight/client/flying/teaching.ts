import type { Sortie } from '../sortie.ts';

const FIRING_RANGE_M = 600;
/** Radians between the nose and where the player asks to go, which shows that they have found how to steer. */
const STEERED = 0.12;

/** Offers each lesson when it is of use, and marks it learnt when the player has done it. */
export function teach({ shell, own, hands, targeting, session, hud, seconds }: Sortie): void {
  const { lessons, controls } = shell;
  const when = (id: string, applies: boolean, isDone: boolean, readSeconds?: number) => {
    if (isDone) lessons.learn(id);
    else if (applies && own) lessons.offer(id, readSeconds);
    else lessons.withdraw(id);
  };
  const { target } = targeting;
  const awayM = own && target ? own.flight.position.distanceTo(target.flight.position) : Infinity;
  const isTurning = own !== undefined && Math.abs(own.flight.right.z) > STEERED;
  const isCalm = lessons.isLearnt('fire') && seconds > 15;
  when(
    'steer',
    true,
    isTurning &&
      (controls.pointer.isCaptured.peek() || !hands.isPointing || controls.device.peek() === 'touch'),
  );
  when('fire', lessons.isLearnt('steer'), hands.controls.fire);
  when('lead', lessons.isLearnt('fire') && awayM < FIRING_RANGE_M, hud.hits > 5, 12);
  when(
    'watch',
    isCalm && awayM < 2 * FIRING_RANGE_M && !hud.markers.isTargetInView,
    controls.isHeld('watch'),
    8,
  );
  when('brake', isCalm && awayM < FIRING_RANGE_M && (own?.flight.load ?? 0) > 2, controls.isHeld('brake'), 8);
  when('throttle', isCalm && awayM > FIRING_RANGE_M, hands.isThrottleHeld, 9);
  when(
    'orders',
    isCalm && awayM > FIRING_RANGE_M && target !== undefined && session.board.peek()?.order !== undefined,
    false,
    9,
  );
  when('target', isCalm && seconds > 60 && target !== undefined, false, 8);
}
