import { tileLand } from '../../../../world/format/tiler.ts';
import { generateIsland } from '../../../../world/generate/island.ts';
import { populateBearing } from '../../server/populate/index.ts';

export const populatedIsland = (sizeKm = 2, seed = 3) =>
  populateBearing(tileLand(generateIsland({ seed, sizeKm })));

/** Talks to a Guide as the story does, wherever the player is. */
export const meet = (play, id) => play.guides.meet(play.layer.guides[id]);

/** Stands the player at a place, looking down at whatever is there. */
export function standOver(play, place) {
  play.moveTo({ ...place, heading: 0 });
  return { heading: 0, pitch: -1.4 };
}
