import { signal } from '@preact/signals';
import { stored } from '../ui/settings.ts';

/** A lesson stays long enough to be read, even if what it asks is done at once. */
const LEAST_SHOWN_SECONDS = 2.5;
const GAP_SECONDS = 0.6;

/** Teaches one thing at a time, each until the player has done it once on this device. */
export class Lessons {
  readonly shown = signal<{ id: string; isLearnt: boolean } | undefined>(undefined);
  private readonly learnt;
  /** Each with the seconds after which it counts as read. */
  private readonly waiting = new Map<string, number>();
  private seconds = 0;

  constructor(game: string) {
    this.learnt = stored<Record<string, boolean>>(`${game}.lessons`, {});
  }

  /** Call it whenever a lesson applies. One that only tells, and asks nothing, needs `readSeconds`. */
  offer(id: string, readSeconds = Infinity): void {
    if (!this.isLearnt(id)) this.waiting.set(id, readSeconds);
  }

  /** It no longer applies, and can be offered again. */
  withdraw(id: string): void {
    this.waiting.delete(id);
  }

  learn(id: string): void {
    if (this.isLearnt(id)) return;
    this.waiting.delete(id);
    this.learnt.value = { ...this.learnt.peek(), [id]: true };
    if (this.shown.peek()?.id === id) this.shown.value = { id, isLearnt: true };
  }

  isLearnt(id: string): boolean {
    return id in this.learnt.peek();
  }

  startAfresh(): void {
    this.learnt.value = {};
  }

  pass(seconds: number): void {
    this.seconds += Math.min(seconds, 1);
    const shown = this.shown.peek();
    if (!shown) {
      const [id] = this.waiting.keys();
      if (id !== undefined && this.seconds >= GAP_SECONDS) this.show({ id, isLearnt: false });
    } else if (this.seconds >= (this.waiting.get(shown.id) ?? Infinity)) this.learn(shown.id);
    else if (!this.waiting.has(shown.id) && this.seconds >= LEAST_SHOWN_SECONDS) this.show(undefined);
  }

  private show(lesson: Lessons['shown']['value']): void {
    this.shown.value = lesson;
    this.seconds = 0;
  }
}
