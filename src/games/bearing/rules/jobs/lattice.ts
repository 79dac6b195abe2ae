/** The hyperbolic receiver times the pulses of a red and a green station against a master's. */
import { cos, distance, sin, TAU } from '../../../../kit/sim/exact-math.ts';
import type { Random } from '../../../../kit/sim/random.ts';
import type { Points } from '../../../../world/format/features.ts';
import { boxOf } from '../../../../world/format/plane.ts';
import type { MapPoint } from '../survey.ts';

const LEAST_RADIUS_M = 120;
const CURVE_STEPS = 100;

export interface Lattice {
  master: MapPoint;
  /** The red station, then the green. */
  others: MapPoint[];
  laneM: number;
}

/** A red lane, then a green one. */
export type Lanes = number[];

/** The area lies inside the stations' triangle, where the curves cross well and only once. */
export function latticeAbout(area: Points, laneM: number, random: Random): Lattice {
  const { west, south, east, north } = boxOf(area);
  const middle = { x: (west + east) / 2, y: (south + north) / 2 };
  let radiusM = LEAST_RADIUS_M;
  for (let i = 0; i < area.length; i += 2)
    radiusM = Math.max(radiusM, distance(middle, { x: area[i], y: area[i + 1] }));
  const turn = random.between(0, TAU);
  const [master, ...others] = [0, 1, 2].map((corner) => ({
    x: Math.round(middle.x + 2 * radiusM * sin(turn + (corner * TAU) / 3)),
    y: Math.round(middle.y + 2 * radiusM * cos(turn + (corner * TAU) / 3)),
  }));
  return { master, others, laneM };
}

/** Lanes count from 0 at the master up to the other station. */
export function lanesAt({ master, others, laneM }: Lattice, at: MapPoint): Lanes {
  return others.map(
    (other) => (distance(at, master) - distance(at, other) + distance(master, other)) / laneM,
  );
}

/** Points along one lane's hyperbola, out to `reachM` on each side of the line between its stations. */
export function laneCurve(
  { master, others, laneM }: Lattice,
  colour: number,
  lane: number,
  reachM: number,
): Points {
  const other = others[colour];
  const half = distance(master, other) / 2;
  const [east, north] = [(other.x - master.x) / (2 * half), (other.y - master.y) / (2 * half)];
  const vertex = (lane * laneM) / 2 - half;
  const points: Points = [];
  for (let i = -CURVE_STEPS; i <= CURVE_STEPS; i++) {
    const across = (reachM * i) / CURVE_STEPS;
    const along = half + vertex * Math.sqrt(1 + (across * across) / (half * half - vertex * vertex));
    points.push(master.x + along * east + across * north, master.y + along * north - across * east);
  }
  return points;
}
