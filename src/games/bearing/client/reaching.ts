import { signal } from '@preact/signals';
import type { Activity, Usable } from './activity.ts';

/** What is within the player's reach, and using it: at a press, or by holding the key. */
export class Reaching {
  readonly thing = signal<Usable | undefined>(undefined);
  /** How far a hold has got, from 0 to 1. */
  readonly held = signal<number | undefined>(undefined);

  constructor(private readonly activities: () => Activity[]) {}

  lookAround(): void {
    let thing: Usable | undefined;
    for (const activity of this.activities()) thing ??= activity.usable?.();
    if (thing?.prompt === this.thing.peek()?.prompt) Object.assign(this.thing.peek() ?? {}, thing);
    else {
      this.thing.value = thing;
      this.held.value = undefined;
    }
  }

  use(): void {
    this.lookAround();
    const thing = this.thing.peek();
    if (thing?.holdSeconds) this.held.value ??= 0;
    else thing?.use();
  }

  update(seconds: number, isHolding: boolean): void {
    const [thing, held] = [this.thing.peek(), this.held.peek()];
    if (held === undefined || !thing?.holdSeconds) return;
    const share = held + seconds / thing.holdSeconds;
    this.held.value = isHolding && share < 1 ? share : undefined;
    if (isHolding && share >= 1) thing.use();
  }
}
