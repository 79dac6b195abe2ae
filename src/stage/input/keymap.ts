import { signal, type Signal } from '@preact/signals';
import type { Say } from '../../loader/messages.ts';

/**
 * For each action: keys by `KeyboardEvent.code`, mouse buttons as `Mouse0` to `Mouse2`, and the buttons of a
 * standard gamepad as `Pad0` to `Pad15`. The first is a key, and is the one that a player can change.
 */
export type Bindings<Action extends string> = Record<Action, readonly string[]>;

export type Device = 'keys' | 'pad' | 'touch';

/** Keys that print nothing, and whose names are in the message catalogue. */
const NAMED_KEY =
  /^(Arrow.+|Shift.+|Space|Enter|NumpadEnter|CapsLock|Page.+|Home|End|Insert|Delete|ContextMenu)$/;
/** Escape always leads back, and digits choose and type. Browsers keep Control, Alt and Meta for themselves. */
const RESERVED = /^(Escape|Digit\d|Numpad\d|Backspace|Tab|F\d+|(Control|Alt|Meta)(Left|Right))?$/;

/** Keys go by their place, so the same fingers work on any layout, and are named as that layout prints them. */
export class Keymap<Action extends string> {
  private readonly printed = signal<Record<string, string>>({});

  /** `chosen` holds the keys that the player has changed. */
  constructor(
    private readonly defaults: Bindings<Action>,
    private readonly chosen: Signal<Partial<Record<Action, string>>>,
  ) {}

  get actions(): Action[] {
    return Object.keys(this.defaults) as Action[];
  }

  /** A key that the player has given to one action is taken from the spare keys of the others. */
  codesOf(action: Action): string[] {
    const chosen = this.chosen.value;
    const [first, ...spares] = this.defaults[action];
    const taken = Object.values(chosen);
    return [chosen[action] ?? first, ...spares.filter((code) => !taken.includes(code))];
  }

  /** An action that had the key gets this one's old key, so none is left without. Returns whether it could be done. */
  rebind(action: Action, code: string): boolean {
    if (RESERVED.test(code)) return false;
    const [old] = this.codesOf(action);
    const holder = this.actions.find((other) => this.codesOf(other)[0] === code);
    this.chosen.value = { ...this.chosen.value, ...(holder && { [holder]: old }), [action]: code };
    return true;
  }

  reset(): void {
    this.chosen.value = {};
  }

  learn(code: string, printed: string): void {
    const capital = printed.toUpperCase().length === 1 ? printed.toUpperCase() : printed;
    if (printed.trim().length !== 1 || this.printed.peek()[code] === capital) return;
    // Layouts mostly swap letters, which is the best guess for the key that QWERTY gives this one.
    const swapped = /^Key.$/.test(code) && { [`Key${capital}`]: code.slice('Key'.length) };
    this.printed.value = { ...swapped, ...this.printed.peek(), [code]: capital };
  }

  keyLabel(action: Action, say: Say): string {
    const [code] = this.codesOf(action);
    return NAMED_KEY.test(code)
      ? say(`key.${code}`)
      : (this.printed.value[code] ?? code.replace(/^(Key|Digit)/, ''));
  }

  padLabel(action: Action, say: Say): string | undefined {
    const code = this.codesOf(action).find((each) => each.startsWith('Pad'));
    return code && say(`key.${code}`);
  }
}
