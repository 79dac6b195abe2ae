import { length } from '../../../../kit/sim/exact-math.ts';
import type { Field } from './field.ts';

/** What follows from the edges, for each cell. */
export interface Room {
  /** The nearest border that cannot be walked across, and how far it is. That is 0 for a cell that is not open. */
  barrierX: Float64Array;
  barrierY: Float64Array;
  freeM: Float32Array;
  /** The share of its speed that a walker has on the quickest way out. */
  pace: Float32Array;
}

export function measureRoom(field: Field): Room {
  const { x, y, seconds } = field;
  const { first, to } = field.graph;
  const freeM = new Float32Array(x.length);
  const [barrierX, barrierY] = [x.slice(), y.slice()];
  const pace = new Float32Array(x.length);
  const queue: number[] = [];
  const offer = (cell: number, atX: number, atY: number) => {
    // Rounded, so that a body of just half a cell's width fits wherever it is.
    const distance = Math.round(1024 * length(atX - x[cell], atY - y[cell])) / 1024;
    if (freeM[cell] > 0 && distance >= freeM[cell]) return;
    freeM[cell] = distance;
    barrierX[cell] = atX;
    barrierY[cell] = atY;
    queue.push(cell);
  };
  for (let cell = 0; cell < x.length; cell++) {
    if (!field.isOpen(cell)) continue;
    for (let edge = first[cell]; edge < first[cell + 1]; edge++)
      if (seconds[edge] === Infinity) offer(cell, (x[cell] + x[to[edge]]) / 2, (y[cell] + y[to[edge]]) / 2);
      else
        pace[cell] = Math.max(
          pace[cell],
          length(x[to[edge]] - x[cell], y[to[edge]] - y[cell]) / seconds[edge],
        );
  }
  for (const cell of queue)
    for (let edge = first[cell]; edge < first[cell + 1]; edge++)
      if (seconds[edge] < Infinity) offer(to[edge], barrierX[cell], barrierY[cell]);
  return { freeM, barrierX, barrierY, pace };
}
