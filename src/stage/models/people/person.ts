import { CapsuleGeometry, Mesh, MeshLambertMaterial, type Object3D } from 'three';

export type Pose = 'stand' | 'crouch' | 'prone' | 'swim' | 'climb' | 'talk' | 'wave';
export type Outfit = 'guide' | 'surveyor';

export interface Person {
  /** Its feet are at its origin, and it faces -z. */
  object: Object3D;
  /** `seconds` is the time since the last call, and `speed` is in m/s. */
  update(seconds: number, state: { pose: Pose; speed: number }): void;
  dispose(): void;
}

export function createPerson(seed: number, _outfit?: Outfit): Person {
  const object = new Mesh(
    new CapsuleGeometry(0.25, 1.3).translate(0, 0.9, 0),
    new MeshLambertMaterial({ color: Math.imul(seed, 0x9e3779b9) >>> 8 }),
  );
  return {
    object,
    update(_seconds, { pose }) {
      object.scale.y = pose === 'crouch' ? 0.65 : 1;
    },
    dispose() {
      object.geometry.dispose();
      object.material.dispose();
    },
  };
}
