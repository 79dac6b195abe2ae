import type { Weapon } from '../parts/schema.ts';
import type { Scrap } from './types.ts';
import type { Vec3 } from './vector.ts';

export type Cause = 'shot' | 'blast' | 'crash' | 'heat' | 'fall';

/** `machine` and `by` are ids, and `part` is an index into the design. `by` is -1 for nobody. */
export type BattleEvent =
  /** One for each shot, with its true velocity. `gun` is the weapon's part id. */
  | { type: 'fired'; machine: number; part: number; gun: string; at: Vec3; velocity: Vec3; power: number }
  /** A charged gun has filled. */
  | { type: 'charged'; machine: number; part: number }
  /** A shot ended on a machine, or on the ground or a solid, when `machine` is -1. */
  | {
      type: 'struck';
      machine: number;
      by: number;
      sort: Weapon['sort'];
      at: Vec3;
      normal: Vec3;
      power: number;
    }
  | { type: 'blast'; at: Vec3; radiusM: number; power: number; isPlasma: boolean }
  /** `health` is the share that is left. */
  | {
      type: 'damaged';
      machine: number;
      part: number;
      by: number;
      cause: Cause;
      amount: number;
      health: number;
    }
  /** `fell`: it was not destroyed itself, but hung from something that was. */
  | { type: 'partLost'; machine: number; part: number; by: number; at: Vec3; fell: boolean }
  /** It follows a `partLost` for each part. `value` is the price of the whole design. */
  | {
      type: 'destroyed';
      machine: number;
      by: number;
      cause: Cause;
      at: Vec3;
      value: number;
      isCrate: boolean;
    }
  /** `other` is -1 for the ground or a solid. `speed` is how much of it was lost, in m/s. */
  | { type: 'crash'; machine: number; other: number; at: Vec3; speed: number }
  /** A welding arm has been at work. */
  | { type: 'mended'; machine: number; part: number; health: number }
  | { type: 'landed'; machine: number; speed: number }
  | { type: 'overheated' | 'cooled' | 'recovered'; machine: number }
  /** A shot or a blast pushed a machine that is moved outside, for its own battle to be told. */
  | { type: 'pushed'; machine: number; at: Vec3; impulse: Vec3 }
  | { type: 'scrapDropped'; scrap: Scrap; from: Vec3 }
  /** `machine` is -1 if it rusted away. */
  | { type: 'scrapTaken'; scrap: Scrap; machine: number };
