import { InputError } from '../../../kit/input-error.ts';
import type { TileSource } from '../../../world/format/tile.ts';
import { withAdditions } from '../../../world/format/tiler.ts';
import { openTiles, type World } from '../../../world/format/world.ts';
import { Ground, patchCellsFor } from '../../../world/ground/ground.ts';
import { Solids } from '../../../world/ground/solids.ts';
import { LAYER_NAME, LAYER_VERSION, type BearingLayer } from '../rules/layer.ts';
import type { Rulebook, Setting } from '../rules/play.ts';

/** A server shapes a narrow strip of ground along each player's way, where a page needs all that is in view. */
const PATCH_M = 32;

export function settingOf(
  world: World,
  { tuning, story }: Rulebook,
  tiles: TileSource = openTiles(withAdditions(world)),
): Setting {
  const { version, secret } = world.layers[LAYER_NAME];
  if (version > LAYER_VERSION)
    throw new InputError(`This world's Bearing layer has version ${version}, which needs a newer Trigpoint.`);
  const layer = secret as BearingLayer;
  return {
    field: { solids: new Solids(new Ground(tiles, patchCellsFor(tiles.header, PATCH_M))), tuning },
    layer,
    story: layer.triggers ? { ...story, triggers: [...story.triggers, ...layer.triggers] } : story,
  };
}
