import type { Station } from '../layer.ts';

export interface Truck extends Station {
  id: number;
}

export interface TransportLayer {
  /** A truck's id is its place in this list. The first is the tutorial's, near the camp. */
  trucks: Truck[];
}

export type TransportHappening =
  | { type: 'horn-used'; x: number; y: number }
  | { type: 'truck-repaired'; truck: number }
  | { type: 'ride-began' }
  /** `truck` is null if the ride was cut short. */
  | { type: 'ride-ended'; truck: number | null };

export interface TransportProgress {
  trucksRepaired: number[];
}

export function newTransportProgress(): TransportProgress {
  return { trucksRepaired: [] };
}
