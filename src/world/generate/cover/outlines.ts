import type { Points } from '../../format/features.ts';
import { ringArea, simplify } from '../../format/plane.ts';
import type { Grid } from '../grid.ts';
import { relaxed } from '../polyline.ts';

const TOLERANCE_M = 0.5;

/** Smooth rings around where a field is positive, holes included. It must not be positive on its rim. */
export function outlinesOf(field: Grid, leastAreaM2: number): Points[] {
  const { side, cellM, values } = field;
  // An edge of the grid is twice the cell that it starts from, and one more if it runs north.
  const nextEdge = new Map<number, number>();
  for (let cell = 0; cell < values.length - side - 1; cell++) {
    const first = values[cell] > 0;
    const isEven = first === values[cell + 1] > 0 && first === values[cell + side] > 0;
    if (isEven && first === values[cell + side + 1] > 0) continue;
    const inside = [cell, cell + 1, cell + side + 1, cell + side].map((corner) => values[corner] > 0);
    const edges = [2 * cell, 2 * cell + 3, 2 * (cell + side), 2 * cell + 1];
    for (let leaves = 0; leaves < 4; leaves++) {
      if (!inside[leaves] || inside[(leaves + 1) % 4]) continue;
      let enters = leaves + 1;
      while (!inside[(enters + 1) % 4]) enters++;
      nextEdge.set(edges[leaves], edges[enters % 4]);
    }
  }
  const rings: Points[] = [];
  for (const start of nextEdge.keys()) {
    const ring: Points = [];
    for (let edge = start; nextEdge.has(edge);) {
      const cell = edge >> 1;
      const north = edge & 1;
      const along = (cellM * values[cell]) / (values[cell] - values[cell + (north ? side : 1)]);
      ring.push(field.x(cell) + along * (1 - north), field.y(cell) + along * north);
      const next = nextEdge.get(edge)!;
      nextEdge.delete(edge);
      edge = next;
    }
    if (Math.abs(ringArea(ring)) >= leastAreaM2) rings.push(simplify(rounded(ring), TOLERANCE_M));
  }
  return rings;
}

function rounded(ring: Points): Points {
  const doubled: Points = [];
  for (let i = 0, j = ring.length - 2; i < ring.length; j = i, i += 2) {
    doubled.push((ring[j] + ring[i]) / 2, (ring[j + 1] + ring[i + 1]) / 2, ring[i], ring[i + 1]);
  }
  return relaxed(doubled, 2, 2, true);
}
