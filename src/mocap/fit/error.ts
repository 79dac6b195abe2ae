/** How far a clip is from the take's own points. Nothing here is smoothed or made rigid, so all that the fit changes counts. */
import { poser, type Clip, type Points } from '../clip.ts';
import { add, apart, minus, mix, put, size, spread, towards, vectorAt } from '../numbers.ts';
import { ARM_X, HEIGHTS, LEG_X, NODE, NODES, type Vector } from '../skeleton.ts';
import { at, middleAt, type Body, type Paired } from './body.ts';
import type { Placing } from './calibrate.ts';
import { ARMS, LEGS } from './rig.ts';
import { placeOn } from './smooth.ts';
import type { Figure } from './targets.ts';

const LIMBS = [
  { parts: ['hip', 'knee', 'ankle'], limbs: LEGS, half: LEG_X },
  { parts: ['shoulder', 'elbow', 'wrist'], limbs: ARMS, half: ARM_X },
] as const;
/** The joints that every actor shares with our skeleton. */
const MEASURED_JOINTS = 12;

/**
 * The actor's joints in the take's frames, with each bone at our length. `settling` puts `raw` where the steadied
 * `body` is. A joint that was lost or wild is NaN, and those beyond it hang from its steadied place.
 */
export function adjustedPoints(raw: Body, settling: Placing, body: Body, figure: Figure): Points {
  // Legs of our length put the hips above or below the actor's.
  const shifts = new Float32Array(3 * figure.count);
  for (let step = 0; step < figure.count; step++)
    put(shifts, step, minus(figure.at(step, NODE.hips), middleAt(body.hip, step)));
  const frames = spread(raw.times.length, Math.round(1.5 * figure.count));
  const count = NODES.length;
  const positions = new Float32Array(3 * count * frames.length).fill(NaN);
  for (const [row, frame] of frames.entries()) {
    const step = raw.times[frame] / body.times[1] || 0;
    const pairOf = (part: Paired) =>
      raw[part].map((trail, side) =>
        trail.weights[frame] > 0 ? settling(at(trail, frame)) : placeOn(body[part][side].places, step),
      );
    let [base, own]: (Vector | undefined)[] = [];
    for (const { parts, limbs, half } of LIMBS) {
      const pairs = parts.map(pairOf);
      const centre = mix(pairs[0][0], pairs[0][1]);
      base = base
        ? add(base, towards(own!, centre), HEIGHTS.shoulder - HEIGHTS.hip)
        : add(centre, placeOn(shifts, step));
      own = centre;
      for (const [side, { start, middle, end }] of limbs.entries()) {
        let place = base;
        for (const [i, node] of [start, middle, end].entries()) {
          const from = i === 0 ? centre : pairs[i - 1][side];
          place = add(place, towards(from, pairs[i][side]), i === 0 ? half : size(NODES[node].offset));
          if (raw[parts[i]][side].weights[frame] > 0) put(positions, row * count + node, place);
        }
      }
    }
  }
  return { times: Float64Array.from(frames, (frame) => raw.times[frame]), count, positions, links: [] };
}

/** The mean distance between a clip's joints and their targets, and the share of the joints that had one. */
export function errorOf(clip: Clip, { times, count, positions }: Points) {
  const poseAt = poser(clip);
  let [sum, measured] = [0, 0];
  for (const [row, time] of times.entries()) {
    const pose = poseAt(time);
    for (let node = 0; node < count; node++) {
      const index = row * count + node;
      if (Number.isNaN(positions[3 * index])) continue;
      sum += apart(vectorAt(pose.positions, node), vectorAt(positions, index));
      measured++;
    }
  }
  return { meanErrorM: sum / measured, measuredShare: measured / (MEASURED_JOINTS * times.length) };
}
