import { Bone } from 'three';
import { JOINTS, type BoneName } from '../../../mocap/skeleton.ts';

export * from '../../../mocap/skeleton.ts';

/** In the order of `BONE_NAMES`. */
export function createBones(): Record<BoneName, Bone> {
  const bones = {} as Record<BoneName, Bone>;
  for (const [name, parent, [x, y, z]] of JOINTS) {
    const [fromX, fromY, fromZ] = JOINTS.find(([other]) => other === parent)?.[2] ?? [0, 0, 0];
    const bone = (bones[name] = new Bone());
    bone.name = name;
    bone.position.set(x - fromX, y - fromY, z - fromZ);
    if (parent) bones[parent].add(bone);
  }
  return bones;
}
