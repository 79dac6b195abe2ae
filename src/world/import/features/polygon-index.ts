import Flatbush from 'flatbush';
import { clamp } from '../../../kit/sim/exact-math.ts';
import type { Points } from '../../format/features.ts';
import { boxOf, insideRings } from '../../format/plane.ts';

/** Below this many coordinates, walking all of an outline is quicker than indexing it. */
const LONG_OUTLINE = 400;

/** Finds what covers a point, among many things with outlines. */
export class PolygonIndex<T extends { rings: Points[] }> {
  private readonly index: Flatbush | undefined;
  private readonly tests: ((x: number, y: number) => boolean)[] = [];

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
    const found = this.index?.search(x, y, x, y, (i) =>
      (this.tests[i] ??= insideTest(this.things[i].rings))(x, y),
    );
    return found?.map((i) => this.things[i]) ?? [];
  }

  nearest(x: number, y: number, count: number, within: number): T[] {
    return this.index?.neighbors(x, y, count, within).map((i) => this.things[i]) ?? [];
  }
}

/** A long outline is sorted into bands from south to north, so that a test meets only one band's edges. */
function insideTest(rings: Points[]): (x: number, y: number) => boolean {
  const size = rings.reduce((sum, ring) => sum + ring.length, 0);
  if (size < LONG_OUTLINE) return (x, y) => insideRings(rings, x, y);
  const { south, north } = boxOf(rings[0]);
  const bands = Array.from({ length: Math.ceil(Math.sqrt(size)) }, (): Points => []);
  const bandAt = (y: number) =>
    clamp(Math.floor(((y - south) / (north - south || 1)) * bands.length), 0, bands.length - 1);
  for (const ring of rings) {
    for (let i = 0, j = ring.length - 2; i < ring.length; j = i, i += 2) {
      const [low, high] = ring[i + 1] < ring[j + 1] ? [i, j] : [j, i];
      for (let band = bandAt(ring[low + 1]); band <= bandAt(ring[high + 1]); band++) {
        bands[band].push(ring[low], ring[low + 1], ring[high], ring[high + 1]);
      }
    }
  }
  return (x, y) => {
    const edges = bands[bandAt(y)];
    let inside = false;
    for (let i = 0; i < edges.length; i += 4) {
      if (y < edges[i + 1] || y >= edges[i + 3]) continue;
      const share = (y - edges[i + 1]) / (edges[i + 3] - edges[i + 1]);
      if (x < edges[i] + share * (edges[i + 2] - edges[i])) inside = !inside;
    }
    return inside;
  };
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
