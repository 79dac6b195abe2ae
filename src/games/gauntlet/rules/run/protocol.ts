import type { Design } from '../design/design.ts';
import type { Career } from './career.ts';
import type { Input, PackedControls } from './commands.ts';

export const RUN_ROOM = 'gauntlet-run';
export const BOARD = 'score';
export const MOST_BATCH = 300;
export const MOST_SAVED_DESIGNS = 30;

/** A career as it is on the disk. */
export interface Saved {
  career: Career;
  /** The steps of the level that is being driven. */
  steps: PackedControls[];
  /** How many inputs there have ever been. It numbers the next. */
  count: number;
  /** It goes up when the server refuses an input, so that none made before the refusal is taken after it. */
  epoch: number;
  /** The page that sent the last input. */
  author: string;
}

export interface Batch extends Pick<Saved, 'epoch' | 'author'> {
  /** The number of the first. Those that the server has already are skipped. */
  from: number;
  inputs: Input[];
}

export interface RunProtocol {
  commands: {
    inputs(batch: Batch): void;
    /** Replaces the saved designs. It is answered once they are on the disk, or with false if one is unsound. */
    designs(designs: Design[]): boolean;
  };
  events: {
    /** At each join, and after a refusal. */
    welcome: Saved & { designs: Design[] };
    /** So many inputs are on the disk. */
    confirmed: { count: number };
  };
}
