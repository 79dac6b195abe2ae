/** Between places on the land and the offsets that content gives: metres to the right, and ahead. */
import type { Spot } from '../../../editor/plugin.ts';
import { TRACK_LEAD_M } from '../rules/levels/plan.ts';
import type { Piece } from '../rules/levels/schema.ts';
import { DEGREE } from '../rules/worlds/props.ts';
import { shifted, STATION_M, type Pose, type Road } from '../rules/worlds/road.ts';

export type Offset = [rightM: number, aheadM: number];

/** Angles are in degrees. `side` is -1 where left and right are swapped. */
export interface Frame {
  side: number;
  spotOf(offset: Offset): Spot;
  offsetOf(spot: Spot): Offset;
  /** The way that is ahead, there. */
  headingAt(offset: Offset): number;
}

/** A place is found on the road within this of its piece, so that a hairpin does not claim it. */
const PIECE_REACH_M = 200;

export const tenths = (value: number): number => Math.round(10 * value) / 10 + 0;
const flat = ({ x, y }: Spot): Spot => ({ x, y });

function offsetFrom({ x, y, heading }: Omit<Pose, 'z'>, spot: Spot): Offset {
  const [east, north] = [spot.x - x, spot.y - y];
  return [
    east * Math.cos(heading) - north * Math.sin(heading),
    east * Math.sin(heading) + north * Math.cos(heading),
  ];
}

/** How far to the right of the road a place is, and how far along it. */
export function byRoad(road: Road, spot: Spot, stations = road.stations): Offset {
  const awayM = (it: Spot) => Math.hypot(it.x - spot.x, it.y - spot.y);
  const station = stations.reduce((best, it) => (awayM(it) < awayM(best) ? it : best));
  const [rightM, aheadM] = offsetFrom(station, spot);
  return [rightM, station.alongM + aheadM];
}

function straightFrame(middle: Pose, side: number): Frame {
  return {
    side,
    spotOf: ([rightM, aheadM]) => flat(shifted(middle, side * rightM, aheadM)),
    offsetOf(spot) {
      const [rightM, aheadM] = offsetFrom(middle, spot);
      return [side * rightM, aheadM];
    },
    headingAt: () => middle.heading / DEGREE,
  };
}

/** In the arena and the test ground, right is east and ahead is north. */
export const SITE_FRAME = straightFrame({ x: 0, y: 0, z: 0, heading: 0 }, 1);

/** A piece at one of its places, as a level stands it for a driver who goes forwards, or the only way that it allows. */
export function frameAt(road: Road, piece: Partial<Piece>, place: number): Frame {
  const { offM = 0, direction, mirrors = true } = piece;
  const [alongM, side] = [Math.abs(place), place < 0 ? -1 : 1];
  const way = direction === 'reverse' && mirrors ? -1 : 1;
  if (offM !== 0) {
    const [from, middle] = [road.at(alongM - way * TRACK_LEAD_M), road.at(alongM, side * offM)];
    return straightFrame({ ...middle, heading: Math.atan2(middle.x - from.x, middle.y - from.y) }, side);
  }
  return {
    side: side * way,
    spotOf: ([rightM, aheadM]) => flat(road.at(alongM + way * aheadM, side * rightM)),
    offsetOf(spot) {
      const middle = road.nearest(alongM).alongM / STATION_M;
      const reach = PIECE_REACH_M / STATION_M;
      const [rightM, atM] = byRoad(
        road,
        spot,
        road.stations.slice(Math.max(0, middle - reach), middle + reach),
      );
      return [side * rightM, way * (atM - alongM)];
    },
    headingAt: ([, aheadM]) => road.nearest(alongM + way * aheadM).heading / DEGREE + (way > 0 ? 0 : 180),
  };
}

/** The frame that an entry hands down to its parts. */
export function inside(outer: Frame, at: Offset, turn: number): Frame {
  const own = straightFrame({ x: at[0], y: at[1], z: 0, heading: turn * DEGREE }, 1);
  const outwards = (offset: Offset): Offset => {
    const { x, y } = own.spotOf(offset);
    return [x, y];
  };
  return {
    side: outer.side,
    spotOf: (offset) => outer.spotOf(outwards(offset)),
    offsetOf(spot) {
      const [x, y] = outer.offsetOf(spot);
      return own.offsetOf({ x, y });
    },
    headingAt: (offset) => outer.headingAt(outwards(offset)) + outer.side * turn,
  };
}

/** As content has it. */
export const offsetIn = (frame: Frame, spot: Spot): Offset => frame.offsetOf(spot).map(tenths) as Offset;

/** From -180 to 180. */
export const turnOf = (degrees: number): number => (((Math.round(degrees) % 360) + 540) % 360) - 180;
