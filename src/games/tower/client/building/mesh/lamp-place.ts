import type { Point3 } from '../../../../../world/ground/structures/shapes.ts';
import type { Lamp, Sector } from '../../../rules/building/layout.ts';
import { boundsOf, type Prop } from '../../../rules/props.ts';
import { facing, plus, scaled, within, type Frame } from './vectors.ts';

const SNAP_M = 0.25;
/** Light starts this far from its fitting, or the surface behind would be seared. */
const STAND_OFF_M = 0.2;

/** Where a lamp's fitting is, and where its light starts. One that is nearly on the ceiling or floor is put there. */
export function placeLamp(lamp: Lamp, sector: Sector, prop: Prop): { frame: Frame; source: Point3 } {
  const lit = prop.shapes.filter(({ of }) => of === 'lit');
  const { low, high } = boundsOf(lit.length > 0 ? { ...prop, shapes: lit } : prop);
  const middle = scaled(plus(low, high), 0.5);
  const ceiling = sector.z + sector.height;
  const isHung = prop.mount === 'ceiling';
  let z = prop.mount === 'floor' ? lamp.z - middle[2] : lamp.z;
  if (isHung && ceiling - z < SNAP_M) z = ceiling;
  if (prop.mount === 'floor' && z - sector.z < SNAP_M) z = sector.z;
  const frame = facing([lamp.x, lamp.y, z], lamp.heading);
  if (isHung) middle[2] = Math.min(middle[2], -1.4 * STAND_OFF_M);
  if (prop.mount === 'wall') middle[1] += STAND_OFF_M;
  return { frame, source: within(frame, middle) };
}
