import type { Point } from '../../../kit/debug-shapes.ts';
import type { MatchProtocol } from '../../../kit/net/match-protocol.ts';
import type { Board } from './board.ts';
import type { Commander, Loadout } from './commander.ts';
import type { Command } from './commands.ts';
import type { News } from './events.ts';
import type { Patch } from './wire/patch.ts';

/** The room sends a frame after this many steps. */
export const STEPS_A_FRAME = 2;

/** Where a player's own squad is going. */
export interface Plan {
  x: number;
  y: number;
  /** Radians clockwise from north. */
  heading: number;
  /** What is left of its path. It is empty at rest. */
  path: Point[];
  /** Where its members will stand at the end, or do stand. */
  slots: Point[];
}

export type Skirmish = MatchProtocol<Command> & {
  events: {
    /** All that there is, as a player starts or comes back. Give `frame` to a new `Sight`. */
    opening: { seat: number; team: number; capacity: number; frame: Uint8Array; board: Board };
    /** Give `bytes` to `Sight.apply`, and `board` to `patched`. `plan` comes as it changes, and is null with no squad. */
    frame: { bytes: Uint8Array; news?: News[]; plan?: Plan | null; board?: Patch };
  };
};

export const MOST_COMMANDERS = 6;

/** The answer to `GET /commanders`, and to each `RosterChange`. It always has a commander. */
export interface Roster {
  commanders: (Commander & { id: number })[];
  /** The id of the one who goes into the next battle. */
  chosen: number;
}

/** The body of `POST /commanders`. Its refusals are `roster-full`, `last-commander` and `not-found`. */
export type RosterChange =
  /** The new one is chosen. */
  | { type: 'create'; name: string; class: string }
  | { type: 'refit'; id: number; loadout: Partial<Loadout> }
  | { type: 'choose'; id: number }
  | { type: 'dismiss'; id: number };
