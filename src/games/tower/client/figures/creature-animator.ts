import { Euler, Quaternion, Vector3 } from 'three';
import { clamp, lerp, smoothstep, TAU } from '../../../../kit/sim/exact-math.ts';
import { hashUnit } from '../../../../kit/sim/random.ts';
import { smoothNoise } from '../../../../stage/models/smooth-noise.ts';
import { SIDES } from '../../../../stage/models/people/skeleton.ts';
import { jointOf, type Bones } from './creature-bones.ts';
import { POSES, type Pose, type PoseName } from './creature-poses.ts';
import { hold, Limb } from './limb.ts';

const POSE_EASE_PER_SECOND = 7;
const SPEED_EASE_PER_SECOND = 8;
const TWITCHES_PER_SECOND = 7;
const MOST_HEAD_TURN = 1.9;
const ANKLE_Y = jointOf('leftFoot')[1];
const [AHEAD, BEHIND] = [new Vector3(0, 0, -1), new Vector3(0, 0, 1)];
const POSE_KEYS = Object.keys(POSES.slumped) as (keyof Pose)[];

export interface Manner {
  pose: PoseName;
  /** In m/s. */
  speed: number;
  /** The way to what it attends to, clockwise from the way that it faces. */
  lookRight: number;
}

/** Both feet's strides together, in metres. */
const cycleM = (speed: number) => 1.15 + 0.42 * speed;

/** Moves the creature's bones. A foot that is down keeps its place on the floor. */
export class CreatureAnimator {
  readonly pose = { ...POSES.slumped };
  private readonly limbs;
  private seconds = 0;
  private strides = 0;
  private breaths = 0;
  private speed = 0;
  private lookRight = 0;
  private readonly jerk = new Vector3();
  private readonly target = new Vector3();
  private readonly bend = new Vector3();
  private readonly angles = new Euler(0, 0, 0, 'YXZ');
  private readonly turn = new Quaternion();

  constructor(private readonly bones: Bones) {
    this.limbs = SIDES.map(([side, sign]) => ({
      side,
      sign,
      arm: new Limb(bones[`${side}Arm`], bones[`${side}Forearm`], bones[`${side}Hand`], BEHIND),
      leg: new Limb(bones[`${side}Thigh`], bones[`${side}Shin`], bones[`${side}Foot`], AHEAD),
    }));
  }

  update(seconds: number, manner: Manner): void {
    const ease = (perSecond: number) => 1 - Math.exp(-perSecond * seconds);
    const wanted: Pose = POSES[manner.pose];
    for (const key of POSE_KEYS)
      this.pose[key] = lerp(this.pose[key], wanted[key], ease(POSE_EASE_PER_SECOND));
    this.speed = lerp(this.speed, manner.speed, ease(SPEED_EASE_PER_SECOND));
    this.lookRight = lerp(this.lookRight, clamp(manner.lookRight, -MOST_HEAD_TURN, MOST_HEAD_TURN), ease(14));
    this.seconds += seconds;
    this.strides += (manner.speed * seconds) / cycleM(this.speed);
    this.breaths += this.pose.breathsPerSecond * seconds;
    // The head snaps to a new angle now and then, and holds it.
    const beat = Math.floor(this.seconds * TWITCHES_PER_SECOND);
    if (hashUnit(beat, 0, 0) < 1.6 * this.pose.twitch)
      this.target.set(hashUnit(beat, 1, 0), hashUnit(beat, 2, 0), hashUnit(beat, 3, 0)).subScalar(0.5);
    else this.target.copy(this.jerk);
    this.jerk.lerp(this.target, ease(45));
    const going = smoothstep(0.05, 0.5, this.speed);
    this.bendTrunk(going);
    for (const limbs of this.limbs) {
      this.placeFoot(limbs, going);
      this.placeHand(limbs, going);
    }
  }

  private bendTrunk(going: number): void {
    const { bones, pose, seconds, jerk } = this;
    const stride = TAU * this.strides;
    const breath = Math.sin(TAU * this.breaths);
    // It drops further on one leg than on the other.
    const limp = going * (0.03 * Math.cos(2 * stride) + 0.03 * Math.sin(stride) + 0.04);
    const sway = going * Math.sin(stride) + (1 - going) * 0.3 * Math.sin(0.7 * seconds);
    const look = pose.stare * this.lookRight + pose.sweep * smoothNoise(0.9 * seconds, 0, 7) * 1.4;
    bones.hips.position.set(-0.035 * sway, pose.hipY - limp, 0.3 * pose.hips);
    bones.hips.rotation.set(-pose.hips, -0.14 * going * Math.cos(stride), 0.06 * sway);
    bones.spine.rotation.set(-pose.spine, 0.1 * going * Math.cos(stride) - 0.12 * look, -0.07 * sway);
    bones.chest.rotation.set(
      0.025 * breath - pose.chest,
      0.16 * going * Math.cos(stride) - 0.2 * look,
      0.08 - 0.08 * sway,
    );
    bones.neck.rotation.set(-pose.neck, -0.2 * look, 0.3 * pose.tilt);
    bones.jaw.rotation.x = -pose.jaw - 0.04 * breath;
    bones.jaw.position.y = 0.03 - 0.05 * Math.max(0, pose.jaw);
    const jolt = 3 * pose.twitch;
    this.face(bones.head, -pose.nod + 0.5 * jolt * jerk.x, -look + jolt * jerk.y, pose.tilt + jolt * jerk.z);
    this.face(bones.hair, -0.07 * this.speed, -look, 0.12 * sway);
    this.face(bones.keys, 0.5 * going * Math.sin(2 * stride), 0, 0.3 * sway);
  }

  private placeFoot({ side, sign, leg }: CreatureAnimator['limbs'][number], going: number): void {
    const downShare = lerp(0.6, 0.36, smoothstep(1.5, 4, this.speed));
    const phase = (this.strides + (sign > 0 ? 0.5 : 0)) % 1;
    const swung = Math.max(0, phase - downShare) / (1 - downShare);
    const ahead = swung > 0 ? smoothstep(0, 1, swung) - 0.5 : 0.5 - phase / downShare;
    const lift = going * Math.sin(Math.PI * swung) * (0.07 + 0.06 * this.speed);
    const z = -going * ahead * downShare * cycleM(this.speed) + (1 - going) * 0.12 * sign;
    leg.reach(this.target.set(sign * 0.15, ANKLE_Y + lift, z), this.bend.set(sign * 0.3, 0, -1));
    this.face(this.bones[`${side}Foot`], -2.6 * lift, -sign * 0.15, 0);
  }

  private placeHand({ side, sign, arm }: CreatureAnimator['limbs'][number], going: number): void {
    const { bones, pose, seconds } = this;
    const stride = TAU * this.strides;
    const wander = (axis: number) => pose.grope * smoothNoise(1.3 * seconds, 9 * axis, 11 + sign);
    const swing = going * pose.swing * sign;
    this.target.set(
      sign * pose[`${side}Out`] + 0.5 * wander(0),
      pose[`${side}Up`] + 1.5 * wander(1) - swing * Math.sin(stride),
      -pose[`${side}Ahead`] +
        wander(2) -
        swing * Math.cos(stride) +
        pose.pound * Math.sin(13.6 * seconds + 1.5 * sign),
    );
    arm.reach(this.target, this.bend.set(sign, 0.15 - 0.3 * pose.wrist, 0.8));
    this.face(bones[`${side}Hand`], pose.wrist, sign * 0.5 * Math.cos(pose.wrist), 0);
    const curl = pose.curl + (0.12 + 2 * pose.grope) * Math.sin(3.1 * seconds + sign);
    bones[`${side}Fingers`].rotation.x = -0.7 * curl;
    bones[`${side}Tips`].rotation.x = -1.2 * curl;
  }

  private face(bone: Bones['head'], pitch: number, yaw: number, roll: number): void {
    hold(bone, this.turn.setFromEuler(this.angles.set(pitch, yaw, roll)));
  }
}
