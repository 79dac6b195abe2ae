import type { DebugShape, Point } from '../debug-shapes.ts';
import { requireList, requireNotNegative, requireShare } from '../sim/arguments.ts';

export interface MeterOptions {
  /** What it gains in a second, for a stimulus of 1. */
  gain: number;
  /** What it loses in a second with no stimulus. */
  drain: number;
  /** How long it holds its value before it drains. 0 unless given. */
  holdSeconds?: number;
  /** Rising values at which `stage` goes up by one. */
  stages?: readonly number[];
  /** 0 unless given. */
  value?: number;
}

/** Sums of steps such as 1/30 s fall a hair short of what they should be. */
const ROUNDING = 1e-9;

/** A value from 0 to 1 that fills with a stimulus and drains without one. */
export class Meter {
  private level: number;
  private quietSeconds = Infinity;
  private readonly gain: number;
  private readonly drain: number;
  private readonly holdSeconds: number;
  private readonly stages: number[];

  constructor(options: MeterOptions) {
    const { gain, drain, holdSeconds = 0, stages = [], value = 0 } = { ...options };
    requireNotNegative('gain', gain);
    requireNotNegative('drain', drain);
    requireNotNegative('holdSeconds', holdSeconds);
    requireShare('value', value);
    requireList('stages', stages);
    for (const [i, stage] of stages.entries()) {
      requireShare(`stages[${i}]`, stage);
      if (stage <= stages[i - 1]) throw new RangeError(`stages must rise, but stages[${i}] is ${stage}.`);
    }
    [this.gain, this.drain, this.holdSeconds, this.stages] = [gain, drain, holdSeconds, [...stages]];
    this.level = value;
  }

  get value(): number {
    return this.level;
  }

  get isFull(): boolean {
    return this.level === 1;
  }

  /** How many of `stages` it has reached. */
  get stage(): number {
    return this.stages.filter((stage) => this.level >= stage).length;
  }

  /** Lets time pass, under a stimulus such as a visibility. Returns the value. */
  update(stimulus: number, seconds: number): number {
    requireNotNegative('stimulus', stimulus);
    requireNotNegative('seconds', seconds);
    if (stimulus > 0) return this.add(this.gain * stimulus * seconds);
    this.quietSeconds += seconds;
    const drainingSeconds = Math.min(seconds, this.quietSeconds - this.holdSeconds);
    if (drainingSeconds > ROUNDING) this.level = Math.max(0, this.level - this.drain * drainingSeconds);
    return this.level;
  }

  /** Fills it at once, as a bang would. Returns the value. */
  add(amount: number): number {
    requireNotNegative('amount', amount);
    this.quietSeconds = 0;
    return (this.level = this.level + amount > 1 - ROUNDING ? 1 : this.level + amount);
  }

  /** A bar, from its left end. */
  debugShapes([x, y]: Point, width = 1): DebugShape[] {
    const bar = (share: number): Point[][] => [
      [
        [x, y],
        [x + share * width, y],
      ],
    ];
    return [
      { kind: 'lines', role: 'detail', lines: bar(1) },
      { kind: 'lines', role: 'goal', lines: bar(this.level) },
    ];
  }
}
