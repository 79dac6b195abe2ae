import { atan2, distance } from '../../../../../kit/sim/exact-math.ts';
import type { Random } from '../../../../../kit/sim/random.ts';
import type { Structure } from '../../../../../world/format/features.ts';
import { Reachable } from '../../../../../world/ground/reachable.ts';
import type { Solids } from '../../../../../world/ground/solids.ts';
import { blueprintOf } from '../../../../../world/ground/structures/blueprint.ts';
import { pointBy } from '../../../../../world/ground/structures/footprint.ts';
import { canStep, footingAt, standingPlaceNear } from '../../../../../world/ground/walk.ts';
import type { Piece, Source, Tower } from '../../../rules/power/state.ts';

const PIECES = { solar: { most: 16, broken: 7 }, other: 4 };
/** A fuse box stands this far from the side of what it serves. */
const OFFSET_M = 1.3;
const OPEN_M = 14;

/** The pieces and the tower of a source. The first structure is its middle. Undefined if too little can be got at. */
export function fittingsOf(solids: Solids, kind: Source['kind'], structures: Structure[], random: Random) {
  const [main, ...rest] = structures;
  const served =
    kind === 'solar'
      ? random
          .shuffled(
            rest.toSorted((a, b) => distance(a, main) - distance(b, main)).slice(0, 2 * PIECES.solar.most),
          )
          .slice(0, PIECES.solar.most)
      : Array.from({ length: PIECES.other }, (_, i) => structures[i % structures.length]);
  const pieces = served.flatMap((it, i) => pieceBy(solids, it, kind === 'solar' ? 0 : i + 1) ?? []);
  const tower = kind === 'generator' ? undefined : towerOf(solids, main);
  if (pieces.length < 2 || (kind === 'solar' && !tower)) return undefined;
  const brokenCount = kind === 'solar' ? Math.min(PIECES.solar.broken, pieces.length - 1) : pieces.length;
  return { pieces, brokenCount, tower };
}

/** `side` counts quarter turns from the structure's front. */
function pieceBy(solids: Solids, structure: Structure, side: number): Piece | undefined {
  const { x: middleX, y: middleY, z, angle, width, depth } = structure;
  const heading = angle + (side * Math.PI) / 2;
  const isPanel = structure.kind === 'solar-panel';
  // A tower's ladder and a yard's gate are in the middle of a side.
  const [x, y] = pointBy(
    { ...structure, angle: heading },
    isPanel ? -0.4 * width : 1.5,
    (side % 2 ? width : depth) / 2 + OFFSET_M,
  );
  const piece = { x, y, z: footingAt(solids, x, y), heading };
  if (!canStep(solids, x, y, x, y) || !new Reachable(solids, piece, OPEN_M).escapes) return undefined;
  return isPanel ? { ...piece, panel: { x: middleX, y: middleY, z, heading: angle } } : piece;
}

function towerOf(solids: Solids, structure: Structure): Tower | undefined {
  const route = blueprintOf(structure, solids.ground.header.climate).route.map(([x, y, z]) => ({
    x: structure.x + x,
    y: structure.y + y,
    z: structure.z + z,
  }));
  const foot = route.length > 1 && standingPlaceNear(solids, route[0].x, route[0].y);
  if (!foot || distance(foot, route[0]) > 3) return undefined;
  const [outward, top] = [
    (at: Structure | typeof foot) => atan2(at.x - structure.x, at.y - structure.y),
    route.at(-1)!,
  ];
  return {
    foot: { ...foot, heading: outward(foot) },
    top: { ...top, heading: outward(top) },
    heightM: structure.height,
  };
}
