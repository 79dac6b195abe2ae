import type { Box, Points } from '../format/features.ts';
import { length } from '../../kit/sim/exact-math.ts';
import { shareAlong } from '../format/plane.ts';

/** A square of sample points, in rows from the south: sample 0 is at `west`, `south`. */
export interface Lattice {
  west: number;
  south: number;
  stepM: number;
  /** Along each side. */
  samples: number;
}

export function latticeBox({ west, south, stepM, samples }: Lattice): Box {
  return { west, south, east: west + stepM * (samples - 1), north: south + stepM * (samples - 1) };
}

/** The sample nearest a point that lies within the lattice. */
export function nearestSample({ west, south, stepM, samples }: Lattice, x: number, y: number): number {
  return Math.round((y - south) / stepM) * samples + Math.round((x - west) / stepM);
}

export function eachSampleIn(
  { west, south, stepM, samples }: Lattice,
  box: Box,
  visit: (sample: number, x: number, y: number) => void,
): void {
  const firstColumn = Math.max(0, Math.ceil((box.west - west) / stepM));
  const lastColumn = Math.min(samples - 1, Math.floor((box.east - west) / stepM));
  const lastRow = Math.min(samples - 1, Math.floor((box.north - south) / stepM));
  if (firstColumn > lastColumn) return;
  for (let row = Math.max(0, Math.ceil((box.south - south) / stepM)); row <= lastRow; row++) {
    for (let column = firstColumn; column <= lastColumn; column++) {
      visit(row * samples + column, west + column * stepM, south + row * stepM);
    }
  }
}

/**
 * Visits the samples within `reach` of each segment of a line. `at` is the nearest place on the segment,
 * counted in points: 2.5 is halfway from the third point to the fourth.
 */
export function eachSampleNear(
  lattice: Lattice,
  points: Points,
  reach: number,
  visit: (sample: number, distance: number, at: number) => void,
): void {
  const box = { west: 0, south: 0, east: 0, north: 0 };
  let a = 0;
  const measure = (sample: number, x: number, y: number) => {
    const t = shareAlong(points, a, a + 2, x, y);
    const distance = length(
      points[a] + t * (points[a + 2] - points[a]) - x,
      points[a + 1] + t * (points[a + 3] - points[a + 1]) - y,
    );
    if (distance < reach) visit(sample, distance, a / 2 + t);
  };
  for (; a + 2 < points.length; a += 2) {
    box.west = Math.min(points[a], points[a + 2]) - reach;
    box.east = Math.max(points[a], points[a + 2]) + reach;
    box.south = Math.min(points[a + 1], points[a + 3]) - reach;
    box.north = Math.max(points[a + 1], points[a + 3]) + reach;
    eachSampleIn(lattice, box, measure);
  }
}

/** Visits each run of samples, `from` up to but not including `to`, that lies inside the rings. */
export function eachRunInside(
  { west, south, stepM, samples }: Lattice,
  rings: Points[],
  visit: (from: number, to: number) => void,
): void {
  // A crossing is the first sample east of an edge. Sorted, they pair up into runs.
  const crossings: number[] = [];
  const [below, above] = [south - stepM, south + stepM * samples];
  for (const ring of rings) {
    for (let i = 0, j = ring.length - 2; i < ring.length; j = i, i += 2) {
      if (ring[i + 1] < below ? ring[j + 1] < below : ring[i + 1] > above && ring[j + 1] > above) continue;
      const low = ring[i + 1] < ring[j + 1] ? i : j;
      const high = i + j - low;
      const endRow = Math.min(samples, Math.ceil((ring[high + 1] - south) / stepM));
      const slant = (ring[high] - ring[low]) / (ring[high + 1] - ring[low + 1]);
      for (let row = Math.max(0, Math.ceil((ring[low + 1] - south) / stepM)); row < endRow; row++) {
        const x = ring[low] + (south + row * stepM - ring[low + 1]) * slant;
        crossings.push(row * samples + Math.max(0, Math.min(samples, Math.ceil((x - west) / stepM))));
      }
    }
  }
  if (crossings.length === 0) return;
  const sorted = Int32Array.from(crossings).sort();
  for (let i = 0; i < sorted.length; i += 2) if (sorted[i] < sorted[i + 1]) visit(sorted[i], sorted[i + 1]);
}

export function closedLine(ring: Points): Points {
  return [...ring, ring[0], ring[1]];
}
