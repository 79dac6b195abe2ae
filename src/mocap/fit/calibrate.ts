/** Finds a take's size, which way is up, its floor, and the way that the actor faces. */
import { smoothstep } from '../../kit/sim/exact-math.ts';
import {
  add,
  apart,
  axesOf,
  carried,
  dot,
  median,
  medianVector,
  minus,
  mix,
  put,
  quantile,
  scaled,
  spread,
  towards,
  unit,
  vectorAt,
  within,
  type Axes,
} from '../numbers.ts';
import type { Parts } from '../recognise/parts.ts';
import { HEIGHTS, type Vector } from '../skeleton.ts';
import type { Take } from '../take.ts';
import { at, isSeen, lengthOf, lineAt, middleAt, seenAt, trailsOf, type Body, type Trail } from './body.ts';
import { stillsOf } from './stills.ts';

export type Placing = (point: Vector) => Vector;
export type FramePlacing = (point: Vector, frame: number) => Vector;

const UP: Vector = [0, 1, 0];
const DEGREE = Math.PI / 180;
/** A person's trunk, at the size where their legs are as long as ours. */
const TRUNK_M = 0.49;

export function move(body: Body, placing: FramePlacing): void {
  for (const { places } of trailsOf(body)) {
    for (let frame = 0; frame < body.times.length; frame++)
      put(places, frame, placing(vectorAt(places, frame), frame));
  }
}

/** Our metres in one of the take's units. Legs decide it, so that strides match the ground that they cover. */
export function scaleOf(body: Body, areLegsSeen: boolean, noise = 0): number {
  // Noise across a bone makes it seem longer.
  const both = (a: Body['hip'], b: Body['hip']) => {
    const seeming = (lengthOf(a[0], b[0]) + lengthOf(a[1], b[1])) / 2;
    return seeming - Math.min(0.1 * seeming, (2 * noise * noise) / seeming);
  };
  const leg = both(body.hip, body.knee) + both(body.knee, body.ankle);
  return areLegsSeen && leg > 0
    ? (HEIGHTS.hip - HEIGHTS.ankle) / leg
    : TRUNK_M / both(body.hip, body.shoulder);
}

/** How far some parts go, in all, in the ten frames round one. */
function stirAt(body: Body, parts: Trail[], frame: number): number {
  const [early, late] = [Math.max(0, frame - 5), Math.min(body.times.length - 1, frame + 5)];
  return parts.reduce((sum, part) => sum + (apart(seenAt(part, early), seenAt(part, late)) || 0.05), 0);
}

/** The frames nearest to a rest pose, the calmest of those in which the legs and the trunk make one line. */
export function restFrames(body: Body): number[] {
  const frames = spread(body.times.length, 1500);
  const heights = frames.map((frame) => {
    const shoulders = middleAt(body.shoulder, frame, seenAt);
    return apart(shoulders, middleAt(body.ankle, frame, seenAt));
  });
  const least = 0.975 * quantile(heights, 0.9);
  const tall = Number.isNaN(least) ? frames : frames.filter((_, i) => heights[i] >= least);
  const stirs = tall.map((frame) => stirAt(body, [...body.hip, ...body.wrist], frame));
  const most = quantile(stirs, 0.4);
  return tall.filter((_, i) => stirs[i] <= most);
}

function nearestAxis(direction: Vector): Vector {
  const most = Math.max(...direction.map(Math.abs));
  const axis = direction.findIndex((each) => Math.abs(each) === most);
  return direction.map((each, i) => (i === axis ? Math.sign(each) : 0)) as Vector;
}

/**
 * The way up for an actor whose feet seldom rest. They may lean throughout, but over time their weight is above
 * some part of their feet. If it can be with a level camera, the camera is taken to be level.
 */
function balanceOf(body: Body, height: number, noise: number): Vector | undefined {
  const frames = spread(body.times.length, 1500);
  if (!(median(frames.map((frame) => stirAt(body, body.ankle, frame))) > 0.06 + 5 * noise)) return undefined;
  let [overHeels, overToes]: Vector[] = [
    [0, 0, 0],
    [0, 0, 0],
  ];
  const parts = [
    body.shoulder,
    body.hip,
    body.knee,
    body.ankle,
    body.toe.every(isSeen) ? body.toe : body.ankle,
  ];
  for (const frame of frames) {
    const [shoulders, hips, knees, ankles, toes] = parts.map((pair) => middleAt(pair, frame, seenAt));
    const weight = mix(mix(shoulders, hips), mix(knees, ankles, 0.3), 0.22);
    if (!(apart(shoulders, ankles) > 0.7 * height && apart(weight, toes) > 0)) continue;
    [overHeels, overToes] = [add(overHeels, minus(weight, ankles)), add(overToes, minus(weight, toes))];
  }
  if (!overHeels.some(Boolean)) return undefined;
  const [usual, axis] = [unit(mix(overHeels, overToes, 0.7)), nearestAxis(overHeels)];
  const isLevel = [0, 0.25, 0.5, 0.75, 1].some(
    (share) => dot(unit(mix(overHeels, overToes, share)), axis) > Math.cos(2 * DEGREE),
  );
  return isLevel ? axis : usual;
}

/** A rig is level, but may lie down throughout, or have been stood up by a turn of its root. */
function rigUp(body: Body, standing: Vector, { rig }: Take, { halves }: Parts): Vector {
  const middle = (part: 'ankle' | 'shoulder') =>
    mix(vectorAt(rig!.rest, halves[0][part]), vectorAt(rig!.rest, halves[1][part]));
  const [atRest, moving] = [nearestAxis(towards(middle('ankle'), middle('shoulder'))), nearestAxis(standing)];
  if (dot(atRest, moving) === 1 || !(atRest[1] === 1 || atRest[2] === 1)) return moving;
  if (dot(standing, moving) < 0.9 || !(moving[1] === 1 || moving[2] === 1)) return atRest;
  const parts = [...body.ankle, ...body.wrist, ...body.knee, ...body.hip];
  const offFloor = (up: Vector) =>
    Math.abs(
      median(
        spread(body.times.length, 200).map((frame) =>
          Math.min(...parts.map((part) => dot(at(part, frame), up))),
        ),
      ),
    );
  return offFloor(atRest) < offFloor(moving) && moving[1] !== 1 ? atRest : moving;
}

/** Axes with y up. A camera's tilt is told from the actor's rest pose, unless it is less than people lean. */
export function uprightAxes(body: Body, take: Take, parts: Parts, areLegsSeen: boolean, noise: number): Axes {
  const frames = restFrames(body);
  const height = median(
    frames.map((frame) => apart(middleAt(body.ankle, frame, seenAt), middleAt(body.shoulder, frame, seenAt))),
  );
  const {
    hip: [hip],
    knee: [knee],
    ankle: [ankle],
    shoulder: [shoulder],
  } = body;
  // Of someone who sits or crouches throughout, only the trunk says anything, and not much.
  const stands = height > 0.92 * (lengthOf(ankle, knee) + lengthOf(knee, hip) + lengthOf(hip, shoulder));
  const base = areLegsSeen && (stands || take.rig) ? body.ankle : body.hip;
  // People balance a little way ahead of their ankles.
  const ahead = base === body.ankle && body.toe.every(isSeen) ? body.toe : base;
  const lines = frames.map((frame) =>
    towards(
      mix(
        middleAt(base, frame, seenAt),
        middleAt(ahead, frame),
        ahead.every(({ weights }) => weights[frame]) ? 0.2 : 0,
      ),
      middleAt(body.shoulder, frame, seenAt),
    ),
  );
  const balance = !take.rig && areLegsSeen && stands ? balanceOf(body, height, noise) : undefined;
  const standing = balance ?? medianVector(lines);
  const axis = take.rig ? rigUp(body, standing, take, parts) : nearestAxis(standing);
  const tilt = Math.acos(Math.min(1, dot(unit(standing), axis))) / DEGREE;
  const lean = !areLegsSeen ? 6 : stands ? 3 : 45;
  return axesOf(
    unit(mix(axis, unit(standing), take.rig ? 0 : smoothstep(lean, lean + 1.5, tilt))),
    Math.abs(axis[0]) ? [0, 0, 1] : [1, 0, 0],
  );
}

/** The floor's normal, from where feet rest. It leans only as far as they are spread to show it. */
function floorNormal(body: Body, noise: number): Vector {
  const all = body.ankle.flatMap((ankle) => stillsOf(ankle, body.times[1], noise)).map(({ place }) => place);
  let normal = UP;
  for (const band of [0.3, 0.1, 0.05]) {
    const level = quantile(
      all.map((place) => dot(place, normal)),
      0.4,
    );
    const near = all.filter((place) => Math.abs(dot(place, normal) - level) < band);
    const centre = scaled(
      near.reduce((sum, place) => add(sum, place), [0, 0, 0]),
      1 / near.length,
    );
    const moment = (i: number, j: number) =>
      near.reduce((sum, place) => sum + (place[i] - centre[i]) * (place[j] - centre[j]), 0) /
      Math.max(4, near.length);
    const [xx, zz, xz] = [moment(0, 0) + 0.02, moment(2, 2) + 0.02, moment(0, 2)];
    normal = unit([
      xz * moment(2, 1) - zz * moment(0, 1),
      xx * zz - xz * xz,
      xz * moment(0, 1) - xx * moment(2, 1),
    ]);
  }
  return normal;
}

/** The actor's right: as it usually is if they keep to one way, or else as it is at the start. */
function rightOf(body: Body): Vector {
  const rightAt = (step: number) =>
    axesOf(UP, add(lineAt(body.hip, step), lineAt(body.shoulder, step), 0.5))[0];
  const rights = spread(body.times.length, 1000).map(rightAt);
  const usual = unit(medianVector(rights));
  if (
    quantile(
      rights.map((right) => dot(right, usual)),
      0.1,
    ) > Math.cos(60 * DEGREE)
  )
    return usual;
  return unit(medianVector(spread(Math.min(20, body.times.length), 20).map(rightAt)));
}

/** The height of the actor's ankles when their feet are flat on the floor. */
function floorOf(body: Body, noise: number): number {
  // With no legs to go by, the actor is taken to be standing when they are tallest.
  if (!body.ankle.some(isSeen)) {
    const hips = spread(body.times.length, 500).map((step) => middleAt(body.hip, step)[1]);
    return quantile(hips, 0.75) - (HEIGHTS.hip - HEIGHTS.ankle);
  }
  const heights = body.ankle.flatMap((ankle) =>
    stillsOf(ankle, body.times[1], noise).flatMap(({ from, to, place }) =>
      Array<number>(to - from).fill(place[1]),
    ),
  );
  const lows = Float32Array.from(body.times, (_, step) =>
    Math.min(...body.ankle.map((ankle) => at(ankle, step)[1])),
  );
  const low = quantile(lows, 0.1);
  const resting = median(heights.filter((height) => height < low + 0.03 + 2 * noise));
  return Number.isNaN(resting) ? low : resting;
}

/** Levels a steadied body's floor, puts it at y = 0, and has the actor start over the origin and face -z. */
export function settle(body: Body, noise: number): Placing {
  const normal = noise > 0 ? floorNormal(body, noise) : UP;
  const right = rightOf(body);
  // Nobody stands quite square, and so small a turn is not worth undoing.
  const isSquare = dot(right, nearestAxis(right)) > Math.cos(3 * DEGREE);
  const axes = axesOf(normal, carried(isSquare ? nearestAxis(right) : right, UP, normal));
  const firsts = spread(Math.min(20, body.times.length), 20).map((step) => middleAt(body.hip, step));
  const start = medianVector(firsts.filter((place) => apart(place, firsts[0]) <= noise));
  const turn: Placing = (point) => within(axes, minus(point, start));
  move(body, turn);
  const lift: Vector = [0, HEIGHTS.ankle - floorOf(body, noise), 0];
  move(body, (point) => add(point, lift));
  return (point) => add(turn(point), lift);
}
