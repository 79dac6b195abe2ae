import type { Opening } from '../../../../world/ground/structures/shapes.ts';
import type { Position, Station } from '../layer.ts';

export const PYLON_KINDS = ['spike', 'thorn', 'maypole', 'watchdog'] as const;
export type PylonKind = (typeof PYLON_KINDS)[number];
export type Hazard = PylonKind | 'guard';

/** Its x, y, z is the ground under its home. `poseOf` says where it is at any moment. */
export interface Pylon extends Position {
  id: number;
  kind: PylonKind;
  /** The job that it was put in, or null if it is by a road. It watches everyone, in a job or not. */
  job: number | null;
  /** How far through its cycle it is when the clock is 0, from 0 to 1. */
  phase: number;
  /** 1 if it turns clockwise, -1 if the other way. */
  spin: 1 | -1;
  /** The ground along a Watchdog's beat. It goes round if `isLoop`, and otherwise back and forth. */
  beat?: { points: Position[]; isLoop: boolean };
}

export interface ThreatsLayer {
  pylons: Pylon[];
}

export type ThreatsHappening =
  /** The job is over and the player has been moved. x, y, z is the middle of what caught them. */
  | ({ type: 'caught'; by: Hazard } & Position)
  /** A pylon's meter is a tenth full, or the Guard has begun a chase on sight. */
  | { type: 'noticed'; by: Hazard }
  /** After that, the meter has drained, or the Guard has given up. */
  | { type: 'escaped'; from: Hazard };

/** What `nearby()` tells. It is undefined until pylons are unlocked, and where there are none. */
export interface ThreatsNearby {
  /** All that may come within earshot, which is 500 m. */
  pylons: Pylon[];
}

/** A middle and a heading, with the velocity in m/s. */
export interface Flight extends Station {
  vx: number;
  vy: number;
  vz: number;
}

/** A pylon that sees the player, has something on its meter, or is off its beat. */
export interface Watcher {
  pylon: number;
  /** It catches at 1. */
  meter: number;
  /** How well it sees the player now, from 0 to 1, stance included. */
  visibility: number;
  /** Where a Watchdog is while it is off its beat, in place of `poseOf`. */
  dash?: Flight & { isChasing: boolean };
}

export type GuardMode = 'wander' | 'chase' | 'search';
export type GuardActionName = 'idle' | 'follow-path' | 'warp' | 'slide' | 'wait';

/** Its x, y, z is the middle of its body. All moments are on the player's clock. */
export interface SeenGuard extends Flight {
  arrivedAt: number;
  mode: GuardMode;
  action: GuardActionName;
  /** The share of its three rays that reach the player. */
  visibility: number;
  /** At 1 it knows where the player is. */
  track: number;
  /** At 1 it catches. */
  catch: number;
  /** Where it last knew the player to be, while it chases or searches. */
  lastKnown?: Position;
  /** What last set it off. `sighted` comes out of wandering, and `sighted-again` renews a chase. */
  alert?: { cause: 'sighted' | 'sighted-again' | 'marker' | 'horn'; at: number };
  /**
   * The door or window that it is making for or is at, in the world's coordinates. `depth` is 0 outside, and 1
   * once it has slid into the frame.
   */
  opening?: Opening & { depth: number };
  /** Its latest warp. It gathers itself at `from`, and is at `to` from `landsAt`: never draw it between. */
  warp?: { from: Position; to: Position; startedAt: number; landsAt: number };
}

/** What `live()` tells. It is undefined while no pylon is roused and no Guard is near. */
export interface ThreatsLive {
  /** The player's clock when all this was so. */
  clock: number;
  watchers: Watcher[];
  guard?: SeenGuard;
  /** Until this moment nothing can catch the player, who has only just come. */
  safeUntil?: number;
}
