/** Where water runs on a grid of heights. Cells at or below 0 are sea, and the grid's rim must be sea. */
import { hashUnit } from '../../../kit/sim/random.ts';
import { NodeHeap } from '../../../kit/nav/node-heap.ts';
import type { Grid } from '../grid.ts';

export interface Drainage {
  /** The land's cells, each after the one that it drains to. */
  order: Int32Array;
  /** The cell that each land cell drains to. */
  outlet: Int32Array;
  /** The square metres that drain through each land cell. */
  catchment: Float32Array;
}

/** A filled hollow slopes this much towards its outlet. */
const LEAST_SLOPE = 0.002;

/** Steps to the eight neighbours of a cell: first along the axes, then the diagonals. */
export function neighbourSteps(side: number): Int32Array {
  return Int32Array.of(1, -1, side, -side, side + 1, side - 1, 1 - side, -1 - side);
}

/** Marks the sea's cells, queues those that touch land, and makes room to list the land's cells. */
export function startFromShore({ side, values }: Grid) {
  const settled = new Uint8Array(values.length);
  const queue = new NodeHeap();
  let dry = 0;
  for (let cell = 0; cell < values.length; cell++) {
    if (values[cell] > 0) dry++;
    else settled[cell] = 1;
  }
  for (let cell = 2 * side; cell < values.length - 2 * side; cell++) {
    const wetAround = settled[cell - 1] + settled[cell + 1] + settled[cell - side] + settled[cell + side];
    if (settled[cell] && wetAround < 4) queue.push(cell, 0);
  }
  return { settled, queue, order: new Int32Array(dry) };
}

/** Raises every hollow until it spills to the sea, and returns the land's cells from low to high. */
export function fillHollows(heights: Grid): Int32Array {
  const { values, cellM } = heights;
  const steps = neighbourSteps(heights.side);
  const { settled, queue, order } = startFromShore(heights);
  let count = 0;
  while (queue.size > 0) {
    const cell = queue.pop();
    if (values[cell] > 0) order[count++] = cell;
    const level = Math.max(0, values[cell]);
    for (let way = 0; way < 8; way++) {
      const next = cell + steps[way];
      if (settled[next]) continue;
      settled[next] = 1;
      // An uneven rise makes water wander over a filled hollow.
      const rise = LEAST_SLOPE * cellM * (way < 4 ? 1 : Math.SQRT2) * (0.4 + 1.2 * hashUnit(next, 0, 0));
      values[next] = Math.max(values[next], level + rise);
      queue.push(next, values[next]);
    }
  }
  return order;
}

/**
 * Sends each cell's water to its steepest neighbour. Diagonals are handicapped by a random amount (Fairfield and
 * Leymarie's Rho8), so that on average water follows the true slope and not the grid.
 */
export function drain({ side, cellM, values }: Grid, order: Int32Array, seed: number): Drainage {
  const steps = neighbourSteps(side);
  const outlet = new Int32Array(values.length);
  const catchment = new Float32Array(values.length);
  for (let i = order.length - 1; i >= 0; i--) {
    const cell = order[i];
    const diagonal = 1 / (2 - hashUnit(cell, side, seed));
    let steepest = 0;
    for (let way = 0; way < 8; way++) {
      const fall = (values[cell] - values[cell + steps[way]]) * (way < 4 ? 1 : diagonal);
      if (fall <= steepest) continue;
      steepest = fall;
      outlet[cell] = cell + steps[way];
    }
    catchment[cell] += cellM * cellM;
    catchment[outlet[cell]] += catchment[cell];
  }
  return { order, outlet, catchment };
}
