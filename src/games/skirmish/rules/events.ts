/** What a battle tells those who watch it. */
import type { Category, Phase } from './tables.ts';

/** What a unit is busy with, besides walking. */
export const ACTIVITY = { idle: 0, alert: 1, attacking: 2, channelling: 3, stunned: 4, downed: 5 } as const;

/**
 * - `swing`: `unit` starts `ability` at `target`. The blow comes in `amount` seconds.
 * - `launch`: its missile leaves for `target`, or for `x, y`, and lands in `amount` seconds.
 * - `burst`: an ability goes off at `x, y`, over a radius of `amount`.
 * - `hit`, `heal`: `target` loses or gains `amount` of health.
 * - `thrown`: `target` is knocked `amount` metres back from `x, y`.
 * - `death`: `target`, whose class is `amount`, dies at `x, y`, and is gone from the field.
 */
export const BLOW = { swing: 0, launch: 1, burst: 2, hit: 3, heal: 4, thrown: 5, death: 6 } as const;

/** The blows of the latest step, of which there may be thousands. -1 stands for no unit or no ability. */
export class Blows {
  count = 0;
  readonly kind: Uint8Array;
  readonly unit: Int32Array;
  readonly target: Int32Array;
  readonly ability: Int16Array;
  readonly amount: Float32Array;
  readonly x: Float32Array;
  readonly y: Float32Array;

  /** They are only for show, so any beyond `capacity` in one step go untold. */
  constructor(private readonly capacity: number) {
    this.kind = new Uint8Array(capacity);
    this.unit = new Int32Array(capacity);
    this.target = new Int32Array(capacity);
    this.ability = new Int16Array(capacity);
    this.amount = new Float32Array(capacity);
    this.x = new Float32Array(capacity);
    this.y = new Float32Array(capacity);
  }

  add(kind: number, unit: number, target: number, ability: number, amount: number, x: number, y: number) {
    if (this.count === this.capacity) return;
    const at = this.count++;
    this.kind[at] = kind;
    this.unit[at] = unit;
    this.target[at] = target;
    this.ability[at] = ability;
    this.amount[at] = amount;
    this.x[at] = x;
    this.y[at] = y;
  }
}

/** Each has the message `skirmish.refusals.REASON`. */
export type Refusal =
  | 'downed'
  | 'resolve'
  | 'cooldown'
  | 'busy'
  | 'no-target'
  | 'stunned'
  | 'nobody'
  | 'full';

/** The rare happenings. `refused` is for its seat alone. */
export type News =
  | { kind: 'say'; key: string }
  | { kind: 'refused'; seat: number; reason: Refusal }
  | { kind: 'manoeuvre'; seat: number; id: string; category: Category; phase: Phase | 'broken' }
  | { kind: 'channel'; seat: number; unit: number; interaction: string; end?: 'done' | 'broken' }
  | { kind: 'downed' | 'revived' | 'wiped' | 'respawned'; seat: number }
  | { kind: 'joined'; seat: number; unit: number }
  | { kind: 'captured'; seat: number; team: number; id: string }
  | { kind: 'scored'; seat: number; team: number; points: number }
  | { kind: 'arrival'; team: number; count: number; x: number; y: number }
  | { kind: 'objective'; key: string; isDone: boolean }
  | { kind: 'over'; winner: number };
