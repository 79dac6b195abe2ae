import { length } from '../../../../kit/sim/exact-math.ts';
import type { Field } from './field.ts';

/** For each open cell, the nearest border that cannot be walked across, and how far it is. Others have 0. */
export function measureRoom(field: Field) {
  const { x, y, seconds } = field;
  const { first, to } = field.graph;
  const freeM = new Float32Array(x.length);
  const [barrierX, barrierY] = [x.slice(), y.slice()];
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
  }
  for (const cell of queue)
    for (let edge = first[cell]; edge < first[cell + 1]; edge++)
      if (seconds[edge] < Infinity) offer(to[edge], barrierX[cell], barrierY[cell]);
  return { freeM, barrierX, barrierY };
}
