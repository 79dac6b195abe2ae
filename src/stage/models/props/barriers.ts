import type { Line } from '../../../world/format/features.ts';
import { BARRIER_PIECE_M, BARRIER_SIZES } from '../../../world/ground/obstacles.ts';
import type { Finish } from '../../../world/ground/structures/shapes.ts';
import { smoothNoise } from '../smooth-noise.ts';
import { eachStride, type Stride } from './strides.ts';
import { beside, type Profile, type Yard } from './yard.ts';

const DRY_STONE: Record<string, Finish> = {
  mediterranean: { colour: 0xc4b69c, pattern: 'stone' },
  temperate: { colour: 0xa8a294, pattern: 'stone' },
};
export const WEATHERED_WOOD: Finish = { colour: 0x94806a, pattern: 'plain' };
/** The widest chunks that hold fences, and their posts. */
const FENCES_M = 600;
const POSTS_M = 300;
/** As shares of the height of a fence that cannot be crossed. */
const HIGH_RAILS = [0.08, 0.22, 0.36, 0.5, 0.64, 0.78, 0.92];

const groundUnder = (yard: Yard, { points }: Stride) =>
  points.map((at) => yard.ground(...at)) as [number, number];

export function writeWall(yard: Yard, line: Line): void {
  const { heightM: usualM, widthM } = BARRIER_SIZES.wall!;
  const heightM = line.height ?? usualM;
  const half = widthM / 2;
  const footing = -1 - yard.sizeM / 200;
  const far = yard.detail === 'far';
  const right: Profile = [
    [1.25 * half, footing],
    [0.85 * half, heightM - (far ? 0 : 0.12)],
  ];
  if (!far) right.push([0.4 * half, heightM]);
  const profile: Profile = [...right, ...right.toReversed().map(([out, up]): Profile[0] => [-out, up])];
  eachStride(yard.site, line, Math.max(BARRIER_PIECE_M, yard.sizeM / 48), (_x, _y, stride) => {
    const sag = stride.points.map(([x, y]) => 0.07 * smoothNoise(x / 2, y / 2, 21));
    const [from, to] = groundUnder(yard, stride);
    yard.sweep(stride, [from + sag[0], to + sag[1]], profile, DRY_STONE[yard.site.header.climate]);
  });
}

export function writeFence(yard: Yard, line: Line): void {
  if (yard.sizeM > FENCES_M) return;
  const strideM = Math.max(BARRIER_PIECE_M, yard.sizeM / 64);
  eachStride(yard.site, line, strideM, (_x, _y, stride) => {
    writeRailing(yard, stride, groundUnder(yard, stride), 0, WEATHERED_WOOD, line.height);
  });
}

/** Posts and rails, `right` of a stride. */
export function writeRailing(
  yard: Yard,
  stride: Stride,
  floor: [number, number],
  right: number,
  finish: Finish,
  heightM = BARRIER_SIZES.fence!.heightM,
) {
  const { heightM: usualM, widthM } = BARRIER_SIZES.fence!;
  const rails = heightM > usualM ? HIGH_RAILS : [0.42, 0.85];
  const at = (side: 0 | 1, up: number) => beside(stride, side, right, floor[side] + up);
  for (const share of yard.detail === 'far' ? [0.85] : rails) {
    yard.bar(at(0, share * heightM), at(1, share * heightM), 0.06, finish);
  }
  if (yard.sizeM > POSTS_M) return;
  yard.bar(at(0, -0.4), at(0, heightM), 1.1 * widthM, finish);
  if (stride.ends[1]) yard.bar(at(1, -0.4), at(1, heightM), 1.1 * widthM, finish);
}
