import { z } from 'zod';
import type { MatchProtocol } from '../../../../kit/net/match-protocol.ts';
import type { BattleEvent, Scrap } from '../battle/types.ts';
import type { Design } from '../design/design.ts';
import { CONTROLS, DESIGN } from '../run/commands.ts';
import { MOTION_LENGTH } from './packing.ts';

export const SEATS = 8;
/** Poses go up, and snapshots come down, once in this many steps. */
export const STEPS_A_MESSAGE = 2;
/** A page waits when it is this many steps past the last that it has heard of. */
export const MOST_LEAD = 90;

/** Onto the field in a new design, or with null in the last one. */
export const LAUNCH = z.tuple([z.literal('launch'), DESIGN.nullable(), z.string().max(64)]);

export const POSE = z.object({
  machine: z.int(),
  /** By the server's count, as near as the page can tell. */
  tick: z.int(),
  motion: z.array(z.int().min(-1e7).max(1e7)).length(MOTION_LENGTH),
  controls: CONTROLS,
  /** The aim is measured from this machine, which the page sees in the past. */
  target: z.int().optional(),
});

/** A pose that the server has accepted, or word that it has refused one. */
export const MELEE_COMMAND = z.union([
  z.tuple([z.literal('pose'), POSE]),
  z.tuple([z.literal('foul')]),
  LAUNCH,
]);

export type Pose = z.infer<typeof POSE>;
export type MeleeCommand = z.infer<typeof MELEE_COMMAND>;

export interface Row {
  /** Null for a guest. An AI has no person. */
  person?: { name: string | null; number: number };
  paint: string;
  kills: number;
  deaths: number;
  banked: number;
  /** What its next vehicle may cost. */
  budget: number;
  /** `building` lasts until a launch, and `waiting` until `dueAt`. */
  state: 'building' | 'waiting' | 'fighting';
  dueAt: number;
}

export type News =
  | { type: 'entered'; seat: number; machine: number; design: Design; motion: number[] }
  /** It has gone with no wreck. `isLifted` if it went from a pad. */
  | { type: 'left'; machine: number; isLifted: boolean }
  | { type: 'wrecked'; seat: number; by: number }
  | { type: 'table'; rows: Row[] };

export interface Snapshot {
  tick: number;
  /** Each machine's id, motion and status. */
  bodies: number[][];
  /** In order, each with its tick. The commonest events are packed. */
  happened: [tick: number, what: News | BattleEvent | number[]][];
  /** How long each seat has waited on a pad, in steps. */
  pads: number[];
}

export interface Opening {
  seat: number;
  endsAt: number;
  hasRadar: boolean;
  /** The seat's last design, undamaged. */
  design: Design;
  /** The player chose to build before entering. */
  buildsFirst: boolean;
  scrap: Scrap[];
  /** It has news of every machine. */
  snapshot: Snapshot;
}

export type MeleeProtocol = MatchProtocol<MeleeCommand> & {
  commands: { pose(pose: Pose): void };
  events: { opening: Opening; snapshot: Snapshot };
};
