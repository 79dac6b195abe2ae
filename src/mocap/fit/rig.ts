/** Our skeleton as the solver has it: with a person's joint limits, and marks that show how the head and feet face. */
import type { Joint, Quaternion } from '../../kit/motion/skeleton.ts';
import { across, cross, unit, type Axes } from '../numbers.ts';
import { NODE, NODES, SIDES, type NodeName, type Vector } from '../skeleton.ts';

const DEGREE = Math.PI / 180;
const DOWN: Vector = [0, -1, 0];
export const MARK_M = 0.1;

function quaternionOf([x, y, z]: Axes): Quaternion {
  return [y[2] - z[1], z[0] - x[2], x[1] - y[0], 1 + x[0] + y[1] + z[2]];
}

export interface Limb {
  start: number;
  middle: number;
  end: number;
  /** The middle of its range, in its parent's axes: where the upper bone points, and the way that the lower folds. */
  bone: Vector;
  fold: Vector;
  /** How far it twists either way from there. */
  twist: number;
}

function limb([start, middle, end]: NodeName[], bone: Vector, fold: Vector, twist: number): Limb {
  bone = unit(bone);
  return {
    start: NODE[start],
    middle: NODE[middle],
    end: NODE[end],
    bone,
    fold: unit(across(fold, bone)),
    twist: twist * DEGREE,
  };
}

/** Carried from here to any way that an arm can point, this fold is the one that an elbow falls into. */
export const ARMS = SIDES.map(([side, sign]) =>
  limb([`${side}Arm`, `${side}Forearm`, `${side}Hand`], [sign, 0, -1], [-0.5 * sign, 0.7, -0.5], 125),
);
export const LEGS = SIDES.map(([side, sign]) =>
  limb([`${side}Thigh`, `${side}Shin`, `${side}Foot`], [0.15 * sign, -1, -0.8], [0, -0.8, 1], 70),
);

const ball = (bone: Vector, swing: number, twist: number, centre?: Quaternion) => ({
  bone,
  swing: swing * DEGREE,
  twist: twist * DEGREE,
  centre,
});

const limits: Joint['limit'][] = [];
limits[NODE.chest] = ball([0, 1, 0], 70, 65);
limits[NODE.head] = ball([0, 1, 0], 60, 85);
// At rest an elbow folds forwards and a knee backwards.
for (const [limbs, swing, backwards] of [
  [ARMS, 140, -1],
  [LEGS, 100, 1],
] as const) {
  for (const { start, middle, bone, fold, twist } of limbs) {
    const up = bone.map((each) => -each) as Vector;
    const back = fold.map((each) => backwards * each) as Vector;
    limits[start] = ball(DOWN, swing, twist / DEGREE, quaternionOf([cross(up, back), up, back]));
    limits[middle] = { hinge: [-backwards, 0, 0], range: [0, 155 * DEGREE] };
  }
}
for (const { end } of LEGS) limits[end] = ball(DOWN, 60, 55);

/** The marks come after the nodes: one to the right of the head, and one to the right of each ankle. */
export const [EAR_MARK, ...ANKLE_MARKS] = [0, 1, 2].map((i) => NODES.length + i);
export const RIG: Joint[] = [
  ...NODES.map(({ parent, offset }, node) => ({ parent, offset, limit: limits[node] })),
  ...[NODE.head, NODE.leftFoot, NODE.rightFoot].map((parent) => ({
    parent,
    offset: [MARK_M, 0, 0] as const,
  })),
];
