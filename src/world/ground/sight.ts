import { atan2, length, lerp, wrapAngle } from '../../kit/sim/exact-math.ts';
import type { Structure } from '../format/features.ts';
import { boxAround } from '../format/plane.ts';
import type { Solids } from './solids.ts';
import type { Point3 } from './structures/shapes.ts';

export function clearLine({ ground }: Solids, from: Point3, to: Point3): boolean {
  for (let t = 0.02; t < 0.99; t += 0.02) {
    const height = ground.roughHeightAt(lerp(from[0], to[0], t), lerp(from[1], to[1], t));
    if (height > lerp(from[2], to[2], t) + 0.5) return false;
  }
  return true;
}

export function canSee(solids: Solids, from: Point3, to: Point3): boolean {
  return clearLine(solids, from, to);
}

export function structureInSight(solids: Solids, eye: Point3, { x, y, z, height }: Structure): boolean {
  return canSee(solids, eye, [x, y, z + height]);
}

export function aimedStructure(
  solids: Solids,
  eye: Point3,
  heading: number,
  _pitch: number,
  { rangeM, toleranceRadians }: { rangeM: number; toleranceRadians: number },
): Structure | undefined {
  return solids.ground.structuresIn(boxAround(eye[0], eye[1], rangeM)).find((it) => {
    const east = it.x - eye[0];
    const north = it.y - eye[1];
    const slack = toleranceRadians + it.width / 2 / length(east, north);
    return Math.abs(wrapAngle(atan2(east, north) - heading)) < slack && structureInSight(solids, eye, it);
  });
}
