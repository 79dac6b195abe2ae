/** The formations that a commander starts with, and the bounds within which they can be edited. */
import { z } from 'zod';

export const MOST_SOLDIERS = 15;
/** No slot is further than this to the side, the front or the back. */
export const FORMATION_REACH_M = 8;

export const PRESETS = ['line', 'wedge', 'ring', 'column'] as const;
export const FORMATIONS = PRESETS.length;

const OFFSET = z.number().min(-FORMATION_REACH_M).max(FORMATION_REACH_M);

/** Slot 0 is the commander's. There are slots for a full squad, of which a smaller one uses the first. */
export const SLOTS = z.array(z.strictObject({ right: OFFSET, forward: OFFSET })).length(MOST_SOLDIERS + 1);
export type Slots = z.infer<typeof SLOTS>;

const SPACING_M = 1.5;

/** In spacings: how far forward the commander is, seven mirrored pairs, and how far forward the odd one is. */
const SHAPES: Record<(typeof PRESETS)[number], [number, [right: number, forward: number][], number]> = {
  line: [
    0,
    [
      [0.5, 1],
      [1.5, 1],
      [1, -1],
      [2, -1],
      [2.5, 1],
      [3.5, 1],
      [3, -1],
    ],
    -1,
  ],
  wedge: [
    0.5,
    [
      [0.5, 2],
      [1.3, 1.1],
      [0.6, -0.9],
      [1.6, -1],
      [2.1, 0.2],
      [2.9, -0.7],
      [1, -2],
    ],
    -2,
  ],
  ring: [
    0,
    [
      [0.8, 1.9],
      [1.9, 0.5],
      [0.9, -0.4],
      [0.8, -1.9],
      [1.9, -0.9],
      [1.9, 1.7],
      [2.8, -0.2],
    ],
    1,
  ],
  column: [
    0,
    [
      [0.5, 2],
      [0.5, 1],
      [0.5, -1],
      [0.5, -2],
      [0.5, 3],
      [0.5, 4],
      [0.5, -3],
    ],
    -4,
  ],
};

export function presetSlots(preset: (typeof PRESETS)[number]): Slots {
  const [commander, pairs, last] = SHAPES[preset];
  const places = [
    [0, commander],
    ...pairs.flatMap(([right, forward]) => [
      [-right, forward],
      [right, forward],
    ]),
    [0, last],
  ];
  const metres = (spacings: number) => Math.round(spacings * SPACING_M * 100) / 100;
  return places.map(([right, forward]) => ({ right: metres(right), forward: metres(forward) }));
}
