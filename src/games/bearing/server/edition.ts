/** One version of Bearing's content, with the lands that its layers have changed. */
import { isDeepStrictEqual } from 'node:util';
import type { Trial } from '../../../loader/editing.ts';
import { readShipped } from '../../../loader/kind-files.ts';
import { ContentError } from '../../../loader/yaml-file.ts';
import { breather } from '../../../server/breather.ts';
import { clipAssets } from '../../../server/content/clip-assets.ts';
import type { ServedWorld, Services } from '../../../server/game-server.ts';
import { BEARING_MOVES } from '../kinds.ts';
import { LAYER_KIND } from '../rules/authored.ts';
import { LAYER_NAME } from '../rules/layer.ts';
import type { Rulebook, Setting } from '../rules/play.ts';
import type { BearingContent } from '../rules/protocol.ts';
import { withJobsOpen } from '../rules/trial.ts';
import { loadEffects, loadRulebook } from './content.ts';
import type { Layering } from './layers/layering.ts';
import { readWishes } from './populate/authored/wishes.ts';
import { contentHashOf, layersOn } from './recording.ts';
import { settingOf } from './setting.ts';

export interface Held {
  rulebook: Rulebook;
  /** Rooms on one world share its shaped ground. */
  settingOn(served: ServedWorld): Setting;
  contentHashOn(served: ServedWorld): string;
}

/** A layer for a land that this server does not have is left alone. */
export async function loadEdition(
  worlds: Services['worlds'],
  layering: Layering,
  folder: string,
  trial?: Trial,
): Promise<{ held: Held; page: BearingContent & { effects: unknown; clips: unknown } }> {
  const rulebook = loadRulebook(folder);
  const layers = readShipped(LAYER_KIND, folder);
  const changed = new Map<string, ServedWorld>();
  const manifests: BearingContent['manifests'] = {};
  for (const land of new Set(layers.map(({ value }) => value.land.toLowerCase()))) {
    const served = await worlds.open(land);
    if (!served) continue;
    const own = layersOn(layers, land);
    await breather();
    // Layers that clash with each other are refused here, where their lines are known.
    readWishes(own, served.world.header);
    const files = own.map(({ value }, index) => ({ file: String(index), value }));
    const { layer, refused } = await layering.apply(served.world, files, rulebook);
    if (!layer)
      throw new ContentError(
        refused.map(({ file, path, cause }) => own[Number(file)].source.fault(path, cause)),
      );
    await breather();
    const world = { ...served.world, layers: { ...served.world.layers, [LAYER_NAME]: layer } };
    if (isDeepStrictEqual(layer.additions, served.world.layers[LAYER_NAME].additions)) {
      changed.set(land, { ...served, world });
    } else {
      await breather();
      const rebuilt = worlds.publish(world);
      changed.set(land, rebuilt);
      manifests[land] = rebuilt.manifest;
    }
  }

  const settings = new WeakMap<ServedWorld, Setting>();
  const settingOn = (served: ServedWorld) => {
    if (!settings.has(served)) {
      const { world, tiles } = changed.get(served.id) ?? served;
      const setting = settingOf(world, rulebook, tiles);
      settings.set(served, trial?.at ? withJobsOpen(setting) : setting);
    }
    return settings.get(served)!;
  };
  return {
    held: { rulebook, settingOn, contentHashOn: ({ id }) => contentHashOf(rulebook, layersOn(layers, id)) },
    page: {
      tuning: rulebook.tuning,
      manifests,
      effects: loadEffects(folder),
      clips: clipAssets(folder, BEARING_MOVES),
    },
  };
}
