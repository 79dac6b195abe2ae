import { distance } from '../../../../kit/sim/exact-math.ts';
import { clearLine } from '../../../../world/ground/sight.ts';
import type { Solids } from '../../../../world/ground/solids.ts';
import { wayBetween } from '../../bot/way-finding.ts';
import { EYE_M, seesChair } from '../../rules/guides/chair.ts';
import { subjectOf } from '../../rules/guides/photo.ts';
import type { Guide } from '../../rules/guides/state.ts';
import { withId } from '../../rules/ids.ts';
import type { Position } from '../../rules/layer.ts';
import type { Setting } from '../../rules/play.ts';

const PHOTO_WITHIN_M = 30;
/** A hint's centre is at least this share of its radius from its Guide. */
const OFF_CENTRE = 0.2;
const AFLOAT_M = 0.5;
const ARRIVED_M = 3;

export function checkGuides({ field, layer: { camp, guides } }: Setting): string[] {
  const { solids } = field;
  const faults = guides.flatMap((guide) =>
    faultsOf(solids, guide, guides, field.tuning.guides.chair.carryM).map(
      (fault) => `Guide ${guide.id} ${fault}.`,
    ),
  );
  const hinted = new Set(guides.slice(0, 1));
  for (const { neighbours } of hinted)
    for (const guide of neighbours.flatMap((id) => withId(guides, id) ?? [])) hinted.add(guide);
  for (const guide of guides)
    if (!hinted.has(guide)) faults.push(`No chain of hints leads to Guide ${guide.id}.`);
  for (const { id } of cutOff(solids, [camp], guides))
    faults.push(`Guide ${id} cannot be walked to from the camp.`);
  return faults;
}

/** Those of the places to which no way on foot is found. Each is tried from the nearest that has been reached. */
export function cutOff<Place extends Position>(
  solids: Solids,
  reached: Position[],
  places: Place[],
): Place[] {
  const nearest = (place: Position) =>
    reached.reduce((a, b) => (distance(b, place) < distance(a, place) ? b : a));
  const left = new Map(places.map((place) => [place, nearest(place)]));
  const failed: Place[] = [];
  while (left.size > 0) {
    const [place, from] = [...left].reduce((a, b) => (distance(...b) < distance(...a) ? b : a));
    left.delete(place);
    if (!isWalk(solids, from, place)) failed.push(place);
    else
      for (const [other, its] of left)
        if (distance(other, place) < distance(other, its)) left.set(other, place);
  }
  return failed;
}

export function isOnTheGround({ ground }: Solids, { x, y, z }: Position): boolean {
  return Math.abs(z - ground.heightAt(x, y)) < AFLOAT_M && z > ground.waterAt(x, y);
}

function isWalk(solids: Solids, from: Position, to: Position): boolean {
  const way = wayBetween(solids, from, to);
  return way !== undefined && distance(way.at(-1) ?? from, to) < ARRIVED_M;
}

export function faultsOf(solids: Solids, guide: Guide, guides: Guide[], carryM: number): string[] {
  const { id, x, y, z, chair, hint } = guide;
  const { photo } = hint;
  const offCentre = distance(hint, guide) / hint.radiusM;
  const faults = {
    'is not standing on dry ground': !isOnTheGround(solids, guide),
    'has a neighbour who gives no hint in return': guide.neighbours.some(
      (it) => !withId(guides, it)?.neighbours.includes(id),
    ),
    "is outside the hint's circle": offCentre >= 1,
    "is at the centre of the hint's circle": offCentre < OFF_CENTRE,
    'is not in sight of where the photo was taken':
      distance(photo, guide) > PHOTO_WITHIN_M ||
      !clearLine(solids, [x, y, z + EYE_M], [photo.x, photo.y, photo.z]),
    'has a photo that shows nothing on the map': !subjectOf(solids, photo),
    'cannot see the chair': !seesChair(solids, guide, chair),
    'has a chair that cannot be fetched':
      distance(chair, guide) > carryM || !isOnTheGround(solids, chair) || !isWalk(solids, guide, chair),
  };
  return Object.entries(faults).flatMap(([fault, isSo]) => (isSo ? fault : []));
}
