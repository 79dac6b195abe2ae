import { atan2, clamp, cos, length, lerp, sin } from '../../../../kit/sim/exact-math.ts';
import type { Land } from './land-schema.ts';

/** A place, and the way that something faces there. */
export interface Pose {
  x: number;
  y: number;
  z: number;
  heading: number;
}

/** The open floor, the height of the wall, and the water between them. */
type Side = [floorM: number, wallM: number, waterM: number];

export interface Station extends Pose {
  alongM: number;
  /** Metres up for each metre along. */
  grade: number;
  left: Side;
  right: Side;
}

export const STATION_M = 4;
const STEPS_A_SPAN = 48;

/** The Catmull-Rom curve from `b` to `c`. */
export function curve(a: number, b: number, c: number, d: number, t: number): number {
  return b + 0.5 * t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
}

/** A pose moved to its own right and ahead. */
export function shifted({ x, y, z, heading }: Pose, rightM: number, aheadM: number): Pose {
  const [east, north] = [sin(heading), cos(heading)];
  return { x: x + rightM * north + aheadM * east, y: y - rightM * east + aheadM * north, z, heading };
}

/** A land's road, as stations an even step apart. */
export class Road {
  readonly stations: Station[] = [];
  readonly lengthM: number;
  readonly halfWidthM: number;

  constructor({ road: points, roadWidthM }: Land) {
    const last = points.length - 1;
    const valueAt = (index: number, axis: 0 | 1 | 2): number => {
      const end = clamp(index, 0, last);
      return end === index ? points[index][axis] : 2 * points[end][axis] - points[2 * end - index][axis];
    };
    const placeAt = (span: number, t: number) =>
      ([0, 1, 2] as const).map((axis) =>
        curve(
          valueAt(span - 1, axis),
          valueAt(span, axis),
          valueAt(span + 1, axis),
          valueAt(span + 2, axis),
          t,
        ),
      );
    let passedM = 0;
    for (let span = 0; span < last; span++) {
      let from = placeAt(span, 0);
      for (let step = 0; step < STEPS_A_SPAN; step++) {
        const to = placeAt(span, (step + 1) / STEPS_A_SPAN);
        const stepM = length(to[0] - from[0], to[1] - from[1]);
        while (STATION_M * this.stations.length < passedM + stepM) {
          const alongM = STATION_M * this.stations.length;
          const t = (step + (alongM - passedM) / stepM) / STEPS_A_SPAN;
          const [[x, y, z], next] = [placeAt(span, t), placeAt(span, t + 1e-3)];
          const [left, right] = ([3, 4] as const).map(
            (side) => points[span][side].map((it, i) => lerp(it, points[span + 1][side][i], t)) as Side,
          );
          const heading = atan2(next[0] - x, next[1] - y);
          const grade = (next[2] - z) / length(next[0] - x, next[1] - y);
          this.stations.push({ x, y, z, heading, alongM, grade, left, right });
        }
        passedM += stepM;
        from = to;
      }
    }
    this.lengthM = STATION_M * (this.stations.length - 1);
    this.halfWidthM = roadWidthM / 2;
  }

  nearest(alongM: number): Station {
    return this.stations[clamp(Math.round(alongM / STATION_M), 0, this.stations.length - 1)];
  }

  /** The place so far along the road and to its right, at the road's own height and facing its way. */
  at(alongM: number, rightM = 0): Pose {
    const station = this.nearest(alongM);
    const aheadM = alongM - station.alongM;
    return { ...shifted(station, rightM, aheadM), z: station.z + aheadM * station.grade };
  }

  nearestTo({ x, y }: { x: number; y: number }): Station {
    const square = (it: Station) => (it.x - x) * (it.x - x) + (it.y - y) * (it.y - y);
    return this.stations.reduce((best, station) => (square(station) < square(best) ? station : best));
  }

  between(fromM: number, toM: number): Station[] {
    return this.stations.filter(({ alongM }) => alongM >= fromM && alongM <= toM);
  }
}
