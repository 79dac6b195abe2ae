import { MeshLambertMaterial, Skeleton, SkinnedMesh, Sphere, Vector3, type Object3D } from 'three';
import { hashUnit } from '../../../kit/sim/random.ts';
import { Animator, type Demeanour } from './animator.ts';
import { shapeBody } from './body.ts';
import { Clay } from './clay.ts';
import { shapeHead } from './head.ts';
import { lookOf, type Clothing, type Outfit } from './look.ts';
import { shapeHeld, type Pastime } from './pastimes.ts';
import { createBones } from './skeleton.ts';

export interface Person {
  /** Its feet are at its origin, and it faces -z. A swimmer's origin is where a standing person's would be. */
  object: Object3D;
  /** `seconds` is the time since the last call, and `awayM` how far off they look, which sets their detail. */
  update(seconds: number, state: Demeanour & { awayM?: number }): void;
  dispose(): void;
}

/** Holds every pose, so that culling never has to skin the mesh. */
const BOUNDS = new Sphere(new Vector3(0, 0.9, 0), 1.8);

/** Beyond this, a person has fewer faces and casts no shadow. */
const FAR_M = 45;

/** Light bounces about skin and cloth, which keeps a face readable under a hat's brim. */
class PersonMaterial extends MeshLambertMaterial {
  override onBeforeCompile(shader: { fragmentShader: string }): void {
    shader.fragmentShader = shader.fragmentShader.replace(
      '#include <emissivemap_fragment>',
      'totalEmissiveRadiance += 0.16 * diffuseColor.rgb;',
    );
  }
}

/** A person in one draw call. The seed picks the face, hair, build and clothes. */
export function createPerson(
  seed: number,
  outfit?: Outfit,
  { clothes, pastime }: { clothes?: readonly Clothing[]; pastime?: Pastime } = {},
): Person {
  const look = lookOf(seed, outfit, clothes);
  const clay = new Clay();
  shapeBody(clay, look);
  shapeHead(clay, look);
  if (pastime) shapeHeld(clay, pastime, look);

  const bones = createBones();
  const mesh = new SkinnedMesh(clay.finish(), new PersonMaterial({ vertexColors: true }));
  mesh.add(bones.hips);
  mesh.updateMatrixWorld();
  mesh.bind(new Skeleton(Object.values(bones)));
  mesh.scale.setScalar(look.stature);
  mesh.boundingSphere = BOUNDS.clone();
  mesh.castShadow = mesh.receiveShadow = true;

  const animator = new Animator(bones, 100 * hashUnit(seed, 0, 0), pastime);
  const { geometry } = mesh;
  const nearCount = geometry.drawRange.count;
  return {
    object: mesh,
    update(seconds, state) {
      mesh.castShadow = (state.awayM ?? 0) < FAR_M;
      if (mesh.castShadow) geometry.setDrawRange(0, nearCount);
      else geometry.setDrawRange(nearCount, geometry.index!.count - nearCount);
      animator.update(seconds, state);
    },
    dispose() {
      mesh.geometry.dispose();
      mesh.material.dispose();
      mesh.skeleton.dispose();
    },
  };
}
