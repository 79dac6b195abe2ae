import type { Features, Place } from './features.ts';

/** Heights at the corners of square cells, in rows from the south: `values[row * columns + column]`. */
export interface HeightGrid {
  columns: number;
  rows: number;
  cellM: number;
  values: Float32Array;
}

/** What is true of the land as a whole. */
export interface LandFacts {
  name: string;
  widthM: number;
  heightM: number;
  /** Ground below this height is sea bed. Null for land with no sea. */
  seaLevel: number | null;
  /** Picks the species of trees, the colours of grass and the style of houses. */
  climate: 'mediterranean' | 'temperate';
  /** Seeds the fine detail. */
  seed: number;
  /** A PROJ string whose easting and northing are this land's x and y. Null for an invented land. */
  projection: string | null;
  credits: string[];
  places: Place[];
}

/** A whole land in memory, as the generator and the importer make it. */
export interface Land extends LandFacts, Features {
  /** Its first sample is at 0, 0, and it reaches at least to `widthM`, `heightM`. */
  heights: HeightGrid;
  /** How many buildings and roads there are, where one may have been cut into several features. */
  counts?: { buildings: number; roads: number };
}

export interface LandHeader extends LandFacts {
  /** Names this land for ever: saves refer to it. */
  hash: string;
  /** The spacing of heights at level 0. It doubles with each level. */
  cellM: number;
  /** The top level, `levels - 1`, is a single tile. */
  levels: number;
  landKm2: number;
  counts: { buildings: number; roads: number; structureKinds: number; settlements: number };
}

/** Reports long work: the stage in hand, and the share of the whole that is done. */
export type OnProgress = (stage: string, done: number) => void;
