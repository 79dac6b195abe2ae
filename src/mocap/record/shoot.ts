/** Takes an actor through a list of clips. It goes by the frames' own clock, so it waits while none come. */
import type { Cue } from '../cut/cut.ts';
import { nameOf, type Moves } from '../play/moves.ts';
import type { RecorderList } from './list.ts';
import type { Frame } from './stream.ts';
import type { Recording } from './take-file.ts';

/** Time to walk from the keyboard to the mark, to be measured, and to come to rest after a clip. */
const SECONDS = { walk: 5, rest: 2, hold: 0.8 };
/** A longer gap between two frames spoils the clip that it falls in. */
export const LONGEST_GAP_S = 0.7;
/** Actors wind up for a blow during the count. */
const EAGER_S = 1;
const FRAME_S = 1 / 30;
/** With fewer points than this, nobody is in view. */
const FEWEST_POINTS = 8;
/** An hour at 30 frames a second. */
const MOST_FRAMES = 108_000;

export type Step = 'walk' | 'rest' | 'read' | 'count' | 'act' | 'hold' | 'done';

export const isSeen = ({ points }: Frame): boolean =>
  Object.values(points).filter(Boolean).length >= FEWEST_POINTS;

export class Shoot {
  step: Step = 'walk';
  /** The clip in hand. */
  index = 0;
  /** Whether it is being done again because the actor was lost. */
  wasLost = false;
  private readonly frames: Frame[] = [];
  private readonly cues = new Map<number, Cue>();
  /** The take begins with the rest, at 0. */
  private now = -SECONDS.walk;
  private stepFrom = this.now;
  private last?: number;

  constructor(
    readonly list: RecorderList,
    private readonly moves: Moves['moves'],
  ) {}

  get stepS(): number {
    const { readS, countdownS, clips } = this.list;
    const own = { read: readS, count: countdownS, act: clips[this.index].seconds, done: Infinity };
    return { ...SECONDS, ...own }[this.step];
  }

  get leftS(): number {
    return this.stepFrom + this.stepS - this.now;
  }

  get recording(): Recording {
    const cues = [...this.cues].sort(([a], [b]) => a - b).map(([, cue]) => cue);
    return { cues, frames: this.frames };
  }

  hear(frame: Frame): void {
    if (this.step === 'done' || !isSeen(frame) || frame.time === this.last) return;
    const gapS = frame.time - (this.last ?? frame.time);
    const isBroken = gapS < 0 || gapS > LONGEST_GAP_S;
    this.last = frame.time;
    this.now += isBroken ? FRAME_S : gapS;
    if (isBroken) this.startAgain();
    while (this.leftS <= 0) this.goOn();
    if (this.step === 'walk') return;
    this.frames.push({ time: Math.round(1e4 * this.now) / 1e4, points: frame.points });
    if (this.frames.length >= MOST_FRAMES) this.step = 'done';
  }

  /** Does the clip in hand again or, if the actor has yet to begin it, the one before. */
  again(): void {
    if (this.step === 'walk' || this.step === 'rest') return;
    if (this.step === 'read' || this.step === 'count') this.index = Math.max(0, this.index - 1);
    this.begin('read');
  }

  skip(): void {
    if (this.step !== 'walk' && this.step !== 'rest') this.nextClip();
  }

  /** The clips that are finished are kept. */
  stop(): void {
    this.step = 'done';
  }

  private startAgain(): void {
    if (this.step === 'rest') {
      this.frames.length = this.now = 0;
      this.begin('rest');
    } else if (this.step === 'count' || this.step === 'act') {
      this.wasLost = true;
      this.begin('read');
    }
  }

  private goOn(): void {
    const { step } = this;
    if (step === 'walk') this.now = 0;
    if (step === 'act') this.cue();
    if (step === 'hold') return this.nextClip();
    const order: Step[] = ['walk', 'rest', 'read', 'count', 'act', 'hold'];
    this.begin(order[order.indexOf(step) + 1]);
  }

  private cue(): void {
    const clip = this.list.clips[this.index];
    const { leadInS, leadOutS } = clip;
    const { sort, hitAtS } = this.moves[clip.move];
    const fromS = this.stepFrom - (sort === 'blow' ? EAGER_S : 0);
    const times = { fromS, toS: this.now, leadInS, leadOutS, hitAtS: clip.hitAtS ?? hitAtS };
    this.cues.set(this.index, { name: nameOf(clip), sort, ...times });
  }

  private nextClip(): void {
    const isLast = this.index === this.list.clips.length - 1;
    if (!isLast) this.index++;
    this.wasLost = false;
    this.begin(isLast ? 'done' : 'read');
  }

  private begin(step: Step): void {
    this.step = step;
    this.stepFrom = this.now;
  }
}
