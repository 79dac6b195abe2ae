import type { Station } from '../layer.ts';

export interface Bench extends Station {
  id: number;
}

export interface ViewsLayer {
  benches: Bench[];
}

export type ViewsHappening = { type: 'sat-on-bench'; bench: number };

export interface ViewsProgress {
  /** On the player's clock. */
  boostUntil: number;
}

export function newViewsProgress(): ViewsProgress {
  return { boostUntil: 0 };
}
