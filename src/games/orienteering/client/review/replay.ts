import { computed, signal } from '@preact/signals';
import type { Study } from './study.ts';

export const SPEEDS = [2, 5, 10, 20, 40];
/** Of real time, with everyone at the control, before the next leg begins. */
const BREATH_SECONDS = 0.9;

/** Plays the shown runs from a mass start: at the start, or at the beginning of each leg in turn. */
export class Replay {
  /** Undefined while whole tracks are shown. */
  readonly second = signal<number | undefined>(undefined);
  readonly isPlaying = signal(false);
  readonly speed = signal(10);
  readonly parts = computed(() =>
    this.study.shown.value.flatMap((runner) => {
      const part = this.study.partOf(runner);
      return part ? { runner, part } : [];
    }),
  );
  readonly seconds = computed(() =>
    Math.max(0, ...this.parts.value.map(({ part: { seconds } }) => seconds.at(-1)! - seconds[0])),
  );
  private frame = 0;

  constructor(private readonly study: Study) {}

  toggle(): void {
    if (this.isPlaying.value) return this.pause();
    if ((this.second.value ?? Infinity) >= this.seconds.value) this.second.value = 0;
    this.isPlaying.value = true;
    let before = performance.now();
    const step = (now: number) => {
      this.frame = requestAnimationFrame(step);
      this.advance(Math.min(0.25, Math.max(0, now - before) / 1000));
      before = now;
    };
    this.frame = requestAnimationFrame(step);
  }

  pause(): void {
    cancelAnimationFrame(this.frame);
    this.isPlaying.value = false;
  }

  stop(): void {
    this.pause();
    this.second.value = undefined;
  }

  private advance(realSeconds: number): void {
    const { leg, legs } = this.study;
    const second = (this.second.value = this.second.value! + realSeconds * this.speed.value);
    if (second < this.seconds.value + BREATH_SECONDS * this.speed.value) return;
    if (leg.value === undefined || leg.value + 1 === legs.length) return this.stop();
    leg.value++;
    this.second.value = 0;
  }
}
