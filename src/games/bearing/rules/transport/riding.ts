import type { Solids } from '../../../../world/ground/solids.ts';
import { footingAt, newWalker, STEP_SECONDS } from '../../../../world/ground/walk.ts';
import type { Position } from '../layer.ts';
import type { Field, Player } from '../player.ts';
import { stationAlong } from './course.ts';
import type { Ride } from './state.ts';

/** How far a ride has come by a moment on the player's clock. It runs on past the ride's end. */
export function metresRidden({ tuning }: Field, ride: Ride, clock: number): number {
  return (clock - ride.startedAt) * STEP_SECONDS * tuning.transport.ride.speed;
}

/** Moves a rider to where their clock says that they are, and returns whether the player is riding. */
export function carry(field: Field, { walker, progress: { ride, moves }, clock }: Player): boolean {
  if (!ride || ride.moves !== moves.count || clock > (ride.leftAt ?? Infinity)) return false;
  const { x, y, z, heading } = stationAlong(ride, metresRidden(field, ride, clock));
  Object.assign(walker, newWalker(x, y, z, heading));
  return true;
}

export function isRiding({ progress }: Player): boolean {
  return progress.ride !== null;
}

/** The height of the road itself at a point of a ride, which is the ground where another road bridges it. */
export function roadSurface(solids: Solids, { x, y, z }: Position): number {
  const [below, above] = [solids.ground.heightAt(x, y), footingAt(solids, x, y)];
  return Math.abs(z - below) < Math.abs(z - above) ? below : above;
}
