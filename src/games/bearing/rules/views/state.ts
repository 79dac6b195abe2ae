import type { Station } from '../layer.ts';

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
}

export function newViewsProgress(): ViewsProgress {
  return { boostUntil: 0 };
}
