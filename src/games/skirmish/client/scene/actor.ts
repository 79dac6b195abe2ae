import { clamp, wrapAngle } from '../../../../kit/sim/exact-math.ts';
import { hashUnit } from '../../../../kit/sim/random.ts';
import type { Tint } from '../../../../stage/effects/particle.ts';
import { ACTIVITY } from '../../rules/events.ts';
import type { Category, Phase, UnitClass } from '../../rules/tables.ts';
import { BLOW_SHARE } from '../figures/clips.ts';
import type { Showing } from '../figures/crowd.ts';
import { heightOf } from '../figures/figure.ts';
import { isFixture } from '../figures/fixtures.ts';
import { CLIP_NAMES, UNIT_MOVES, type ClipName } from '../figures/moves.ts';
import { rowOf } from '../figures/rig.ts';
import type { Look } from '../look-kinds.ts';
import { INKS } from './colours.ts';

/** Figures are drawn larger than life, as on a table. */
const LARGER = 1.18;
const FADE_S = 0.14;
const GRAVITY = 22;
const LIES_S = 7;
const SINKS_S = 2.5;
const WALKS_FROM_MPS = 0.35;
const RUNS_FROM_MPS = 2.4;
/** A blow with no wind-up has already landed, and its figure catches up this fast. */
const QUICKEST_BLOW_S = 0.08;
/** Those that do not keep pace with the ground. */
const CLIP_SECONDS: Partial<Record<ClipName, number>> = {
  idle: 7,
  guard: 0.9,
  brace: 1.6,
  rally: 0.42,
  kneel: 1.1,
  flung: 0.35,
  fall: 0.6,
};
const CLIP_NUMBERS = Object.fromEntries(CLIP_NAMES.map((name, i) => [name, i]));

/** The manoeuvre that a squad is in. */
export interface Drill {
  category: Category;
  phase: Phase;
}

/** One unit on the screen: where the last two reports put it, and what its figure is doing. */
export class Actor implements Showing {
  x = 0.5;
  y = 0.5;
  z = NaN;
  heading = 0.5;
  vx = 0.5;
  vy = 0.5;
  speed = 0.5;
  readonly from = { x: 0.5, y: 0.5, heading: 0.5 };
  readonly to = { x: 0.5, y: 0.5, heading: 0.5 };
  team = 0;
  /** Whose squad it is in, or -1. */
  seat = -1;
  /** A share of its full health. */
  health = 1;
  activity = 0;
  /** A bit for each of `shownStates`. */
  states = 0;
  /** Since it was last hit, and since it died. */
  hurtS = Infinity;
  deadS = -1;
  /** The last blow that it took, which throws its body if it dies of it. */
  readonly push = { x: 0.5, y: 0.5 };
  isInView = false;

  dye: Tint = INKS.white;
  size: number;
  row = 0.5;
  oldRow = 0.5;
  oldShare = 0;
  flash = 0.5;
  readonly heightM: number;
  readonly isFixture: boolean;
  clip: ClipName = 'idle';
  private share: number;
  /** How long a blow takes to land, and to recover from. */
  private swingS = 0;
  private recoveryS = 0;
  private swings = 0;
  private rise = 0;
  private isAloft = false;

  constructor(
    readonly id: number,
    readonly type: UnitClass,
    readonly look: Look,
  ) {
    this.isFixture = isFixture(look.body);
    this.size = look.scale * (this.isFixture ? 1 : LARGER * (0.96 + 0.08 * hashUnit(id, 0, 1)));
    this.heightM = (heightOf(look) * this.size) / look.scale;
    this.share = hashUnit(id, 0, 2);
    this.vx = this.vy = this.speed = this.flash = this.push.x = this.push.y = 0;
  }

  get isGone(): boolean {
    return this.deadS > (this.isFixture ? 0 : LIES_S) + SINKS_S;
  }

  /** It goes from where the last report put it to here, in the `seconds` between the two. */
  headFor(x: number, y: number, heading: number, seconds: number, isJump: boolean): void {
    const { from, to } = this;
    from.x = isJump ? x : to.x;
    from.y = isJump ? y : to.y;
    from.heading = isJump ? heading : to.heading;
    to.x = x;
    to.y = y;
    to.heading = heading;
    this.vx = (x - from.x) / seconds;
    this.vy = (y - from.y) / seconds;
    if (!isJump) return;
    this.x = x;
    this.y = y;
    this.z = NaN;
    this.heading = heading;
  }

  /** The blow lands in `seconds`. */
  swing(seconds: number): void {
    const clip = this.swings++ % 2 ? 'sweep' : 'strike';
    const captured = this.look.captured?.[clip];
    const recoveryS = captured ? captured.seconds - captured.hitSeconds! : seconds / BLOW_SHARE - seconds;
    this.swingS = Math.max(seconds, QUICKEST_BLOW_S);
    this.recoveryS = clamp(recoveryS, 0.25, 1.45);
    this.play(clip, true);
  }

  toss(upMps: number): void {
    this.rise = upMps;
    this.isAloft = true;
  }

  die(): void {
    const { push } = this;
    const speed = this.isFixture ? 0 : Math.hypot(push.x, push.y);
    this.deadS = this.swingS = 0;
    this.vx = push.x;
    this.vy = push.y;
    if (speed === 0) return;
    this.heading = Math.atan2(-push.x, -push.y);
    this.toss(0.8 * speed);
  }

  /** A body that has been thrown drops at the foot of a wall that it would reach in `seconds`. */
  meetWalls(seconds: number, isWall: (x: number, y: number) => boolean): void {
    if (this.isAloft && isWall(this.x + this.vx * seconds, this.y + this.vy * seconds)) this.vx = this.vy = 0;
  }

  /** `share` is how far the present lies between the two reports. */
  move(seconds: number, share: number, surfaceAt: (x: number, y: number) => number): void {
    const { from, to } = this;
    if (this.deadS < 0) {
      this.x = from.x + (to.x - from.x) * share;
      this.y = from.y + (to.y - from.y) * share;
      this.heading += wrapAngle(to.heading - this.heading) * Math.min(1, 14 * seconds);
      this.speed +=
        (Math.sqrt(this.vx * this.vx + this.vy * this.vy) - this.speed) * Math.min(1, 12 * seconds);
    } else {
      this.deadS += seconds;
      this.x += this.isAloft ? this.vx * seconds : 0;
      this.y += this.isAloft ? this.vy * seconds : 0;
    }
    this.hurtS += seconds;
    const ground = surfaceAt(this.x, this.y);
    if (this.isAloft) this.z += (this.rise -= GRAVITY * seconds) * seconds;
    this.isAloft &&= this.z > ground;
    if (this.isAloft) return;
    const sunk = this.deadS < 0 ? 0 : Math.max(0, this.deadS - (this.isFixture ? 0 : LIES_S)) / SINKS_S;
    this.z = ground - sunk * sunk * (this.isFixture ? this.heightM + 3 : 0.5 * this.size);
  }

  animate(seconds: number, drill: Drill | undefined): void {
    const isSwinging =
      this.swingS > 0 && this.share < 1 && !this.isAloft && this.activity !== ACTIVITY.downed;
    if (!isSwinging) {
      this.swingS = 0;
      this.play(this.choose(drill), false);
    }
    const { clip, speed } = this;
    const strideM = (0.9 + 0.4 * speed) * Math.sqrt(this.size);
    if (isSwinging) this.swingOn(seconds);
    else if (UNIT_MOVES[clip].sort === 'gait') this.share += (seconds * Math.max(speed, 0.5)) / strideM;
    else this.share += seconds / (this.look.captured?.[clip]?.seconds ?? CLIP_SECONDS[clip]!);
    this.share = isSwinging || clip === 'fall' ? Math.min(this.share, 1) : this.share % 1;
    this.row = rowOf(CLIP_NUMBERS[clip], this.share);
    this.oldShare = Math.max(0, this.oldShare - seconds / FADE_S);
    const glare = Math.max(0, 1 - this.hurtS / 0.14) * (this.isFixture ? 0.25 : 0.6);
    this.flash = glare > 0 || this.deadS < 0 ? glare : -Math.min(0.65, this.deadS);
  }

  private swingOn(seconds: number): void {
    const toBlowS = clamp((1 - this.share / BLOW_SHARE) * this.swingS, 0, seconds);
    this.share +=
      (BLOW_SHARE * toBlowS) / this.swingS + ((1 - BLOW_SHARE) * (seconds - toBlowS)) / this.recoveryS;
  }

  private choose(drill: Drill | undefined): ClipName {
    const { activity, speed } = this;
    if (this.isAloft) return 'flung';
    if (this.deadS >= 0 || activity === ACTIVITY.downed) return 'fall';
    if (drill?.phase === 'wind-up' && speed < RUNS_FROM_MPS) return 'rally';
    if (speed > WALKS_FROM_MPS) {
      if (drill?.category === 'charge' || drill?.category === 'advance') return 'charge';
      return speed > RUNS_FROM_MPS ? 'run' : 'walk';
    }
    if (activity === ACTIVITY.channelling || activity === ACTIVITY.stunned) return 'kneel';
    if (drill?.category === 'hold') return 'brace';
    return activity === ACTIVITY.idle ? 'idle' : 'guard';
  }

  private play(clip: ClipName, isAfresh: boolean): void {
    if (clip === this.clip && !isAfresh) return;
    const isEnded = this.share === 1;
    this.clip = clip;
    this.oldRow = this.row;
    this.oldShare = 1;
    if (isAfresh || isEnded || clip === 'fall') this.share = 0;
  }
}
