import type { Position, Station } from '../layer.ts';

/** A source as the map names it. */
export interface KnownSource extends Position {
  id: number;
  kind: 'solar' | 'wind' | 'generator';
  /** Its own name or the nearest place's, or ''. */
  name: string;
}

/** A fuse box on a post, which faces its heading. */
export interface Piece extends Station {
  /** The solar panel that it serves. */
  panel?: Station;
}

export interface Tower {
  foot: Station;
  top: Station;
  heightM: number;
}

export interface Source extends KnownSource {
  pieces: Piece[];
  /** The first so many pieces are found broken. */
  brokenCount: number;
  tower?: Tower;
}

/** From afar, only its tower and how much of it works. */
export interface SeenSource extends KnownSource, Pick<Source, 'tower'> {
  /** The share of what was broken that is mended. */
  share: number;
  pieces?: (Piece & { isBroken: boolean })[];
}

export interface PowerLayer {
  /** A source's id is its place in this list. */
  sources: Source[];
}

export type PowerHappening =
  | { type: 'piece-repaired'; source: number; left: number }
  | { type: 'panel-burnt-out'; source: number; at: Position }
  | { type: 'source-repaired'; source: number }
  | { type: 'tower-climbed'; source: number };

export interface PowerProgress {
  /** In the order in which they were mended. */
  sourcesRepaired: number[];
  /** By id: those that are on the player's map. */
  sourcesKnown: Record<string, KnownSource>;
  /** By id, for sources that are begun and not finished. */
  repairs: Record<string, { broken: number[]; burnOuts: number }>;
  towersClimbed: number[];
}

export function newPowerProgress(): PowerProgress {
  return { sourcesRepaired: [], sourcesKnown: {}, repairs: {}, towersClimbed: [] };
}
