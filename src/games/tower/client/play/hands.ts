import type { Controls } from '../../../../stage/input/controls.ts';
import { pushOf } from '../../../../stage/input/on-foot.ts';
import type { Act, Command } from '../../rules/commands.ts';
import type { State } from '../../rules/state.ts';
import type { Action } from './bindings.ts';

/** A key that is held in place of rapid presses is pressed once in this many steps. */
const STEPS_BETWEEN_PRESSES = 4;
/** With holding in place of rapid presses, the hurry key sprints if it is pressed again this soon, and held. */
const DOUBLE_PRESS_STEPS = 14;

type Keys = Pick<Controls<Action>, 'isHeld' | 'axis' | 'stick' | 'endStep'>;

/** Turns what is pressed and held into a command for each step. No press is lost, however slow the frames. */
export class Hands {
  private presses: Action[] = [];
  private readonly acts: Act[] = [];
  private isCrouched = false;
  private steps = 0;
  private hurriedAt = -Infinity;
  private isHeldToSprint = false;

  constructor(private readonly keys: Keys) {}

  press(action: Action): void {
    if (action === 'crouch') this.isCrouched = !this.isCrouched;
    else if (action === 'hurry') this.isCrouched = false;
    if (['use', 'hurry', 'fire', 'torch'].includes(action)) this.presses.push(action);
  }

  act(act: Act): void {
    this.acts.push(act);
  }

  forget(): void {
    this.presses = [];
    this.isCrouched = false;
  }

  command(
    { heading, pitch }: Pick<Command, 'heading' | 'pitch'>,
    state: State,
    holdsForRapid: boolean,
  ): Command {
    const { keys } = this;
    const isFree = !state.screen;
    const { forward, right } = isFree ? pushOf(keys) : { forward: 0, right: 0 };
    const tap = this.take('hurry');
    if (tap) {
      this.isHeldToSprint = this.steps - this.hurriedAt < DOUBLE_PRESS_STEPS;
      this.hurriedAt = this.steps;
    }
    const repeats = (action: Action) =>
      holdsForRapid && keys.isHeld(action) && this.steps % STEPS_BETWEEN_PRESSES === 0;
    const isRapid = state.scene?.prompt?.type === 'rapid';
    const command: Command = {
      heading,
      pitch,
      forward,
      right,
      hurry: keys.isHeld('hurry'),
      crouch: this.isCrouched,
      aim: isFree && keys.isHeld('aim'),
      tap: tap || ((isRapid || this.isHeldToSprint) && repeats('hurry')),
      use: this.take('use') || (isRapid && repeats('use')),
      fire: this.take('fire'),
      torch: this.take('torch'),
      act: this.acts.shift(),
    };
    this.steps++;
    keys.endStep();
    return command;
  }

  private take(action: Action): boolean {
    const index = this.presses.indexOf(action);
    if (index >= 0) this.presses.splice(index, 1);
    return index >= 0;
  }
}
