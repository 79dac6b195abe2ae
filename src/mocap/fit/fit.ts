import { clipOf, poser, type Clip, type Points } from '../clip.ts';
import { apart, median, put, scaled, vectorAt, within } from '../numbers.ts';
import type { Parts } from '../recognise/parts.ts';
import { recognise, refusal } from '../recognise/recognise.ts';
import { NODES, type Vector } from '../skeleton.ts';
import { MOST_TAKE_SECONDS, type Take } from '../take.ts';
import { bodyOf, isSeen, turnHead, type Body } from './body.ts';
import { move, scaleOf, settle, uprightAxes, type Placing } from './calibrate.ts';
import { keepHandsClear } from './clearance.ts';
import { keysOf, reduced } from './keys.ts';
import { planted } from './plant.ts';
import { ARMS, LEGS } from './rig.ts';
import { sortSides } from './sides.ts';
import { solve } from './solve.ts';
import { steady } from './steady.ts';
import { targetsOf, TOES, type Figure } from './targets.ts';
import { dropRestFrame, dropWild, noiseOf } from './wild.ts';

export interface FitOptions {
  name?: string;
  /** The furthest that leaving keys out may move a joint. At 0, a clip keeps every step. */
  toleranceM?: number;
}

export interface FitReport {
  frames: number;
  seconds: number;
  meanErrorM: number;
  /** The furthest that leaving keys out moved a joint. */
  keyErrorM: number;
  keys: number;
  /** What was assumed or mended, as sentences. */
  notes: string[];
}

export interface Fit {
  clip: Clip;
  /** The actor's steadied joints at our bone lengths, in the order of `NODES`. One that was not seen is NaN. */
  targets: Points;
  /** The take's own points, sized and placed as the clip is. */
  source: Points;
  report: FitReport;
}

const MOST_NOISE_M = 0.1;
const POOR_FIT_M = 0.03;

/** The mean distance between a clip's joints and their targets. */
export function meanErrorOf(clip: Clip, { times, count, positions }: Points): number {
  const poseAt = poser(clip);
  let [sum, measured] = [0, 0];
  for (const [step, time] of times.entries()) {
    const pose = poseAt(time);
    for (let node = 0; node < count; node++) {
      const distance = apart(vectorAt(pose.positions, node), vectorAt(positions, step * count + node));
      if (Number.isNaN(distance)) continue;
      sum += distance;
      measured++;
    }
  }
  return sum / measured;
}

function targetPoints(figure: Figure, body: Body): Points {
  const count = NODES.length;
  const seen: Float32Array[] = [];
  for (const side of [0, 1]) {
    [seen[ARMS[side].middle], seen[ARMS[side].end]] = [body.elbow[side].weights, body.wrist[side].weights];
    [seen[LEGS[side].middle], seen[LEGS[side].end]] = [body.knee[side].weights, body.ankle[side].weights];
    seen[TOES[side]] = body.toe[side].weights;
  }
  const positions = new Float32Array(3 * count * figure.count).fill(NaN);
  for (let step = 0; step < figure.count; step++) {
    for (let node = 0; node < count; node++)
      if (seen[node]?.[step] !== 0) put(positions, step * count + node, figure.at(step, node));
  }
  return {
    times: body.times,
    count,
    positions,
    links: NODES.slice(1).map(({ parent }, i) => [parent, i + 1]),
  };
}

function sourcePoints(take: Take, { halves, head }: Parts, times: Float64Array, placing: Placing): Points {
  const positions = new Float32Array(take.positions.length).fill(NaN);
  for (let index = 0; index < positions.length / 3; index++) {
    if (take.confidence?.[index] !== 0) put(positions, index, placing(vectorAt(take.positions, index)));
  }
  const [left, right] = halves;
  const chains = [
    ...halves.map(({ wrist, elbow, shoulder, hip, knee, ankle, toe }) => [
      wrist,
      elbow,
      shoulder,
      hip,
      knee,
      ankle,
      toe,
    ]),
    [left.hip, right.hip],
    [left.shoulder, right.shoulder, head, left.shoulder],
  ];
  const pairs =
    take.parents?.map((parent, point) => [parent, point]) ??
    chains.flatMap((chain) => chain.map((point, i) => [chain[i - 1], point]));
  const links = pairs.filter((pair): pair is [number, number] => pair[0]! >= 0 && pair[1]! >= 0);
  return { times, count: take.names.length, positions, links };
}

/** Sorts out a take's sides, size, axes and wild points. `noise` is in metres, and 0 for a rig. */
function calibrated(take: Take, parts: Parts, notes: string[]) {
  const body = bodyOf(take, parts);
  const { swappedFrames, isMirrored } = sortSides(body, parts.areSidesKnown, !!take.rig);
  if (take.rig && parts.head !== undefined) turnHead(body, take, parts.head);
  const rough = scaleOf(body, false);
  const size: Placing = ([x, y, z]) => scaled([isMirrored ? -x : x, y, z], rough);
  move(body, size);
  const noise = take.rig
    ? 0
    : median(
        [...body.hip, ...body.shoulder, ...body.knee, ...body.elbow].map((trail) =>
          noiseOf(trail, body.times),
        ),
      );
  const { wildPoints, areLegsSeen } = take.rig ? { wildPoints: 0, areLegsSeen: true } : dropWild(body, noise);
  if (take.rig && dropRestFrame(body)) notes.push('The first frame is a rest pose, and is not played.');
  const [axes, scale] = [uprightAxes(body, take, parts, areLegsSeen), scaleOf(body, areLegsSeen, noise)];
  if (noise > MOST_NOISE_M || !Number.isFinite(scale + axes[0][0]))
    throw refusal(take, 'too few of its points can be believed');
  const stand: Placing = (point) => scaled(within(axes, point), scale);
  move(body, stand);

  if (isMirrored) notes.push("The file's axes are left-handed, which was undone.");
  if (swappedFrames > 0)
    notes.push(`Left and right were swapped in ${swappedFrames} of the frames, which was undone.`);
  if (wildPoints > 0) notes.push(`Wild points left out and bridged: ${wildPoints}.`);
  if (!areLegsSeen)
    notes.push('The camera did not see the legs, so the clip stands still. Step back to record them.');
  else if (!body.ankle.every(isSeen)) notes.push('The camera missed a leg, which hangs at rest.');
  if (!body.wrist.every(isSeen))
    notes.push('The camera did not see both arms, and one that it missed hangs at rest.');
  return { body, noise, areLegsSeen, placing: (point: Vector) => stand(size(point)) };
}

/** Fits our skeleton to a take. Throws an `InputError` if it is not of a person. */
export function fit(take: Take, { name = 'clip', toleranceM }: FitOptions = {}): Fit {
  const frames = take.times.length;
  if (!(take.times[frames - 1] - take.times[0] <= MOST_TAKE_SECONDS))
    throw refusal(take, `a take needs frames, and may last ${MOST_TAKE_SECONDS / 3600} hours`);
  const notes = [...(take.notes ?? [])];
  const parts = recognise(take);
  const { body: raw, noise, areLegsSeen, placing } = calibrated(take, parts, notes);
  const body = steady(raw, !!take.rig);
  const settling = settle(body, noise);
  const { figure, hinges } = targetsOf(body, noise, areLegsSeen);
  const goals = areLegsSeen ? planted(figure, body, noise) : figure.copy();
  keepHandsClear(goals);
  if (!goals.places.every(Number.isFinite)) throw refusal(take, "its points do not keep a person's shape");
  const { motion, error } = reduced(solve(goals, hinges, body.times), toleranceM);
  const clip = clipOf(name, body.times.at(-1)!, motion);
  const targets = targetPoints(figure, body);
  const meanErrorM = meanErrorOf(clip, targets);
  if (meanErrorM > POOR_FIT_M)
    notes.push('The fit is poor: these points move in ways that our skeleton cannot.');
  return {
    clip,
    targets,
    source: sourcePoints(take, parts, raw.times, (point) => settling(placing(point))),
    report: {
      frames,
      seconds: clip.seconds,
      meanErrorM,
      keyErrorM: error,
      keys: keysOf(motion),
      notes,
    },
  };
}
