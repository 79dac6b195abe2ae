/** Lines in the air: tracers, vapour from wing tips, and the specks that tell of speed. */
import { Color } from 'three';
import { smoothstep } from '../../../../kit/sim/exact-math.ts';
import { hashUnit } from '../../../../kit/sim/random.ts';
import type { Strokes } from '../../../../stage/effects/strokes.ts';
import { Vector, type Point } from '../../rules/flight/vector.ts';

const [head, tail] = [new Vector(), new Vector()];
const WHITE = new Color(1.25, 1.25, 1.25);

const MOST_TRACERS = 600;
/** A tracer is as long as its path, as the eye sees it, over this time. */
const STREAK_S = 0.028;
/** However far off, a tracer is this many radians wide. */
const LEAST_WIDTH = 0.002;

export interface Tracer {
  readonly at: Vector;
  readonly velocity: Vector;
  age: number;
  lifeS: number;
  tint: Color;
  /** It is a shell that bursts when its life is over. */
  bursts: boolean;
}

export class Tracers {
  private readonly all: Tracer[] = [];
  private count = 0;

  /** Gives one to be filled in, unless the sky is full of them. */
  add(tint: Color, lifeS: number, bursts = false): Tracer | undefined {
    if (this.count === MOST_TRACERS) return undefined;
    const tracer = (this.all[this.count++] ??= {
      at: new Vector(),
      velocity: new Vector(),
      age: 0,
      lifeS,
      tint,
      bursts,
    });
    return Object.assign(tracer, { age: 0, lifeS, tint, bursts });
  }

  /** `isSpent` says whether one has come to its end, and shows that end. */
  advance(seconds: number, isSpent: (tracer: Tracer) => boolean): void {
    const { all } = this;
    for (let i = this.count - 1; i >= 0; i--) {
      const tracer = all[i];
      tracer.age += seconds;
      tracer.at.add(tracer.velocity, seconds);
      if (isSpent(tracer)) [all[i], all[this.count]] = [all[--this.count], tracer];
    }
  }

  draw(strokes: Strokes, eye: Vector, eyeVelocity: Point): void {
    for (let i = 0; i < this.count; i++) {
      const { at, velocity, age, lifeS, tint } = this.all[i];
      const backS = Math.min(age, STREAK_S + 0.03 * age);
      tail.copy(at).add(velocity, -backS).add(eyeVelocity, backS);
      const radiusM = Math.max(0.09, LEAST_WIDTH * eye.distanceTo(at));
      const opacity = 1 - smoothstep(0.7, 1, age / lifeS);
      strokes.ink('beam', tint, opacity).line(at, tail, radiusM, 0.5 * radiusM, 0.3);
      strokes.ink('glow', tint, opacity).dot(at, 2.4 * radiusM);
    }
  }
}

const VAPOUR_POINTS = 30;
const VAPOUR_EVERY_S = 0.045;
const VAPOUR_S = (VAPOUR_POINTS - 1) * VAPOUR_EVERY_S;

/** The vapour from one wing tip. */
export class Vapour {
  /** The newest first. */
  private readonly points = Array.from({ length: VAPOUR_POINTS }, () => ({
    at: new Vector(),
    bornS: -VAPOUR_S,
    strength: 0,
  }));
  private readonly tip = new Vector();
  private strength = 0;
  private lastSeenS = -Infinity;

  follow(tip: Point, strength: number, nowS: number): void {
    this.tip.copy(tip);
    this.strength = strength;
    if (strength > 0.02) this.lastSeenS = nowS;
    if (nowS - this.points[0].bornS < VAPOUR_EVERY_S) return;
    const point = this.points.pop()!;
    point.at.copy(tip);
    point.bornS = nowS;
    point.strength = strength;
    this.points.unshift(point);
  }

  draw(strokes: Strokes, eye: Vector, nowS: number): void {
    if (nowS - this.lastSeenS > VAPOUR_S) return;
    const stride = eye.distanceTo(this.tip) > 250 ? 3 : 1;
    let [from, opacity, radiusM] = [this.tip, 0.7 * this.strength, 0.05];
    for (let i = 0; i < VAPOUR_POINTS; i += stride) {
      const { at, bornS, strength } = this.points[i];
      const spent = (nowS - bornS) / VAPOUR_S;
      if (spent >= 1) return;
      const [next, nextRadiusM] = [0.7 * strength * (1 - spent), 0.07 + 0.45 * spent];
      if (opacity > next)
        strokes.ink('veil', WHITE, opacity).line(from, at, radiusM, nextRadiusM, next / opacity);
      else if (next > 0)
        strokes.ink('veil', WHITE, next).line(at, from, nextRadiusM, radiusM, opacity / next);
      from = at;
      opacity = next;
      radiusM = nextRadiusM;
    }
  }
}

const SPECKS = 70;
const SPECKS_BOX_M = 70;

/** Specks hang still in the air, in a box that wraps round the eye. `damp` is how thick the cloud is. */
export function drawSpecks(strokes: Strokes, eye: Vector, velocity: Vector, damp: number): void {
  const opacity =
    0.14 * smoothstep(40, 70, velocity.length()) + 0.3 * smoothstep(85, 130, velocity.length()) + 0.5 * damp;
  const near = (i: number, axis: number, at: number) => {
    const home = SPECKS_BOX_M * hashUnit(i, axis, 5);
    return home + SPECKS_BOX_M * Math.round((at - home) / SPECKS_BOX_M);
  };
  for (let i = 0; i < SPECKS; i++) {
    head.set(near(i, 0, eye.x), near(i, 1, eye.y), near(i, 2, eye.z));
    const shown = opacity * (1 - smoothstep(0.3, 0.5, eye.distanceTo(head) / SPECKS_BOX_M));
    strokes.ink('veil', WHITE, shown).line(head, tail.copy(head).add(velocity, 0.05), 0.025, 0.012, 0);
  }
}
