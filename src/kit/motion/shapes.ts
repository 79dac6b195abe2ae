import type { DebugShape } from '../debug-shapes.ts';
import { requireObject } from '../sim/arguments.ts';
import type { Pose } from './pose.ts';

export interface PoseView {
  /** x, y, z for each joint. Those that are not finite are left out. */
  targets?: ArrayLike<number>;
  /** Flattens a point. By default, z is dropped. */
  project?: (x: number, y: number, z: number) => [number, number];
}

/** A pose's bones as lines, with its joints and their targets as dots. */
export function poseShapes(
  pose: Pose,
  { targets = [], project = (x, y) => [x, y] }: PoseView = {},
): DebugShape[] {
  requireObject('pose', pose);
  const flat = (all: ArrayLike<number>) =>
    Array.from({ length: all.length / 3 }, (_, i) => project(all[3 * i], all[3 * i + 1], all[3 * i + 2]));
  const points = flat(pose.positions);
  const bones = points.slice(1).map((point, i) => [points[pose.parents[i + 1]], point]);
  return [
    { kind: 'lines', role: 'route', lines: bones },
    { kind: 'points', role: 'detail', points },
    { kind: 'points', role: 'goal', points: flat(targets).filter((point) => point.every(Number.isFinite)) },
  ];
}
