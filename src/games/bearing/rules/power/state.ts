import type { Position } from '../layer.ts';

export interface Source extends Position {
  id: number;
  kind: 'solar' | 'wind' | 'generator';
}

export interface PowerLayer {
  /** A source's id is its place in this list. */
  sources: Source[];
}

export type PowerHappening =
  | { type: 'piece-repaired'; source: number; left: number }
  | { type: 'source-repaired'; source: number }
  | { type: 'tower-climbed'; source: number };

export interface PowerProgress {
  sourcesRepaired: number[];
}

export function newPowerProgress(): PowerProgress {
  return { sourcesRepaired: [] };
}
