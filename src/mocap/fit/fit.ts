import { clipOf, type Clip, type Points } from '../clip.ts';
import { add, median, put, scaled, vectorAt, within } from '../numbers.ts';
import type { Parts } from '../recognise/parts.ts';
import { recognise, refusal } from '../recognise/recognise.ts';
import type { Vector } from '../skeleton.ts';
import { MOST_TAKE_SECONDS, type Take } from '../take.ts';
import { bodyOf, isSeen, turnHead } from './body.ts';
import { move, scaleOf, settle, uprightAxes, type FramePlacing, type Placing } from './calibrate.ts';
import { keepHandsClear } from './clearance.ts';
import { adjustedPoints, errorOf } from './error.ts';
import { keysOf, reduced } from './keys.ts';
import { planted } from './plant.ts';
import { sortSides } from './sides.ts';
import { solve } from './solve.ts';
import { steady } from './steady.ts';
import { targetsOf } from './targets.ts';
import { travelOf } from './travel.ts';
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
  /** The share of the joints, over all frames, that were seen and so count in that mean. */
  measuredShare: number;
  /** The furthest that leaving keys out moved a joint. */
  keyErrorM: number;
  keys: number;
  /** What was assumed or mended, as sentences. */
  notes: string[];
}

export interface Fit {
  clip: Clip;
  /** The actor's joints as the take has them but at our bone lengths, in the order of `NODES`. Any other is NaN. */
  targets: Points;
  /** The take's own points, sized and placed as the clip is. */
  source: Points;
  report: FitReport;
}

const MOST_NOISE_M = 0.1;
const POOR_FIT_M = 0.03;

function sourcePoints(
  take: Take,
  { halves, head }: Parts,
  times: Float64Array,
  placing: FramePlacing,
): Points {
  const positions = new Float32Array(take.positions.length).fill(NaN);
  for (let index = 0; index < positions.length / 3; index++) {
    if (take.confidence?.[index] !== 0)
      put(positions, index, placing(vectorAt(take.positions, index), Math.floor(index / take.names.length)));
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
  const [axes, scale] = [
    uprightAxes(body, take, parts, areLegsSeen, noise),
    scaleOf(body, areLegsSeen, noise),
  ];
  if (noise > MOST_NOISE_M || !Number.isFinite(scale + axes[0][0]))
    throw refusal(take, 'too few of its points can be believed');
  const stand: Placing = (point) => scaled(within(axes, point), scale);
  move(body, stand);
  const travel = areLegsSeen && !take.rig ? travelOf(body, noise) : undefined;
  const carry: FramePlacing = (point, frame) => (travel ? add(point, travel(frame)) : point);
  if (travel) {
    move(body, carry);
    notes.push(
      'The points are given from the hips, so the figure is carried by its lower foot, and cannot jump.',
    );
  }

  if (isMirrored) notes.push("The file's axes are left-handed, which was undone.");
  if (swappedFrames > 0)
    notes.push(`Left and right were swapped in ${swappedFrames} of the frames, which was undone.`);
  if (wildPoints > 0) notes.push(`Wild points left out and bridged: ${wildPoints}.`);
  if (!areLegsSeen)
    notes.push('The camera did not see the legs, so the clip stands still. Step back to record them.');
  else if (!body.ankle.every(isSeen)) notes.push('The camera missed a leg, which hangs at rest.');
  if (!body.wrist.every(isSeen))
    notes.push('The camera did not see both arms, and one that it missed hangs at rest.');
  return {
    body,
    noise,
    areLegsSeen,
    placing: (point: Vector, frame: number) => carry(stand(size(point)), frame),
  };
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
  keepHandsClear(goals, body);
  if (!goals.places.every(Number.isFinite)) throw refusal(take, "its points do not keep a person's shape");
  const { motion, error } = reduced(solve(goals, hinges, body.times), toleranceM);
  const clip = clipOf(name, body.times.at(-1)!, motion);
  const targets = adjustedPoints(raw, settling, body, figure);
  const measured = errorOf(clip, targets);
  const isPoor = measured.meanErrorM > POOR_FIT_M + 3 * noise;
  if (isPoor && parts.isGuess)
    throw refusal(take, 'these points do not move as a humanoid does, or columns are missing');
  if (parts.isGuess)
    notes.push(
      "The points have no names and are in no camera's order, so the body was guessed. Are any columns missing?",
    );
  if (isPoor) notes.push('The fit is poor: these points move in ways that our skeleton cannot.');
  return {
    clip,
    targets,
    source: sourcePoints(take, parts, raw.times, (point, frame) => settling(placing(point, frame))),
    report: {
      frames,
      seconds: clip.seconds,
      ...measured,
      keyErrorM: error,
      keys: keysOf(motion),
      notes,
    },
  };
}
