/** Every clip of a figure: the people's own gait, with a stance's key poses laid over it. */
import { Euler, Quaternion } from 'three';
import { lerp, smoothstep, TAU } from '../../../../kit/sim/exact-math.ts';
import { overlay, takePosture } from '../../../../stage/models/people/animator.ts';
import type { Performance } from '../../../../stage/models/people/performance.ts';
import { newLimbs, newTrunk, POSERS } from '../../../../stage/models/people/poses.ts';
import { SIDES } from '../../../../stage/models/people/skeleton.ts';
import type { Look } from '../look-kinds.ts';
import { CLIP_NAMES, type ClipName } from './moves.ts';
import type { Clips, Rig } from './rig.ts';
import { STANCES, type Key } from './stances.ts';

/** The share of a strike at which the blow lands. It falls on a baked frame. */
export const BLOW_SHARE = 10 / 24;

const newPose = () => ({
  trunk: newTrunk(),
  left: { ...newLimbs(), pitch: 0, yaw: 0 },
  right: { ...newLimbs(), pitch: 0, yaw: 0 },
});
type Pose = ReturnType<typeof newPose>;
type Posers = Record<ClipName, (pose: Pose, share: number) => void>;

const wave = (share: number, times = 1) => Math.sin(TAU * times * share);
const lay = (pose: Pose, key: Key, share = 1) => overlay(pose, key, share);
const gait = (pose: Pose, share: number, speed: number) =>
  POSERS.stand(pose, { seconds: 7 + 4 * wave(share), phase: TAU * share, speed });

const legs = (hipY: number, front: number, back: number): Key => ({
  trunk: { hipY, stoop: 0.2 + 0.3 * (front - 0.5), nod: -0.2 },
  left: { legSwing: front, knee: front + 0.1, legSpread: 0.16, toesDown: 0 },
  right: { legSwing: back, knee: 0.55, legSpread: 0.2, toesDown: -0.3 },
});
const KNEELING: Key = {
  trunk: { hipY: 0.5, stoop: 0.5, nod: 0.2 },
  left: { legSwing: 1.5, knee: 1.55, armSwing: 1.1, elbow: 0.5, pitch: 0.3, yaw: 1 },
  right: { legSwing: 0.05, knee: 1.6, toesDown: 0.8, armSwing: 1.1, elbow: 0.5, pitch: 0.2 },
};
const SPRAWLED: Key = {
  trunk: { hipY: 0.17, hipZ: 0.35, lean: -1.53, stoop: 0, nod: 0, look: 0.6, twist: 0 },
  left: {
    armSwing: 0,
    armSpread: 1.2,
    elbow: 0.2,
    legSwing: 0.4,
    knee: 0.8,
    legSpread: 0.3,
    pitch: 0,
    yaw: 0,
  },
  right: {
    armSwing: 0,
    armSpread: 1.9,
    elbow: 0.1,
    legSwing: 0,
    knee: 0.1,
    legSpread: 0.2,
    pitch: 0,
    yaw: 0,
  },
};

function upright({ stance, body }: Look): Posers {
  const { carry, guard, charge, strike, sweep = strike } = STANCES[stance];
  const hunch = body === 'person' ? 0 : 0.3;
  const moving = (speed: number, key: Key) => (pose: Pose, share: number) => {
    gait(pose, share, speed);
    lay(pose, key, 0.92);
    pose.trunk.stoop += hunch + (key === charge ? 0.25 : 0);
    pose.trunk.nod -= hunch;
  };
  const onGuard = (pose: Pose, share: number) => {
    lay(pose, legs(0.79 + 0.022 * wave(share), 0.55 - 0.06 * wave(share), -0.1));
    lay(pose, guard);
    pose.right.pitch += 0.06 * wave(share + 0.2);
  };
  const striking =
    ([drawn, delivered]: [Key, Key]) =>
    (pose: Pose, share: number) => {
      const recovery = 1 - smoothstep(0.58, 1, share);
      onGuard(pose, 0);
      lay(pose, drawn, smoothstep(0, 0.26, share) * (1 - smoothstep(BLOW_SHARE, 0.55, share)));
      lay(pose, delivered, smoothstep(0.28, BLOW_SHARE, share) * recovery);
    };
  return {
    idle: moving(0, carry),
    walk: moving(1.7, carry),
    run: moving(4.5, carry),
    charge: moving(7, charge),
    guard: onGuard,
    brace(pose, share) {
      lay(pose, legs(0.66 + 0.008 * wave(share), 1.05, -0.35));
      lay(pose, guard);
    },
    strike: striking(strike),
    sweep: striking(sweep),
    rally(pose, share) {
      onGuard(pose, share);
      const pump = wave(share);
      lay(pose, {
        trunk: { stoop: -0.15, nod: -0.3, twist: 0, look: 0, hipY: 0.84 + 0.06 * pump },
        [stance === 'bow' ? 'left' : 'right']: {
          armSwing: 2.6 + 0.3 * pump,
          elbow: 0.5 - 0.4 * pump,
          pitch: 0.1,
        },
      });
    },
    kneel(pose, share) {
      lay(pose, KNEELING);
      pose.trunk.stoop += 0.1 * wave(share);
      pose.right.armSwing += 0.2 * wave(share);
    },
    flung(pose, share) {
      gait(pose, share, 7);
      lay(pose, { trunk: { lean: -0.9, stoop: -0.2 }, left: { armSpread: 1.9 }, right: { armSpread: 1.9 } });
    },
    fall(pose, share) {
      onGuard(pose, 0);
      lay(pose, SPRAWLED, Math.min(1, (share / 0.75) ** 2));
      pose.trunk.hipY += 0.07 * Math.max(0, wave(share - 0.75, 2)) * Number(share > 0.75);
    },
  };
}

/** It has no legs: its funnel is fixed to a thigh, which spins. */
function whirling(look: Look): Posers {
  const posers = upright(look);
  const hovering = (name: ClipName) => (pose: Pose, share: number) => {
    posers[name](pose, share);
    if (name !== 'fall') pose.trunk.hipY = 1 + 0.06 * wave(share);
  };
  return Object.fromEntries(CLIP_NAMES.map((name) => [name, hovering(name)])) as Posers;
}

export const WOLF_HIPS = { hipY: 0.62, hipZ: 0.38 };

function fourLegged(): Posers {
  const loping = (reach: number) => (pose: Pose, share: number) => {
    Object.assign(pose.trunk, WOLF_HIPS, {
      lean: 0.14 * reach * wave(share + 0.25),
      look: 0.3 * (1 - reach) * wave(share),
    });
    pose.trunk.hipY += 0.07 * reach * wave(share + 0.1);
    for (const [side, sign] of SIDES) {
      const own = share + 0.06 * sign;
      Object.assign(pose[side], {
        armSwing: reach * (0.2 + 0.9 * wave(own)),
        elbow: -reach * Math.max(0, wave(own + 0.25)),
        legSwing: 0.3 - reach * 0.9 * wave(own),
        knee: 0.5 + reach * 0.6 * Math.max(0, -wave(own + 0.25)),
      });
    }
  };
  const still = loping(0);
  const bite = (pose: Pose, share: number) => {
    still(pose, 0);
    const lunge = smoothstep(0.2, BLOW_SHARE, share) * (1 - smoothstep(0.5, 1, share));
    lay(
      pose,
      {
        trunk: { hipZ: -0.15, hipY: 0.7, lean: -0.35, nod: 0.6 },
        left: { armSwing: 1 },
        right: { armSwing: 1 },
      },
      lunge,
    );
  };
  const fall = (pose: Pose, share: number) => {
    still(pose, 0);
    lay(pose, { trunk: { hipY: 0.18 } }, share);
    pose.trunk.roll = 1.5 * share;
  };
  const run = loping(1);
  return {
    idle: still,
    walk: loping(0.5),
    run,
    charge: run,
    guard: loping(0.08),
    brace: still,
    strike: bite,
    sweep: bite,
    rally: still,
    kneel: still,
    flung: run,
    fall,
  };
}

const turn = new Quaternion();
const angles = new Euler(0, 0, 0, 'YXZ');

/** What a hand holds is aimed from the hips, so a key pose need not undo the arm's own turns. */
function aimHands(rig: Rig, pose: Pose): void {
  for (const [side] of SIDES) {
    const { quaternion } = rig[`${side}Hand`];
    rig[`${side}Forearm`].getWorldQuaternion(quaternion).invert().multiply(rig.hips.quaternion);
    quaternion.multiply(turn.setFromEuler(angles.set(-pose[side].pitch, pose[side].yaw, 0)));
  }
}

/** A captured blow is stretched on each side of its hit, to land when the figure's own would. */
function secondsInto({ seconds, hitSeconds }: Performance, share: number): number {
  if (hitSeconds === undefined) return share * seconds;
  return share < BLOW_SHARE
    ? (hitSeconds * share) / BLOW_SHARE
    : lerp(hitSeconds, seconds, (share - BLOW_SHARE) / (1 - BLOW_SHARE));
}

/** A camera does not see what is held, so that is aimed as in the figure's own clip even if it has a captured one. */
export function clipsOf(look: Look): Clips {
  const { body } = look;
  const posers = body === 'wolf' ? fourLegged() : body === 'whirlwind' ? whirling(look) : upright(look);
  const clipOf = (name: ClipName) => (rig: Rig, share: number) => {
    const pose = newPose();
    posers[name](pose, share);
    takePosture(rig, pose);
    if (body === 'wolf') rig.chest.rotation.z = 0;
    if (body === 'whirlwind') rig.leftThigh.rotation.set(0, TAU * share * (name === 'idle' ? 4 : 1), 0);
    const captured = look.captured?.[name];
    captured?.pose(rig, secondsInto(captured, share));
    aimHands(rig, pose);
  };
  return Object.fromEntries(CLIP_NAMES.map((name) => [name, clipOf(name)])) as Clips;
}
