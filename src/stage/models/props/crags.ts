import { smoothstep } from '../../../kit/sim/exact-math.ts';
import type { Line } from '../../../world/format/features.ts';
import type { Point3 } from '../../../world/ground/structures/shapes.ts';
import { PALETTES, shaded } from '../../terrain/palette.ts';
import { smoothNoise } from '../smooth-noise.ts';
import { writeFace } from '../structures/flat-face.ts';
import { eachStride } from './strides.ts';
import { beside, type Yard } from './yard.ts';

/** From the foot to the top: metres right of the line, and metres above the ground there. */
const LEDGE = [
  [2, -0.4],
  [1.5, 1.1],
  [0.1, 0.8],
  [-1.5, -0.4],
];
const STRIDE_M = 2.2;
/** The widest chunks that hold crags. */
const CRAGS_M = 600;

/**
 * A broken ledge along a cliff, so that it shows where the stored heights are too smooth to. Nothing collides
 * with it, so it is low, and it sinks away where the ground is a sheer face already.
 */
export function writeCrags(yard: Yard, line: Line): void {
  if (yard.sizeM > CRAGS_M) return;
  const { rock } = PALETTES[yard.site.header.climate];
  eachStride(yard.site, line, Math.max(STRIDE_M, yard.sizeM / 80), (x, y, stride) => {
    const [start, end] = ([0, 1] as const).map((side) => {
      const [atX, atY] = stride.points[side];
      const groundBeside = (right: number) => {
        const [east, north] = beside(stride, side, right, 0);
        return yard.ground(east, north);
      };
      const proud = stride.ends[side] ? 0 : smoothstep(1.3, 0.6, (groundBeside(-2) - groundBeside(2)) / 4);
      return LEDGE.map(([right, up], row): Point3 => {
        const out = right + 0.55 * smoothNoise(atX / 1.7, atY / 1.7, 30 + row);
        const rise = up < 0 ? up : proud * up * (1.3 + 0.55 * smoothNoise(atX / 3, atY / 3, 40 + row)) - 0.3;
        return beside(stride, side, out, groundBeside(out) + rise);
      });
    });
    for (let row = 0; row + 1 < LEDGE.length; row++) {
      const finish = {
        colour: shaded(rock, 0.88 + 0.08 * smoothNoise(x, y, row)),
        pattern: 'plaster',
      } as const;
      writeFace(yard.writer, [start[row], end[row], end[row + 1]], finish);
      writeFace(yard.writer, [start[row], end[row + 1], start[row + 1]], finish);
    }
  });
}
