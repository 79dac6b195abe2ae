import type { Position, Station } from '../layer.ts';

export const VIEWS_PER_BENCH = 10;

/** Where a camera stands and how it looks. `fov` is its angle from top to bottom. */
export interface View extends Station {
  pitch: number;
  fov: number;
}

export interface Bench extends Station {
  id: number;
}

export interface ViewsLayer {
  /** The first of a bench's views is the sitter's own. */
  benches: (Bench & { views: View[] })[];
  /** The title screen's. */
  scenic: View[];
}

export type ViewsHappening = { type: 'sat-on-bench'; bench: number } | { type: 'rested'; bench: number };

export interface ViewsProgress {
  /** On the player's clock. */
  boostUntil: number;
  /** Those that the map shows, by id: on surveyed land, or passed by. */
  benches: Record<number, Position>;
}

export function newViewsProgress(): ViewsProgress {
  return { boostUntil: 0, benches: {} };
}
