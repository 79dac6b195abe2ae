import { COVERS, type Cover } from '../format/features.ts';

export interface CoverType {
  /** The share of running speed that it allows on the level. */
  pace: number;
  /** How far one sees through its growth. */
  sightM: number;
  /** The height of that growth. */
  canopyM: number;
}

const open = (pace: number): CoverType => ({ pace, sightM: Infinity, canopyM: 0 });

export const COVER_TYPES: Record<Cover, CoverType> = {
  rough: open(0.92),
  meadow: open(1),
  field: open(0.88),
  orchard: { pace: 0.95, sightM: 400, canopyM: 4.5 },
  vineyard: open(0.85),
  parkland: { pace: 0.92, sightM: 900, canopyM: 8 },
  scrub: open(0.7),
  forest: { pace: 0.9, sightM: 160, canopyM: 13 },
  pines: { pace: 0.9, sightM: 160, canopyM: 14 },
  'light-green': { pace: 0.7, sightM: 70, canopyM: 9 },
  'middle-green': { pace: 0.42, sightM: 35, canopyM: 6 },
  'dark-green': { pace: 0.18, sightM: 14, canopyM: 4 },
  rock: open(0.95),
  stony: open(0.75),
  sand: open(0.78),
  salt: open(1),
  marsh: open(0.65),
  water: open(0.6),
  paved: open(1),
  town: open(1),
};

/** Rasters hold a cover as its index in `COVERS`. */
export const COVER_CODES = Object.fromEntries(COVERS.map((cover, code) => [cover, code])) as Record<
  Cover,
  number
>;
