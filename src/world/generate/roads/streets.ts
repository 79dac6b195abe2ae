/** Grows side streets from the roads through a settlement, and more from those. */
import { cos, distance } from '../../../kit/sim/exact-math.ts';
import type { Random } from '../../../kit/sim/random.ts';
import type { Points } from '../../format/features.ts';
import type { Draft } from '../draft.ts';
import { bearing, headingAt, stepped, type Point } from '../polyline.ts';
import type { Network, WayPoint } from './network.ts';

const STEP_M = 10;
const LEAST_STEPS = 4;
const STEEPEST = 0.15;
/** Room for a house and its yard. A street that comes nearer another either joins it or ends. */
const ROOM_M = 30;
/** Points of a way from one side street to the next. */
const BLOCK_POINTS = 11;

export function growStreets(
  draft: Draft,
  network: Network,
  random: Random,
  middle: Point,
  radius: number,
): void {
  for (let generation = 0; generation < 3; generation++) {
    const corners = network
      .within(middle, 0.85 * radius)
      .filter(({ way, index }) => index % BLOCK_POINTS === BLOCK_POINTS - 1 && !way.bridged[index])
      .sort((a, b) => distance(a, middle) - distance(b, middle));
    for (const corner of corners) {
      for (const turn of [Math.PI / 2, -Math.PI / 2]) {
        if (random.chance(0.15 + (0.5 * distance(corner, middle)) / radius)) continue;
        const heading = headingAt(corner.way.points, corner.index) + turn + random.between(-0.15, 0.15);
        const limit = radius * random.between(0.75, 1.1);
        const isInside = (point: Point) => distance(point, middle) < limit;
        layStreet(draft, network, corner, heading, random.between(-0.035, 0.035), isInside);
      }
    }
  }
}

function layStreet(
  { terrain: { ground, toStream }, plots }: Draft,
  network: Network,
  from: WayPoint,
  firstHeading: number,
  curl: number,
  isInside: (point: Point) => boolean,
): void {
  const rough: Points = [];
  let at: Point = from;
  let heading = firstHeading;
  const gradient = (towards: number) => {
    const next = stepped(at, towards, STEP_M);
    return Math.abs(ground.at(next.x, next.y) - ground.at(at.x, at.y)) / STEP_M;
  };
  for (let steps = 1; steps < 24; steps++) {
    heading += curl;
    if (steps > 2 && gradient(heading) > 0.07)
      heading += gradient(heading + 0.2) < gradient(heading - 0.2) ? 0.2 : -0.2;
    if (steps > 2 && gradient(heading) > STEEPEST) break;
    at = stepped(at, heading, STEP_M);
    const isWet = ground.at(at.x, at.y) < 1.2 || toStream.at(at.x, at.y) < 22;
    if (isWet || !isInside(at) || !plots.isClear(at.x, at.y, 6, 'grounds')) break;
    const met = network.nearest(at, Math.min(ROOM_M, 0.8 * steps * STEP_M));
    if (met) {
      const isAhead = cos(bearing(at, met) - heading) > 0.75 && !met.way.bridged[met.index];
      if (steps >= LEAST_STEPS - 1 && isAhead && network.add('road', rough, from, met)) return;
      break;
    }
    rough.push(at.x, at.y);
  }
  if (rough.length >= 2 * LEAST_STEPS) network.add('road', rough, from);
}
