import type { Command } from './commands.ts';
import type { Checkpoint } from './state.ts';

export const RECORDING_ROOM = 'tower';
export const MOST_STEPS_IN_A_STRETCH = 30;

/** Steps in a row, and the episode's hash after them. */
export interface Stretch {
  commands: Command[];
  hash: string;
}

/** How a page hands its play to a server that keeps recordings. */
export interface RecordingProtocol {
  commands: {
    /** Ends the recording in hand. */
    begin(from: { seed: number; saved?: Checkpoint }): void;
    stretch(stretch: Stretch): void;
  };
  events: object;
}
