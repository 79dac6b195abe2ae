import type { Point } from '../flight/vector.ts';

/**
 * What a pilot is there to do. Ids are of aircraft or targets in the sky. Once what a task names is gone, or its
 * path is flown, a fighter dogfights, and any other aircraft circles where it is.
 */
export type Task =
  /** Flies through the points in order, and fights only what attacks it. `speed` is in metres a second. */
  | { kind: 'waypoints'; points: readonly Point[]; loops?: boolean; speed?: number }
  /** Circles, and fights whatever comes within the radius. */
  | { kind: 'patrol'; centre: Point; radiusM: number }
  /** Fights any aircraft, anywhere. This is also the order to engage freely. */
  | { kind: 'dogfight' }
  /** Attacks one aircraft or surface target, with guns or bombs. This is also the order to attack a target. */
  | { kind: 'strike'; target: number }
  /** Stays by an aircraft or a target, and fights what threatens it. This is also the order to cover. */
  | { kind: 'escort'; target: number }
  /** Holds a place in a leader's formation, and starts no fight. Slots count from 0: right, left, far right... */
  | { kind: 'form'; leader: number; slot: number }
  /** Breaks off and flies away from the fight. The sky removes it after `LEAVING_S`, with a `departed` event. */
  | { kind: 'leave' };

export const LEAVING_S = 12;
