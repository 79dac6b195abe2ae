import { clamp, TAU } from '../../../kit/sim/exact-math.ts';
import { newWalker, standingPlaceNear } from '../../../world/ground/walk.ts';
import type { Setting } from './play.ts';
import type { Player } from './player.ts';

const MAPPED_M = 2000;

/** For a designer who plays from a place: every job is on offer at once. */
export function withJobsOpen(setting: Setting): Setting {
  const jobs = setting.layer.jobs.map((job) => ({ ...job, afterJobs: 0 }));
  return { ...setting, layer: { ...setting.layer, jobs } };
}

/** Stands a newcomer at a designer's place, with the map around it and all the equipment. */
export function dropAt(
  player: Player,
  { field: { solids } }: Setting,
  at: { x: number; y: number; heading?: number },
): void {
  const { widthM, heightM } = solids.ground.header;
  const [east, north] = [clamp(at.x, 1, widthM - 1), clamp(at.y, 1, heightM - 1)];
  const surface = Math.max(solids.ground.heightAt(east, north), solids.ground.waterAt(east, north));
  const { x, y, z } = standingPlaceNear(solids, east, north) ?? { x: east, y: north, z: surface };
  const heading = ((at.heading ?? 0) * TAU) / 360;
  player.walker = newWalker(x, y, z, heading);
  player.fog.reveal(x, y, MAPPED_M);
  player.progress.wakeAt = { x, y, z, heading };
  player.progress.unlocked = ['horn', 'meter', 'finder', 'lattice', 'toolkit', 'pylons', 'guards'];
}
