import type { Section } from '../flight/sections.ts';
import type { Point } from '../flight/vector.ts';

/** How a beaten aircraft goes down: without its engine, its body, its tail or a wing, or straight into the ground. */
export type Fall = 'burn' | 'explode' | 'tumble' | 'spin' | 'crash';

/** `id` is the aircraft or target that it happened to, and `by` the one that did it. */
export type SkyEvent =
  /** Its mounts began or stopped firing. Between the two, `workGuns` tells which fires when. */
  | { kind: 'openedFire' | 'ceasedFire'; id: number }
  /** One round from a gunner or a surface gun. It flies straight, for `lifeS`. */
  | { kind: 'shot'; id: number; at: Point; velocity: Point; lifeS: number }
  /** A bomb falls freely from here, until it bursts. */
  | { kind: 'bombDropped'; id: number; at: Point; velocity: Point }
  | { kind: 'bombBurst'; id: number; at: Point; surface: 'land' | 'sea' }
  /** `health` is what is left overall, from 1 to 0. A target has no section. */
  | { kind: 'hit'; id: number; by: number; section?: Section; damage: number; health: number; at: Point }
  /** A section went to another of `SECTION_STATES`. At the last, it tears off with the aircraft's velocity. */
  | { kind: 'sectionChanged'; id: number; section: Section; state: number }
  | { kind: 'collided'; id: number; other: number; at: Point }
  | { kind: 'stalled'; id: number }
  /** Once for each loss. An aircraft falls on as a wreck; a target, which has no `fall`, stays where it is. */
  | {
      kind: 'destroyed';
      id: number;
      by?: number;
      assists: number[];
      cause: 'shot' | 'bomb' | 'collision' | 'ground';
      fall?: Fall;
      at: Point;
    }
  /** A wreck came down or blew up, and is no longer in the sky. */
  | { kind: 'crashed'; id: number; at: Point; surface: 'land' | 'sea' | 'air' }
  /** Of a pilot's waypoints or a target's path. `index` counts from 0. */
  | { kind: 'reachedWaypoint'; id: number; index: number }
  | { kind: 'finishedPath'; id: number }
  /** It flew away, and is no longer in the sky. */
  | { kind: 'departed'; id: number };
