/** Finds things in a motion by the paths of the hands, feet and head. */
import { clamp, smoothstep } from '../../kit/sim/exact-math.ts';
import { poser, type Clip } from '../clip.ts';
import { NODE } from '../skeleton.ts';
import { headingOf, STANCE_RADIANS, unturned } from './heading.ts';

export interface Span {
  fromS: number;
  toS: number;
}

const STEP_S = 1 / 60;
/** Speeds are taken over this many steps to each side, which evens out a camera's shiver. */
const SPREAD = 2;
const LIMBS = [NODE.leftHand, NODE.rightHand, NODE.leftFoot, NODE.rightFoot];
const WATCHED = [...LIMBS, NODE.crown];
/** A stroke is over once it has slowed to this share of its fastest. */
const SPENT = 0.25;
/** Slower than this, or than this share of the fastest, is standing still. */
const STILL = { mps: 0.2, share: 0.05 };
/** A blow reaches from its hit to the first pause on each side, within a limit. */
const BLOW = { pauseS: 0.3, mostS: 1.2 };
const STRIDE = { leastS: 0.45, mostS: 2, searchedS: 20 };

/** A node's place at each step, from the ground under the hips. */
class Path {
  readonly x: number[] = [];
  readonly y: number[] = [];
  readonly ahead: number[] = [];

  gap(a: number, b: number): number {
    const { x, y, ahead } = this;
    return Math.sqrt((x[a] - x[b]) ** 2 + (y[a] - y[b]) ** 2 + (ahead[a] - ahead[b]) ** 2);
  }

  speeds(): number[] {
    return this.x.map((_, i) => {
      const [a, b] = [Math.max(0, i - SPREAD), Math.min(this.x.length - 1, i + SPREAD)];
      return a === b ? 0 : this.gap(a, b) / ((b - a) * STEP_S);
    });
  }
}

function pathsOf(clip: Clip, { fromS, toS }: Span, nodes: number[]): Path[] {
  const poseAt = poser(clip);
  const paths = nodes.map(() => new Path());
  for (let step = 0; step * STEP_S <= toS - fromS + 1e-6; step++) {
    const { positions, rotations } = poseAt(fromS + step * STEP_S);
    const turn = headingOf(rotations);
    const heading = turn * smoothstep(STANCE_RADIANS, 2 * STANCE_RADIANS, Math.abs(turn));
    for (const [i, node] of nodes.entries()) {
      const [x, z] = unturned(
        positions[3 * node] - positions[0],
        positions[3 * node + 2] - positions[2],
        heading,
      );
      paths[i].x.push(x);
      paths[i].y.push(positions[3 * node + 1]);
      paths[i].ahead.push(-z);
    }
  }
  return paths;
}

/** The farthest reach of the fastest stroke that ends in front of the body. */
export function findHit(clip: Clip, span: Span): number {
  let best = { score: 0, step: (span.toS - span.fromS) / STEP_S / 2 };
  for (const path of pathsOf(clip, span, LIMBS)) {
    const { y, ahead } = path;
    const speeds = path.speeds();
    for (let peak = 1; peak < speeds.length - 1; peak++) {
      if (speeds[peak] < STILL.mps || speeds[peak] < speeds[peak - 1] || speeds[peak] <= speeds[peak + 1])
        continue;
      let [step, end] = [peak, peak];
      for (; end < speeds.length - 1 && speeds[end] > SPENT * speeds[peak]; end++) {
        if (speeds[end + 1] > speeds[peak]) break;
        if (ahead[end + 1] > ahead[step]) step = end + 1;
      }
      // An arm that is raised for a blow also passes in front, and one that is drawn back starts there.
      const isRaised = y[end] > y[peak] + 0.1 && ahead[end] < ahead[step] - 0.1;
      const isDrawnBack = ahead[peak + 1] < ahead[peak - 1] - speeds[peak] * STEP_S;
      const score = speeds[peak] * clamp(ahead[step] / 0.35, 0.2, 1) * (isRaised || isDrawnBack ? 0.4 : 1);
      if (score > best.score) best = { score, step };
    }
  }
  return span.fromS + best.step * STEP_S;
}

/** From the first movement to the last or, with `hitS`, the one movement round that. Stillness is kept whole. */
export function findMovement(clip: Clip, span: Span, hitS?: number): Span {
  if (hitS !== undefined)
    span = { fromS: Math.max(span.fromS, hitS - BLOW.mostS), toS: Math.min(span.toS, hitS + BLOW.mostS) };
  const each = pathsOf(clip, span, WATCHED).map((path) => path.speeds());
  const speeds = each[0].map((_, step) => Math.max(...each.map((own) => own[step])));
  const least = Math.max(STILL.mps, STILL.share * speeds.reduce((a, b) => Math.max(a, b), 0));
  const moving = speeds.flatMap((speed, step) => (speed > least ? span.fromS + step * STEP_S : []));
  if (moving.length < 2) return span;
  if (hitS === undefined) return { fromS: moving[0], toS: moving.at(-1)! };
  const reach = (times: number[]) =>
    times.reduce((edge, time) => (Math.abs(time - edge) < BLOW.pauseS ? time : edge), hitS);
  return {
    fromS: reach(moving.filter((time) => time < hitS).reverse()),
    toS: reach(moving.filter((time) => time > hitS)),
  };
}

/** The part whose end is most like its start, for how much happens between them. */
export function findStride(clip: Clip, { fromS, toS }: Span): Span {
  const paths = pathsOf(clip, { fromS, toS: Math.min(toS, fromS + STRIDE.searchedS) }, LIMBS);
  const last = paths[0].x.length - 1;
  const gap = (a: number, b: number) => paths.reduce((sum, path) => sum + path.gap(a, b), 0);
  let best = { cost: Infinity, fromS, toS };
  for (let a = 0; a < last; a += 2) {
    let widest = 0;
    for (let b = a + 1; b <= last && (b - a) * STEP_S <= STRIDE.mostS; b++) {
      const seconds = (b - a) * STEP_S;
      widest = Math.max(widest, gap(a, b));
      if (seconds < STRIDE.leastS) continue;
      // A limb passes each place twice in a stride, so the moments just after must match too.
      const after = Math.min(2 * SPREAD, last - b);
      const cost = (gap(a, b) + gap(a + after, b + after) + 0.3 * seconds) / widest;
      if (cost < best.cost) best = { cost, fromS: fromS + a * STEP_S, toS: fromS + b * STEP_S };
    }
  }
  return { fromS: best.fromS, toS: best.toS };
}

/** Gives how fast the fastest hand, foot or head moves at any time, in m/s. */
export function speedAt(clip: Clip): (seconds: number) => number {
  const [early, late] = [poser(clip), poser(clip)];
  const halfS = SPREAD * STEP_S;
  return (seconds) => {
    const [a, b] = [early(seconds - halfS).positions, late(seconds + halfS).positions];
    const gap = (at: number) => Math.hypot(a[at] - b[at], a[at + 1] - b[at + 1], a[at + 2] - b[at + 2]);
    return Math.max(...WATCHED.map((node) => gap(3 * node))) / (2 * halfS);
  };
}
