/** What a cell does to those who come to it. */
export const OPEN = 0;
/** Shots cross it, and so does a body that is thrown far enough. One that is not, is lost. */
export const GAP = 1;
/** Shots cross it, and bodies do not. */
export const LOW = 2;
export const SOLID = 3;

/** `symbol` stands for it in a map's rows. `pace` is the share of a unit's speed that it allows. */
export const GROUNDS = {
  grass: { symbol: '.', form: OPEN, pace: 1 },
  meadow: { symbol: ',', form: OPEN, pace: 1 },
  earth: { symbol: 'e', form: OPEN, pace: 1 },
  road: { symbol: '=', form: OPEN, pace: 1.1 },
  paving: { symbol: '_', form: OPEN, pace: 1.1 },
  bridge: { symbol: 'H', form: OPEN, pace: 1.1 },
  sand: { symbol: 's', form: OPEN, pace: 0.85 },
  scrub: { symbol: ';', form: OPEN, pace: 0.75 },
  marsh: { symbol: 'm', form: OPEN, pace: 0.6 },
  ford: { symbol: '-', form: OPEN, pace: 0.6 },
  water: { symbol: '~', form: GAP, pace: 0 },
  chasm: { symbol: 'v', form: GAP, pace: 0 },
  fence: { symbol: '+', form: LOW, pace: 0 },
  forest: { symbol: 'T', form: SOLID, pace: 0 },
  rock: { symbol: '^', form: SOLID, pace: 0 },
  wall: { symbol: 'W', form: SOLID, pace: 0 },
} as const;

export type Ground = keyof typeof GROUNDS;

export const GROUND_OF_SYMBOL = new Map<string, Ground>(
  Object.entries(GROUNDS).map(([ground, { symbol }]) => [symbol, ground as Ground]),
);

/** A map's heights are written with these, from the lowest up. */
export const LEVEL_SYMBOLS = '0123456789abcdefghijklmnopqrstuvwxyz';
export const LEVEL_M = 0.4;
/** Neighbours that differ by more have a cliff between them. */
export const MOST_LEVELS_A_STEP = 2;
