import { testTiles } from '../../../world/format/land.fixture.ts';
import { withAdditions } from '../../../world/format/tiler.ts';
import { openTiles } from '../../../world/format/world.ts';
import { Ground } from '../../../world/ground/ground.ts';
import { Solids } from '../../../world/ground/solids.ts';
import { usualStructure } from '../../../world/ground/structures/footprint.ts';
import { loadRulebook } from '../server/content.ts';
import { newPlayer } from './player.ts';

export const rulebook = loadRulebook();
export const { tuning } = rulebook;
export const STILL = { heading: 0, pitch: 0, forward: 0, right: 0, run: false, jump: false, stance: 'stand' };

/** A tower this far east and north of the player's start, which is at 3000, 3000. */
export const tower = (id, east, north, z = 10) =>
  usualStructure('watchtower', { id, x: 3000 + east, y: 3000 + north, z, angle: 0 });

export const fieldOf = (world) => ({
  solids: new Solids(new Ground(openTiles(withAdditions(world)))),
  tuning,
});

export function newGame(land = {}) {
  const ground = new Ground(testTiles({ widthM: 6000, heightM: 6000, cellM: 16, ...land }));
  const player = newPlayer(ground.header, { x: 3000, y: 3000, z: ground.heightAt(3000, 3000), heading: 0 });
  return { field: { solids: new Solids(ground), tuning }, player };
}
