import Flatbush from 'flatbush';
import type { Points } from '../../format/features.ts';
import { boxOf, insideRings } from '../../format/plane.ts';

/** Finds what covers a point, among many things with outlines. */
export class PolygonIndex<T extends { rings: Points[] }> {
  private readonly index: Flatbush | undefined;

  constructor(private readonly things: T[]) {
    if (things.length === 0) return;
    this.index = new Flatbush(things.length);
    for (const { rings } of things) {
      const { west, south, east, north } = boxOf(rings[0]);
      this.index.add(west, south, east, north);
    }
    this.index.finish();
  }

  at(x: number, y: number): T[] {
    const found = this.index?.search(x, y, x, y, (i) => insideRings(this.things[i].rings, x, y));
    return found?.map((i) => this.things[i]) ?? [];
  }

  nearest(x: number, y: number, count: number, within: number): T[] {
    return this.index?.neighbors(x, y, count, within).map((i) => this.things[i]) ?? [];
  }
}

/** A point well inside a polygon: the middle of its widest stretch across the middle. */
export function innerPoint(rings: Points[]): [x: number, y: number] {
  const { west, south, east, north } = boxOf(rings[0]);
  const y = (south + north) / 2;
  const crossings: number[] = [];
  for (const ring of rings) {
    for (let i = 0, j = ring.length - 2; i < ring.length; j = i, i += 2) {
      if (ring[i + 1] > y === ring[j + 1] > y) continue;
      crossings.push(ring[i] + ((y - ring[i + 1]) * (ring[j] - ring[i])) / (ring[j + 1] - ring[i + 1]));
    }
  }
  crossings.sort((a, b) => a - b);
  let [x, widest] = [(west + east) / 2, 0];
  for (let i = 0; i < crossings.length; i += 2) {
    const width = crossings[i + 1] - crossings[i];
    if (width > widest) [x, widest] = [crossings[i] + width / 2, width];
  }
  return [x, y];
}
