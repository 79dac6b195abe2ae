import { InputError } from '../../../kit/input-error.ts';
import type { Transform } from '../../format/georeference.ts';
import type { Pair } from '../course-file.ts';

/** A point in metres about any origin, and where on the land it belongs. */
export interface Tie {
  from: Pair;
  to: Pair;
}

const NEAREST_M = 10;

/** One tie shifts, and turns the y axis to the bearing `north`. Two shift, turn and stretch. */
export function fitTo(ties: Tie[], north = 0): { transform: Transform; stretch: number } {
  if (ties.length !== 1 && ties.length !== 2)
    throw new InputError(`Give one pin or two, not ${ties.length}.`);
  const [{ from, to }] = ties;
  let [stretch, turn] = [1, north];
  if (ties.length === 2) {
    const [before, after] = (['from', 'to'] as const).map((end): Pair => [
      ties[1][end][0] - ties[0][end][0],
      ties[1][end][1] - ties[0][end][1],
    ]);
    if (Math.min(Math.hypot(...before), Math.hypot(...after)) < NEAREST_M) {
      throw new InputError('The two pins are too close together to fit by. Choose two that are far apart.');
    }
    stretch = Math.hypot(...after) / Math.hypot(...before);
    turn = Math.atan2(...after) - Math.atan2(...before);
  }
  const [cos, sin] = [stretch * Math.cos(turn), stretch * Math.sin(turn)];
  const transform: Transform = (x, y) => {
    const [right, up] = [x - from[0], y - from[1]];
    return [to[0] + right * cos + up * sin, to[1] + up * cos - right * sin];
  };
  return { transform, stretch };
}

/** Pins are never exact, but more than this means that one is on the wrong feature. */
const FAIR_STRETCH = 0.05;

export function stretchNotes(stretch: number, what: string): string[] {
  if (Math.abs(stretch - 1) <= FAIR_STRETCH) return [];
  return [
    `The pins make the ${what} ${Math.round(100 * stretch)}% of the size that its file gives. Check that both are right.`,
  ];
}
