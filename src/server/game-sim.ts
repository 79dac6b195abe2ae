import type { ZodType } from 'zod';
import type { World } from '../world/format/world.ts';

export interface RunResult {
  outcome: 'won' | 'lost' | 'timeout';
  gameSeconds: number;
  stateHash: string;
}

/** A game as `trigpoint sim` and `trigpoint replay` run it, with no screen and no socket. */
export interface GameSim<Input = unknown> {
  /** The default comes first. */
  scenarios: string[];
  /** Whether a match room's recording of a scenario that is not listed can be replayed. */
  isRecorded?(scenario: string): boolean;
  /** Whether it is played on a world, or brings its own terrain. */
  usesWorld: boolean;
  /** The island of its own that `open` is given as its world. */
  ownIsland?: { seed: number; sizeKm: number };
  /** What an input of a recording must look like. */
  input: ZodType<Input>;
  /** Loads the content, once for any number of runs. */
  open(scenario: string, world: World | undefined): OpenSim<Input>;
}

export interface OpenSim<Input> {
  /** Of all the content that the rules read. */
  contentHash: string;
  /** Has the game's bot play. `figures` are whatever else the game measures of a run. */
  play(seed: number, watch: Watcher<Input>): Promise<RunResult & { figures?: Record<string, number> }>;
  /** A new game that takes its inputs from outside. */
  start(seed: number): { apply(input: Input): void; result(): RunResult };
}

export interface Watcher<Input> {
  onInput?(input: Input): void;
  /** A line about how the run is going. */
  tell(line: string): void;
}
