import type { MatchProtocol } from '../../../kit/net/match-protocol.ts';
import type { Person } from '../../../kit/net/match-run.ts';
import type { Point } from './flight/vector.ts';
import type { Command, Order } from './missions/commands.ts';
import type { Rulebook } from './missions/rulebook.ts';
import type { Fall, SkyEvent } from './sky/events.ts';
import type { Team } from './sky/teams.ts';

export interface Named {
  id: number;
  team: Team;
  /** Such as "Viper 2-1". A target has none. */
  callsign: string;
}

/** What never changes about something in the sky. */
export type Entry =
  | (Named & {
      kind: 'aircraft';
      type: string;
      /** A person's choice, or else a number that picks one of the type's paints, wrapping round. */
      paint: string | number;
      /** If it is one of the players' flights. */
      seat?: number;
    })
  | (Named & { kind: 'target'; model: string; radiusM: number });

/** Something in the sky, as it is when a player first hears of it. */
export interface Arrival {
  entry: Entry;
  health: number;
  /** Each an index into `SECTION_STATES`, in the order of `SECTIONS`. */
  sections: number[];
  isFiring: boolean;
  fall?: Fall;
}

export type News =
  | SkyEvent
  | ({ kind: 'arrived' } & Arrival)
  /** For what is too far away to have each hit told. */
  | { kind: 'weakened'; id: number; health: number }
  /** It breaks off, and fades until it has `departed`. */
  | { kind: 'leaving'; id: number }
  /** A message's key and its values. */
  | { kind: 'radio'; key: string; values?: Record<string, string> }
  | { kind: 'objective'; id: string; state: ObjectiveState };

export type ObjectiveState = 'open' | 'done' | 'failed';

export interface Objective {
  id: string;
  /** The key of its message. */
  text: string;
  state: ObjectiveState;
  isBonus: boolean;
  /** Whether what it marks is to be kept alive, not destroyed. */
  isWard: boolean;
  /** What the HUD should point to: things in the sky, or a place. */
  marks: number[];
  at?: Point;
  /** How many of those that it is about are left, counting waves to come, and how many there were. */
  left?: [left: number, total: number];
}

export interface SeatReport {
  callsign: string;
  person?: Pick<Person, 'name' | 'number'>;
  /** Its aircraft's id, or 0 while it has none. */
  aircraft: number;
  kills: number;
  /** When a person who is down gets a fresh aircraft, by the session's `seconds`. */
  returnsAtS?: number;
}

/** How the mission stands. */
export interface Board {
  objectives: Objective[];
  /** By seat. One that is empty has no report. */
  seats: (SeatReport | null)[];
  /** What the AI wingmen were last told. There is none if there is nobody to tell. */
  order?: Order;
  /** Fresh aircraft left for people who are shot down. None means no limit. */
  spares?: number;
  killsToWin?: number;
  endsAtS: number;
  /** Beyond the radius a player is warned, and well beyond it they have left the fight. */
  area: { x: number; y: number; radiusM: number };
  /** Whether time stands still: in a pause, or until all have loaded. */
  isHeld: boolean;
  canPause: boolean;
  /** The mission is decided, and ends in a few seconds. `reason` is a message's key. */
  outcome?: { isWon: boolean; reason: string };
}

export type Dogfight = MatchProtocol<Command> & {
  events: {
    /** All that there is, as a player starts or comes back. */
    opening: { seat: number; step: number; board: Board; arrivals: Arrival[]; motion: Uint8Array };
    /** `own` is the player's aircraft: its id, and the bytes of `writeFlight`. */
    tick: [step: number, motion: Uint8Array, own: [id: number, flight: Uint8Array] | null, news?: News[]];
    board: Board;
  };
};

/** `GET /island`. `manifest` is the asset of its `WorldManifest`, once it is made. */
export interface IslandProgress {
  done: number;
  manifest?: string;
}

export interface Win {
  difficulty: keyof Rulebook['difficulties'];
  seconds: number;
}

/** The answer to `GET /wins`: the account's best, by mission. */
export type Wins = Partial<Record<string, Win>>;
