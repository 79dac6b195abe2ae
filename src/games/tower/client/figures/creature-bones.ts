import { Bone } from 'three';
import type { Side, Vector } from '../../../../stage/models/people/skeleton.ts';

const limbs = <S extends Side>(side: S, sign: number) =>
  [
    [`${side}Arm`, 'chest', [sign * 0.225, 1.85, 0.02]],
    [`${side}Forearm`, `${side}Arm`, [sign * 0.34, 1.37, 0.04]],
    [`${side}Hand`, `${side}Forearm`, [sign * 0.42, 0.86, 0]],
    [`${side}Fingers`, `${side}Hand`, [sign * 0.42, 0.73, 0]],
    [`${side}Tips`, `${side}Fingers`, [sign * 0.42, 0.61, 0]],
    [`${side}Thigh`, 'hips', [sign * 0.095, 1.17, 0]],
    [`${side}Shin`, `${side}Thigh`, [sign * 0.125, 0.63, -0.03]],
    [`${side}Foot`, `${side}Shin`, [sign * 0.135, 0.08, 0.02]],
  ] as const;

/** Each bone, its parent, and where its joint is when the creature stands straight, facing -z. */
const JOINTS = [
  ['hips', undefined, [0, 1.2, 0]],
  ['keys', 'hips', [0.15, 1.24, -0.06]],
  ['spine', 'hips', [0, 1.37, 0.03]],
  ['chest', 'spine', [0, 1.6, 0.04]],
  ['neck', 'chest', [0, 1.9, 0.03]],
  ['head', 'neck', [0, 2.1, 0]],
  ['jaw', 'head', [0, 2.13, -0.015]],
  ['hair', 'head', [0, 2.22, -0.02]],
  ...limbs('left', -1),
  ...limbs('right', 1),
] as const;

export type BoneName = (typeof JOINTS)[number][0];
export type Bones = Record<BoneName, Bone>;
export const BONE_NAMES: BoneName[] = JOINTS.map(([name]) => name);

export const jointOf = (bone: BoneName): Vector => [...JOINTS.find(([name]) => name === bone)![2]];

export function createBones(): Bones {
  const bones = {} as Bones;
  for (const [name, parent, [x, y, z]] of JOINTS) {
    const [fromX, fromY, fromZ] = parent ? jointOf(parent) : [0, 0, 0];
    bones[name] = new Bone();
    bones[name].position.set(x - fromX, y - fromY, z - fromZ);
    if (parent) bones[parent].add(bones[name]);
  }
  return bones;
}
