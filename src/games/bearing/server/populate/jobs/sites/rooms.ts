/** Places within a structure, found from its blueprint: in the corners of its rooms, and at the head of its stair. */
import { cos, distance, sin, TAU } from '../../../../../../kit/sim/exact-math.ts';
import type { Structure } from '../../../../../../world/format/features.ts';
import { distanceToRings, insideRings } from '../../../../../../world/format/plane.ts';
import type { Point } from '../../../../../../world/generate/polyline.ts';
import {
  bodyColliders,
  findNearest,
  nearest,
  type Collider,
} from '../../../../../../world/ground/collider.ts';
import { blueprintOf, type Climate } from '../../../../../../world/ground/structures/blueprint.ts';
import { footprint } from '../../../../../../world/ground/structures/footprint.ts';
import { isBody } from '../../../../../../world/ground/structures/shapes.ts';
import { BODY_HEIGHT_M, RADIUS_M } from '../../../../../../world/ground/walker.ts';
import { moved } from '../../../../../../world/sites/site.ts';
import type { MarkerPlace } from '../../../../rules/jobs/places/pool.ts';
import type { Position } from '../../../../rules/layer.ts';
import { drawnBy, presetOf } from './presets.ts';

const RAYS = 12;
const STRIDE_M = 0.3;
const BERTH_M = RADIUS_M + 0.2;
const FARTHEST_M = 12;
const LEAST_WALK_M = 1.5;
const APART_M = 2;
const STOREY_M = 2.4;
const MOST_FLOORS = 3;
const HIGHEST_M = 28;
const LEVEL_M = 0.1;

/** `door` is where one stands to go in. Ladders are left out, as nobody would look up one for a marker. */
export function roomsOf(
  structure: Structure,
  climate: Climate,
  preset = presetOf(structure),
): { door: Point; places: MarkerPlace[] } | undefined {
  if (preset.inside === 0) return undefined;
  const { x, y, z, kind } = structure;
  const { shapes, ladders, route } = blueprintOf(structure, climate);
  const highest = Math.min(HIGHEST_M, ...ladders.map(({ bottom }) => bottom + LEVEL_M));
  const [door, ...rest] = route.map((stop) => ({ x: x + stop[0], y: y + stop[1], z: z + stop[2] }));
  const rings = footprint(structure);
  const isWithin = (at: Point) =>
    insideRings(rings, at.x, at.y) && distanceToRings(rings, at.x, at.y) > BERTH_M;
  const stops = rest.filter((stop) => stop.z - z <= highest && isWithin(stop));
  if (stops.length === 0) return undefined;

  const colliders = shapes.filter(isBody).flatMap((body) => bodyColliders([x, y, z], body));
  const isByLadder = (at: Point) =>
    ladders.some((ladder) => distance(at, { x: x + ladder.x, y: y + ladder.y }) < 1.2);
  const placesOn = (stop: Position, part: MarkerPlace['part'], count: number): MarkerPlace[] => {
    const corners = cornersFrom(stop, colliders, structure.angle, (at) => isWithin(at) && !isByLadder(at));
    const group = corners.length === 0 && part === 'top' ? [stop] : corners.slice(0, count + 2);
    return drawnBy(structure, group, count).map((at) => ({
      x: at.x,
      y: at.y,
      z: stop.z,
      feature: `structure.${kind}`,
      part,
    }));
  };
  const places = Math.abs(stops[0].z - z) < 1 ? placesOn(stops[0], 'inside', preset.inside) : [];
  // A floor is where the route stays level for a stretch, and a flight of stairs is where it does not.
  let floor = stops[0].z;
  for (let i = 1, floors = 1; i < stops.length && floors < MOST_FLOORS && preset.upstairs > 0; i++) {
    if (stops[i].z < floor + STOREY_M || Math.abs(stops[i].z - stops[i - 1].z) > LEVEL_M) continue;
    places.push(...placesOn(stops[i], 'upstairs', preset.upstairs));
    floor = stops[i].z;
    floors++;
  }
  const last = stops.at(-1)!;
  if (last === rest.at(-1) && last.z > floor + STOREY_M) places.push(...placesOn(last, 'top', preset.top));
  return { door, places };
}

/** Where straight walks over one floor come to an end, the farthest first. */
function cornersFrom(
  start: Position,
  all: Collider[],
  angle: number,
  isAllowed: (at: Point) => boolean,
): Point[] {
  const { z } = start;
  const floors = all.filter(({ lowest, highest }) => lowest < z && highest > z - LEVEL_M - 0.1);
  const walls = all.filter(
    ({ lowest, highest }) => highest > z + LEVEL_M && lowest < z + BODY_HEIGHT_M.stand + 0.15,
  );
  const touches = (collider: Collider, at: Point, reachM: number) => {
    if (at.x < collider.west - reachM || at.x > collider.east + reachM) return false;
    if (at.y < collider.south - reachM || at.y > collider.north + reachM) return false;
    findNearest(collider, at.x, at.y);
    return nearest.distance <= reachM;
  };
  const isFree = (at: Point, reachM: number) =>
    !walls.some((wall) => touches(wall, at, reachM) && nearest.top > z + LEVEL_M) &&
    floors.some((floor) => touches(floor, at, 0.02) && Math.abs(nearest.top - z) < 2 * LEVEL_M) &&
    isAllowed(at);
  const ends = Array.from({ length: RAYS }, (_, ray) => {
    const way = { x: sin(angle + (TAU * ray) / RAYS), y: cos(angle + (TAU * ray) / RAYS) };
    let walkM = 0;
    while (walkM < FARTHEST_M && isFree(moved(start, way, walkM + STRIDE_M), BERTH_M - 0.05))
      walkM += STRIDE_M;
    return { at: moved(start, way, walkM - STRIDE_M / 2), walkM };
  });
  const corners: Point[] = [];
  for (const { at, walkM } of ends.sort((a, b) => b.walkM - a.walkM)) {
    if (walkM < LEAST_WALK_M || walkM >= FARTHEST_M) continue;
    if (corners.every((other) => distance(other, at) > APART_M)) corners.push(at);
  }
  return corners;
}
