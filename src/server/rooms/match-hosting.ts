import type { Scenario } from '../../kit/net/lobby/scenario.ts';
import type { MatchInput } from '../../kit/net/match-run.ts';
import type { Recording } from '../../kit/sim/recording.ts';
import type { MatchCatalogue } from '../game-server.ts';

/** As a recording file holds it. */
export interface RecordedMatch<Command = unknown> {
  game: string;
  scenario: string;
  seed: number;
  contentHash: string;
  /** At the end. It is empty if the rules threw. */
  stateHash: string;
  world?: { hash: string };
  inputs: Recording<MatchInput<Command>>;
}

/** What a process gives each match room of one game. */
export interface MatchHosting {
  game: string;
  catalogue: MatchCatalogue;
  onRecording?: (recording: RecordedMatch) => void | Promise<void>;
}

export interface NewMatch {
  scenario: Scenario;
  world: string;
  edition: string;
  isTrial: boolean;
  isPrivate: boolean;
}
