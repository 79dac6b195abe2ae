/** A made-up actor, of other proportions than our skeleton's, whose true motion is known. */
import { Euler, Quaternion, Vector3 } from 'three';
import { Random } from '../kit/sim/random.ts';
import type { Take } from './take.ts';

// prettier-ignore
export const KINECT_NAMES = [
  'SpineBase', 'SpineMid', 'Neck', 'Head', 'ShoulderLeft', 'ElbowLeft', 'WristLeft', 'HandLeft',
  'ShoulderRight', 'ElbowRight', 'WristRight', 'HandRight', 'HipLeft', 'KneeLeft', 'AnkleLeft', 'FootLeft',
  'HipRight', 'KneeRight', 'AnkleRight', 'FootRight', 'SpineShoulder',
];
export const ACTOR_LEG_M = 0.86;
const [STRIDE_SECONDS, STRIDE_M, SWING_SHARE, REST_SECONDS, STRIDES] = [1.2, 0.9, 0.4, 1, 3];
/** He stands, walks three strides, and then stands and waves. */
export const ROUTINE_SECONDS = 8;

const v = (x = 0, y = 0, z = 0) => new Vector3(x, y, z);
const ease = (x) => (1 - Math.cos(Math.PI * Math.max(0, Math.min(1, x)))) / 2;
const turn = (x, y, z) => new Quaternion().setFromEuler(new Euler(x, y, z));

function footAt(side, seconds) {
  const phase = (seconds - REST_SECONDS) / STRIDE_SECONDS - side / 2;
  const stride = Math.max(0, Math.min(STRIDES - 1 + (1 - side), Math.floor(phase)));
  const swing = Math.max(0, Math.min(1, (phase - stride) / SWING_SHARE));
  // The left foot's first and last steps are half ones.
  const landing = (n) => STRIDE_M * Math.max(0, Math.min(STRIDES, n - (1 - side) / 2));
  const ahead = landing(stride) + (landing(stride + 1) - landing(stride)) * ease(swing);
  return { ahead, lift: 0.1 * Math.sin(Math.PI * swing) ** 2, isPlanted: swing === 0 || swing === 1 };
}

export const isPlanted = (side: number, seconds: number) => footAt(side, seconds).isPlanted;

/** In Kinect's order. He starts over the origin, on y = 0, facing -z. */
export function actorAt(seconds: number): Vector3[] {
  const walking = ease((seconds - 0.8) / 0.5) - ease((seconds - 4.8) / 0.5);
  const waving = ease((seconds - 5.4) / 0.5) - ease((seconds - 7.3) / 0.5);
  const swing = walking * Math.sin((2 * Math.PI * (seconds - REST_SECONDS)) / STRIDE_SECONDS - 1.2);
  const aheads = [-0.15, -0.05, 0.05, 0.15].flatMap((late) =>
    [0, 1].map((side) => footAt(side, seconds + late).ahead),
  );
  const hips = v(0, 0.935 - 0.06 * walking, -aheads.reduce((a, b) => a + b) / aheads.length);
  const chest = turn(-0.06 * walking, 0.12 * swing, 0.06 * waving);
  const onChest = (x, y) => v(x, y).applyQuaternion(chest).add(hips);
  const [arms, legs] = [[], []] as Vector3[][];
  for (const [side, sign] of [-1, 1].entries()) {
    const raised = side * waving;
    const upper = chest
      .clone()
      .multiply(turn(0.5 * sign * swing, 0, sign * (0.15 + 1.2 * raised)))
      .multiply(turn(0, -1.2 * raised, 0));
    const lower = upper
      .clone()
      .multiply(turn(0.25 + 0.3 * walking + raised * (1 + 0.45 * Math.sin(11 * seconds)), 0, 0));
    const shoulder = onChest(0.19 * sign, 0.52);
    const elbow = v(0, -0.3).applyQuaternion(upper).add(shoulder);
    arms.push(
      shoulder,
      elbow,
      ...[0.26, 0.34].map((length) => v(0, -length).applyQuaternion(lower).add(elbow)),
    );

    const { ahead, lift } = footAt(side, seconds);
    const [hip, ankle] = [v(0.095 * sign).add(hips), v(0.11 * sign, 0.08 + lift, -ahead)];
    const line = ankle.clone().sub(hip);
    const out = Math.sqrt(Math.max(0, ACTOR_LEG_M ** 2 - line.lengthSq())) / 2;
    const knee = v(1).cross(line).setLength(out).addScaledVector(line, 0.5).add(hip);
    legs.push(hip, knee, ankle, v(0.01 * sign, -0.06, -0.13).add(ankle));
  }
  return [hips, onChest(0, 0.28), onChest(0, 0.6), onChest(0, 0.75), ...arms, ...legs, onChest(0, 0.53)];
}

interface Filming {
  seed?: number;
  seconds?: number;
  /** Along each axis. */
  noiseM?: number;
  /** The shares of points that are lost, in bursts, and that are thrown wide. */
  dropped?: number;
  wild?: number;
  isUneven?: boolean;
  actor?: (seconds: number) => Vector3[];
}

/** What a camera makes of an actor. */
export function film({
  seed = 1,
  seconds = ROUTINE_SECONDS,
  noiseM = 0,
  dropped = 0,
  wild = 0,
  isUneven = false,
  actor = actorAt,
}: Filming = {}): Take {
  const random = new Random(seed);
  const normal = () => Math.sqrt(-2 * Math.log(1 - random.next())) * Math.cos(2 * Math.PI * random.next());
  const times = [0];
  while (times.at(-1)! < seconds)
    times.push(
      times.at(-1)! + (isUneven ? random.between(0.6, 1.4) * (random.chance(0.03) ? 3 : 1) : 1) / 30,
    );
  const lostFor = KINECT_NAMES.map(() => 0);
  const positions = times.flatMap((time) =>
    actor(time).flatMap((point, i) => {
      if (random.chance(dropped / 3)) lostFor[i] = 1 + random.below(5);
      if (lostFor[i]-- > 0) return [NaN, NaN, NaN];
      const spread = random.chance(wild) ? 0.4 : noiseM;
      return point.toArray().map((value) => value + spread * normal());
    }),
  );
  return {
    names: [...KINECT_NAMES],
    times: Float64Array.from(times),
    positions: Float32Array.from(positions),
  };
}

/** Each frame's points as x, y and z. */
export function framesOf({ names, times, positions }: Take): number[][][] {
  return Array.from(times, (_, frame) =>
    names.map((_, point) =>
      Array.from(positions.subarray(3 * (frame * names.length + point)).subarray(0, 3)),
    ),
  );
}

/** A take with each frame's points changed. */
export function altered(
  take: Take,
  change: (points: number[][], seconds: number) => number[][],
  names = take.names,
): Take {
  const frames = framesOf(take).map((points, frame) => change(points, take.times[frame]));
  return { names, times: take.times, positions: Float32Array.from(frames.flat(2)) };
}

/** As Kinect's samples write it: no header, Windows' ticks, a state for each point, and a last comma. */
export function kinectCsv(take: Take): string {
  const cellsOf = (point: number[]) =>
    Number.isNaN(point[0]) ? '0,0,0,0,' : `${point.map((value) => value.toFixed(5)).join(',')},2,`;
  return framesOf(take)
    .map((points, frame) => `${9e10 + Math.round(1e7 * take.times[frame])},${points.map(cellsOf).join('')}\n`)
    .join('');
}
