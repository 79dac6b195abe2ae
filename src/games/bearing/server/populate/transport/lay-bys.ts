import { atan2, distance, length } from '../../../../../kit/sim/exact-math.ts';
import { distanceToLine, distanceToRings } from '../../../../../world/format/plane.ts';
import type { Tile } from '../../../../../world/format/tile.ts';
import { IN_STRUCTURE, ON_WAY } from '../../../../../world/ground/cover-raster.ts';
import type { Solids } from '../../../../../world/ground/solids.ts';
import { boundingRadius, footprint } from '../../../../../world/ground/structures/footprint.ts';
import { canStep, footingAt } from '../../../../../world/ground/walk.ts';
import type { Station } from '../../../rules/layer.ts';
import type { MapPoint } from '../../../rules/survey.ts';
import {
  byTruck,
  DOOR_M,
  TRUCK_HALF_LENGTH_M,
  TRUCK_HALF_WIDTH_M,
} from '../../../rules/transport/truck-body.ts';
import { otherEnd, type RoadNode } from './road-graph.ts';

/** From the road's edge to a truck's middle. */
const SET_BACK_M = [2.6, 4.5];
/** Scenery is at least this far from a truck's middle, and at most that. */
const BESIDE_M = { least: 1.8, most: 7 };
const STEEPEST = 0.17;
const CORNERS = [
  [-1, -1],
  [-1, 1],
  [1, 1],
  [1, -1],
];

export interface LayBy extends Station {
  stop: RoadNode;
  door: Station;
}

/** Room for a truck off the road at a node, with a building, a tree, a boulder or a wall beside it if need be. */
export function layByAt(solids: Solids, stop: RoadNode, needsScenery: boolean): LayBy | undefined {
  const { edges } = stop;
  if (edges.length !== 2 || edges.some(({ isBridge }) => isBridge)) return undefined;
  for (const edge of edges) {
    const next = otherEnd(edge, stop);
    const heading = atan2(next.x - stop.x, next.y - stop.y);
    for (const setBackM of SET_BACK_M) {
      const truck = { ...byTruck({ ...stop, heading }, edge.width / 2 + setBackM, 0), heading };
      if (needsScenery && !isBesideScenery(solids.ground.tileAt(truck.x, truck.y)!, truck)) continue;
      const door = byTruck(truck, -DOOR_M, 0);
      if (
        !hasRoom(solids, truck) ||
        !leadsBothWays(solids, stop, door) ||
        !leadsBothWays(solids, door, truck)
      )
        continue;
      const standing = (at: MapPoint) => ({ ...at, z: footingAt(solids, at.x, at.y) });
      const facing = atan2(truck.x - door.x, truck.y - door.y);
      return { ...standing(truck), heading, stop, door: { ...standing(door), heading: facing } };
    }
  }
  return undefined;
}

function isBesideScenery({ structures, spots, lines }: Tile, at: MapPoint): boolean {
  const { x, y } = at;
  let gapM = Infinity;
  for (const structure of structures) {
    if (distance(structure, at) < boundingRadius(structure) + BESIDE_M.most)
      gapM = Math.min(gapM, distanceToRings(footprint(structure), x, y));
  }
  for (const spot of spots) {
    if (spot.kind === 'tree' || spot.kind === 'boulder' || spot.kind === 'bush')
      gapM = Math.min(gapM, distance(spot, at) - (spot.kind === 'tree' ? 1 : spot.size));
  }
  for (const { kind, points } of lines) {
    if (kind === 'wall' || kind === 'hedge') gapM = Math.min(gapM, distanceToLine(points, x, y));
  }
  return gapM >= BESIDE_M.least && gapM <= BESIDE_M.most;
}

function hasRoom(solids: Solids, truck: Omit<Station, 'z'>): boolean {
  const { ground } = solids;
  const corners = CORNERS.map(([right, ahead]) =>
    byTruck(truck, right * TRUCK_HALF_WIDTH_M, ahead * TRUCK_HALF_LENGTH_M),
  );
  const isFree = ({ x, y }: MapPoint) =>
    !(ground.flagsAt(x, y) & IN_STRUCTURE) && ground.waterAt(x, y) < ground.heightAt(x, y);
  if (ground.flagsAt(truck.x, truck.y) & ON_WAY || !corners.every(isFree)) return false;
  const [a, b, c, d] = corners.map(({ x, y }) => ground.heightAt(x, y));
  const tilt = length(
    (c + d - a - b) / (4 * TRUCK_HALF_WIDTH_M),
    (b + c - a - d) / (4 * TRUCK_HALF_LENGTH_M),
  );
  return (
    tilt < STEEPEST &&
    corners.every((from, i) =>
      corners.slice(i + 1).every((to) => canStep(solids, from.x, from.y, to.x, to.y)),
    )
  );
}

function leadsBothWays(solids: Solids, a: MapPoint, b: MapPoint): boolean {
  return canStep(solids, a.x, a.y, b.x, b.y) && canStep(solids, b.x, b.y, a.x, a.y);
}
