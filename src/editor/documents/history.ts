import { signal } from '@preact/signals';

export interface Step<State, Place> {
  name: string;
  /** By file. */
  changes: Map<string, { before: State; after: State }>;
  /** Where the designer was, before it and after it. */
  places: [Place, Place];
  /** Steps in a row with the same one are undone together, as the letters of a word are. */
  run?: string;
}

const MOST_STEPS = 1000;

export class History<State, Place> {
  readonly done = signal<readonly Step<State, Place>[]>([]);
  readonly undone = signal<readonly Step<State, Place>[]>([]);
  private run: string | undefined;

  add(step: Step<State, Place>): void {
    const done = this.done.peek();
    const last = step.run !== undefined && step.run === this.run ? done.at(-1) : undefined;
    for (const [file, { before, after }] of last?.changes ?? [])
      step.changes.set(file, {
        before,
        after: step.changes.has(file) ? step.changes.get(file)!.after : after,
      });
    this.run = step.run;
    this.done.value = [...done.slice(-MOST_STEPS, last ? -1 : undefined), step];
    this.undone.value = [];
  }

  endRun(): void {
    this.run = undefined;
  }

  /** Moves the latest step from one list to the other, and gives it. */
  take(isUndo: boolean): Step<State, Place> | undefined {
    const [from, to] = isUndo ? [this.done, this.undone] : [this.undone, this.done];
    const step = from.peek().at(-1);
    if (!step) return undefined;
    this.endRun();
    from.value = from.peek().slice(0, -1);
    to.value = [...to.peek(), step];
    return step;
  }

  /** Drops the steps that would bring back a file as it was before somebody else changed it. */
  forget(file: string): void {
    for (const list of [this.done, this.undone])
      list.value = list.peek().slice(list.peek().findLastIndex(({ changes }) => changes.has(file)) + 1);
  }
}
