export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export interface Level {
  usualLegM: number;
  /** The lengths of a run of legs, as shares of the usual one. */
  legShares: number[];
  /** How far a control should be from the nearest line feature. */
  handrailM: { least: number; most: number };
  /** It has an obvious feature at most this far away. */
  attackM: number;
  /** What a leg is worth for keeping to line features the whole way. */
  linesWorth: number;
  /** What it is worth for offering a choice. */
  choiceWorth: number;
  /** What a control is worth for being on an obvious feature. */
  obviousWorth: number;
  crossingCost: number;
}

export const LEVELS: Record<Difficulty, Level> = {
  easy: {
    usualLegM: 170,
    legShares: [0.6, 1.1, 0.8, 1.5, 0.7, 1.3],
    handrailM: { least: 0, most: 14 },
    attackM: 150,
    linesWorth: 7,
    choiceWorth: 1.2,
    obviousWorth: 1,
    crossingCost: 4,
  },
  medium: {
    usualLegM: 240,
    legShares: [0.5, 1.2, 0.7, 1.9, 0.55, 1, 1.4, 0.75],
    handrailM: { least: 12, most: 80 },
    attackM: 110,
    linesWorth: 0,
    choiceWorth: 2.5,
    obviousWorth: 0,
    crossingCost: 1.5,
  },
  hard: {
    usualLegM: 300,
    legShares: [0.45, 1.1, 0.35, 2.6, 0.4, 0.8, 1.6, 0.6, 1.1],
    handrailM: { least: 50, most: Infinity },
    attackM: 180,
    linesWorth: -1.5,
    choiceWorth: 2.5,
    obviousWorth: -0.7,
    crossingCost: 0.7,
  },
};
