import { batch, signal } from '@preact/signals';
import type { TrialReport } from '../kit/net/match-protocol.ts';
import type { TriggerSummary } from '../kit/triggers/index.ts';
import type { Shape, Spot } from './plugin.ts';

/** What the editor's own address says of the world and the picture holds for a trial too. */
const PASSED_ON = ['world', 'quality', 'probe'];

/** The game, played in a frame from unsaved content, and what it reports of itself. */
export class Trials {
  readonly address = signal<string | undefined>(undefined);
  /** They stay after the trial, to be read at leisure, until the next begins. */
  readonly triggers = signal<readonly TriggerSummary[]>([]);
  readonly shapes = signal<Readonly<Record<string, readonly Shape[]>>>({});
  readonly shapesOff = signal<ReadonlySet<string>>(new Set());
  /** Where the last one began, for playing again. */
  from?: Spot & { heading: number };

  constructor(private readonly game: string) {}

  start(edition: string): void {
    const query = [...new URLSearchParams(location.search)].filter(([name]) => PASSED_ON.includes(name));
    batch(() => {
      this.stop();
      this.triggers.value = [];
      this.address.value = `/${this.game}?${new URLSearchParams([['edition', edition], ...query])}`;
    });
  }

  hear({ triggers, shapes }: TrialReport): void {
    if (triggers) this.triggers.value = triggers;
    if (shapes) this.shapes.value = { ...this.shapes.peek(), ...shapes };
  }

  stop(): void {
    this.address.value = undefined;
    this.shapes.value = {};
  }
}
