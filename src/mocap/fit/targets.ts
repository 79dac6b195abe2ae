/** Where our joints should be: the directions of the actor's bones, at the lengths of ours. */
import {
  across,
  add,
  axesOf,
  carried,
  cross,
  dot,
  median,
  minus,
  outOf,
  put,
  scaled,
  size,
  towards,
  turned,
  unit,
  vectorAt,
  within,
  type Axes,
} from '../numbers.ts';
import { HEIGHTS, NODE, NODES, type Vector } from '../skeleton.ts';
import { at, isSeen, middleAt, type Body, type Trail } from './body.ts';
import { ANKLE_MARKS, ARMS, EAR_MARK, LEGS, MARK_M, RIG, type Limb } from './rig.ts';
import { smoothed } from './smooth.ts';
import { series, trunkOf, type Series } from './trunk.ts';

/** A place for each joint of the rig at each step. */
export class Figure {
  readonly places: Float32Array;

  constructor(readonly count: number) {
    this.places = new Float32Array(3 * RIG.length * count);
  }

  at(step: number, joint: number): Vector {
    return vectorAt(this.places, step * RIG.length + joint);
  }

  put(step: number, joint: number, place: Vector): void {
    put(this.places, step * RIG.length + joint, place);
  }

  lift(step: number, joint: number, by: number): void {
    this.places[3 * (step * RIG.length + joint) + 1] += by;
  }

  copy(): Figure {
    const copy = new Figure(this.count);
    copy.places.set(this.places);
    return copy;
  }

  /** Puts a joint where its parent has it, when that is turned to `axes`. */
  hang(step: number, joint: number, axes: Axes): void {
    const { parent, offset } = RIG[joint];
    this.put(step, joint, add(this.at(step, parent), outOf(axes, offset as Vector)));
  }

  /** How the hips or the chest are turned, from the joints that they carry. */
  axes(step: number, bone: number): Axes {
    const [top, left, right] =
      bone === NODE.hips
        ? [NODE.chest, NODE.leftThigh, NODE.rightThigh]
        : [NODE.head, NODE.leftArm, NODE.rightArm];
    return axesOf(
      towards(this.at(step, bone), this.at(step, top)),
      minus(this.at(step, right), this.at(step, left)),
    );
  }
}

export interface Targets {
  figure: Figure;
  /** The axis that each elbow or knee bends about, by its joint. */
  hinges: Map<number, Series>;
}

export const TOES = [NODE.leftToe, NODE.rightToe];
const UP: Vector = [0, 1, 0];
const clamp = (value: number, most: number) => Math.max(-most, Math.min(most, value));

/**
 * A straight limb does not show how it is twisted, and noise would spin it. So its twist is trusted as far as
 * it is bent, and otherwise eases to what is natural for the way that it points.
 */
function hingeOf(figure: Figure, { start, middle, end, bone, fold, twist }: Limb, noise: number): Series {
  const { count } = figure;
  const upperAt = (step: number) => towards(figure.at(step, start), figure.at(step, middle));
  const naturalAt = series(count, (step) => {
    const axes = figure.axes(step, NODES[start].parent);
    return outOf(axes, carried(fold, bone, within(axes, upperAt(step))));
  });
  const [angles, weights] = [new Float32Array(count), new Float32Array(count)];
  const doubt = 0.1 + 8 * noise;
  for (let step = 0; step < count; step++) {
    const [upper, natural] = [upperAt(step), naturalAt(step)];
    const folded = across(towards(figure.at(step, middle), figure.at(step, end)), upper);
    const angle = Math.atan2(dot(cross(natural, folded), upper), dot(natural, folded));
    // Well past its limit, a limb is more likely bent a little backwards than twisted right round.
    const belief = Math.max(0, Math.min(1, 1 + (twist - Math.abs(angle)) / 0.6));
    const trust = ((belief * size(folded)) / doubt) ** 4;
    weights[step] = Math.min(trust, 30) + 0.3;
    angles[step] = (clamp(angle, twist) * trust) / (trust + 1);
  }
  const steadied = smoothed(angles, 1, noise ? 12 : 3, weights);
  return series(count, (step) =>
    turned(cross(upperAt(step), naturalAt(step)), upperAt(step), steadied[step]),
  );
}

/** Turns a foot as the actor's is turned from their shin. Theirs slopes down to its toe even when it is flat. */
function placeFoot({ figure, hinges }: Targets, body: Body, side: number, noise: number): void {
  const { middle, end } = LEGS[side];
  const [ankle, toe] = [body.ankle[side], body.toe[side]];
  const footAt = (step: number) => towards(at(ankle, step), at(toe, step));
  const flats = [...body.times.keys()].filter((step) => at(ankle, step)[1] < HEIGHTS.ankle + 0.02);
  const slope = flats.length > 0 ? median(flats.map((step) => Math.asin(-footAt(step)[1]))) : 0.45;
  const shinAt = (step: number) =>
    axesOf(towards(figure.at(step, end), figure.at(step, middle)), scaled(hinges.get(middle)!(step), -1));
  const turns = series(
    figure.count,
    (step) => {
      if (!isSeen(toe)) return [0, 0, 0];
      const [x, y, z] = within(shinAt(step), footAt(step));
      return [
        clamp(Math.atan2(y, -z) + slope, 0.9),
        clamp(-Math.asin(x) / Math.max(0.7, Math.cos(slope)), 0.6),
        0,
      ];
    },
    noise && 5 + 1e5 * noise ** 2,
  );
  for (let step = 0; step < figure.count; step++) {
    const [shin, [pitch, yaw]] = [shinAt(step), turns(step)];
    const [right, up] = ([[1, 0, 0], UP] as Vector[]).map((axis) =>
      outOf(shin, turned(turned(axis, UP, yaw), [1, 0, 0], pitch)),
    );
    for (const joint of [TOES[side], ANKLE_MARKS[side]]) figure.hang(step, joint, axesOf(up, right));
  }
}

/** With no legs to go by, the actor stands: the hips sway a little over feet that turn only when they must. */
function standing(body: Body, hipsAt: (step: number) => Axes) {
  const count = body.times.length;
  const drift = series(count, (step) => middleAt(body.hip, step), 3e5);
  const sway = series(count, (step) => minus(middleAt(body.hip, step), drift(step)), 200);
  let facing = 0;
  const slack = (step: number): Vector => {
    const [x, , z] = hipsAt(step)[0];
    const off = Math.atan2(Math.sin(Math.atan2(-z, x) - facing), Math.cos(Math.atan2(-z, x) - facing));
    facing += off - clamp(off, 0.9);
    return [Math.cos(facing), 0, -Math.sin(facing)];
  };
  const right = series(count, slack, 200);
  return {
    hipsAt: (step: number): Vector => [
      0.04 * Math.tanh(sway(step)[0] / 0.08),
      HEIGHTS.hip - 0.005,
      0.04 * Math.tanh(sway(step)[2] / 0.08),
    ],
    stanceAt: (step: number) => axesOf(UP, right(step)),
  };
}

/** Legs of our lengths end above or below the actor's, so the figure moves until its lower foot is as high as theirs. */
function standOnFeet(figure: Figure, body: Body, noise: number): void {
  const gaps = Float32Array.from(body.times, (_, step) => {
    const heights = body.ankle.map((ankle) => at(ankle, step)[1]);
    const [left, right] = LEGS.map(({ end }, side) => heights[side] - figure.at(step, end)[1]);
    return left + (right - left) * (0.5 + 0.5 * Math.tanh((heights[0] - heights[1]) / 0.05));
  });
  for (const [step, gap] of smoothed(gaps, 1, noise ? 30 : 1).entries()) {
    for (const joint of RIG.keys()) figure.lift(step, joint, gap);
  }
}

export function targetsOf(body: Body, noise: number, areLegsSeen: boolean): Targets {
  const figure = new Figure(body.times.length);
  const trunkAt = trunkOf(body, noise);
  const stand = areLegsSeen ? undefined : standing(body, (step) => trunkAt(step).hips);
  const copy = (step: number, joint: number, from: Trail, to: Trail) => {
    const { parent, offset } = NODES[joint];
    figure.put(
      step,
      joint,
      add(figure.at(step, parent), towards(at(from, step), at(to, step)), size(offset)),
    );
  };
  for (let step = 0; step < figure.count; step++) {
    const { hips, chest, head } = trunkAt(step);
    figure.put(step, NODE.hips, stand?.hipsAt(step) ?? middleAt(body.hip, step));
    for (const joint of [NODE.chest, NODE.leftThigh, NODE.rightThigh]) figure.hang(step, joint, hips);
    for (const joint of [NODE.head, NODE.leftArm, NODE.rightArm]) figure.hang(step, joint, chest);
    for (const joint of [NODE.crown, EAR_MARK]) figure.hang(step, joint, head);
    for (const side of [0, 1]) {
      copy(step, ARMS[side].middle, body.shoulder[side], body.elbow[side]);
      copy(step, ARMS[side].end, body.elbow[side], body.wrist[side]);
      const { start, middle, end } = LEGS[side];
      if (stand) {
        const [stance, sign] = [stand.stanceAt(step), 2 * side - 1];
        const ankle = outOf(stance, [0.12 * sign, HEIGHTS.ankle, 0]);
        figure.put(step, end, ankle);
        figure.put(step, middle, add(scaled(add(ankle, figure.at(step, start)), 0.5), stance[2], -0.04));
        const foot = axesOf(UP, turned(stance[0], UP, -0.12 * sign));
        for (const joint of [TOES[side], ANKLE_MARKS[side]]) figure.hang(step, joint, foot);
      } else {
        copy(step, middle, body.hip[side], body.knee[side]);
        copy(step, end, body.knee[side], body.ankle[side]);
      }
    }
  }
  if (areLegsSeen) standOnFeet(figure, body, noise);
  const targets = {
    figure,
    hinges: new Map([...ARMS, ...LEGS].map((limb) => [limb.middle, hingeOf(figure, limb, noise)])),
  };
  if (areLegsSeen) for (const side of [0, 1]) placeFoot(targets, body, side, noise);
  return targets;
}

/** How a foot is turned, from its toe and its mark. */
export function footAxes(figure: Figure, step: number, side: number): Axes {
  const ankle = figure.at(step, LEGS[side].end);
  const right = scaled(minus(figure.at(step, ANKLE_MARKS[side]), ankle), 1 / MARK_M);
  const [, drop, ahead] = NODES[TOES[side]].offset;
  return axesOf(
    unit(turned(minus(figure.at(step, TOES[side]), ankle), right, Math.atan2(-ahead, drop))),
    right,
  );
}
