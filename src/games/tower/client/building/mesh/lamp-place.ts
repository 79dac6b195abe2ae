import type { Point3 } from '../../../../../world/ground/structures/shapes.ts';
import type { Lamp, Sector } from '../../../rules/building/layout.ts';
import { boundsOf, type Prop } from '../../../rules/props.ts';
import { facing, plus, scaled, within, type Frame } from './vectors.ts';

/** How many of a sector's lamps can glow. */
export const MOST_LAMPS = 16;
const SNAP_M = 0.25;
/** Light starts this far from its fitting, or the surface behind would be seared. */
const STAND_OFF_M = 0.2;

/**
 * Where a lamp's fitting is, and where its light starts. A ceiling's lamp reaches up to the ceiling, and one that
 * stands is lifted no higher than its light.
 */
export function placeLamp(lamp: Lamp, sector: Sector, prop: Prop): { frame: Frame; source: Point3 } {
  const lit = prop.shapes.filter(({ of }) => of === 'lit');
  const { low, high } = boundsOf(lit.length > 0 ? { ...prop, shapes: lit } : prop);
  const middle = scaled(plus(low, high), 0.5);
  const ceiling = sector.z + sector.height;
  const isHung = prop.mount === 'ceiling';
  const isOnFloor =
    prop.mount === 'floor' && Math.abs(lamp.z - sector.z - middle[2]) < 2 * SNAP_M && middle[2] > 1;
  const z = isHung && ceiling - lamp.z < SNAP_M ? ceiling : isOnFloor ? sector.z : lamp.z;
  const frame = facing([lamp.x, lamp.y, z], lamp.heading);
  if (isHung) middle[2] = Math.min(middle[2], -1.4 * STAND_OFF_M);
  if (prop.mount === 'wall') middle[1] += STAND_OFF_M;
  return { frame, source: within(frame, middle) };
}
