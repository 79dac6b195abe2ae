import { distance } from '../../../../../../kit/sim/exact-math.ts';
import type { Structure } from '../../../../../../world/format/features.ts';
import { ringArea } from '../../../../../../world/format/plane.ts';
import type { Tile } from '../../../../../../world/format/tile.ts';
import { pointOf } from '../../../../../../world/generate/polyline.ts';
import { footprint, pointBy } from '../../../../../../world/ground/structures/footprint.ts';
import { sideOf } from '../../../../rules/layer.ts';
import { drawnBy, presetOf } from './presets.ts';
import { moved, rightOf, towards, type Nook, type Site } from './site.ts';

const OFF_WALL_M = 1.1;
const LEAST_WALL_M = 2;
/** A marker on the doorstep is not hidden. */
const FROM_DOOR_M = 3;

export function structureSites({ structures }: Tile): Site[] {
  return structures.map((structure) => {
    const { x, y, kind } = structure;
    return { x, y, feature: `structure.${kind}`, rank: 0.3, nooks: nooksAbout(structure) };
  });
}

function nooksAbout(structure: Structure): Nook[] {
  const preset = presetOf(structure);
  const [ring] = footprint(structure);
  const points = Array.from({ length: ring.length / 2 }, (_, i) => pointOf(ring, i));
  if (ringArea(ring) < 0) points.reverse();
  const door = pointOf(structure.door ?? pointBy(structure, 0, structure.depth / 2), 0);
  const front = towards(structure, door);
  const groups = { corner: [] as Nook[], behind: [] as Nook[], flank: [] as Nook[] };
  for (const [i, from] of points.entries()) {
    const to = points[(i + 1) % points.length];
    const [back, on] = [towards(points.at(i - 1)!, from), towards(from, to)];
    // The ring is anticlockwise, so a sharp turn to the left is an outer corner.
    if (back.x * on.y - back.y * on.x > 0.7) {
      const at = moved(from, towards(on, back), 1.2 * OFF_WALL_M);
      groups.corner.push({ ...at, side: sideOf(structure, at), part: 'corner' });
    }
    if (distance(from, to) < LEAST_WALL_M && structure.outline) continue;
    const out = rightOf(on);
    const at = moved({ x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 }, out, OFF_WALL_M);
    const side = sideOf(at, moved(at, out, 1));
    if (preset.behind > 0 && out.x * front.x + out.y * front.y < -0.7)
      groups.behind.push({ ...at, side, part: 'behind' });
    else if (preset.behind === 0 || distance(at, door) > FROM_DOOR_M) groups.flank.push({ ...at, side });
  }
  return (['behind', 'corner', 'flank'] as const).flatMap((name) =>
    drawnBy(structure, groups[name], preset[name]),
  );
}
