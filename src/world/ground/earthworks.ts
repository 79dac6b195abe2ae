/** Gullies, banks and cliffs of a surveyed size. Like the rest of the fine detail, this is part of world format 1. */
import { length, smoothstep } from '../../kit/sim/exact-math.ts';
import type { Line } from '../format/features.ts';
import type { Tile } from '../format/tile.ts';
import { eachSampleNear, type Lattice } from './lattice.ts';

type Heights = Lattice & { heights: Float32Array };

/** How far from a cliff or bank the ground has come back to the stored heights. */
const STEP_REACH_M = 7;
/** Half the run of the face. */
const FACE_M = { cliff: 0.6, 'earth-bank': 1.2 };

export function shapeEarthworks({ lines }: Tile, ground: Heights): void {
  const shaped = lines.filter(({ height, span }) => height && !span);
  if (shaped.length === 0) return;
  const { heights } = ground;
  // Where two meet the larger has the say, so that a junction is no deeper than its arms.
  const [rises, falls] = [new Float32Array(heights.length), new Float32Array(heights.length)];
  const shift = (sample: number, by: number) => {
    rises[sample] = Math.max(rises[sample], by);
    falls[sample] = Math.min(falls[sample], by);
  };
  for (const line of shaped) {
    const { kind, points, width, height } = line;
    if (kind === 'cliff' || kind === 'earth-bank') shapeStep(line, FACE_M[kind], ground, shift);
    if (kind !== 'gully' && kind !== 'stream' && kind !== 'earth-wall') continue;
    const reach = width / 2 + 1;
    const rise = kind === 'earth-wall' ? height! : -height!;
    eachSampleNear(ground, points, reach, (sample, distance) =>
      shift(sample, rise * smoothstep(reach, width / 6, distance)),
    );
  }
  for (let sample = 0; sample < heights.length; sample++) heights[sample] += rises[sample] + falls[sample];
}

/** Lifts the ground on a line's left and lowers it on its right. */
function shapeStep(
  { points, height }: Line,
  faceM: number,
  ground: Heights,
  shift: (sample: number, by: number) => void,
): void {
  const { west, south, stepM, samples } = ground;
  const nearest = new Map<number, [distance: number, at: number]>();
  eachSampleNear(ground, points, STEP_REACH_M, (sample, distance, at) => {
    if (distance < (nearest.get(sample)?.[0] ?? Infinity)) nearest.set(sample, [distance, at]);
  });
  for (const [sample, [distance, at]] of nearest) {
    const from = 2 * Math.min(Math.floor(at), points.length / 2 - 2);
    const [east, north] = [points[from + 2] - points[from], points[from + 3] - points[from + 1]];
    const x = west + (sample % samples) * stepM - points[from];
    const y = south + Math.floor(sample / samples) * stepM - points[from + 1];
    const left = (east * y - north * x) / (length(east, north) || 1);
    // Beyond an end this falls away with the angle, so the face dies out.
    const side = left / Math.max(distance, faceM);
    shift(sample, (height! / 2) * side * smoothstep(STEP_REACH_M, faceM, distance));
  }
}
