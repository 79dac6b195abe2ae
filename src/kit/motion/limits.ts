import { cos, sin } from '../sim/exact-math.ts';
import { about, dot, multiply, setUnit } from './quaternions.ts';
import type { BallLimit, HingeLimit } from './skeleton.ts';

function unit(values: readonly number[]): Float64Array {
  const size = Math.sqrt(values.reduce((sum, value) => sum + value * value, 0));
  return Float64Array.from(values, (value) => value / size);
}

/** Angles are kept as sines and cosines, so that a solve needs no trigonometry. */
export class Hinge {
  readonly axis: Float64Array;
  private readonly middleSine: number;
  private readonly middleCosine: number;
  private readonly halfSine: number;
  private readonly halfCosine: number;

  constructor({ hinge, range: [least, most] }: HingeLimit) {
    this.axis = unit(hinge);
    this.middleSine = sin((least + most) / 2);
    this.middleCosine = cos((least + most) / 2);
    this.halfSine = sin((most - least) / 2);
    this.halfCosine = cos((most - least) / 2);
  }

  /** Greater for an angle nearer the middle of the range. */
  ease(sine: number, cosine: number): number {
    return sine * this.middleSine + cosine * this.middleCosine;
  }

  /** Writes the allowed turn nearest to the angle whose sine and cosine are in this proportion. */
  set(rotations: Float64Array, at: number, sine: number, cosine: number): void {
    const { middleSine, middleCosine, halfCosine } = this;
    if (this.ease(sine, cosine) <= halfCosine * Math.sqrt(sine * sine + cosine * cosine)) {
      const halfSine = sine * middleCosine < cosine * middleSine ? -this.halfSine : this.halfSine;
      sine = middleSine * halfCosine + middleCosine * halfSine;
      cosine = middleCosine * halfCosine - middleSine * halfSine;
    }
    about(rotations, at, this.axis, 0, sine, cosine);
  }
}

const swing = new Float64Array(4);
const twist = new Float64Array(4);

export class Ball {
  private readonly bone: Float64Array;
  private readonly centre: Float64Array;
  /** Of half of each limit, as quaternions have them. */
  private readonly swingSine: number;
  private readonly swingCosine: number;
  private readonly twistSine: number;
  private readonly twistCosine: number;

  constructor(limit: BallLimit) {
    this.bone = unit(limit.bone);
    this.centre = unit(limit.centre ?? [0, 0, 0, 1]);
    this.swingSine = sin(limit.swing / 2);
    this.swingCosine = cos(limit.swing / 2);
    this.twistSine = sin(limit.twist / 2);
    this.twistCosine = cos(limit.twist / 2);
  }

  clamp(rotations: Float64Array, at: number): void {
    const { bone, centre } = this;
    multiply(swing, 0, centre, 0, rotations, at, -1);
    if (swing[3] < 0) for (let i = 0; i < 4; i++) swing[i] = -swing[i];
    const along = dot(swing, 0, bone, 0);
    const swingCosine = Math.sqrt(along * along + swing[3] * swing[3]);
    const isTwisted = swing[3] < this.twistCosine * swingCosine;
    if (swingCosine >= this.swingCosine && !isTwisted) return;

    setUnit(twist, 0, -along * bone[0], -along * bone[1], -along * bone[2], swing[3] + 1e-12);
    multiply(swing, 0, swing, 0, twist, 0);
    if (swingCosine < this.swingCosine) {
      const scale = this.swingSine / Math.sqrt(dot(swing, 0, swing, 0) + 1e-30);
      setUnit(swing, 0, scale * swing[0], scale * swing[1], scale * swing[2], this.swingCosine);
    }
    const sine = !isTwisted ? along : along < 0 ? -this.twistSine : this.twistSine;
    const cosine = isTwisted ? this.twistCosine : twist[3] * swingCosine + 1e-12;
    setUnit(twist, 0, sine * bone[0], sine * bone[1], sine * bone[2], cosine);
    multiply(swing, 0, swing, 0, twist, 0);
    multiply(rotations, at, centre, 0, swing, 0);
  }
}
