import { multiply } from '../../kit/motion/quaternions.ts';
import { reduceMotion } from '../../kit/motion/reduce.ts';
import { sampleTrack, type Track } from '../../kit/motion/track.ts';
import { clipOf, motionOf, type Clip, type Points } from '../clip.ts';
import { NODES } from '../skeleton.ts';
import { clipTime, takeTime, type Cut } from './cut.ts';
import { turnedBy, unturned } from './heading.ts';

/** No joint of a cut clip is farther than this from where the fitted take has it. */
export const CUT_TOLERANCE_M = 0.003;
const STEP_S = 1 / 60;

/** Steps of the take's own time, so that a hastened part is sampled as finely as the rest. One is the hit. */
function stepsOf(cut: Cut): Float32Array {
  const { fromS, toS, hitS = fromS } = cut;
  const upTo = (from: number, to: number) => {
    const count = to - from < 1e-4 ? 0 : Math.ceil((to - from) / STEP_S);
    return Array.from({ length: count }, (_, i) => from + ((to - from) * i) / count);
  };
  return Float32Array.from([...upTo(fromS, hitS), ...upTo(hitS, toS), toS], (time) => clipTime(cut, time));
}

/** A part of a fitted take as a clip of its own, which starts over the origin and faces ahead. */
export function cutClip(take: Clip, name: string, cut: Cut): Clip {
  const times = stepsOf(cut);
  const resampled = (track: Track, width: number): Track => {
    const values = new Float32Array(width * times.length);
    times.forEach((time, i) => sampleTrack(track, takeTime(cut, time), values, width * i));
    return { times, values };
  };
  const root = resampled(take.hips, 3);
  recentre(root.values, take, cut);
  const rotations = motionOf(take).rotations.map((track) => resampled(track!, 4));
  const half = turnedBy(take, cut) / 2;
  const [back, hips] = [
    Float64Array.of(0, -Math.sin(half), 0, Math.cos(half)),
    Float64Array.from(rotations[0].values),
  ];
  for (let at = 0; at < hips.length; at += 4) multiply(hips, at, back, 0, hips, at);
  rotations[0].values.set(hips);
  const { motion } = reduceMotion(NODES, { root, rotations }, CUT_TOLERANCE_M);
  const clip = clipOf(name, times.at(-1)!, motion);
  if (cut.hitS !== undefined) clip.hitSeconds = clipTime(cut, cut.hitS);
  if (cut.loop) clip.loop = true;
  return clip;
}

/** The same part of the take's points, in the cut clip's time and place. */
export function cutPoints(take: Clip, points: Points, cut: Cut): Points {
  const first = Math.max(
    0,
    points.times.findLastIndex((time) => time <= cut.fromS),
  );
  const end = points.times.findLastIndex((time) => time < cut.toS) + 2;
  const positions = points.positions.slice(3 * points.count * first, 3 * points.count * end);
  recentre(positions, take, cut);
  return { ...points, positions, times: points.times.slice(first, end).map((time) => clipTime(cut, time)) };
}

function recentre(places: Float32Array, take: Clip, cut: Cut): void {
  const [x, , z] = sampleTrack(take.hips, cut.fromS);
  const heading = turnedBy(take, cut);
  for (let at = 0; at < places.length; at += 3)
    [places[at], places[at + 2]] = unturned(places[at] - x, places[at + 2] - z, heading);
}
