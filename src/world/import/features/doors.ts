import { clamp } from '../../../kit/sim/exact-math.ts';
import type { Points } from '../../format/features.ts';
import { distanceToSegment, shareAlong } from '../../format/plane.ts';
import type { SitePoint } from '../osm/site.ts';
import type { SegmentIndex } from './segment-index.ts';
import type { Way } from './ways.ts';

export interface Door {
  x: number;
  y: number;
  /** The way its wall faces. */
  angle: number;
}

export interface Surroundings {
  streets: SegmentIndex<Way>;
  /** Whether one can stand at a point: on the land, and in no lake or building. */
  isFree: (x: number, y: number) => boolean;
  isAtSea: (x: number, y: number) => boolean;
}

const JAMB_M = 0.9;
const SPACING_M = 7;
const DOORSTEP_M = 2;
const ROAD_REACH_M = 200;
const ON_WALL_M = 0.3;
/** Costs, as metres further from the road. */
const FACING_AWAY_M = 12;
const CRAMPED_M = 30;
const NARROW_WALL_M = 6;

/**
 * Chooses a point of an anticlockwise ring: a tagged entrance, or else the one that best faces the nearest way.
 * There is none if every wall is against a neighbour.
 */
export function findDoor(
  ring: Points,
  entrances: Pick<SitePoint, 'x' | 'y' | 'tags'>[],
  { streets, isFree, isAtSea }: Surroundings,
): Door | undefined {
  const candidates: { door: Door; cost: number }[] = [];
  for (let i = 0, j = ring.length - 2; i < ring.length; j = i, i += 2) {
    const [dx, dy] = [ring[i] - ring[j], ring[i + 1] - ring[j + 1]];
    const wallM = Math.hypot(dx, dy);
    const [outX, outY] = [dy / wallM, -dx / wallM];
    const margin = Math.min(0.5, JAMB_M / wallM);
    const consider = (along: number, costAt: (x: number, y: number) => number) => {
      const share = clamp(along, margin, 1 - margin);
      const door = { x: ring[j] + share * dx, y: ring[j + 1] + share * dy, angle: Math.atan2(outX, outY) };
      const narrowness = wallM < 2 * JAMB_M ? ROAD_REACH_M * 2 : NARROW_WALL_M / wallM;
      candidates.push({
        door,
        cost: narrowness + costAt(door.x + DOORSTEP_M * outX, door.y + DOORSTEP_M * outY),
      });
    };
    for (const { x, y, tags } of entrances) {
      if (distanceToSegment(ring, j, i, x, y) > ON_WALL_M) continue;
      consider(shareAlong(ring, j, i, x, y), () => -ROAD_REACH_M * (tags.entrance === 'main' ? 1.5 : 1));
    }
    const places = 2 * Math.floor(wallM / SPACING_M / 2) + 1;
    for (let place = 0; place < places; place++) {
      consider((place + 0.5) / places, (x, y) => {
        const road = streets.nearest(x, y, ROAD_REACH_M);
        if (!road) return ROAD_REACH_M + outY;
        const facing =
          ((road.x - x) * outX + (road.y - y) * outY + DOORSTEP_M) / (road.distance + DOORSTEP_M);
        return road.distance + (FACING_AWAY_M * (1 - facing)) / 2;
      });
    }
  }

  let best: (typeof candidates)[number] | undefined;
  for (const { door, cost } of candidates.toSorted((a, b) => a.cost - b.cost)) {
    if (best && cost >= best.cost) break;
    const [outX, outY] = [Math.sin(door.angle), Math.cos(door.angle)];
    const isClear = (ahead: number, aside = 0) =>
      isFree(door.x + ahead * outX + aside * outY, door.y + ahead * outY - aside * outX);
    if (!(isClear(0.3) && isClear(0.6, -0.5) && isClear(0.6, 0.5) && isClear(1.2))) continue;
    const isRoomy = isClear(2.2) && isClear(3.2) && !isAtSea(door.x + outX, door.y + outY);
    const full = cost + (isRoomy ? 0 : CRAMPED_M);
    if (!best || full < best.cost) best = { door, cost: full };
  }
  return best?.door;
}
