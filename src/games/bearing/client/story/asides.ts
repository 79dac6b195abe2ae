import { signal } from '@preact/signals';
import type { SoundName } from '../sound/sounds.ts';

/** A slow reader's pace, while also running. */
const READING = { leastSeconds: 4, secondsPerLetter: 0.075 };
/** Later than this a remark would be out of place. The log still has it. */
const REMARK_KEEPS_SECONDS = 60;

export interface Aside {
  kind: 'done' | 'issued' | 'note' | 'remark';
  label: string;
  title?: string;
  text?: string;
  sound: SoundName;
}

/** Slips that are pinned under the task, one at a time, for as long as each takes to read. */
export class Asides {
  readonly shown = signal<Aside | undefined>(undefined);
  /** The page's time, in seconds. */
  now = 0;
  private waiting: (Aside & { staleAt?: number })[] = [];
  private leftSeconds = 0;

  constructor(private readonly play: (sound: SoundName) => void) {}

  add(aside: Aside): void {
    this.waiting.push(
      aside.kind === 'remark' ? { ...aside, staleAt: this.now + REMARK_KEEPS_SECONDS } : aside,
    );
  }

  drop(kind: Aside['kind']): void {
    this.waiting = this.waiting.filter((aside) => aside.kind !== kind);
    if (this.shown.peek()?.kind === kind) this.leftSeconds = 0;
  }

  /** For what the player has just asked to read. What it covers comes back afterwards. */
  addFirst(aside: Aside): void {
    const covered = this.shown.peek();
    this.waiting.unshift(aside, ...(covered && covered.kind !== 'note' ? [covered] : []));
    this.leftSeconds = 0;
  }

  /** Time passes only while the slip can be seen. */
  update(seconds: number): void {
    this.leftSeconds -= seconds;
    if (this.leftSeconds > 0) return;
    while ((this.waiting[0]?.staleAt ?? Infinity) < this.now) this.waiting.shift();
    const next = (this.shown.value = this.waiting.shift());
    if (!next) return;
    this.leftSeconds = READING.leastSeconds + READING.secondsPerLetter * (next.text?.length ?? 0);
    this.play(next.sound);
  }
}
