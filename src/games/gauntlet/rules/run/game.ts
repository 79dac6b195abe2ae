import { stateHash } from '../../../../kit/sim/state-hash.ts';
import type { BattleEvent } from '../battle/types.ts';
import type { Level } from '../levels/level.ts';
import type { Rulebook } from '../rulebook.ts';
import type { Career } from './career.ts';
import { isStep, unpackControls, type Input } from './commands.ts';
import { decide, settle } from './progress.ts';
import { sortieOf, type Sortie } from './sortie.ts';

/** One player's whole game, for the page, the bot and a replay alike. Physics must be loaded before a level. */
export class Game {
  private driven?: Sortie;

  constructor(
    readonly rulebook: Rulebook,
    public career: Career,
  ) {}

  /** The level that is being driven. It is built when it is first asked for, and is the caller's to free. */
  get sortie(): Sortie | undefined {
    const { run } = this.career;
    return run?.isDriving ? (this.driven ??= sortieOf(this.rulebook, run)) : undefined;
  }

  /** Takes the level that has just been set out on, from a caller who has had it made elsewhere. */
  supply(level: Level): void {
    this.driven ??= sortieOf(this.rulebook, this.career.run!, level);
  }

  /** The level that is being driven has yet to be built. */
  get needsLevel(): boolean {
    return this.career.run?.isDriving === true && !this.driven;
  }

  /** Gives what took place, or undefined if the input is not allowed now. */
  apply(input: Input): readonly BattleEvent[] | undefined {
    const { sortie } = this;
    if (isStep(input)) return sortie?.step(unpackControls(input));
    if (sortie && (input[0] === 'quit' || input[0] === 'end')) {
      this.career = settle(this.rulebook, this.career, sortie.report());
      this.driven = undefined;
      return [];
    }
    const career = input[0] === 'end' ? undefined : decide(this.rulebook, this.career, input);
    if (career) this.career = career;
    return career && [];
  }

  hash(): string {
    return stateHash([this.career, this.driven?.battle.state()]);
  }
}
