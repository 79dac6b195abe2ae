/** An actor made of key poses, who stands in for one before a camera. */
import { Vector3 } from 'three';
import { smoothstep } from '../../../kit/sim/exact-math.ts';
import { clipOf, poser, type Clip } from '../../../mocap/clip.ts';
import type { Frame } from '../../../mocap/record/stream.ts';
import { HEIGHTS, MOVED_BONES, NODE, SIDES, type NodeName } from '../../../mocap/skeleton.ts';
import { overlay, takePosture } from './animator.ts';
import type { Gesture } from './pastimes.ts';
import { newPosture, type Posture } from './poses.ts';
import { createBones } from './skeleton.ts';

/** When each pose is reached. Whatever a pose does not name is at ease. */
export type Keys = [seconds: number, pose: Gesture][];

const AT_EASE = { armSpread: 0.2, elbow: 0.2, legSpread: 0.06, legSwing: 0.05, knee: 0.1 };

/** `hipY` lifts the feet off the ground, on which they otherwise stay flat and still. */
function postureOf(keys: Keys, seconds: number): Posture {
  const whole = (pose: Gesture) => {
    const posture = newPosture();
    for (const gesture of [{ left: AT_EASE, right: AT_EASE }, pose]) overlay(posture, gesture, 1);
    return posture;
  };
  const last = Math.max(
    0,
    keys.findLastIndex(([at]) => at <= seconds),
  );
  const [[from, before], [to, after] = [Infinity, before]] = keys.slice(last);
  const posture = whole(before);
  overlay(posture, whole(after), smoothstep(from, to, seconds));
  const { legSwing, knee } = posture.left;
  const [thighM, shinM] = [HEIGHTS.hip - HEIGHTS.knee, HEIGHTS.knee - HEIGHTS.ankle];
  posture.trunk.hipY += HEIGHTS.ankle + thighM * Math.cos(legSwing) + shinM * Math.cos(legSwing - knee);
  posture.trunk.hipZ += thighM * Math.sin(legSwing) + shinM * Math.sin(legSwing - knee);
  for (const [side] of SIDES) posture[side].toesDown += posture[side].legSwing - posture[side].knee;
  return posture;
}

export function clipFrom(postureAt: (seconds: number) => Posture, seconds: number): Clip {
  const count = Math.ceil(60 * seconds);
  const times = Float32Array.from({ length: count + 1 }, (_, i) => (seconds * i) / count);
  const trackOf = (width: number) => ({ times, values: new Float32Array(width * times.length) });
  const [bones, root, rotations] = [createBones(), trackOf(3), MOVED_BONES.map(() => trackOf(4))];
  for (const [key, time] of times.entries()) {
    takePosture(bones, postureAt(time));
    bones.hips.position.toArray(root.values, 3 * key);
    MOVED_BONES.forEach((bone, i) => bones[bone].quaternion.toArray(rotations[i].values, 4 * key));
  }
  return clipOf('mime', seconds, { root, rotations });
}

export const mimed = (keys: Keys): Clip => clipFrom((time) => postureOf(keys, time), keys.at(-1)![0]);

const arm = (armSwing: number, elbow: number, armSpread = 0.2) => ({ armSwing, elbow, armSpread });

/** Each lands at `hitS`, and takes a second before that and less after. */
export const BLOWS = {
  chop: (hitS: number): Keys => [
    [hitS - 1, {}],
    [hitS - 0.3, { right: arm(2.7, 1), trunk: { twist: -0.4 } }],
    [hitS, { right: arm(1.45, 0.1), trunk: { twist: 0.4, stoop: 0.25 } }],
    [hitS + 0.1, { right: arm(1.4, 0.1), trunk: { twist: 0.4, stoop: 0.25 } }],
    [hitS + 0.8, {}],
  ],
  punch: (hitS: number): Keys => [
    [hitS - 1, {}],
    [hitS - 0.25, { left: arm(-0.5, 2), trunk: { twist: 0.4 } }],
    [hitS, { left: arm(1.55, 0.05, 0), trunk: { twist: -0.5 } }],
    [hitS + 0.3, { left: arm(-0.3, 1.9) }],
    [hitS + 0.8, {}],
  ],
  kick: (hitS: number): Keys => [
    [hitS - 1, {}],
    [hitS - 0.25, { right: { legSwing: -0.4, knee: 1.2 } }],
    [hitS, { right: { legSwing: 1.3, knee: 0.1 }, left: arm(0.5, 1, 0.6), trunk: { stoop: -0.2 } }],
    [hitS + 0.8, {}],
  ],
};

/** What a Kinect would stream of a clip at 30 frames a second: in metres, of a taller actor three metres away. */
export function* filmed(clip: Clip): Generator<Frame> {
  const poseAt = poser(clip);
  for (let time = 0; time <= clip.seconds; time += 1 / 30) {
    const { positions } = poseAt(time);
    const at = (node: NodeName) => new Vector3().fromArray(positions, 3 * NODE[node]);
    const shoulders = at('leftArm').lerp(at('rightArm'), 0.5);
    const places: Record<string, Vector3> = {
      SpineBase: at('hips'),
      SpineMid: at('chest').lerp(shoulders, 0.35),
      SpineShoulder: shoulders,
      Neck: at('head'),
      Head: at('crown'),
    };
    for (const [side] of SIDES) {
      const name = side === 'left' ? 'Left' : 'Right';
      const nodes = {
        Shoulder: 'Arm',
        Elbow: 'Forearm',
        Wrist: 'Hand',
        Hip: 'Thigh',
        Knee: 'Shin',
        Ankle: 'Foot',
        Foot: 'Toe',
      };
      for (const [joint, node] of Object.entries(nodes))
        places[joint + name] = at(`${side}${node}` as NodeName);
      places[`Hand${name}`] = at(`${side}Forearm`).lerp(at(`${side}Hand`), 1.3);
    }
    const seen = (place: Vector3) =>
      place
        .clone()
        .multiplyScalar(1.05)
        .add(new Vector3(0, -1, 3))
        .toArray();
    const points = Object.entries(places).map(([name, place]) => [
      name,
      seen(place).map((value) => Number(value.toFixed(4))),
    ]);
    yield { time, points: Object.fromEntries(points) as Frame['points'] };
  }
}
