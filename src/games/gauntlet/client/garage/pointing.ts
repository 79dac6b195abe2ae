import { plus, UP, vec, type Vec3 } from '../../rules/battle/vector.ts';
import type { Block, Layout } from '../../rules/design/layout.ts';
import { entry, faceAt } from '../../rules/design/rays.ts';
import { CELL_M } from '../../rules/parts/schema.ts';

/** The pointer may miss the deck by this much, and still be taken to mean it. */
const SLACK_M = 0.9;

export interface Ray {
  from: Vec3;
  along: Vec3;
}

/** A place on the vehicle, in its own frame. */
export interface Spot {
  point: Vec3;
  normal: Vec3;
  /** The part that it is on, if any. */
  index?: number;
}

export function boxOf({ low, high }: Block) {
  const each = (of: (axis: number) => number) => vec(...[0, 1, 2].map((axis) => (of(axis) * CELL_M) / 2));
  return { centre: each((axis) => low[axis] + high[axis] - 1), half: each((axis) => high[axis] - low[axis]) };
}

/** Parts count as filling their cells, so a thin one is as easy to point at as a thick one. */
export function spotOf({ parts }: Layout, { from, along }: Ray): Spot | undefined {
  const boxes = parts.map(boxOf);
  const distances = boxes.map((box) => entry(box, from, along));
  const index = distances.indexOf(Math.min(...distances));
  if (distances[index] < Infinity) {
    const point = plus(from, along, distances[index]);
    return { point, normal: faceAt(boxes[index], point), index };
  }
  const { half } = boxes[0];
  const point = plus(from, along, (half.z - from.z) / along.z);
  const isNear = Math.abs(point.x) < half.x + SLACK_M && Math.abs(point.y) < half.y + SLACK_M;
  return isNear ? { point, normal: UP } : undefined;
}

/** The quarter turns that face a part outwards from the nearest edge of the deck. */
export function outwardTurn({ parts }: Layout, { point }: Spot): number {
  const { half } = boxOf(parts[0]);
  const gaps = [half.y - point.y, half.x - point.x, half.y + point.y, half.x + point.x];
  const least = Math.min(...gaps);
  return least > 1.5 * CELL_M ? 0 : gaps.indexOf(least);
}
