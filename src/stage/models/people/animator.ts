import { MathUtils, type Bone } from 'three';
import { SEAT_Y } from './furniture.ts';
import { bout, holding, type Gesture, type Pastime } from './pastimes.ts';
import type { Performance } from './performance.ts';
import { cyclesPerSecond, newPosture, POSERS, POSES, type Moment, type Pose, type Posture } from './poses.ts';
import { SIDES, type BoneName } from './skeleton.ts';

const POSE_EASE_PER_SECOND = 9;
const SPEED_EASE_PER_SECOND = 10;
const FASTEST_SHOWN = 12;
const BLINK_EVERY_SECONDS = 3.7;
const BLINK_SECONDS = 0.13;

const SITTING_EASE_PER_SECOND = 3;
const SEATED_LEG = { legSwing: 1.45, legSpread: 0.1, knee: 1.4, toesDown: 0.05 };
const SEATED: Gesture = {
  trunk: { hipX: 0, hipY: SEAT_Y + 0.09, hipZ: 0.04, roll: 0, turn: 0, stoop: -0.05 },
  left: SEATED_LEG,
  right: SEATED_LEG,
};
const HANDS_IN_LAP: Gesture = { right: { armSwing: 0.3, elbow: 0.75, forearmSpread: -0.4 } };

export interface Demeanour {
  pose: Pose;
  /** In m/s. */
  speed: number;
  isSeated?: boolean;
  /** A captured clip, which takes the pose's place but for the face. It begins when it is first given. */
  performance?: Performance;
}

const REST = newPosture();
const single = newPosture();
const blended = newPosture();
const PARTS = ['trunk', 'left', 'right'] as const;

/** Moves a person's bones, easing from pose to pose. The first pose is taken at once. */
export class Animator {
  private readonly weights = new Float32Array(POSES.length);
  private readonly moment: Moment;
  private readonly playing = new Map<Performance, { seconds: number; weight: number }>();
  private seated = 0;
  private isPosed = false;

  constructor(
    private readonly bones: Record<BoneName, Bone>,
    startSeconds: number,
    private readonly pastime?: Pastime,
  ) {
    this.moment = { seconds: startSeconds, phase: 0, speed: 0 };
  }

  update(seconds: number, { pose, speed, isSeated = false, performance }: Demeanour): void {
    const { moment, weights, pastime } = this;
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
    this.seated += (Number(isSeated) - this.seated) * ease(SITTING_EASE_PER_SECOND);
    const share = (...poses: Pose[]) => poses.reduce((sum, each) => sum + weights[POSES.indexOf(each)], 0);
    overlay(blended, SEATED, this.seated);
    overlay(blended, HANDS_IN_LAP, this.seated * share('stand'));
    if (pastime) {
      const now = bout(pastime, moment.seconds);
      overlay(blended, holding(pastime), share('stand', 'talk', 'wave', 'crouch'));
      overlay(blended, now.gesture, now.share * share('stand'));
    }
    this.show(blended);
    this.perform(seconds, performance, ease(POSE_EASE_PER_SECOND));
    this.isPosed = true;
  }

  private perform(seconds: number, wanted: Performance | undefined, ease: number): void {
    const { playing } = this;
    if (wanted && !playing.has(wanted)) playing.set(wanted, { seconds: 0, weight: 0 });
    for (const [performance, now] of playing) {
      now.seconds += seconds;
      now.weight += (Number(performance === wanted) - now.weight) * ease;
      if (performance !== wanted && now.weight < 0.001) playing.delete(performance);
      else performance.pose(this.bones, now.seconds % performance.seconds, now.weight, 1 - this.seated);
    }
  }

  private show(posture: Posture): void {
    const { eyes, mouth } = this.bones;
    const { trunk } = posture;
    takePosture(this.bones, posture);
    eyes.scale.y = this.moment.seconds % BLINK_EVERY_SECONDS < BLINK_SECONDS ? 0.15 : 1;
    mouth.scale.set(MathUtils.lerp(0.2, 1, Math.min(1, 4 * trunk.mouth)), 0.05 + trunk.mouth, 1);
  }
}

/** Turns the bones of the trunk and limbs to a posture's angles. */
export function takePosture(bones: Record<BoneName, Bone>, posture: Posture): void {
  const { hips, chest, head } = bones;
  const { trunk } = posture;
  hips.position.set(trunk.hipX, trunk.hipY, trunk.hipZ);
  hips.rotation.set(-trunk.lean, trunk.turn, trunk.roll);
  chest.rotation.set(-trunk.stoop, trunk.twist, -1.4 * trunk.roll);
  head.rotation.set(-trunk.nod, trunk.look, trunk.tilt, 'YXZ');
  for (const [side, sign] of SIDES) {
    const limbs = posture[side];
    bones[`${side}Arm`].rotation.set(limbs.armSwing, 0, sign * limbs.armSpread);
    bones[`${side}Forearm`].rotation.set(limbs.elbow, 0, sign * limbs.forearmSpread, 'XZY');
    bones[`${side}Thigh`].rotation.set(limbs.legSwing, 0, sign * limbs.legSpread);
    bones[`${side}Shin`].rotation.set(-limbs.knee, 0, 0);
    bones[`${side}Foot`].rotation.set(-limbs.toesDown, -sign * 0.12, 0);
  }
}

function clear(posture: Posture): Posture {
  for (const part of PARTS) Object.assign(posture[part], REST[part]);
  return posture;
}

/** Moves the angles that a gesture names by `share` of the way to it. */
export function overlay(posture: Posture, gesture: Gesture, share: number): void {
  for (const part of PARTS) {
    const angles: Record<string, number> = posture[part];
    const wanted: Record<string, number> | undefined = gesture[part];
    for (const name in wanted) angles[name] += share * (wanted[name] - angles[name]);
  }
}

function addTo(total: Record<string, number>, angles: Record<string, number>, weight: number): void {
  for (const name in angles) total[name] += weight * angles[name];
}
