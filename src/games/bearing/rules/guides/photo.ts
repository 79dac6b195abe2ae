import { atan2, distance, wrapAngle } from '../../../../kit/sim/exact-math.ts';
import type { Structure } from '../../../../world/format/features.ts';
import { boxAround } from '../../../../world/format/plane.ts';
import { canSee, structureInSight } from '../../../../world/ground/sight.ts';
import type { Solids } from '../../../../world/ground/solids.ts';
import { boundingRadius } from '../../../../world/ground/structures/footprint.ts';
import type { View } from '../views/state.ts';

/** Anything that fills less of a photo's height than this is a speck. */
const LEAST_SHARE = 0.07;
const FARTHEST_SUBJECT_M = 400;

/** Whether a structure is in a view's frame, large enough to make out, and not hidden. */
function showsStructure(solids: Solids, view: View, structure: Structure): boolean {
  const { x, y, z, height } = structure;
  const rangeM = distance(view, structure);
  const across = wrapAngle(atan2(x - view.x, y - view.y) - view.heading);
  const up = atan2(z + height / 2 - view.z, rangeM) - view.pitch;
  const radiusM = boundingRadius(structure);
  if (Math.max(Math.abs(across), Math.abs(up)) > view.fov / 2 || rangeM <= radiusM) return false;
  if (Math.max(height, radiusM) / rangeM < LEAST_SHARE * view.fov) return false;
  return structureInSight(solids, [view.x, view.y, view.z], structure);
}

/** Whether most of a structure is in the frame, and more than its tip shows: the air just before its middle does. */
export function showsWell(solids: Solids, view: View, structure: Structure): boolean {
  const { x, y, z, height } = structure;
  const back = (boundingRadius(structure) + 1) / distance(view, structure);
  return (
    atan2(z + 0.75 * height - view.z, distance(view, structure)) - view.pitch < view.fov / 2 &&
    showsStructure(solids, view, structure) &&
    canSee(
      solids,
      [view.x, view.y, view.z],
      [x + back * (view.x - x), y + back * (view.y - y), z + 0.4 * height],
    )
  );
}

/** The largest thing that a photo shows. Undefined if it shows nothing that is on the map. */
export function subjectOf(solids: Solids, photo: View): Structure | undefined {
  const prominence = (it: Structure) => Math.max(it.height, boundingRadius(it)) / distance(photo, it);
  return solids.ground
    .structuresIn(boxAround(photo.x, photo.y, FARTHEST_SUBJECT_M))
    .sort((a, b) => prominence(b) - prominence(a))
    .find((it) => showsStructure(solids, photo, it));
}
