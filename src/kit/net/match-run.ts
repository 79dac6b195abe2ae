import type { DebugShape } from '../debug-shapes.ts';
import type { Explainable } from '../triggers/summary.ts';
import type { Picks } from './lobby/scenario.ts';

export interface Person {
  /** Stays the same for an account while the room lasts, so it tells a return from a new arrival. */
  number: number;
  /** Null for a guest. */
  name: string | null;
  choices: Picks;
}

/** A seat as the rules see it. With no person it is an AI's, or else empty. */
export interface Place {
  team: string;
  person?: Person;
}

export interface MatchSetup {
  options: Picks;
  places: Place[];
}

export interface MatchResult {
  /** Best first. A seat that nobody played needs no row. */
  rows: { seat: number; hasWon: boolean; figures: Record<string, number> }[];
  /** JSON for the game's own debriefing. */
  details?: unknown;
}

/** One game of a match. It must be pure: all that it does follows from its seed and these calls. */
export interface MatchRules<Command> {
  /** A person has dropped in or come back. With nobody, they have gone, and an AI may take over. */
  seat(seat: number, person: Person | undefined): void;
  command(seat: number, command: Command): void;
  step(): void;
  isOver(): boolean;
  /** Also asked for when time runs out first. */
  result(): MatchResult;
  hash(): string;
  /** The editor shows these two live, while it tests a scenario. */
  readonly triggers?: Explainable;
  debugShapes?(): Record<string, DebugShape[]>;
  /** Frees what the collector cannot, such as a physics world. */
  dispose?(): void;
}

export type MatchInput<Command> =
  | ['begin', MatchSetup]
  | ['seat', seat: number, person: Person | null]
  | ['command', seat: number, command: Command]
  | ['step'];

/** The only way into a game's rules, for a room and for a replay alike. */
export class MatchRun<Command, Rules extends MatchRules<Command> = MatchRules<Command>> {
  /** There after the first input, which is always `begin`. */
  rules?: Rules;
  steps = 0;

  constructor(private readonly begin: (setup: MatchSetup) => Rules) {}

  apply(given: MatchInput<Command>): void {
    // The rules get what a recording would hold, and may keep or change it.
    const input = given[0] === 'step' ? given : (JSON.parse(JSON.stringify(given)) as typeof given);
    if (input[0] === 'begin') this.rules = this.begin(input[1]);
    else if (!this.rules) throw new Error('The first input of a match must be "begin".');
    else if (input[0] === 'seat') this.rules.seat(input[1], input[2] ?? undefined);
    else if (input[0] === 'command') this.rules.command(input[1], input[2]);
    else {
      this.rules.step();
      this.steps++;
    }
  }
}
