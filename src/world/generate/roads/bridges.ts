import type { Points } from '../../format/features.ts';
import { distanceToLine } from '../../format/plane.ts';
import { Buckets } from '../buckets.ts';
import type { Stream } from '../terrain/streams.ts';
import { segmentsCross } from './segments.ts';

/** A bridge carries the edge of its road this far from the water, to keep the bank out of the bed. */
const ABUTMENT_M = 6;
const MOST_APPROACH_SEGMENTS = 5;

/** Finds where roads need bridges. */
export class Crossings {
  private readonly reaches = new Buckets<Points>(32);

  constructor(streams: Stream[]) {
    for (const { points } of streams) {
      for (let i = 2; i < points.length; i += 2) {
        this.reaches.add(points.slice(i - 2, i + 2), points[i], points[i + 1], 20);
      }
    }
  }

  /** For each segment of a road, whether it crosses a stream. */
  along(points: Points): boolean[] {
    return Array.from({ length: points.length / 2 - 1 }, (_, i) => {
      const segment = points.slice(2 * i, 2 * i + 4);
      return this.reaches.some(segment[0], segment[1], 0, (reach) => segmentsCross(segment, reach));
    });
  }

  /** For each segment, whether it is part of the bridge over one of the `crossings`. */
  bridges(points: Points, width: number, crossings: boolean[]): boolean[] {
    const isByWater = (index: number) => {
      const [x, y] = [points[2 * index], points[2 * index + 1]];
      return this.reaches.some(x, y, 0, (reach) => distanceToLine(reach, x, y) < width / 2 + ABUTMENT_M);
    };
    const bridged = [...crossings];
    for (const [at, crosses] of crossings.entries()) {
      if (!crosses) continue;
      const [first, last] = [Math.max(0, at - MOST_APPROACH_SEGMENTS), at + MOST_APPROACH_SEGMENTS];
      for (let i = at - 1; i >= first && isByWater(i + 1); i--) bridged[i] = true;
      for (let i = at + 1; i <= last && i < bridged.length && isByWater(i); i++) bridged[i] = true;
    }
    return bridged;
  }
}
