/** What somebody holds, and what they do with it. */
import { BoxGeometry, CylinderGeometry, MathUtils, TorusGeometry, type BufferGeometry } from 'three';
import type { Clay } from './clay.ts';
import { chairParts } from './furniture.ts';
import { BRASS, CREAM, LEATHER, type Look } from './look.ts';
import type { Posture } from './poses.ts';
import { ARM_X } from './skeleton.ts';

export type Pastime = 'clipboard' | 'mug' | 'book' | 'spyglass' | 'radio' | 'chair';

/** Joint angles that take the place of a pose's own. */
export type Gesture = { [Part in keyof Posture]?: Partial<Posture[Part]> };

const { sin, PI } = Math;
const { smoothstep } = MathUtils;
const HAND_Y = 0.81;

const arm = (armSwing: number, elbow: number, forearmSpread: number, armSpread = 0.14) => ({
  armSwing,
  armSpread,
  elbow,
  forearmSpread,
});
const HOLDING: Gesture = { left: arm(0.15, 1.42, -0.3) };
const CARRYING: Gesture = { left: arm(0.35, 1.1, -0.05), right: arm(0.35, 1.1, -0.05) };

/** Each is busy for a share of the time, in bouts that come round at this rate. */
const HABITS: Record<Pastime, { share: number; perSecond: number; busy(seconds: number): Gesture }> = {
  clipboard: {
    share: 0.7,
    perSecond: 0.5,
    busy: (seconds) => ({
      left: arm(0.3, 1.55, -0.45),
      right: arm(0.45 + 0.03 * sin(9 * seconds), 1.62, -0.55 + 0.09 * sin(1.7 * seconds)),
      trunk: { nod: 0.42, look: 0.08 },
    }),
  },
  mug: {
    share: 0.3,
    perSecond: 0.8,
    busy: () => ({ left: arm(1.15, 1.6, -0.62, 0), trunk: { nod: -0.12, look: 0 } }),
  },
  book: {
    share: 0.85,
    perSecond: 0.35,
    busy: (seconds) => ({
      left: arm(0.4, 1.75, -0.35),
      right: arm(0.4, 1.75, -0.35 - 0.4 * smoothstep(sin(0.9 * seconds), 0.9, 1)),
      trunk: { nod: 0.33, look: 0.07 * sin(2.4 * seconds) },
    }),
  },
  spyglass: {
    share: 0.6,
    perSecond: 0.4,
    busy: (seconds) => ({
      left: arm(1.62, 1.45, -0.5, 0),
      right: arm(-0.45, 1.2, -0.9, 0.6),
      trunk: { nod: 0, look: 0, twist: 0.45 * sin(0.35 * seconds) },
    }),
  },
  // Somebody is still hoping for a signal.
  radio: {
    share: 0.5,
    perSecond: 0.55,
    busy: (seconds) => ({
      left: arm(1.9 + 0.12 * sin(2.3 * seconds), 0.35, 0, 0.3 + 0.25 * sin(1.1 * seconds)),
      trunk: { nod: -0.38, look: 0.3 },
    }),
  },
  chair: { share: 1, perSecond: 0, busy: () => CARRYING },
};

/** How the thing is held between bouts, and while talking or waving. */
export function holding(pastime: Pastime): Gesture {
  return pastime === 'chair' ? CARRYING : HOLDING;
}

export function bout(pastime: Pastime, seconds: number): { gesture: Gesture; share: number } {
  const habit = HABITS[pastime];
  const from = sin(PI * (0.5 - habit.share));
  return {
    gesture: habit.busy(seconds),
    share: smoothstep(sin(habit.perSecond * seconds), from - 0.2, from + 0.2),
  };
}

export function shapeHeld(clay: Clay, pastime: Pastime, { accent }: Look): void {
  if (pastime === 'chair') {
    for (const [part, colour] of chairParts()) clay.add(part.translate(0, 0.42, -0.56), colour, 'chest');
    return;
  }
  // Each is made as it is with the forearm level: x runs inwards from the hand, and y up.
  const add = (part: BufferGeometry, colour: number, x: number, y: number, z = 0) =>
    clay.add(
      part
        .translate(x, y, z)
        .rotateX(-PI / 2)
        .translate(-ARM_X, HAND_Y, 0),
      colour,
      'leftForearm',
    );
  const box = (wide: number, tall: number, deep: number) => new BoxGeometry(wide, tall, deep);
  const tube = (radius: number, tall: number) => new CylinderGeometry(radius, radius, tall, 8);
  if (pastime === 'clipboard') {
    add(box(0.21, 0.012, 0.29), LEATHER, 0.06, 0.04, -0.04);
    add(box(0.18, 0.006, 0.25), 0xffffff, 0.06, 0.048, -0.03);
    add(box(0.07, 0.02, 0.03), BRASS, 0.06, 0.055, -0.16);
  } else if (pastime === 'mug') {
    add(tube(0.045, 0.11), CREAM, 0.06, 0.02);
    add(tube(0.047, 0.012), accent, 0.06, 0.068);
    add(tube(0.038, 0.004), LEATHER, 0.06, 0.076);
    add(new TorusGeometry(0.028, 0.008, 4, 8), CREAM, 0.012, 0.025);
  } else if (pastime === 'book') {
    for (const side of [-1, 1]) {
      add(box(0.14, 0.008, 0.2).rotateZ(0.25 * side), accent, 0.11 + 0.068 * side, 0.045, -0.03);
      add(box(0.128, 0.018, 0.186).rotateZ(0.25 * side), CREAM, 0.11 + 0.062 * side, 0.057, -0.03);
    }
  } else if (pastime === 'spyglass') {
    add(tube(0.017, 0.12), BRASS, 0, 0.06, -0.055);
    add(tube(0.025, 0.18), LEATHER, 0, -0.08, -0.055);
    add(tube(0.031, 0.06), BRASS, 0, -0.19, -0.055);
  } else {
    add(box(0.07, 0.17, 0.05), 0x4b5548, 0.04, 0.04, -0.01);
    add(box(0.05, 0.05, 0.054), CREAM, 0.04, 0.085, -0.01);
    add(tube(0.005, 0.36), 0xd8d8d8, 0.02, 0.3, -0.01);
  }
}
