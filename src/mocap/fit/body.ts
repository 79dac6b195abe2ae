/** The parts of an actor that the fit uses, each as a point over time. */
import { rotate } from '../../kit/motion/quaternions.ts';
import {
  add,
  apart,
  axesOf,
  dot,
  median,
  medianVector,
  minus,
  mix,
  put,
  spread,
  towards,
  unit,
  vectorAt,
  type Axes,
} from '../numbers.ts';
import type { Parts } from '../recognise/parts.ts';
import type { Vector } from '../skeleton.ts';
import type { Take } from '../take.ts';

export interface Trail {
  /** x, y, z in each frame. */
  places: Float32Array;
  /** How far to trust each, from 0 (not at all) to 1. */
  weights: Float32Array;
}

export const PAIRED = ['hip', 'shoulder', 'knee', 'ankle', 'toe', 'elbow', 'wrist', 'ear'] as const;
export type Paired = (typeof PAIRED)[number];
/** Pairs are left and then right. A part that the take lacks has no weight anywhere. */
export type Body = Record<Paired, [Trail, Trail]> & { spine: Trail; head: Trail; times: Float64Array };

/** What a point counts for while the camera only guesses at it. */
export const GUESSED = 0.15;
const NOWHERE: Vector = [NaN, NaN, NaN];

export const trailsOf = (body: Body): Trail[] => [
  ...PAIRED.flatMap((part) => body[part]),
  body.spine,
  body.head,
];
export const at = ({ places }: Trail, frame: number): Vector => vectorAt(places, frame);
export const seenAt = (trail: Trail, frame: number): Vector =>
  trail.weights[frame] > 0 ? at(trail, frame) : NOWHERE;
export const middleAt = (pair: Trail[], frame: number, read = at): Vector =>
  mix(read(pair[0], frame), read(pair[1], frame));
export const lineAt = (pair: Trail[], frame: number, read = at): Vector =>
  minus(read(pair[1], frame), read(pair[0], frame));
export const isSeen = ({ weights }: Trail): boolean => weights.some((weight) => weight > 0);

export function chestAt(body: Body, frame: number, read = at): Axes {
  const up = towards(middleAt(body.hip, frame, read), middleAt(body.shoulder, frame, read));
  return axesOf(up, lineAt(body.shoulder, frame, read));
}

/** The usual distance between two parts, while both are seen. */
export function lengthOf(a: Trail, b: Trail): number {
  return median(spread(a.weights.length, 1000).map((frame) => apart(seenAt(a, frame), seenAt(b, frame))));
}

export function bodyOf(take: Take, { halves, spine, head }: Parts): Body {
  const { times, positions, confidence, names } = take;
  const trailOf = (point?: number): Trail => {
    const [places, weights] = [new Float32Array(3 * times.length), new Float32Array(times.length)];
    for (let frame = 0; point !== undefined && frame < times.length; frame++) {
      const index = frame * names.length + point;
      const [place, sureness] = [vectorAt(positions, index), confidence?.[index] ?? 1];
      if (!Number.isFinite(place[0] + place[1] + place[2]) || !(sureness > 0.1)) continue;
      put(places, frame, place);
      weights[frame] = sureness > 0.5 ? 1 : GUESSED;
    }
    return { places, weights };
  };
  const pairs = Object.fromEntries(PAIRED.map((part) => [part, halves.map((half) => trailOf(half[part]))]));
  return {
    ...pairs,
    spine: trailOf(spine),
    head: trailOf(head),
    times: times.map((time) => time - times[0]),
  } as Body;
}

/** A rig knows how its head is turned, which its points alone do not show. This gives it a crown and ears that do. */
export function turnHead(body: Body, { rig, names }: Take, head: number): void {
  const work = new Float64Array(7);
  const turn = (frame: number, vector: Vector, sign = 1) => {
    for (let i = 0; i < 4; i++)
      work[3 + i] = rig!.orientations[4 * (frame * names.length + head) + i] / 32767;
    work.set(vector);
    rotate(work, 0, work, 3, work, 0, sign);
    return vectorAt(work, 0);
  };
  const frames = spread(body.times.length, 300);
  // Its own axes are those that usually match the chest's, and most rigs have them along x, y and z.
  const [right, up] = [0, 1].map((axis) => {
    const usual = unit(medianVector(frames.map((frame) => turn(frame, chestAt(body, frame)[axis], -1))));
    const nearest = usual.map((each) => (Math.abs(each) > 0.8 ? Math.sign(each) : 0)) as Vector;
    return dot(nearest, usual) > 0 ? nearest : usual;
  });
  const reach = lengthOf(body.hip[0], body.shoulder[0]) / 2;
  for (let frame = 0; frame < body.times.length; frame++) {
    const crown = add(middleAt(body.shoulder, frame), turn(frame, up), reach);
    put(body.head.places, frame, crown);
    for (const side of [0, 1])
      put(body.ear[side].places, frame, add(crown, turn(frame, right), (side - 0.5) * reach));
  }
  for (const ear of body.ear) ear.weights.fill(1);
}
