import { signal } from '@preact/signals';
import type { Atlas } from '../rules/levels/schema.ts';
import type { WORKS } from './works.ts';

type Works = typeof WORKS;

/** Keeps one work up to date in a worker of its own. Of the orders that come while it is busy, only the last counts. */
export class Crew<Work extends keyof Works> {
  /** The last that could be made. */
  readonly made = signal<ReturnType<Works[Work]> | undefined>(undefined);
  readonly state = signal<'done' | 'busy' | 'failed'>('done');
  private readonly worker = new Worker(new URL('./works.worker.ts', import.meta.url), { type: 'module' });
  private next: unknown[] | undefined;
  private lastKey = '';

  constructor(private readonly work: Work) {
    this.worker.addEventListener('message', ({ data }: MessageEvent<ReturnType<Works[Work]> | undefined>) => {
      if (data) this.made.value = data;
      if (this.next) this.worker.postMessage(this.next);
      else this.state.value = data ? 'done' : 'failed';
      this.next = undefined;
    });
  }

  /** `basis` is the part of the atlas that matters. Nothing is done if it and the order are as before. */
  order(atlas: Atlas, order: Parameters<Works[Work]>[1], basis: unknown): void {
    const key = JSON.stringify([order, basis]);
    if (key === this.lastKey) return;
    this.lastKey = key;
    if (this.state.peek() === 'busy') this.next = [this.work, atlas, order];
    else this.worker.postMessage([this.work, atlas, order]);
    this.state.value = 'busy';
  }

  dispose(): void {
    this.worker.terminate();
  }
}
