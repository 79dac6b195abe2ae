/** The few key poses of each way of fighting, from which all its clips are made. */
import type { Posture } from '../../../../stage/models/people/poses.ts';
import type { Look } from '../look-kinds.ts';

/** What is held points up, until it is tipped forwards by `pitch` and turned to the left by `yaw`. */
export type Limbs = Posture['left'] & { pitch: number; yaw: number };
export interface Key {
  trunk?: Partial<Posture['trunk']>;
  left?: Partial<Limbs>;
  right?: Partial<Limbs>;
}

interface Stance {
  carry: Key;
  guard: Key;
  charge: Key;
  /** Each is drawn back, and then delivered. */
  strike: [Key, Key];
  sweep?: [Key, Key];
}

const arm = (armSwing: number, armSpread: number, elbow: number, pitch = 0, yaw = 0) => ({
  armSwing,
  armSpread,
  elbow,
  pitch,
  yaw,
});

const SHIELD_UP = { ...arm(0.75, 0.1, 1.2, 0.05, -0.1), forearmSpread: -0.5 };
const BOW_OUT = arm(1.5, -0.1, 0.05, 0.05);
const KEG_UP = { left: arm(2.9, 0.2, 0.2), right: arm(2.9, 0.2, 0.2) };

export const STANCES: Record<Look['stance'], Stance> = {
  blade: {
    carry: { left: arm(0.15, 0.3, 1.1, 0.1, 0.7), right: { elbow: 1.1, armSpread: 0.3, pitch: 0.55 } },
    guard: { left: SHIELD_UP, right: arm(0.2, 0.5, 1.5, 0.5) },
    charge: { left: SHIELD_UP, right: arm(2.5, 0.35, 0.5, 0.5) },
    strike: [
      { trunk: { twist: -0.6, stoop: -0.15 }, right: arm(2.8, 0.4, 0.9, -1.3) },
      { trunk: { twist: 0.55, stoop: 0.5, hipZ: -0.3 }, right: arm(1.3, 0, 0.15, 1.85) },
    ],
    sweep: [
      { trunk: { twist: -0.9 }, right: arm(0.5, 1.3, 0.7, 1.3, -2.1) },
      { trunk: { twist: 0.9, stoop: 0.3, hipZ: -0.25 }, right: arm(1.5, -0.3, 0.2, 1.55, 1.1) },
    ],
  },
  pike: {
    carry: { left: { elbow: 0.8, yaw: 0.8 }, right: arm(0.15, 0.25, 1.35, -0.08) },
    guard: { trunk: { twist: -0.4, look: 0.4 }, left: SHIELD_UP, right: arm(-0.15, 0.25, 1.3, 1.3) },
    charge: { trunk: { twist: -0.3, look: 0.3 }, left: SHIELD_UP, right: arm(0.2, 0.25, 1.3, 1.52) },
    strike: [
      { trunk: { twist: -0.7, hipZ: 0.12 }, right: arm(-0.9, 0.3, 1.6, 1.45) },
      { trunk: { twist: 0.4, stoop: 0.4, hipZ: -0.35 }, right: arm(1.5, 0.05, 0.15, 1.62) },
    ],
  },
  bow: {
    carry: { left: arm(0.1, 0.25, 0.9, 0.7) },
    guard: { trunk: { twist: -0.3, look: 0.3 }, left: arm(0.8, 0.1, 0.5, 0.6), right: arm(0.4, 0.2, 1.4) },
    charge: { left: arm(0.6, 0.25, 0.9, 0.6) },
    strike: [
      {
        trunk: { twist: -0.8, look: 0.8, stoop: -0.15 },
        left: { ...BOW_OUT, armSwing: 1.8, armSpread: 0.7, pitch: -0.25 },
        right: arm(1.3, 0.5, 2.3),
      },
      {
        trunk: { twist: -0.9, look: 0.9, stoop: -0.1 },
        left: { ...BOW_OUT, armSpread: 0.8 },
        right: arm(0.6, 1.2, 1.3),
      },
    ],
  },
  staff: {
    carry: { right: arm(0.3, 0.3, 1.2, 0.08) },
    guard: { left: arm(0.7, 0.5, 1), right: arm(0.5, 0.3, 1.1, 0.35) },
    charge: { right: arm(1.2, 0.3, 0.8, 0.7) },
    strike: [
      { trunk: { stoop: -0.3 }, left: arm(2.3, 0.7, 0.4), right: arm(2.5, 0.4, 0.4, -0.3) },
      {
        trunk: { stoop: 0.35, twist: 0.4, hipZ: -0.15 },
        left: arm(-0.3, 0.7, 0.3),
        right: arm(1.6, 0.1, 0.1, 1.05),
      },
    ],
  },
  sling: {
    carry: { right: { pitch: 2.9 } },
    guard: { left: arm(0.9, 0.3, 0.6), right: arm(0.2, 0.7, 1.4, 2.7) },
    charge: { right: arm(2.6, 0.4, 0.5, -1.5) },
    strike: [
      { trunk: { twist: -0.8, stoop: -0.25 }, right: arm(3, 0.6, 0.8, -1.9) },
      { trunk: { twist: 0.7, stoop: 0.5 }, right: arm(1.5, 0.1, 0.1, 1.6) },
    ],
  },
  fists: {
    carry: { left: { armSpread: 0.5, elbow: 0.5 }, right: { armSpread: 0.5, elbow: 0.5 } },
    guard: { left: arm(0.4, 0.6, 1.1), right: arm(0.4, 0.6, 1.1) },
    charge: { left: { armSpread: 0.6 }, right: { armSpread: 0.6 } },
    strike: [
      { trunk: { stoop: -0.35 }, left: arm(2.8, 0.4, 0.5), right: arm(2.8, 0.4, 0.5) },
      { trunk: { stoop: 0.95, hipZ: -0.1 }, left: arm(1.5, 0.1, 0.1), right: arm(1.5, 0.1, 0.1) },
    ],
    sweep: [
      { trunk: { twist: -0.9 }, right: arm(-0.4, 1, 1.2) },
      { trunk: { twist: 0.9, stoop: 0.4 }, right: arm(1.7, 0.1, 0.2) },
    ],
  },
  keg: { carry: KEG_UP, guard: KEG_UP, charge: KEG_UP, strike: [KEG_UP, { trunk: { stoop: 0.9 } }] },
};
