/** Holds each foot where it lands for as long as the actor's rests, and lets the hips down or up to suit. */
import {
  add,
  apart,
  axesOf,
  minus,
  mix,
  outOf,
  put,
  scaled,
  size,
  unit,
  vectorAt,
  type Axes,
} from '../numbers.ts';
import { HEIGHTS, NODES, type Vector } from '../skeleton.ts';
import { at, isSeen, type Body } from './body.ts';
import { ANKLE_MARKS, LEGS, RIG } from './rig.ts';
import { smoothed } from './smooth.ts';
import { stillsOf, type Still } from './stills.ts';
import { footAxes, TOES, type Figure } from './targets.ts';

const UP: Vector = [0, 1, 0];
const LEG_M = HEIGHTS.hip - HEIGHTS.ankle;
const SOLE_M = 0.006;
const RELEASE_SECONDS = 0.25;
/** A foot that rests this near the floor is on it. A higher one must rest for longer than a jump's top does. */
const ON_FLOOR_M = 0.05;
const RAISED_SECONDS = 0.3;

const stepsOf = ({ from, to }: Still) => Array.from({ length: to - from }, (_, i) => from + i);
const meanOf = (vectors: Vector[]) =>
  scaled(
    vectors.reduce((sum, each) => add(sum, each)),
    1 / vectors.length,
  );

/** Fills the steps that have no correction with those on either side, dying away. */
function easeOut(corrections: Float32Array, release: number): void {
  const count = corrections.length / 3;
  for (let before = -1, after = 0; after <= count; after++) {
    if (after < count && Number.isNaN(corrections[3 * after])) continue;
    const span = before < 0 || after === count ? release : Math.min(release, after - before);
    for (let step = before + 1; step < after; step++) {
      let sum: Vector = [0, 0, 0];
      for (const end of [before, after]) {
        const left = Math.max(0, 1 - Math.abs(step - end) / span);
        if (end >= 0 && end < count) sum = add(sum, vectorAt(corrections, end), left * left * (3 - 2 * left));
      }
      put(corrections, step, sum);
    }
    before = after;
  }
}

/** Pins a foot by its ball, so that the heel may rise. Gives whether it is pinned at each step. */
function pinFoot(goals: Figure, body: Body, side: number, noise: number): Uint8Array {
  const { count } = goals;
  const [step, ankle, toe] = [body.times[1], LEGS[side].end, TOES[side]];
  const bearsWeight = (height: number) => (still: Still) =>
    still.place[1] < height + ON_FLOOR_M + noise ||
    ((still.to - still.from) * step > RAISED_SECONDS &&
      stepsOf(still).some((i) => at(body.ankle[side], i)[1] < at(body.ankle[1 - side], i)[1] + ON_FLOOR_M));
  const rests = stillsOf(body.ankle[side], step, noise).filter(bearsWeight(HEIGHTS.ankle));
  const tiptoes = isSeen(body.toe[side])
    ? stillsOf(body.toe[side], step, noise).filter(bearsWeight(0.04))
    : [];

  const [rights, ups, shifts, pins] = [0, 1, 2, 3].map(() => new Float32Array(3 * count).fill(NaN));
  const grounded = (place: Vector): Vector => [place[0], place[1] < ON_FLOOR_M ? 0 : place[1], place[2]];
  for (const rest of rests) {
    const steps = stepsOf(rest);
    const axes = steps.map((i) => footAxes(goals, i, side));
    const up = unit(meanOf(axes.map((each) => each[1])));
    const isFlat = up[1] > 0.93 || (up[1] > 0.6 && rest.place[1] < HEIGHTS.ankle + 0.02);
    const held = axesOf(isFlat ? UP : up, meanOf(axes.map((each) => each[0])));
    const pin = grounded(add(meanOf(steps.map((i) => goals.at(i, ankle))), outOf(held, NODES[toe].offset)));
    for (const [k, i] of steps.entries()) {
      put(rights, i, minus(held[0], axes[k][0]));
      put(ups, i, minus(held[1], axes[k][1]));
      put(pins, i, pin);
    }
  }
  for (const corrections of [rights, ups]) easeOut(corrections, 0.15 / step);
  const axesAt = (i: number): Axes => {
    const [right, up] = footAxes(goals, i, side);
    return axesOf(unit(add(up, vectorAt(ups, i))), add(right, vectorAt(rights, i)));
  };
  const ballAt = (i: number) => add(goals.at(i, ankle), outOf(axesAt(i), NODES[toe].offset));
  const isFree = (i: number) => Number.isNaN(pins[3 * i] ?? NaN);
  for (const { from: first, to: last } of tiptoes) {
    for (let from = first, to = first; from < last; from = ++to) {
      while (to < last && isFree(to)) to++;
      if (to === from) continue;
      const steps = stepsOf({ from, to } as Still);
      const ends = [from - 1, to].filter((i) => !isFree(i)).map((i) => vectorAt(pins, i));
      const [start = grounded(meanOf(steps.map(ballAt))), end = start] = ends;
      // A pin of its own keeps clear of the next, which the foot needs a moment to get to.
      const isCrowded = [from - 2, from - 3, to + 1, to + 2].some((i) => !isFree(i));
      if (ends.length > 0 || !isCrowded)
        for (const i of steps) put(pins, i, mix(start, end, (i - from + 1) / (to - from + 1)));
    }
  }

  for (let i = 0; i < count; i++) if (!isFree(i)) put(shifts, i, minus(vectorAt(pins, i), ballAt(i)));
  easeOut(shifts, RELEASE_SECONDS / step);
  for (let i = 0; i < count; i++) {
    const axes = axesAt(i);
    const place = add(goals.at(i, ankle), vectorAt(shifts, i));
    // Neither the ball nor the heel goes through the floor.
    place[1] = Math.max(place[1], -outOf(axes, NODES[toe].offset)[1], HEIGHTS.ankle * axes[1][1]);
    goals.put(i, ankle, place);
    for (const joint of [toe, ANKLE_MARKS[side]]) goals.hang(i, joint, axes);
  }
  return Uint8Array.from(body.times, (_, i) => Number(!isFree(i)));
}

/** The targets with their feet planted. */
export function planted(targets: Figure, body: Body, noise: number): Figure {
  const { count } = targets;
  const goals = targets.copy();
  const pinned = count > 1 ? [0, 1].map((side) => pinFoot(goals, body, side, noise)) : [];

  /** How far the hips may rise before a planted leg is longer than `reachOf` it. */
  const room = (step: number, reachOf: (side: number) => number) =>
    Math.min(
      ...pinned.map((pins, side) => {
        const [x, y, z] = minus(goals.at(step, LEGS[side].start), goals.at(step, LEGS[side].end));
        return pins[step] && y > 0.5 * size([x, y, z])
          ? Math.sqrt(Math.max(0, reachOf(side) ** 2 - x * x - z * z)) - y
          : Infinity;
      }),
    );
  const ownReach = (step: number) => (side: number) =>
    apart(targets.at(step, LEGS[side].start), targets.at(step, LEGS[side].end));
  const wanted = new Float32Array(count).map((_, step) => room(step, ownReach(step)));
  const weights = wanted.map((rise) => (rise === Infinity ? 0.02 : 1));
  const rises = smoothed(
    wanted.map((rise) => (rise === Infinity ? 0 : rise)),
    1,
    3,
    weights,
  );
  const legJoints = [...LEGS.map(({ end }) => end), ...TOES, ...ANKLE_MARKS];
  const carriedJoints = [...RIG.keys()].filter((joint) => !legJoints.includes(joint));
  for (let step = 0; step < count; step++) {
    const rise = Math.min(
      rises[step],
      room(step, () => LEG_M + SOLE_M),
    );
    for (const joint of carriedJoints) goals.lift(step, joint, rise);
    // A straight knee jumps forwards by centimetres when its leg is a few millimetres short, so the sole gives instead.
    for (const [side, { start, end }] of LEGS.entries()) {
      const reach = ownReach(step)(side);
      const short = reach - apart(goals.at(step, start), goals.at(step, end));
      const give = SOLE_M * Math.tanh(short / SOLE_M) * Math.max(0, 1 - (LEG_M - reach) / 0.04);
      for (const joint of [end, TOES[side], ANKLE_MARKS[side]]) goals.lift(step, joint, -give);
    }
  }
  return goals;
}
