/** All that lasts from one level to the next. It is plain JSON, and is never changed in place. */
import type { Cause } from '../battle/types.ts';
import type { Design } from '../design/design.ts';

export interface Career {
  /** Each run's seed follows from this and from `runs`. */
  seed: number;
  /** How many have been begun. */
  runs: number;
  xp: number;
  paints: string[];
  /** The player's own best runs, the best first. */
  best: Result[];
  run?: Run;
  /** Of the last level, until the next begins. */
  tally?: Tally;
}

export interface Run {
  seed: number;
  /** The one that comes next or is being driven, from 1. */
  level: number;
  isDriving: boolean;
  /** As it left the garage, or came back to it. There is none before the first level. */
  design?: Design;
  scrap: number;
  tokens: number;
  tokenParts: string[];
  kills: number;
  /** The value of those enemies. */
  destroyed: number;
  /** Earned on finishing the last world. */
  timeBonus: number;
  steps: number;
}

export interface Result {
  /** Which of the player's runs it was, from 1. */
  number: number;
  score: number;
  /** How many were finished. */
  levels: number;
  kills: number;
  seconds: number;
  /** The design's name. */
  vehicle: string;
}

/** What came of driving a level. */
export interface Report {
  outcome: 'driving' | 'evacuated' | 'wrecked' | 'late';
  /** What wrecked it: the id of an enemy's design, if one did. */
  end?: { cause: Cause; by?: string };
  steps: number;
  design: Design;
  scrap: number;
  tokens: number;
  kills: number;
  enemies: number;
  destroyed: number;
  partsLost: number;
}

export interface Tally extends Omit<Report, 'design'> {
  level: number;
  xp: number;
  /** The free repairs that were made, and what the rest would cost. */
  repaired: number;
  unrepaired: number;
  timeBonus: number;
  /** There if the run ended here. */
  result?: Result;
}

export const newCareer = (seed: number): Career => ({ seed, runs: 0, xp: 0, paints: [], best: [] });

export const scoreOf = ({ destroyed, timeBonus }: Run): number => destroyed + timeBonus;
