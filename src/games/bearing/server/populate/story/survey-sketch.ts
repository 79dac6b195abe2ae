import { distance } from '../../../../../kit/sim/exact-math.ts';
import type { Structure } from '../../../../../world/format/features.ts';
import { boxAround } from '../../../../../world/format/plane.ts';
import { structureInSight } from '../../../../../world/ground/sight.ts';
import type { Solids } from '../../../../../world/ground/solids.ts';
import type { Position } from '../../../rules/layer.ts';
import { crossing } from '../../../rules/sights.ts';
import type { CastTask } from '../../../rules/story/state.ts';

const RANGE_M = { least: 35, most: 680 };
const MOST_TRIED = 14;
/** The sine of the narrowest angle between the two sight lines. */
const LEAST_CROSSING = 0.2;
const RADIUS_M = 140;
/** The player will not stand on the Guide's very spot. */
const STANDS = [
  [0, 0],
  [1.5, 1.5],
  [-1.5, -1.5],
];
const EYE_M = 1.6;

/** Circles of map about a place and two structures in sight of it, with which a survey can be made there. */
export function sketchFrom(solids: Solids, at: Position): CastTask['sketches'] {
  const size = (it: Structure) => it.height / Math.max(120, distance(it, at));
  const candidates = solids.ground
    .structuresIn(boxAround(at.x, at.y, RANGE_M.most))
    .filter((it) => distance(it, at) > RANGE_M.least && distance(it, at) < RANGE_M.most)
    .sort((a, b) => size(b) - size(a))
    .slice(0, MOST_TRIED);
  const seen: Structure[] = [];
  for (const structure of candidates) {
    if (
      !STANDS.every(([east, north]) =>
        structureInSight(solids, [at.x + east, at.y + north, at.z + EYE_M], structure),
      )
    )
      continue;
    const other = seen.find((it) => crossing(at, it, structure) >= LEAST_CROSSING);
    if (other) return [at, other, structure].map(({ x, y }) => ({ x, y, radiusM: RADIUS_M }));
    seen.push(structure);
  }
  return undefined;
}
