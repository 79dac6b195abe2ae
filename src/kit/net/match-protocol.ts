import type { DebugShape } from '../debug-shapes.ts';
import type { TriggerSummary } from '../triggers/summary.ts';
import type { Picks, Scenario, Value } from './lobby/scenario.ts';
import type { MatchResult, Person, Place } from './match-run.ts';

export type Phase = 'waiting' | 'countdown' | 'playing';

/** What a player may ask of a lobby. The last three are for the host. */
export type Wish =
  | { type: 'ready'; isReady: boolean }
  | { type: 'choose'; name: string; value: Value }
  | { type: 'sit'; seat: number }
  | { type: 'leave' }
  | { type: 'option'; name: string; value: Value }
  | { type: 'remove'; number: number }
  | { type: 'scenario'; id: string };

/** Each has a message under `lobby.refusals`. */
export type LobbyRefusal =
  | 'full'
  | 'started'
  | 'removed'
  | 'left'
  | 'host-only'
  | 'not-on-offer'
  | 'seat-taken'
  | 'uneven'
  | 'too-few-seats'
  | 'loading';

/** A result, with what was played and who sat where. */
export interface Standings extends MatchResult {
  scenario: Scenario;
  places: Place[];
  isTimeUp: boolean;
}

/** In a match that is playing, to be ready is to be in the game. */
export interface ShownPerson extends Person {
  isReady: boolean;
  isAway: boolean;
  isHost: boolean;
}

/** The lobby as one player is sent it. It holds no account's id. */
export interface LobbyView {
  isPrivate: boolean;
  /** The version of the content that the match is played on. */
  edition: string;
  scenario: Scenario;
  phase: Phase;
  /** How many games have begun. */
  round: number;
  options: Picks;
  seats: { team: string; person?: ShownPerson }[];
  yourSeat: number;
  startsInMs?: number;
  /** Of the last game, until the next begins. */
  standings?: Standings;
}

/** What a game that the editor is testing shows of its insides. */
export interface TrialReport {
  triggers?: TriggerSummary[];
  shapes?: Record<string, DebugShape[]>;
}

/** What every match says. A game adds its own: `MatchProtocol<Pull> & { events: { rope: number } }`. */
export interface MatchProtocol<Command = unknown> {
  commands: {
    lobby(wish: Wish): LobbyRefusal | null;
    /** Goes to the rules, and into the recording. */
    play(command: Command): void;
  };
  events: { lobby: LobbyView; trial: TrialReport };
}

export interface OpenMatch {
  id: string;
  scenario: Pick<Scenario, 'id' | 'title'>;
  host: Pick<Person, 'name' | 'number'>;
  people: number;
  seats: number;
  isPlaying: boolean;
  /** Whether a seat is being kept there for whoever asked. */
  isYours: boolean;
}

export interface Catalogue {
  /** The version of the content that a new match would be played on. */
  edition: string;
  scenarios: Scenario[];
  open: OpenMatch[];
}
