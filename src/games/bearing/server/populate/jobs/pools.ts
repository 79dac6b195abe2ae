/** Which of the land's places each area keeps. */
import type { Points } from '../../../../../world/format/features.ts';
import {
  boxOf,
  distanceToRings,
  grownBox,
  insideRings,
  ringArea,
} from '../../../../../world/format/plane.ts';
import { owns } from '../../../../../world/format/tile.ts';
import type { Point } from '../../../../../world/generate/polyline.ts';
import type { JobArea } from './areas/index.ts';
import { JOBS_A_GUIDE } from './areas/scale.ts';
import { roomsOf } from './sites/rooms.ts';
import { site, whimAt } from '../../../../../world/sites/site.ts';
import { featureCount, type Candidate, type Stock } from './sites/stock.ts';

/** A blueprint is costly, so in a town only so many of an area's structures are looked into. */
const MOST_ENTERED = 14;
const FEWEST_FEATURES = 10;
/** No place is nearer than this to its area's edge. */
const EDGE_M = 1.5;
const BARE_PLACES = 48;
const ROOM_RANKS = { upstairs: 0.2, top: 0, inside: 0.6 } as Record<string, number>;

export interface Pool extends JobArea {
  /** All that can be walked to from the Guide, the best first. */
  candidates: Candidate[];
}

/** An area with next to nothing mapped in it makes a poor job, and is kept only if its Guide has too few others. */
export function poolsFor(stock: Stock, areas: JobArea[]): Pool[] {
  const found = areas.map(({ post, area }) => {
    const box = grownBox(boxOf(area), -EDGE_M);
    const isInArea = ({ x, y }: Point) => owns({ box }, x, y) && insideRings([area], x, y);
    const belongs = ({ region, place }: Candidate) =>
      region === post.region && isInArea(place) && distanceToRings([area], place.x, place.y) > EDGE_M;
    const candidates = [...stock.near(box), ...indoors(stock, area, isInArea)].filter(belongs);
    return { post, area, candidates, belongs, features: featureCount(candidates) };
  });
  const pools: Pool[] = [];
  for (const { post, area, candidates, belongs, features } of found.sort((a, b) => b.features - a.features)) {
    if (features < FEWEST_FEATURES) {
      if (pools.filter((pool) => pool.post === post).length >= JOBS_A_GUIDE.least) continue;
      candidates.push(...onBareGround(stock, area).filter(belongs));
    }
    if (featureCount(candidates) >= FEWEST_FEATURES)
      pools.push({ post, area, candidates: candidates.sort((a, b) => a.rank - b.rank) });
  }
  return pools;
}

function indoors({ ground, regions }: Stock, area: Points, isInArea: (at: Point) => boolean): Candidate[] {
  const structures = ground
    .structuresIn(boxOf(area))
    .filter(isInArea)
    .sort((a, b) => whimAt(a) - whimAt(b));
  const found: Candidate[] = [];
  let entered = 0;
  for (const structure of structures) {
    const rooms = roomsOf(structure, ground.header.climate);
    if (!rooms) continue;
    const region = regions.at(rooms.door.x, rooms.door.y);
    for (const [i, place] of rooms.places.entries())
      found.push({ place, rank: ROOM_RANKS[place.part!] + 0.3 * i + whimAt(place), region, isFirst: false });
    if (++entered === MOST_ENTERED) break;
  }
  return found;
}

/** On land with nothing mapped, a marker has to be found by bearing and pace alone. */
function onBareGround(stock: Stock, area: Points): Candidate[] {
  const { west, south, east, north } = boxOf(area);
  const stepM = Math.sqrt(Math.abs(ringArea(area)) / BARE_PLACES);
  const found: Candidate[] = [];
  for (let y = south; y < north; y += stepM) {
    for (let x = west; x < east; x += stepM) {
      const at = { x: x + stepM * whimAt({ x, y }, 1), y: y + stepM * whimAt({ x, y }, 2) };
      found.push(...stock.candidatesAt(site(at, 'ground', 10)));
    }
  }
  return found;
}

/**
 * The most that any pool may keep, so that all together have `wanted`: rich areas make up for poor ones.
 * Infinity if they cannot.
 */
export function poolLimit(pools: Pool[], wanted: number): number {
  const sizes = pools.map(({ candidates }) => candidates.length);
  let left = wanted;
  for (const [i, size] of sizes.toSorted((a, b) => a - b).entries()) {
    const share = Math.ceil(left / (sizes.length - i));
    if (share <= size) return share;
    left -= size;
  }
  return Infinity;
}
