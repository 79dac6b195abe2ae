/** What Bearing puts on a land. Only the server holds all of it. */
import { atan2, TAU } from '../../../kit/sim/exact-math.ts';
import type { Points } from '../../../world/format/features.ts';

export const LAYER_NAME = 'bearing';
export const LAYER_VERSION = 1;
/** How much of the map a new player has, about the base camp. */
export const CAMP_MAP_RADIUS_M = 350;

export interface Position {
  x: number;
  y: number;
  z: number;
}

export interface Station extends Position {
  heading: number;
}

export interface Guide extends Station {
  id: number;
  /** Names their messages, `guide.CHARACTER`. */
  character: string;
  /** Seeds their face and clothes. */
  look: number;
}

export const SIDES = ['n', 'ne', 'e', 'se', 's', 'sw', 'w', 'nw'] as const;

/** The nearest of the eight points of the compass to the way from one place to another. */
export function sideOf(from: { x: number; y: number }, to: { x: number; y: number }): (typeof SIDES)[number] {
  return SIDES.at(Math.round((atan2(to.x - from.x, to.y - from.y) / TAU) * SIDES.length))!;
}

/** Where a marker may be, with what an orienteer's control description would say of it. */
export interface MarkerPlace extends Position {
  /** The message key of the mapped feature that it is at. */
  feature: string;
  side?: (typeof SIDES)[number];
}

export interface Job {
  id: number;
  guide: number;
  /** Names its messages, `job.BRIEF`. */
  brief: string;
  area: Points;
  places: MarkerPlace[];
  /** The shortest round of its places from the Guide and back, as the crow flies. */
  tourM: number;
}

export interface BearingLayer {
  /** Where a new player stands. */
  camp: Station;
  guides: Guide[];
  jobs: Job[];
}
