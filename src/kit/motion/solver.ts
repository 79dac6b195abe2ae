import { refuseType, requireNotNegative, requireWhole } from '../sim/arguments.ts';
import { Ball, Hinge } from './limits.ts';
import { Pose } from './pose.ts';
import { about, arc, dot, multiply, rotate, setUnit, triple } from './quaternions.ts';
import type { Joint } from './skeleton.ts';

export interface SolverOptions {
  /** How much each joint's target counts. A joint with 0 has none. All count 1 by default. */
  weights?: readonly number[];
  /** The mean distance at which to stop. */
  tolerance?: number;
  /** The most passes over the skeleton in one solve. */
  passes?: number;
}

/** Places in `v`, the vectors being worked on. All are in the frame of the parent of the joint that turns. */
const [HAVE, WANT, AXIS, UPPER, LOWER, POLE] = [0, 3, 6, 9, 12, 15];
const v = new Float64Array(18);
const turn = new Float64Array(4);
/** A pass that leaves more than this share of the error is the last. */
const STALLED = 0.99;

/**
 * Inverse kinematics for any tree of joints. A pass goes from the root outwards, and turns each joint to suit
 * the nearest targets beyond it. A limb, which is a ball and then a hinge, is solved in closed form.
 */
export class PoseSolver extends Pose {
  private readonly weights: Float64Array;
  private readonly tolerance: number;
  private readonly passes: number;
  private readonly hinges: (Hinge | undefined)[];
  private readonly balls: (Ball | undefined)[];
  /** For each joint, the nearest joints beyond it that have targets. */
  private readonly handles: number[][];
  /** For a joint that starts a limb, the limb's end. */
  private readonly limbEnds: Int32Array;
  private readonly targets: Float64Array;

  constructor(joints: readonly Joint[], { weights, tolerance = 1e-4, passes = 30 }: SolverOptions = {}) {
    super(joints);
    if (weights && weights.length !== joints.length)
      refuseType('weights', 'a number for each joint', weights);
    weights?.forEach((weight, i) => requireNotNegative(`weights[${i}]`, weight));
    requireNotNegative('tolerance', tolerance);
    requireWhole('passes', passes, 1, 10_000);
    this.weights = Float64Array.from(weights ?? joints.map(() => 1));
    this.tolerance = tolerance;
    this.passes = passes;
    this.targets = new Float64Array(3 * joints.length);
    this.hinges = joints.map(({ limit }) => (limit && 'hinge' in limit ? new Hinge(limit) : undefined));
    this.balls = joints.map(({ limit }) => (limit && 'bone' in limit ? new Ball(limit) : undefined));
    this.handles = joints.map(() => []);
    for (let joint = joints.length - 1; joint > 0; joint--) {
      this.handles[this.parents[joint]].push(...(this.weights[joint] ? [joint] : this.handles[joint]));
    }
    this.limbEnds = new Int32Array(joints.length).fill(-1);
    for (let middle = 1; middle < joints.length; middle++) {
      const [start, ends] = [this.parents[middle], this.handles[middle]];
      const isLimb = this.hinges[middle] && !this.hinges[start] && this.handles[start].length === 1;
      if (!isLimb || ends.length !== 1 || this.parents[ends[0]] !== middle) continue;
      this.limbEnds[start] = ends[0];
      this.handles[middle] = [];
    }
    for (const [joint, hinge] of this.hinges.entries()) hinge?.set(this.rotations, 4 * joint, 0, 1);
    for (const [joint, ball] of this.balls.entries()) ball?.clamp(this.rotations, 4 * joint);
    this.update();
  }

  /** Moves on from the present pose towards x, y, z for each joint, and gives the mean distance that is left. */
  solve(targets: ArrayLike<number>): number {
    const { weights, positions, targets: own } = this;
    if (targets?.length !== own.length) refuseType('targets', 'x, y and z for each joint', targets);
    for (let i = 0; i < own.length; i++) {
      own[i] = weights[(i / 3) | 0] ? targets[i] : 0;
      if (!Number.isFinite(own[i])) throw new RangeError(`targets[${i}] must be a finite number.`);
    }
    if (weights[0]) for (let i = 0; i < 3; i++) positions[i] = own[i];
    let error = Infinity;
    for (let pass = 0; pass < this.passes; pass++) {
      const before = error;
      error = this.pass();
      if (error <= this.tolerance || error > STALLED * before) break;
    }
    return error;
  }

  private pass(): number {
    const { weights, positions, targets, handles } = this;
    let sum = 0;
    let total = 0;
    for (let joint = 0; joint < weights.length; joint++) {
      this.place(joint);
      if (handles[joint].length > 0) {
        if (this.limbEnds[joint] >= 0) this.reach(joint, this.limbEnds[joint]);
        else if (this.hinges[joint]) this.bend(joint, this.hinges[joint]!);
        else if (handles[joint].length === 1) this.point(joint, handles[joint][0]);
        else for (let step = 0; step < 4 && this.balance(joint) > 1e-4; step++);
        this.balls[joint]?.clamp(this.rotations, 4 * joint);
        this.place(joint);
      }
      for (let i = 0; i < 3; i++) v[i] = positions[3 * joint + i] - targets[3 * joint + i];
      sum += weights[joint] * Math.sqrt(dot(v, 0, v, 0));
      total += weights[joint];
    }
    return total && sum / total;
  }

  /** Writes the way from a joint to another's target. */
  private wanted(at: number, joint: number, other: number): void {
    for (let i = 0; i < 3; i++) v[at + i] = this.targets[3 * other + i] - this.positions[3 * joint + i];
    if (joint > 0) rotate(v, at, this.orientations, 4 * this.parents[joint], v, at, -1);
  }

  /** Writes the way from a joint to one beyond it, as it would be if the first were not turned. */
  private unturned(at: number, joint: number, other: number): void {
    const { offsets, parents } = this;
    for (let i = 0; i < 3; i++) v[at + i] = offsets[3 * other + i];
    for (let inner = parents[other]; inner !== joint; inner = parents[inner]) {
      rotate(v, at, this.rotations, 4 * inner, v, at);
      for (let i = 0; i < 3; i++) v[at + i] += offsets[3 * inner + i];
    }
  }

  private apply(joint: number): void {
    multiply(turn, 0, turn, 0, this.rotations, 4 * joint);
    setUnit(this.rotations, 4 * joint, turn[0], turn[1], turn[2], turn[3]);
  }

  private point(joint: number, handle: number): void {
    this.wanted(WANT, joint, handle);
    this.unturned(HAVE, joint, handle);
    rotate(v, HAVE, this.rotations, 4 * joint, v, HAVE);
    arc(turn, v, HAVE, WANT);
    this.apply(joint);
  }

  private bend(joint: number, hinge: Hinge): void {
    v.set(hinge.axis, AXIS);
    let sine = 0;
    let cosine = 0;
    for (const handle of this.handles[joint]) {
      this.wanted(WANT, joint, handle);
      this.unturned(HAVE, joint, handle);
      sine += this.weights[handle] * triple(v, AXIS, HAVE, WANT);
      cosine += this.weights[handle] * across(HAVE, WANT);
    }
    hinge.set(this.rotations, 4 * joint, sine, cosine);
  }

  /** A Gauss-Newton step of the turn that best suits several targets. Gives the square of its angle. */
  private balance(joint: number): number {
    // prettier-ignore
    let xx = 0, yy = 0, zz = 0, xy = 0, xz = 0, yz = 0, tx = 0, ty = 0, tz = 0;
    for (const handle of this.handles[joint]) {
      this.wanted(WANT, joint, handle);
      this.unturned(HAVE, joint, handle);
      rotate(v, HAVE, this.rotations, 4 * joint, v, HAVE);
      const weight = this.weights[handle];
      // prettier-ignore
      const x = v[HAVE], y = v[HAVE + 1], z = v[HAVE + 2];
      tx += weight * (y * v[WANT + 2] - z * v[WANT + 1]);
      ty += weight * (z * v[WANT] - x * v[WANT + 2]);
      tz += weight * (x * v[WANT + 1] - y * v[WANT]);
      // A target far out of reach would otherwise make the step overshoot.
      const mass = weight * Math.sqrt(Math.max(1, dot(v, WANT, v, WANT) / (x * x + y * y + z * z + 1e-30)));
      xx += mass * (y * y + z * z);
      yy += mass * (x * x + z * z);
      zz += mass * (x * x + y * y);
      xy -= mass * x * y;
      xz -= mass * x * z;
      yz -= mass * y * z;
    }
    const damping = 1e-4 * (xx + yy + zz) + 1e-30;
    xx += damping;
    yy += damping;
    zz += damping;
    // prettier-ignore
    const a = yy * zz - yz * yz, b = xz * yz - xy * zz, c = xy * yz - xz * yy, d = xy * xz - xx * yz;
    const y = b * tx + (xx * zz - xz * xz) * ty + d * tz;
    const z = c * tx + d * ty + (xx * yy - xy * xy) * tz;
    setUnit(turn, 0, a * tx + b * ty + c * tz, y, z, 2 * (xx * a + xy * b + xz * c));
    const size = 4 * dot(turn, 0, turn, 0);
    this.apply(joint);
    return size;
  }

  /** Bends a limb to its end's distance, points it there, and swivels its middle towards that one's target. */
  private reach(joint: number, end: number): void {
    const middle = this.parents[end];
    const hinge = this.hinges[middle]!;
    for (let i = 0; i < 3; i++) {
      v[AXIS + i] = hinge.axis[i];
      v[UPPER + i] = this.offsets[3 * middle + i];
      v[LOWER + i] = this.offsets[3 * end + i];
    }
    this.wanted(WANT, joint, end);
    // The law of cosines, as a cos(angle) + b sin(angle) = c. It has two answers.
    const a = across(UPPER, LOWER);
    const b = triple(v, UPPER, AXIS, LOWER);
    const squares = dot(v, WANT, v, WANT) - dot(v, UPPER, v, UPPER) - dot(v, LOWER, v, LOWER);
    const c = squares / 2 - dot(v, UPPER, v, LOWER) + a;
    const side = hinge.ease(a, -b) >= 0 ? 1 : -1;
    const rest = side * Math.sqrt(Math.max(0, a * a + b * b - c * c));
    hinge.set(this.rotations, 4 * middle, b * c + a * rest, a * c - b * rest);
    this.point(joint, end);
    if (!this.weights[middle]) return;

    // A straight limb's middle is off to no side, so it is nudged the way that it would bend.
    for (let i = 0; i < 3; i++) {
      const j = (i + 1) % 3;
      const k = (i + 2) % 3;
      v[POLE + i] = v[UPPER + i] + 1e-4 * side * (v[UPPER + j] * v[AXIS + k] - v[UPPER + k] * v[AXIS + j]);
    }
    rotate(v, POLE, this.rotations, 4 * joint, v, POLE);
    const distance = Math.sqrt(dot(v, WANT, v, WANT)) + 1e-30;
    for (let i = 0; i < 3; i++) v[AXIS + i] = v[WANT + i] / distance;
    this.wanted(WANT, joint, middle);
    about(turn, 0, v, AXIS, triple(v, AXIS, POLE, WANT), across(POLE, WANT));
    this.apply(joint);
  }
}

/** The dot product of the parts of two vectors that lie across the axis. */
function across(a: number, b: number): number {
  return dot(v, a, v, b) - dot(v, a, v, AXIS) * dot(v, b, v, AXIS);
}
