/** The people's skeleton with a hand on each arm, and its clips baked into a texture. */
import {
  Bone,
  DataTexture,
  DataUtils,
  HalfFloatType,
  LinearFilter,
  Matrix4,
  RGBAFormat,
  Vector3,
} from 'three';
import {
  BONE_NAMES,
  createBones,
  SIDES,
  type BoneName,
  type Vector,
} from '../../../../stage/models/people/skeleton.ts';
import { CLIP_NAMES, type ClipName } from './moves.ts';

export const RIG_BONES = [...BONE_NAMES, 'leftHand', 'rightHand'] as const;
export type RigBone = (typeof RIG_BONES)[number];
export type Rig = Record<RigBone, Bone>;

/** Poses a rig at a share of the way through, from 0 to 1. It may come from code, or sample a captured clip. */
export type Clip = (rig: Rig, share: number) => void;

export type Clips = Record<ClipName, Clip>;

export const HAND_Y = 0.82;
/** A bone's matrix takes this many texels of a row. */
const TEXELS = 3;

/** `joints` moves some of them, for a body that is not a person's. Parents come first. */
export function createRig(joints: Partial<Record<BoneName, Vector>> = {}): Rig {
  const rig = { ...createBones(), leftHand: new Bone(), rightHand: new Bone() };
  for (const [side] of SIDES) {
    const forearm = rig[`${side}Forearm`];
    rig[`${side}Hand`].position.y = HAND_Y - forearm.getWorldPosition(new Vector3()).y;
    forearm.add(rig[`${side}Hand`]);
  }
  for (const name of BONE_NAMES) {
    const bone = rig[name];
    if (!joints[name]) continue;
    bone.position.set(...joints[name]);
    if (bone.parent) bone.position.sub(bone.parent.getWorldPosition(new Vector3()));
  }
  return rig;
}

/** A clip and a share of it in one number, from which the shader finds the row of any baked texture. */
export const rowOf = (clip: number, share: number): number => 2 * clip + share;

export const BAKED_WIDTH = TEXELS * RIG_BONES.length;

/** Each row holds the top three rows of every bone's matrix, from the rig at rest to one frame. */
export function bake(rig: Rig, clips: Clips, frames: number): DataTexture {
  rig.hips.updateMatrixWorld(true);
  const fromRest = RIG_BONES.map((name) => rig[name].matrixWorld.clone().invert());
  const rows = CLIP_NAMES.length * (frames + 1);
  const halves = new Uint16Array(4 * BAKED_WIDTH * rows);
  const matrix = new Matrix4();
  let at = 0;
  for (const name of CLIP_NAMES) {
    for (let frame = 0; frame <= frames; frame++) {
      clips[name](rig, frame / frames);
      rig.hips.updateMatrixWorld(true);
      RIG_BONES.forEach((bone, i) => {
        const { elements } = matrix.multiplyMatrices(rig[bone].matrixWorld, fromRest[i]).transpose();
        for (let part = 0; part < 4 * TEXELS; part++) halves[at++] = DataUtils.toHalfFloat(elements[part]);
      });
    }
  }
  return Object.assign(new DataTexture(halves, BAKED_WIDTH, rows, RGBAFormat, HalfFloatType), {
    minFilter: LinearFilter,
    magFilter: LinearFilter,
    needsUpdate: true,
  });
}
