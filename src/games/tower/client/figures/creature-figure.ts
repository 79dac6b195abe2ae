import {
  Color,
  DoubleSide,
  Mesh,
  MeshBasicMaterial,
  MeshStandardMaterial,
  Skeleton,
  SkinnedMesh,
  Sphere,
  SphereGeometry,
  Vector3,
} from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { SIDES } from '../../../../stage/models/people/skeleton.ts';
import type { Place } from '../../../../world/ground/walker.ts';
import { CreatureAnimator, type Manner } from './creature-animator.ts';
import { createBones, jointOf } from './creature-bones.ts';
import { EYE_AT, shapeFlesh } from './creature-flesh.ts';
import { shapeRags } from './creature-rags.ts';

const AMBER = new Color(0xff9a2e);
const WHITE = new Color(0xfff6e2);
const STATURE = 1.1;
const EYE_M = 0.0032;
/** Beyond this the eyes are drawn larger, so that they still show as two points. */
const TRUE_EYES_WITHIN_M = 2.5;
const MOST_EYE_GROWTH = 4.5;

/** The creature, skinned. Its feet are at its origin, and it faces -z. */
export class CreatureFigure {
  readonly object;
  readonly animator;
  private readonly bones = createBones();
  private readonly eyes: Mesh[];
  private readonly shine = new MeshBasicMaterial({ fog: false });
  private readonly point = new Vector3();

  constructor(coarseness = 1) {
    const { bones } = this;
    const skin = new MeshStandardMaterial({ vertexColors: true, roughness: 0.6, side: DoubleSide });
    const mesh = (this.object = new SkinnedMesh(
      mergeGeometries([...shapeFlesh(coarseness), ...shapeRags()]),
      skin,
    ));
    mesh.add(bones.hips);
    mesh.updateMatrixWorld();
    mesh.bind(new Skeleton(Object.values(bones)));
    mesh.boundingSphere = new Sphere(new Vector3(0, 1.1, -0.3), 1.7);
    mesh.scale.setScalar(STATURE);
    mesh.castShadow = mesh.receiveShadow = true;
    const ball = new SphereGeometry(EYE_M, 8, 6);
    this.eyes = SIDES.map(([, sign]) => {
      const eye = new Mesh(ball, this.shine);
      eye.position.set(sign * EYE_AT[0], EYE_AT[1], EYE_AT[2]).sub(new Vector3(...jointOf('head')));
      bones.head.add(eye);
      return eye;
    });
    this.animator = new CreatureAnimator(bones);
  }

  update(seconds: number, manner: Manner, awayM: number): void {
    this.animator.update(seconds, { ...manner, speed: manner.speed / STATURE });
    const { glow, glare } = this.animator.pose;
    this.shine.color.lerpColors(AMBER, WHITE, glare).multiplyScalar(3 * glow);
    const size = Math.min(MOST_EYE_GROWTH, Math.max(1, awayM / TRUE_EYES_WITHIN_M) * (1 + 0.25 * glare));
    for (const eye of this.eyes) eye.scale.setScalar(size);
  }

  /** Where its face is, in the building's metres. */
  faceAt(out: Place): Place {
    this.bones.head.updateWorldMatrix(true, false);
    const { x, y, z } = this.bones.head.localToWorld(this.point.set(0, 0.06, -0.08));
    return Object.assign(out, { x, y: -z, z: y });
  }

  dispose(): void {
    const { geometry, material, skeleton } = this.object;
    for (const held of [geometry, material, skeleton, this.shine, this.eyes[0].geometry]) held.dispose();
  }
}
