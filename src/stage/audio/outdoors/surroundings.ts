import { distance, lerp, TAU } from '../../../kit/sim/exact-math.ts';
import type { Point } from '../sound.ts';
import type { Area, Box, Cover, Line } from '../../../world/format/features.ts';
import { boxAround, boxesTouch, boxOf, insideRings, shareAlong } from '../../../world/format/plane.ts';
import { owns, tilesIn } from '../../../world/format/tile.ts';
import { IN_STRUCTURE } from '../../../world/ground/cover-raster.ts';
import type { Ground } from '../../../world/ground/ground.ts';
import { clearLine } from '../../../world/ground/sight.ts';
import type { Solids } from '../../../world/ground/solids.ts';
import { NATURE_SOUNDS } from './nature-sounds.ts';

const RAYS = 16;
const SHORE_STEPS_M = [4, 9, 16, 25, 36, 50, 68, 90, 120, 155, 195, 245, NATURE_SOUNDS.surf.reach.rangeM];
const COVER_RINGS_M = [8, 22, 45];
const HORIZON_M = 300;
const HIGHEST_CEILING_M = 15;
/** How many features are looked at in one frame. */
const FEATURES_AT_ONCE = 60;

export interface CoverSample extends Point {
  cover: Cover;
}

/** What there is to hear about a place. */
export interface Surroundings {
  ear: Point;
  shore?: Point;
  stream?: Point;
  /** A spring or a fountain. */
  trickle?: Point;
  covers: CoverSample[];
  /** The ear's height over the country round about. */
  prominenceM: number;
  isOnRoad: boolean;
  isIndoors: boolean;
}

/** Pauses often, so that the work can be spread over frames. */
export function* surroundingsOf(solids: Solids, ear: Point): Generator<void, Surroundings> {
  const { ground } = solids;
  const { seaLevel } = ground.header;
  const covers: CoverSample[] = [];
  const shoreM: number[] = [];
  let horizonZ = 0;
  for (let ray = 0; ray < RAYS; ray++) {
    const angle = (TAU * ray) / RAYS;
    horizonZ += Math.max(seaLevel ?? -Infinity, pointFrom(ground, ear, angle, HORIZON_M).z) / RAYS;
    shoreM.push(seaLevel === null ? Infinity : distanceToShore(ground, ear, angle, seaLevel));
    for (const [ring, radiusM] of COVER_RINGS_M.entries()) {
      if ((ray + ring) % 2 === 1) continue;
      const at = pointFrom(ground, ear, angle, radiusM);
      covers.push({ ...at, cover: at.z < (seaLevel ?? -Infinity) ? 'salt' : mappedCover(ground, at) });
    }
    yield;
  }
  const isIndoors =
    (ground.flagsAt(ear.x, ear.y) & IN_STRUCTURE) !== 0 &&
    !clearLine(solids, [ear.x, ear.y, ear.z], [ear.x, ear.y, ear.z + HIGHEST_CEILING_M]);
  const shore = nearestShore(ground, ear, shoreM);
  return {
    ...(yield* featuresNear(ground, ear)),
    ear,
    shore,
    covers,
    prominenceM: ear.z - horizonZ,
    isIndoors,
  };
}

function pointFrom(ground: Ground, from: Point, angle: number, metres: number): Point {
  return onGround(ground, from.x + metres * Math.sin(angle), from.y + metres * Math.cos(angle));
}

const onGround = (ground: Ground, x: number, y: number): Point => ({ x, y, z: ground.roughHeightAt(x, y) });

/** From land to the sea, or from the sea to land. */
function distanceToShore(ground: Ground, ear: Point, angle: number, seaLevel: number): number {
  let [nearM, near] = [0, ground.roughHeightAt(ear.x, ear.y) - seaLevel];
  for (const farM of SHORE_STEPS_M) {
    const far = pointFrom(ground, ear, angle, farM).z - seaLevel;
    if (far < 0 !== near < 0) return lerp(nearM, farM, near / (near - far));
    [nearM, near] = [farM, far];
  }
  return Infinity;
}

/** The rays beside the shortest say where between them the shore is nearest. */
function nearestShore(ground: Ground, ear: Point, shoreM: number[]): Point | undefined {
  const leastM = Math.min(...shoreM);
  if (leastM === Infinity) return undefined;
  const ray = shoreM.indexOf(leastM);
  let [turn, weights] = [0, 0];
  for (let side = -3; side <= 3; side++) {
    const weight = ((leastM + 1) / (shoreM[(ray + side + RAYS) % RAYS] + 1)) ** 4;
    turn += side * weight;
    weights += weight;
  }
  return {
    ...pointFrom(ground, ear, (TAU * (ray + turn / weights)) / RAYS, leastM),
    z: ground.header.seaLevel!,
  };
}

const boxes = new WeakMap<Area | Line, Box>();

function boxFor(feature: Area | Line): Box {
  let box = boxes.get(feature);
  if (!box)
    boxes.set(
      feature,
      (box = boxOf('rings' in feature ? ([] as number[]).concat(...feature.rings) : feature.points)),
    );
  return box;
}

/** `Ground.coverAt` would shape fine ground that nobody is walking on, which takes much of a frame. */
function mappedCover(ground: Ground, { x, y }: Point): Cover {
  const covers = (area: Area) => owns({ box: boxFor(area) }, x, y) && insideRings(area.rings, x, y);
  return ground.tileAt(x, y)?.areas.findLast(covers)?.cover ?? 'rough';
}

function* featuresNear(ground: Ground, ear: Point) {
  const found: Pick<Surroundings, 'stream' | 'trickle' | 'isOnRoad'> = { isOnRoad: false };
  const offer = (kind: 'stream' | 'trickle', at: { x: number; y: number }) => {
    const best = found[kind];
    if (!best || distance(at, ear) < distance(best, ear)) found[kind] = onGround(ground, at.x, at.y);
  };
  const earshot = boxAround(ear.x, ear.y, NATURE_SOUNDS.stream.reach.rangeM);
  for (const { column, row } of tilesIn(ground.header, 0, earshot)) {
    const tile = ground.tiles.tile(0, column, row);
    if (!tile) continue;
    for (const [i, line] of tile.lines.entries()) {
      if (i % FEATURES_AT_ONCE === 0) yield;
      const isRoad = line.kind === 'road' || line.kind === 'main-road' || line.kind === 'runway';
      if (!isRoad && line.kind !== 'stream') continue;
      if (line.span === 'tunnel' || !boxesTouch(earshot, boxFor(line))) continue;
      const at = nearestOn(line, ear);
      if (isRoad) found.isOnRoad ||= distance(at, ear) <= line.width / 2;
      else offer('stream', at);
    }
    yield;
    for (const spot of tile.spots) if (spot.kind === 'spring') offer('trickle', spot);
    for (const structure of tile.structures) if (structure.kind === 'fountain') offer('trickle', structure);
  }
  return found;
}

function nearestOn({ points }: Line, to: Point): { x: number; y: number } {
  let nearest = { x: points[0], y: points[1] };
  for (let i = 2; i < points.length; i += 2) {
    const share = shareAlong(points, i - 2, i, to.x, to.y);
    const at = { x: lerp(points[i - 2], points[i], share), y: lerp(points[i - 1], points[i + 1], share) };
    if (distance(at, to) < distance(nearest, to)) nearest = at;
  }
  return nearest;
}
