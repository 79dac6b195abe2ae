import type { Points, ROAD_KINDS } from '../../../../world/format/features.ts';
import type { Station } from '../layer.ts';

export type RoadKind = (typeof ROAD_KINDS)[number];

/** A circle on the map. The truck is inside it, and not at its centre. */
export interface TruckHint {
  x: number;
  y: number;
  radiusM: number;
}

/** What a player who is near may know of a truck. */
export interface SeenTruck extends Station {
  id: number;
  /** A place near it that no other truck is named after, or ''. */
  name: string;
}

export interface Truck extends SeenTruck {
  /** The junction on the road beside it, where its rides begin and end. */
  stop: number;
  /** Where a passenger is set down, facing it. */
  door: Station;
  hint: TruckHint;
  /** The trucks whose catchments touch its own. */
  neighbours: number[];
}

/** The middle of a road, with its surface's height at each point. */
export interface Course {
  points: Points;
  heights: number[];
}

/** A road from one junction to the next. Stops and the ends of catchments are junctions too. */
export interface Stretch extends Course {
  from: number;
  to: number;
  kind: RoadKind;
  width: number;
  /** The truck in whose catchment it lies. Null for a road that joins no truck's. */
  truck: number | null;
}

export interface TransportLayer {
  /** The first is the tutorial's, near the camp. A land with no roads has none. */
  trucks: Truck[];
  junctionCount: number;
  roads: Stretch[];
}

/** A truck that a ride passes or ends at, this far along it. */
export interface Call {
  truck: number;
  name: string;
  alongM: number;
}

export interface Ride extends Course {
  /** The truck that is driven. */
  truck: number;
  /** On the player's clock. */
  startedAt: number;
  /** The player's count of moves as it began. Whatever puts them elsewhere, such as a catch, ends it. */
  moves: number;
  /** The last step that is ridden, once the player has asked to get off. */
  leftAt?: number;
  /** The last is the destination. */
  calls: Call[];
}

export type TransportHappening =
  | { type: 'horn-used'; x: number; y: number }
  | { type: 'truck-hinted'; trucks: number[] }
  | { type: 'truck-repaired'; truck: number }
  | { type: 'ride-began'; isPickUp: boolean }
  /** `truck` is null if the ride was cut short. */
  | { type: 'ride-ended'; truck: number | null };

export interface TransportProgress {
  trucksRepaired: number[];
  /** By truck id, for trucks that are still broken. */
  truckHints: Record<string, TruckHint>;
  /** On the player's clock. */
  hornReadyAt: number;
  ride: Ride | null;
}

export function newTransportProgress(): TransportProgress {
  return { trucksRepaired: [], truckHints: {}, hornReadyAt: 0, ride: null };
}
