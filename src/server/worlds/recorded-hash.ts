import { stateHash } from '../../kit/sim/state-hash.ts';
import type { World } from '../../world/format/world.ts';

const known = new WeakMap<World, string>();

/** What a recording knows its world by: the land, and every layer on it. */
export function recordedWorldHash(world: World): string {
  if (!known.has(world)) known.set(world, stateHash([world.header.hash, world.layers]));
  return known.get(world)!;
}

export const recordedWorld = (world: World) => ({ hash: recordedWorldHash(world), land: world.header.hash });
