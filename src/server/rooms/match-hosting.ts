import type { Scenario } from '../../kit/net/lobby/scenario.ts';
import type { Lobby } from '../../kit/net/lobby/state.ts';
import type { MatchInput } from '../../kit/net/match-run.ts';
import type { Recording } from '../../kit/sim/recording.ts';
import type { MatchCatalogue } from '../game-server.ts';

/** As a recording file holds it. */
export interface RecordedGame<Input = unknown> {
  game: string;
  scenario: string;
  seed: number;
  contentHash: string;
  /** At the end. It is empty if the rules threw. */
  stateHash: string;
  world?: { hash: string; land: string };
  inputs: Recording<Input>;
}

export type RecordedMatch<Command = unknown> = RecordedGame<MatchInput<Command>>;

/** What a process gives each match room of one game. */
export interface MatchHosting {
  game: string;
  catalogue: MatchCatalogue;
  onRecording?: (recording: RecordedGame) => void | Promise<void>;
}

export interface NewMatch {
  scenario: Scenario;
  world: string;
  edition: string;
  isTrial: boolean;
  isPrivate: boolean;
  /** Of a match that has moved from another process. */
  lobby?: Lobby;
}
