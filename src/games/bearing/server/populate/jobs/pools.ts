/** Which of the land's places each area keeps. */
import type { Points } from '../../../../../world/format/features.ts';
import { boxOf, insideRings, ringArea } from '../../../../../world/format/plane.ts';
import { owns } from '../../../../../world/format/tile.ts';
import type { Point } from '../../../../../world/generate/polyline.ts';
import { roomsOf } from './sites/rooms.ts';
import { site, whimAt } from './sites/site.ts';
import type { Candidate, Stock } from './sites/stock.ts';

/** A blueprint is costly, so in a town only so many of an area's structures are looked into. */
const MOST_ENTERED = 14;
/** With fewer features than this, an area also has places on bare ground. */
const FEWEST_FEATURES = 14;
const BARE_PLACES = 48;
const ROOM_RANKS = { upstairs: 0.2, top: 0, inside: 0.6 } as Record<string, number>;

/** All the places in an area that can be walked to from a region, the best first. */
export function candidatesIn(stock: Stock, area: Points, region: number): Candidate[] {
  const box = boxOf(area);
  const isInArea = ({ x, y }: Point) => owns({ box }, x, y) && insideRings([area], x, y);
  const belongs = (candidate: Candidate) => candidate.region === region && isInArea(candidate.place);
  const found = [...stock.near(box).filter(belongs), ...indoors(stock, area, isInArea).filter(belongs)];
  if (found.filter(({ isFirst }) => isFirst).length < FEWEST_FEATURES)
    found.push(...onBareGround(stock, area).filter(belongs));
  return found.sort((a, b) => a.rank - b.rank);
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

/** The most that any pool may keep, so that all together have `wanted`: rich areas make up for poor ones. */
export function poolLimit(sizes: number[], wanted: number): number {
  let left = wanted;
  for (const [i, size] of sizes.toSorted((a, b) => a - b).entries()) {
    const share = Math.ceil(left / (sizes.length - i));
    if (share <= size) return share;
    left -= size;
  }
  return Infinity;
}
