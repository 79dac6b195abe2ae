import { cos, length, sin } from '../../kit/sim/exact-math.ts';
import { IN_STRUCTURE } from './cover-raster.ts';
import type { Solids } from './solids.ts';
import { RUN_SPEED, STEP_SECONDS, WALK_SPEED, type WalkCommand, type Walker } from './walker.ts';

export { eyeHeight, isAtRest, newWalker, STEP_SECONDS } from './walker.ts';
export type { Medium, Stance, WalkCommand, Walker } from './walker.ts';

export function walk(walker: Walker, command: WalkCommand, solids: Solids, _runCap: number): void {
  const { heading, forward, right } = command;
  const stride = (command.run ? RUN_SPEED : WALK_SPEED) * STEP_SECONDS;
  const east = stride * (forward * sin(heading) + right * cos(heading));
  const north = stride * (forward * cos(heading) - right * sin(heading));
  walker.x += east;
  walker.y += north;
  walker.z = solids.ground.heightAt(walker.x, walker.y);
  walker.speed = length(east, north) / STEP_SECONDS;
  walker.heading = heading;
  walker.stance = command.stance;
}

export function canStep({ ground }: Solids, _fromX: number, _fromY: number, x: number, y: number): boolean {
  return ground.heightAt(x, y) > ground.waterAt(x, y) && !(ground.flagsAt(x, y) & IN_STRUCTURE);
}

export function standingPlaceNear(
  solids: Solids,
  x: number,
  y: number,
): { x: number; y: number; z: number } | undefined {
  for (let turn = 0; turn < 60; turn++) {
    const at = { x: x + turn * sin(turn), y: y + turn * cos(turn) };
    if (canStep(solids, x, y, at.x, at.y)) return { ...at, z: solids.ground.heightAt(at.x, at.y) };
  }
  return undefined;
}
