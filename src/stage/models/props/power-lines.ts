import type { Line } from '../../../world/format/features.ts';
import { owns } from '../../../world/format/tile.ts';
import { storedHeight } from '../../../world/ground/stored-height.ts';
import type { Finish, Point3 } from '../../../world/ground/structures/shapes.ts';
import { eachStride } from './strides.ts';
import { beside, type Yard } from './yard.ts';

const TIMBER: Finish = { colour: 0x7a6650, pattern: 'plain' };
const WIRE: Finish = { colour: 0x45474a, pattern: 'plain' };
const CHINA: Finish = { colour: 0xe8e6dc, pattern: 'plain' };
const POLE_M = 9.5;
const ARM_M = 1.1;
const SAG_M = 1.2;
/** The widest chunks that hold poles, and wires. */
const POLES_M = 2100;
const WIRES_M = 600;
const WIRE_STRIDE_M = 8;
const EVERYWHERE = { box: { west: -Infinity, south: -Infinity, east: Infinity, north: Infinity } };

/**
 * A pole stands at each point. The far pole of a span may lie outside this chunk's tile, so wires keep their
 * height above the ground beneath them, where both sides of any chunk's edge agree on it.
 */
export function writePowerLine(yard: Yard, line: Line): void {
  const { site, sizeM } = yard;
  if (sizeM > POLES_M) return;
  const armHeight = (x: number, y: number) => storedHeight(site.tile, x, y) + POLE_M - 0.5;
  eachStride(EVERYWHERE, line, Number.MAX_VALUE, (_x, _y, stride) => {
    for (const side of stride.ends[1] ? ([0, 1] as const) : ([0] as const)) {
      const [x, y] = stride.points[side];
      if (!owns(site, x, y)) continue;
      const z = armHeight(x, y);
      yard.bar([x, y, yard.ground(x, y) - 2], [x, y, z + 0.5], 0.26, TIMBER);
      yard.bar(
        beside(stride, side, -1.2 * ARM_M, z - 0.2),
        beside(stride, side, 1.2 * ARM_M, z - 0.2),
        0.14,
        TIMBER,
      );
      for (const right of yard.detail === 'far' ? [] : [-ARM_M, ARM_M]) {
        yard.bar(beside(stride, side, right, z - 0.15), beside(stride, side, right, z + 0.05), 0.11, CHINA);
      }
    }
  });
  if (sizeM > WIRES_M) return;
  eachStride(site, line, WIRE_STRIDE_M, (_x, _y, stride) => {
    const span = Math.floor(stride.places[0]);
    const at = (side: 0 | 1, right: number): Point3 => {
      const share = stride.places[side] - span;
      const sag = 4 * SAG_M * share * (1 - share);
      return beside(stride, side, right, armHeight(...stride.points[side]) - sag);
    };
    for (const right of [-ARM_M, ARM_M]) yard.bar(at(0, right), at(1, right), 0.03, WIRE);
  });
}
