import { MathUtils, type Bone } from 'three';
import { cyclesPerSecond, newPosture, POSERS, POSES, type Moment, type Pose, type Posture } from './poses.ts';
import { SIDES, type BoneName } from './skeleton.ts';

const POSE_EASE_PER_SECOND = 9;
const SPEED_EASE_PER_SECOND = 10;
const FASTEST_SHOWN = 12;
const BLINK_EVERY_SECONDS = 3.7;
const BLINK_SECONDS = 0.13;

const REST = newPosture();
const single = newPosture();
const blended = newPosture();
const PARTS = ['trunk', 'left', 'right'] as const;

/** Moves a person's bones, easing from pose to pose. The first pose is taken at once. */
export class Animator {
  private readonly weights = new Float32Array(POSES.length);
  private readonly moment: Moment;
  private isPosed = false;

  constructor(
    private readonly bones: Record<BoneName, Bone>,
    startSeconds: number,
  ) {
    this.moment = { seconds: startSeconds, phase: 0, speed: 0 };
    bones.head.rotation.order = 'YXZ';
    for (const [side] of SIDES) bones[`${side}Forearm`].rotation.order = 'XZY';
  }

  update(seconds: number, pose: Pose, speed: number): void {
    const { moment, weights } = this;
    const ease = (perSecond: number) => (this.isPosed ? 1 - Math.exp(-perSecond * seconds) : 1);
    moment.seconds += seconds;
    moment.speed += (Math.min(speed, FASTEST_SHOWN) - moment.speed) * ease(SPEED_EASE_PER_SECOND);
    moment.phase += 2 * Math.PI * cyclesPerSecond(pose, moment.speed) * seconds;
    clear(blended);
    for (const [index, each] of POSES.entries()) {
      weights[index] += (Number(each === pose) - weights[index]) * ease(POSE_EASE_PER_SECOND);
      if (weights[index] < 0.001) continue;
      POSERS[each](clear(single), moment);
      for (const part of PARTS) addTo(blended[part], single[part], weights[index]);
    }
    this.isPosed = true;
    this.show(blended);
  }

  private show(posture: Posture): void {
    const { hips, chest, head, eyes, mouth } = this.bones;
    const { trunk } = posture;
    hips.position.set(trunk.hipX, trunk.hipY, trunk.hipZ);
    hips.rotation.set(-trunk.lean, trunk.turn, trunk.roll);
    chest.rotation.set(-trunk.stoop, trunk.twist, -1.4 * trunk.roll);
    head.rotation.set(-trunk.nod, trunk.look, trunk.tilt);
    eyes.scale.y = this.moment.seconds % BLINK_EVERY_SECONDS < BLINK_SECONDS ? 0.15 : 1;
    mouth.scale.set(MathUtils.lerp(0.2, 1, Math.min(1, 4 * trunk.mouth)), 0.05 + trunk.mouth, 1);
    for (const [side, sign] of SIDES) {
      const limbs = posture[side];
      this.bones[`${side}Arm`].rotation.set(limbs.armSwing, 0, sign * limbs.armSpread);
      this.bones[`${side}Forearm`].rotation.set(limbs.elbow, 0, sign * limbs.forearmSpread);
      this.bones[`${side}Thigh`].rotation.set(limbs.legSwing, 0, sign * limbs.legSpread);
      this.bones[`${side}Shin`].rotation.x = -limbs.knee;
      this.bones[`${side}Foot`].rotation.set(-limbs.toesDown, -sign * 0.12, 0);
    }
  }
}

function clear(posture: Posture): Posture {
  for (const part of PARTS) Object.assign(posture[part], REST[part]);
  return posture;
}

function addTo(total: Record<string, number>, angles: Record<string, number>, weight: number): void {
  for (const name in angles) total[name] += weight * angles[name];
}
