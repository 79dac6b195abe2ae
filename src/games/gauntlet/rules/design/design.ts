import { z } from 'zod';
import { idOf, referenceTo } from '../../../../loader/content-kind.ts';

/** A cell of the grid: x to the right of the middle line, y forwards, and z up from the chassis's layer. */
export type Cell = readonly [x: number, y: number, z: number];

export interface Placement {
  part: string;
  /** The lowest of its cells on each axis, once it is turned. */
  at: Cell;
  /** Quarter turns clockwise, from 0 to 3. */
  turn?: number;
  /** The share that is left, if it is damaged. At 0 it is destroyed, and keeps its place until it is repaired. */
  health?: number;
}

/** Plain data that is never changed, so undo is a list of these. A part is known by its index in `parts`. */
export interface Design {
  name: string;
  /** The chassis comes first. */
  parts: readonly Placement[];
}

export const placementSchema = z
  .strictObject({
    part: referenceTo('part'),
    at: z
      .tuple([z.int(), z.int(), z.int()])
      .describe('Its lowest cell: right of the middle line, forwards, and up from the chassis.'),
    turn: z.int().min(0).max(3).optional().describe('Quarter turns clockwise.'),
  })
  .meta({ title: 'Placed part' });

export const stockSchema = z
  .strictObject({
    id: idOf('design', { messages: ['gauntlet.design.*.name'] }),
    role: z
      .enum(['starter', 'rival', 'turret', 'drone', 'micro', 'vehicle', 'special', 'crate'])
      .describe('Starters and rivals use only players’ parts. A special vehicle drops a token.'),
    parts: z.array(placementSchema).min(1).describe('The chassis comes first.'),
  })
  .meta({ title: 'Design' });

/** A design that ships with the game. `name` is its id: say `gauntlet.design.ID.name`, and `.about` of a starter. */
export interface StockDesign extends Design {
  id: string;
  role: z.infer<typeof stockSchema>['role'];
}
