import type { Point } from '../../../kit/debug-shapes.ts';
import type { MatchProtocol } from '../../../kit/net/match-protocol.ts';
import type { Board } from './board.ts';
import type { Commander, Loadout } from './commander.ts';
import type { Command } from './commands.ts';
import type { News } from './events.ts';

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
    /** Give the bytes to `Sight.apply`. `plan` is there if it has changed, and is null without a squad. */
    frame: { bytes: Uint8Array; news?: News[]; plan?: Plan | null };
    /** Sent when it has changed, a few times a second. */
    board: Board;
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
