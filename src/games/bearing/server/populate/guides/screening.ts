/** The rules of sight let one see some way through leaves. A picture does not. */
import { distance, lerp } from '../../../../../kit/sim/exact-math.ts';
import { distanceToSegment, shareAlong } from '../../../../../world/format/plane.ts';
import { COVER_TYPES } from '../../../../../world/ground/covers.ts';
import type { Ground } from '../../../../../world/ground/ground.ts';
import type { Position } from '../../../rules/layer.ts';
import type { Overland } from './overland.ts';

const STEP_M = 10;
/** Ground about a Guide or a structure is mostly clear, and coarse cover cannot tell. */
const CLEARING_M = 12;
/** How far a crown spreads, as a share of its tree's height. */
const CROWN_SHARE = 0.6;
const LOW_ON_SUBJECT_M = 1.5;

export function isBehindTrees(ground: Ground, land: Overland, camera: Position, subject: Position): boolean {
  const rangeM = distance(camera, subject);
  for (let doneM = CLEARING_M; doneM < rangeM - CLEARING_M; doneM += STEP_M) {
    const [x, y] = [lerp(camera.x, subject.x, doneM / rangeM), lerp(camera.y, subject.y, doneM / rangeM)];
    const aboveM = lerp(camera.z, subject.z + LOW_ON_SUBJECT_M, doneM / rangeM) - land.heightAt(x, y);
    if (Math.max(0, aboveM) < COVER_TYPES[land.coverAt({ x, y })].canopyM) return true;
  }
  return isBehindLoneTree(ground, camera, subject);
}

/** Only the trees of the camera's own tile count, since only near ones hide much. */
export function isBehindLoneTree(ground: Ground, camera: Position, subject: Position): boolean {
  const line = [camera.x, camera.y, subject.x, subject.y];
  return ground.tileAt(camera.x, camera.y)!.spots.some(({ kind, x, y, size }) => {
    if (kind !== 'tree' || distanceToSegment(line, 0, 2, x, y) > CROWN_SHARE * size) return false;
    return lerp(camera.z, subject.z, shareAlong(line, 0, 2, x, y)) < ground.roughHeightAt(x, y) + 1.2 * size;
  });
}
