/**
 * Each pose as joint angles over time. Angles are radians: `swing` is forwards, `spread` is away from the
 * body, and knees and elbows count how far they are bent.
 */
import { MathUtils } from 'three';
import { HEIGHTS, SIDES } from './skeleton.ts';

export const POSES = ['stand', 'crouch', 'prone', 'swim', 'climb', 'talk', 'wave'] as const;
export type Pose = (typeof POSES)[number];

export const newLimbs = () => ({
  armSwing: 0,
  armSpread: 0,
  elbow: 0,
  forearmSpread: 0,
  legSwing: 0,
  legSpread: 0,
  knee: 0,
  toesDown: 0,
});
export const newTrunk = () => ({
  hipX: 0,
  hipY: 0,
  hipZ: 0,
  lean: 0,
  roll: 0,
  turn: 0,
  stoop: 0,
  twist: 0,
  nod: 0,
  look: 0,
  tilt: 0,
  mouth: 0,
});
export const newPosture = () => ({ trunk: newTrunk(), left: newLimbs(), right: newLimbs() });
export type Posture = ReturnType<typeof newPosture>;

export interface Moment {
  seconds: number;
  /** Through the cycle of the limbs, in radians. */
  phase: number;
  speed: number;
}

const THIGH_M = HEIGHTS.hip - HEIGHTS.knee;
const SHIN_M = HEIGHTS.knee - HEIGHTS.ankle;
const { sin, cos, max, PI } = Math;
const { lerp, smoothstep } = MathUtils;

/** How many cycles of the limbs a second of a pose holds, so that feet keep pace with the ground. */
export function cyclesPerSecond(pose: Pose, speed: number): number {
  if (pose === 'swim') return 0.45 + 0.12 * speed;
  if (pose === 'climb') return Math.min(speed, 3) / 1.4;
  return speed / (pose === 'prone' || pose === 'crouch' ? 0.7 + 0.3 * speed : 0.75 + 0.52 * speed);
}

function upright(posture: Posture, { seconds, phase, speed }: Moment): void {
  const { trunk } = posture;
  const going = smoothstep(speed, 0.05, 0.9);
  const running = smoothstep(speed, 1.8, 6);
  const resting = 1 - going;
  const shift = resting * sin(0.45 * seconds);
  for (const [side, sign] of SIDES) {
    const limbs = posture[side];
    const ahead = sign * sin(phase);
    const lifted = max(0, sign * cos(phase + lerp(0.35, 0.6, running)));
    limbs.legSwing = going * (ahead * lerp(0.44, 0.75, running) + lerp(0.1, 0.25, running)) + 0.04;
    limbs.knee = going * (lifted * lerp(0.95, 1.6, running) + lerp(0.08, 0.42, running)) + 0.08;
    limbs.legSpread = resting * 0.05 - sign * shift * 0.055;
    limbs.toesDown =
      limbs.legSwing - limbs.knee + going * (0.6 * lifted * lerp(0.6, 1.6, running) - 0.3 * ahead);
    limbs.armSwing =
      -going * (ahead * lerp(0.42, 0.8, running) + 0.15 * running) + resting * 0.03 * sin(1.6 * seconds);
    limbs.armSpread = 0.16 + 0.06 * running;
    limbs.elbow = 0.2 + going * (lerp(0.2, 1.3, smoothstep(speed, 1.6, 3.5)) - 0.2 * ahead);
  }
  trunk.hipX = 0.025 * shift;
  trunk.roll = 0.025 * shift + going * 0.03 * cos(phase);
  trunk.turn = going * 0.12 * sin(phase);
  trunk.twist = -going * lerp(0.2, 0.34, running) * sin(phase);
  trunk.stoop = going * lerp(0.05, 0.3, running) + resting * 0.016 * sin(1.6 * seconds);
  trunk.nod = -0.75 * trunk.stoop + resting * 0.04 * sin(0.37 * seconds);
  trunk.look =
    -trunk.turn - trunk.twist + resting * 0.55 * sin(0.31 * seconds) ** 3 * sin(0.13 * seconds + 1);
  // A walker rests on the longer leg; a runner is highest in mid-stride, with both feet off the ground.
  trunk.hipY = lerp(
    plantedHipY(posture),
    HEIGHTS.hip - 0.025 - 0.045 * cos(2 * phase + 0.5),
    smoothstep(speed, 2, 3.5),
  );
}

function plantedHipY({ left, right, trunk }: Posture): number {
  const drop = ({ legSwing, knee }: Posture['left']) =>
    THIGH_M * cos(legSwing - trunk.lean) + SHIN_M * cos(legSwing - trunk.lean - knee);
  return HEIGHTS.ankle + max(drop(left), drop(right));
}

function crouch(posture: Posture, { seconds, phase, speed }: Moment): void {
  const going = smoothstep(speed, 0.05, 0.6);
  Object.assign(posture.trunk, {
    lean: 0.45,
    stoop: 0.35 + 0.02 * sin(1.6 * seconds),
    nod: -0.65,
    hipZ: 0.16,
  });
  for (const [side, sign] of SIDES) {
    const limbs = posture[side];
    limbs.legSwing = lerp(2.05, 1.7, going) + going * 0.4 * sign * sin(phase);
    limbs.knee = lerp(2.25, 1.9, going) + going * 0.35 * max(0, sign * cos(phase));
    limbs.legSpread = 0.2;
    limbs.toesDown = limbs.legSwing - 0.45 - limbs.knee;
    limbs.armSwing = 0.75 - going * 0.35 * sign * sin(phase);
    limbs.armSpread = 0.3;
    limbs.elbow = 1.1;
  }
  posture.trunk.hipY = plantedHipY(posture);
}

function prone(posture: Posture, { phase, speed }: Moment): void {
  const crawl = smoothstep(speed, 0.05, 0.4) * sin(phase);
  Object.assign(posture.trunk, {
    lean: 1.5,
    stoop: -0.32,
    nod: -0.85,
    hipY: 0.14,
    hipZ: 0.45,
    twist: 0.15 * crawl,
  });
  for (const [side, sign] of SIDES) {
    const limbs = posture[side];
    limbs.legSwing = -0.03;
    limbs.legSpread = 0.2 + 0.2 * sign * crawl;
    limbs.knee = 0.12 + 0.35 * max(0, sign * crawl);
    limbs.toesDown = 0.9;
    limbs.armSwing = 1.7 - 0.35 * sign * crawl;
    limbs.armSpread = 0.2;
    limbs.elbow = 1.05 + 0.35 * sign * crawl;
  }
}

/** Breaststroke, which eases into treading water. The head stays where a standing person's is, just clear. */
function swim(posture: Posture, { phase, speed }: Moment): void {
  const going = smoothstep(speed, 0.2, 1.6);
  const lean = lerp(0.2, 1.2, going);
  Object.assign(posture.trunk, { lean, stoop: -0.15 * going, nod: -0.75 * lean, hipZ: 0.55 * going });
  posture.trunk.hipY = lerp(0.82, 1.06, going) + 0.025 * sin(phase);
  for (const [side, sign] of SIDES) {
    const limbs = posture[side];
    const kick = sin(phase + lerp((sign * PI) / 2, -2.2, going));
    limbs.armSwing = lerp(0.8, 1.9 + 0.8 * cos(phase), going);
    limbs.armSpread = 0.55 + 0.5 * sin(phase);
    limbs.elbow = 0.7 - 0.6 * going * cos(phase);
    limbs.legSwing = 0.35 + 0.4 * kick;
    limbs.legSpread = 0.22 + 0.15 * going * kick;
    limbs.knee = 0.8 + 0.7 * kick;
    limbs.toesDown = 0.7;
  }
}

function climb(posture: Posture, { phase }: Moment): void {
  Object.assign(posture.trunk, { hipY: 0.84, stoop: 0.05, nod: -0.3, roll: 0.04 * sin(phase) });
  for (const [side, sign] of SIDES) {
    const limbs = posture[side];
    const reach = sign * sin(phase + 1);
    limbs.armSwing = 1.65 - 0.6 * reach;
    limbs.armSpread = 0.1;
    limbs.elbow = 0.85 + 0.45 * reach;
    limbs.legSwing = 0.95 + 0.45 * reach;
    limbs.knee = 1.15 + 0.55 * reach;
    limbs.toesDown = limbs.legSwing - limbs.knee;
  }
}

function talk(posture: Posture, moment: Moment): void {
  upright(posture, moment);
  const { seconds } = moment;
  const { trunk } = posture;
  for (const [side, sign] of SIDES) {
    const limbs = posture[side];
    const raised = smoothstep(sin(0.8 * seconds + 1.1 * sign), -0.6, 0.4);
    limbs.armSwing = 0.22 * raised;
    limbs.armSpread = 0.14 + 0.1 * raised;
    limbs.elbow = 0.3 + raised * (1.25 + 0.2 * sin(4.3 * seconds + sign));
    limbs.forearmSpread = raised * (0.35 + 0.25 * sin(2.1 * seconds));
  }
  trunk.look = 0.07 * sin(1.1 * seconds);
  trunk.nod = 0.05 * sin(3.7 * seconds) * sin(0.9 * seconds);
  trunk.tilt = 0.07 * sin(0.7 * seconds);
  trunk.mouth =
    smoothstep(sin(1.3 * seconds), -0.8, -0.4) * (0.5 + 0.5 * sin(15 * seconds) * cos(4.1 * seconds));
}

function wave(posture: Posture, moment: Moment): void {
  upright(posture, moment);
  const flap = sin(8 * moment.seconds);
  Object.assign(posture.right, {
    armSwing: 0.15,
    armSpread: 2 + 0.1 * flap,
    elbow: 0.1,
    forearmSpread: 0.65 + 0.4 * flap,
  });
  Object.assign(posture.trunk, { look: 0, tilt: 0.12, mouth: 0.85, roll: posture.trunk.roll + 0.03 });
}

/** Each expects a posture of all zeros. */
export const POSERS: Record<Pose, (posture: Posture, moment: Moment) => void> = {
  stand: upright,
  crouch,
  prone,
  swim,
  climb,
  talk,
  wave,
};
