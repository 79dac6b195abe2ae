import { atan2, clamp, distance, TAU } from '../../../../../kit/sim/exact-math.ts';
import type { Random } from '../../../../../kit/sim/random.ts';
import type { Structure } from '../../../../../world/format/features.ts';
import { clearLine } from '../../../../../world/ground/sight.ts';
import type { Solids } from '../../../../../world/ground/solids.ts';
import { STRUCTURE_TYPES } from '../../../../../world/ground/structures/catalogue.ts';
import { boundingRadius } from '../../../../../world/ground/structures/footprint.ts';
import { EYE_M } from '../../../rules/guides/chair.ts';
import { showsWell } from '../../../rules/guides/photo.ts';
import type { Position } from '../../../rules/layer.ts';
import type { View } from '../../../rules/views/state.ts';
import { pointFrom, ring } from '../camp-site.ts';
import type { Overland } from './overland.ts';
import { isBehindLoneTree, isBehindTrees } from './screening.ts';

const FARTHEST_M = 320;
const BEST_RANGE_M = 70;
const MOST_SUBJECTS = 5;
/** The camera stands this far from the Guide, at least and at most. */
const STANDS_M = { least: 4, most: 22 };
const CLOSE_UP_M = 6;
const CAMERA_M = 2.1;
const FOV = { least: 0.5, most: 0.95 };

/**
 * A view from near a place of something that the map shows, and that its neighbours are unlike. A puzzle is of
 * something far off, if it can be.
 */
export function takePhoto(
  solids: Solids,
  land: Overland,
  at: Position,
  random: Random,
  isPuzzle = false,
): View | undefined {
  const near = land.structuresNear(at, FARTHEST_M);
  const alike = new Map<string, number>();
  for (const { kind } of near) alike.set(kind, (alike.get(kind) ?? 0) + 1);
  const merit = (it: Structure) => {
    const { landmark, building, signed } = STRUCTURE_TYPES[it.kind];
    const rangeM = distance(it, at);
    const size = Math.min(it.height, 15) / Math.max(BEST_RANGE_M, rangeM);
    // A thing farther off gives a line to walk along, which is more of a puzzle than a close-up.
    const depth = isPuzzle && rangeM > 2 * STANDS_M.most ? 6 : 1;
    return (size * depth * (landmark ? 3 : signed || !building ? 2 : 0.5)) / alike.get(it.kind)!;
  };
  const subjects = near.sort((a, b) => merit(b) - merit(a)).slice(0, MOST_SUBJECTS);
  for (const subject of subjects) {
    const away = atan2(at.x - subject.x, at.y - subject.y);
    const roomM = boundingRadius(subject) + 1.6 * Math.max(subject.height, 7) - distance(at, subject);
    const backM = clamp(roomM, STANDS_M.least, STANDS_M.most);
    for (const turn of roomM > 0 ? [0.3, -0.5, 1.2, -1.4] : [TAU / 4, -TAU / 3]) {
      const { x, y } = pointFrom(at, away + turn, backM);
      const { ground } = solids;
      const footM = ground.heightAt(x, y);
      const view = framed({ x, y, z: footM + CAMERA_M }, subject, random.pick([-1, 1]));
      if (
        footM > ground.waterAt(x, y) &&
        !isBehindTrees(ground, land, view, subject) &&
        clearLine(solids, [at.x, at.y, at.z + EYE_M], [x, y, view.z]) &&
        showsWell(solids, view, subject)
      )
        return view;
    }
  }
  return undefined;
}

/** Of a small thing near a place, for deep in a wood, where nothing shows from farther off. */
export function closeUp(solids: Solids, at: Position, subject: Structure): View | undefined {
  const { ground } = solids;
  return ring(subject, CLOSE_UP_M, 12)
    .filter(
      ({ x, y }) => ground.heightAt(x, y) > ground.waterAt(x, y) && distance({ x, y }, at) > STANDS_M.least,
    )
    .map(({ x, y }) => framed({ x, y, z: ground.heightAt(x, y) + CAMERA_M }, subject, 1))
    .find(
      (view) =>
        !isBehindLoneTree(ground, view, subject) &&
        clearLine(solids, [at.x, at.y, at.z + EYE_M], [view.x, view.y, view.z]) &&
        showsWell(solids, view, subject),
    );
}

/** With the subject a little to one side, and land enough around it to tell where the camera stood. */
function framed(camera: Position, subject: Structure, side: number): View {
  const rangeM = distance(camera, subject);
  const fov = clamp((2.4 * Math.max(subject.height, boundingRadius(subject))) / rangeM, FOV.least, FOV.most);
  return {
    ...camera,
    heading: atan2(subject.x - camera.x, subject.y - camera.y) + 0.17 * side * fov,
    // Some land must stay in the picture, however tall the subject.
    pitch: Math.min(
      atan2(subject.z + 0.4 * subject.height - camera.z, rangeM) + 0.02 * fov,
      atan2(subject.z - camera.z, rangeM) + 0.36 * fov,
    ),
    fov,
  };
}
