import type { Points } from '../../../world/format/features.ts';
import { distanceToLine } from '../../../world/format/plane.ts';

export const MOST_STROKE_POINTS = 400;
export const MOST_STROKES = 1000;
const MOST_POINTS = 30_000;

/** A mark of the player's own. A bearing has two points, and runs from the first to the second. */
export interface Stroke {
  id: number;
  kind: 'pencil' | 'bearing';
  points: Points;
}

/** Making an edit twice is the same as making it once, so one that may have been lost can be sent again. */
export type PencilEdit = { add: Stroke } | { erase: number[] };

/** The strokes after an edit, or undefined if the map has no room for it. */
export function edited(strokes: Stroke[], edit: PencilEdit): Stroke[] | undefined {
  if ('erase' in edit) return strokes.filter(({ id }) => !edit.erase.includes(id));
  const more = [...strokes.filter(({ id }) => id !== edit.add.id), edit.add];
  const pointCount = more.reduce((sum, { points }) => sum + points.length / 2, 0);
  return more.length <= MOST_STROKES && pointCount <= MOST_POINTS ? more : undefined;
}

export function strokesNear(strokes: Stroke[], x: number, y: number, withinM: number): Stroke[] {
  return strokes.filter(({ points }) => distanceToLine(points, x, y) <= withinM);
}
