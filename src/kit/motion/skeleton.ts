import { refuseType, requireFinite, requireList, requireObject, requireWhole } from '../sim/arguments.ts';

export type Vector = readonly [x: number, y: number, z: number];
export type Quaternion = readonly [x: number, y: number, z: number, w: number];

/** Turns only about `hinge`, between two angles. */
export interface HingeLimit {
  hinge: Vector;
  range: readonly [least: number, most: number];
}

/** Swings its bone, which lies along `bone`, in a cone, and twists about it. Both count from `centre`. */
export interface BallLimit {
  bone: Vector;
  swing: number;
  twist: number;
  centre?: Quaternion;
}

export interface Joint {
  /** An earlier joint's index, or -1 for the first. */
  parent: number;
  /** From the parent, while nothing is turned. */
  offset: Vector;
  limit?: HingeLimit | BallLimit;
}

function requireNumbers(name: string, values: readonly number[], count: number): void {
  if (values?.length !== count) refuseType(name, `${count} numbers`, values);
  for (let i = 0; i < count; i++) requireFinite(`${name}[${i}]`, values[i]);
}

function requireDirection(name: string, values: readonly number[], count = 3): void {
  requireNumbers(name, values, count);
  if (values.every((value) => value === 0)) throw new RangeError(`${name} must not be all zeros.`);
}

function requireAngle(name: string, value: number, least: number): void {
  if (!(value >= least && value <= Math.PI))
    throw new RangeError(`${name} must be from ${least} to π radians, but it is ${value}.`);
}

export function requireJoints(joints: readonly Joint[]): void {
  requireList('joints', joints);
  if (joints.length === 0) throw new RangeError('joints must not be empty.');
  for (const [index, joint] of joints.entries()) {
    const name = `joints[${index}]`;
    requireObject(name, joint);
    requireWhole(`${name}.parent`, joint.parent, index === 0 ? -1 : 0, index - 1);
    requireNumbers(`${name}.offset`, joint.offset, 3);
    const { limit } = joint;
    if (!limit) continue;
    if ('hinge' in limit) {
      requireDirection(`${name}.limit.hinge`, limit.hinge);
      requireNumbers(`${name}.limit.range`, limit.range, 2);
      requireAngle(`${name}.limit.range[0]`, limit.range[0], -Math.PI);
      requireAngle(`${name}.limit.range[1]`, limit.range[1], limit.range[0]);
    } else {
      requireDirection(`${name}.limit.bone`, limit.bone);
      if (limit.centre) requireDirection(`${name}.limit.centre`, limit.centre, 4);
      requireAngle(`${name}.limit.swing`, limit.swing, 0);
      requireAngle(`${name}.limit.twist`, limit.twist, 0);
    }
  }
}
