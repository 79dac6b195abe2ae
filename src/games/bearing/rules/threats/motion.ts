/** How pylons move with the player's clock, which may have a fraction. The client draws by these too. */
import {
  atan2,
  clamp,
  cos,
  distance,
  length,
  lerp,
  sin,
  TAU,
  wrapAngle,
} from '../../../../kit/sim/exact-math.ts';
import type { Ground } from '../../../../world/ground/ground.ts';
import { BODY_HEIGHT_M, RADIUS_M, STEP_SECONDS, type Walker } from '../../../../world/ground/walker.ts';
import type { Position, Station } from '../layer.ts';
import type { Pylon } from './state.ts';
import type { PylonTuning } from './tuning.ts';

/** A Watchdog faces the mean of its way over this distance, so that it swings round corners. */
const TURNING_M = 3;

/** A pylon's middle, and the way that it faces. For a Maypole that is along its first line. */
export function poseOf(tuning: PylonTuning, pylon: Pylon, clock: number): Station {
  const seconds = clock * STEP_SECONDS;
  const lift = tuning.hoverM + tuning.bob.m * sin(TAU * (pylon.phase + seconds / tuning.bob.seconds));
  const { x, y, z, kind, beat, phase, spin } = pylon;
  if (beat) {
    const place = alongBeat(beat, phase, seconds * tuning.watchdog.patrolSpeed);
    return { ...place, z: place.z + lift };
  }
  const turns = kind === 'thorn' || kind === 'maypole' ? (spin * seconds) / tuning[kind].turnSeconds : 0;
  return { x, y, z: z + lift, heading: wrapAngle(TAU * (phase + turns)) };
}

function alongBeat({ points, isLoop }: NonNullable<Pylon['beat']>, phase: number, goneM: number): Station {
  const corners = isLoop ? points.length : 2 * points.length - 2;
  const corner = (i: number) => {
    const index = (i + corners) % corners;
    return points[index < points.length ? index : corners - index];
  };
  const legM = (i: number) => distance(corner(i), corner(i + 1));
  const bearing = (i: number) => atan2(corner(i + 1).x - corner(i).x, corner(i + 1).y - corner(i).y);
  let roundM = 0;
  for (let i = 0; i < corners; i++) roundM += legM(i);
  let leftM = (goneM + phase * roundM) % roundM;
  let leg = 0;
  while (leg < corners - 1 && leftM > legM(leg)) leftM -= legM(leg++);
  const [from, to, share] = [corner(leg), corner(leg + 1), leftM / legM(leg)];
  const turning = Math.max(0, 1 - leftM / Math.min(TURNING_M, legM(leg)));
  return {
    x: lerp(from.x, to.x, share),
    y: lerp(from.y, to.y, share),
    z: lerp(from.z, to.z, share),
    heading: wrapAngle(bearing(leg) + turning * wrapAngle(bearing(leg - 1) - bearing(leg))),
  };
}

/** The bearings of a Maypole's lines. Each runs from under the pylon out to `rangeM`. */
export function lineBearings(tuning: PylonTuning, pylon: Pylon, clock: number): number[] {
  const { heading } = poseOf(tuning, pylon, clock);
  const { lines } = tuning.maypole;
  return Array.from({ length: lines }, (_, line) => heading + (TAU * line) / lines);
}

/** The middle of a Maypole's line at some distance along it. It follows the ground, or the water over it. */
export function linePoint(
  tuning: PylonTuning,
  ground: Ground,
  pylon: Pylon,
  bearing: number,
  alongM: number,
): Position {
  const [x, y] = [pylon.x + alongM * sin(bearing), pylon.y + alongM * cos(bearing)];
  return { x, y, z: surfaceAt(ground, x, y) + tuning.maypole.lineHeightM };
}

export function touchesLine(
  tuning: PylonTuning,
  ground: Ground,
  pylon: Pylon,
  clock: number,
  { x, y, z, stance }: Pick<Walker, 'x' | 'y' | 'z' | 'stance'>,
): boolean {
  const { rangeM, lineRadiusM } = tuning.maypole;
  const [east, north] = [x - pylon.x, y - pylon.y];
  if (length(east, north) > rangeM + RADIUS_M + lineRadiusM) return false;
  return lineBearings(tuning, pylon, clock).some((bearing) => {
    const alongM = clamp(east * sin(bearing) + north * cos(bearing), 0, rangeM);
    const point = linePoint(tuning, ground, pylon, bearing, alongM);
    return (
      length(point.x - x, point.y - y) < RADIUS_M + lineRadiusM &&
      z < point.z + lineRadiusM &&
      z + BODY_HEIGHT_M[stance] > point.z - lineRadiusM
    );
  });
}

/** How far from its home a pylon can see or touch, a chase aside. */
export function reachOf(tuning: PylonTuning, pylon: Pylon): number {
  const roamsM = Math.max(0, ...(pylon.beat?.points.map((point) => distance(point, pylon)) ?? []));
  return roamsM + tuning[pylon.kind].rangeM;
}

/** What floating things keep above. */
export function surfaceAt(ground: Ground, x: number, y: number): number {
  return Math.max(ground.heightAt(x, y), ground.waterAt(x, y));
}

export const placeOf = ({ x, y, z }: Position): Position => ({ x, y, z });
