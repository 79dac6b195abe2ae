import { DetachedBindMode, Matrix4, type SkinnedMesh } from 'three';

const toMesh = new Matrix4();
const posed = new Matrix4();

/**
 * three.js skins through world coordinates in single precision, which makes a face tremble 20 km from the
 * origin. This poses the bones relative to their mesh. The skeleton must be that mesh's alone.
 */
export function steadySkin(mesh: SkinnedMesh): void {
  const { skeleton } = mesh;
  mesh.bindMode = DetachedBindMode;
  skeleton.update = () => {
    toMesh.copy(mesh.matrixWorld).invert().premultiply(mesh.bindMatrix);
    for (const [i, bone] of skeleton.bones.entries()) {
      posed.multiplyMatrices(toMesh, bone.matrixWorld).multiply(skeleton.boneInverses[i]);
      posed.toArray(skeleton.boneMatrices!, 16 * i);
    }
    if (skeleton.boneTexture) skeleton.boneTexture.needsUpdate = true;
  };
}
