import { distance } from '../../../../../../kit/sim/exact-math.ts';
import type { Structure } from '../../../../../../world/format/features.ts';
import { owns, type Tile } from '../../../../../../world/format/tile.ts';
import { pointOf } from '../../../../../../world/generate/polyline.ts';
import { pointBy } from '../../../../../../world/ground/structures/footprint.ts';
import { site, towards, type Nook, type Site } from '../../../../../../world/sites/site.ts';
import { nooksRound } from '../../../../../../world/sites/structures.ts';
import { drawnBy, presetOf, type Preset } from './presets.ts';

/** A marker on the doorstep is not hidden. */
const FROM_DOOR_M = 3;

export function structureSites(tile: Tile): Site[] {
  return tile.structures.filter(({ x, y }) => owns(tile, x, y)).map((structure) => siteAbout(structure));
}

export function siteAbout(structure: Structure, preset = presetOf(structure)): Site {
  return site(structure, structure.kind, 0.3, nooksAbout(structure, preset));
}

function nooksAbout(structure: Structure, preset: Preset): Nook[] {
  const door = pointOf(structure.door ?? pointBy(structure, 0, structure.depth / 2), 0);
  const front = towards(structure, door);
  const { corners, walls } = nooksRound(structure);
  const groups = { corner: corners, behind: [] as Nook[], flank: [] as Nook[] };
  for (const { nook, out } of walls) {
    if (preset.behind > 0 && out.x * front.x + out.y * front.y < -0.7)
      groups.behind.push({ ...nook, part: 'behind' });
    else if (preset.behind === 0 || distance(nook, door) > FROM_DOOR_M) groups.flank.push(nook);
  }
  return (['behind', 'corner', 'flank'] as const).flatMap((name) =>
    drawnBy(structure, groups[name], preset[name]),
  );
}
