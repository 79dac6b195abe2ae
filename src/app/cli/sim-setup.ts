import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { InputError } from '../../kit/input-error.ts';
import { useContent } from '../../loader/content-folder.ts';
import type { GameSim, RunResult } from '../../server/game-sim.ts';
import { ownIslandFile } from '../../server/worlds/own-islands.ts';
import { recordedWorldHash } from '../../server/worlds/recorded-hash.ts';
import { readWorld } from '../../world/format/world-file.ts';
import type { World } from '../../world/format/world.ts';
import { DEFAULT_SEED, DEFAULT_SIZE_KM } from '../../world/generate/defaults.ts';
import { GAME_SIMS } from '../game-sims.ts';
import { contentWith } from '../own-content.ts';
import { showProgress } from './progress.ts';

const SERVED_ISLAND = join('trigpoint-data', 'worlds', 'island.world');

/** It must come before a game is loaded. */
export async function layContent(own: string | undefined): Promise<void> {
  if (own !== undefined) useContent(await contentWith(own));
}

export async function simOf(game: string, wanted: string | undefined, isReplay = false) {
  if (!Object.hasOwn(GAME_SIMS, game))
    throw new InputError(`There is no game "${game}". The games are: ${Object.keys(GAME_SIMS).join(', ')}.`);
  const sim = await GAME_SIMS[game]();
  const scenario = wanted ?? sim.scenarios[0];
  if (!sim.scenarios.includes(scenario) && !(isReplay && sim.isRecorded?.(scenario)))
    throw new InputError(`${game} has no scenario "${scenario}". It has: ${sim.scenarios.join(', ')}.`);
  return { sim, scenario };
}

/** With no file it is the island: the one that `serve` has made here, or else a new one. */
export async function worldFor(
  file: string | undefined,
): Promise<{ world: World; hash: string; path?: string }> {
  const path = file ?? (existsSync(SERVED_ISLAND) ? SERVED_ISLAND : undefined);
  const world =
    path === undefined
      ? (await import('../make-world.ts')).makeIsland(
          { seed: DEFAULT_SEED, sizeKm: DEFAULT_SIZE_KM },
          showProgress(),
        )
      : await readWorld(path);
  return { world, hash: recordedWorldHash(world), path: path && resolve(path) };
}

/** The one that `serve` has made here, or else a new one. */
export async function ownIslandOf({ ownIsland }: GameSim): Promise<World | undefined> {
  if (!ownIsland) return undefined;
  const served = join('trigpoint-data', 'terrains', ownIslandFile(ownIsland));
  if (existsSync(served)) return readWorld(served);
  return (await import('../../world/generate/bare-island.ts')).bareIsland(ownIsland, showProgress());
}

export function resultAsText({ outcome, gameSeconds, stateHash: hash }: RunResult): string {
  return `${outcome} after ${(gameSeconds / 60).toFixed(1)} game minutes, in state ${hash}`;
}
