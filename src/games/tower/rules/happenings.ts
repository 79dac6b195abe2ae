import type { Place } from '../../../world/ground/walker.ts';
import type { Sound } from './schema/names.ts';
import type { Line, Spot, Stage } from './state.ts';

/** What the rules tell the page, beyond their state. */
export type Happening =
  /** Every sound that the rules make. `db` is at one metre; `Building.hear` says what is left of it at an ear. */
  | { type: 'sound'; sound: Sound; at: Spot; db: number; by: 'player' | 'creature' | 'building' }
  | { type: 'line'; line: Line }
  | { type: 'objective' | 'chapter' | 'checkpoint' | 'ended'; name: string }
  | { type: 'took'; item: string; count: number }
  | { type: 'refused'; door: string; why: 'locked' | 'jammed'; needs?: string }
  | { type: 'unlocked'; door: string; with: string }
  | { type: 'kicked'; door: string }
  | { type: 'shot'; from: Place; to: Place; hit: 'creature' | 'lamp' | 'wall' }
  | { type: 'swapped'; from: string; to: string }
  | { type: 'puzzle'; id: string; isSolved: boolean }
  | { type: 'stage'; stage: Stage; isRising: boolean }
  | { type: 'prompt'; result: 'pressed' | 'passed' | 'missed' }
  | { type: 'shake'; seconds: number }
  /** The player was put somewhere else, or a checkpoint was restored: cut, and take their heading. */
  | { type: 'moved' | 'restored' }
  | { type: 'caught' };
