import type { Airframe } from '../../rules/flight/airframe.ts';
import type { Flight } from '../../rules/flight/flight.ts';
import { THIN_AIR_M } from '../../rules/flight/fly.ts';
import type { Board } from '../../rules/protocol.ts';

export type Warning = 'ground' | 'stall' | 'area' | 'slow' | 'ceiling' | 'jammed';

/** The seconds ahead at which the path is tried against the ground. */
const FORESIGHT_S = [0.6, 1.3, 2.1, 3];
const NEAR_STALL = 1.18;

/** The one that matters most. */
export function warningFor(
  flight: Flight,
  airframe: Airframe,
  area: Board['area'],
  surfaceAt: (x: number, y: number) => number,
): Warning | undefined {
  const { position: p, velocity: v } = flight;
  if (FORESIGHT_S.some((s) => p.z + v.z * s < surfaceAt(p.x + v.x * s, p.y + v.y * s))) return 'ground';
  if (flight.stall > 0) return 'stall';
  if (Math.hypot(p.x - area.x, p.y - area.y) > area.radiusM) return 'area';
  if (flight.speed < NEAR_STALL * airframe.stallSpeed) return 'slow';
  if (p.z > airframe.ceilingM - THIN_AIR_M / 2) return 'ceiling';
  return flight.isOverheated ? 'jammed' : undefined;
}
